"""Many ads' jobs as flat arrays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...text.facts.values import CHOICES
from .pay import LEFT_OUT, yearly_pay


class Jobs(NamedTuple):
    """One entry for each ad. What an ad does not state is -1, NaN or empty."""

    occupation: NDArray[np.bytes_]  # One to four digits of ISCO-08: as many as are likely to be right.
    education: NDArray[np.int8]  # This and the next three are places in `CHOICES`.
    workplace: NDArray[np.int8]
    contract: NDArray[np.int8]
    hours: NDArray[np.int8]
    experience_years: NDArray[np.float64]
    currency: NDArray[np.bytes_]
    yearly_pay: NDArray[np.float64]  # Only comparable within a currency.
    left_out: NDArray[np.int8]  # Why a stated salary has no yearly pay: a place in `LEFT_OUT`.

    @classmethod
    def of(cls, jobs: Sequence[Mapping[str, Any]], occupations: Sequence[str]) -> "Jobs":
        pay = [yearly_pay(job) for job in jobs]
        return cls(
            occupation=np.array(occupations, "S4"),
            experience_years=np.array([job["experience_years"] for job in jobs], np.float64),
            currency=np.array([(job["salary"] or {}).get("currency") or "" for job in jobs], "S3"),
            yearly_pay=np.array([amount for amount, _ in pay], np.float64),
            left_out=_places([reason for _, reason in pay], LEFT_OUT),
            **{fact: _places([job[fact] for job in jobs], values) for fact, values in CHOICES.items()},
        )

    @classmethod
    def joined(cls, parts: Iterable["Jobs"]) -> "Jobs":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, positions: NDArray[np.integer]) -> "Jobs":
        return Jobs(*(array[positions] for array in self))

    def summary(self) -> dict[str, Any]:
        """How many ads state each fact, are coded at each level, and have a salary that tables leave out."""
        digits = np.bincount(np.strings.str_len(self.occupation), minlength=5).tolist()
        has_pay = ~np.isnan(self.yearly_pay)
        currencies, counts = np.unique(self.currency[has_pay].astype(str), return_counts=True)
        reasons = np.bincount(self.left_out[self.left_out >= 0], minlength=len(LEFT_OUT)).tolist()
        return {
            "occupations": {
                "uncoded": digits[0],
                "uncoded_share": round(digits[0] / max(len(self.occupation), 1), 4),
                "by_digits": {str(level): digits[level] for level in range(4, 0, -1)},
            },
            "stated": {
                **{fact: int((getattr(self, fact) >= 0).sum()) for fact in CHOICES},
                "experience_years": int((~np.isnan(self.experience_years)).sum()),
                "salary": int(has_pay.sum()) + sum(reasons),
            },
            "salaries": dict(zip(currencies.tolist(), counts.tolist(), strict=True)),
            "salaries_left_out": dict(zip(LEFT_OUT, reasons, strict=True)),
        }


def _places(found: Sequence[str | None], values: Sequence[str]) -> NDArray[np.int8]:
    return np.array([-1 if value is None else values.index(value) for value in found], np.int8)
