"""What is known of every input ad after extraction, gathered from the shards into compact arrays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..ads.employers import employer_key
from ..ads.records import SEPARATOR
from .changes.clusters import Traces, find_clusters
from .changes.periods import describe_dates
from .groups import Column
from .results import COUNTED, STATUSES
from .shards.workspace import unpack

MAX_REASONS = 10


class Ledger:
    def __init__(
        self, shards: Iterable[bytes], repost_of: NDArray[np.int64], group_by: Sequence[str]
    ) -> None:
        self.columns = [Column(name, repost_of) for name in group_by]
        self.places = Column("place")  # Each town, region and country apart.
        self.original_ids: dict[int, str] = {}
        self._reasons: Counter[str] = Counter()
        self._empty: Counter[str] = Counter()
        self._boilerplate = np.zeros(3, np.int64)  # Ads with some, its characters, and all characters.
        is_original = np.zeros(len(repost_of), bool)
        is_original[repost_of[repost_of >= 0]] = True
        employers, employer_codes = [], {"": -1}
        statuses, languages, days, traces, start = [], [], [], [], 0
        for ledger in map(unpack, shards):
            statuses.append(ledger["statuses"])
            languages.append(np.array([lang or "" for lang in ledger["languages"]]))
            days.append(np.array(ledger["days"], "datetime64[D]"))
            keys = map(employer_key, ledger["employers"])
            codes = [employer_codes.setdefault(key, len(employer_codes) - 1) for key in keys]
            employers.append(np.array(codes, np.int32))
            for number in np.flatnonzero(is_original[start : start + len(ledger["ids"])]).tolist():
                self.original_ids[start + number] = ledger["ids"][number]
            start += len(ledger["ids"])
            for column, values in zip(self.columns, ledger["groups"], strict=True):
                column.extend(values)
            self.places.extend([place.replace(",", SEPARATOR) for place in ledger["places"]])
            self._reasons.update(ledger["reasons"])
            self._empty.update(ledger["empty"])
            counted = _is_counted(ledger["statuses"])
            traces.append(Traces(**{name: array[counted] for name, array in ledger["traces"].items()}))
            lengths = ledger["boilerplate"][counted]
            self._boilerplate += np.count_nonzero(lengths), lengths.sum(), ledger["characters"][counted].sum()
        self.statuses, self.languages, self.days = map(np.concatenate, (statuses, languages, days))
        self.employers = np.concatenate(employers)  # A code for each ad, or -1 if it names no employer.
        self.counted = _is_counted(self.statuses)
        self.clusters = np.full(len(self.statuses), -1, np.int32)  # A code for each counted ad.
        self.clusters[self.counted] = find_clusters(Traces.joined(traces), self.employers[self.counted])

    def positions(self) -> dict[str, NDArray[np.int64]]:
        """The places of each language's counted ads, the commonest language first."""
        return {
            lang: np.flatnonzero(self.counted & (self.languages == lang))
            for lang in self._languages(self.counted)
        }

    def _languages(self, chosen: NDArray[np.bool_]) -> dict[str, int]:
        names, counts = np.unique(self.languages[chosen], return_counts=True)
        return {str(names[n]): int(counts[n]) for n in np.argsort(-counts, kind="stable")}

    def summary(self) -> dict[str, Any]:
        with_boilerplate, boilerplate, characters = self._boilerplate.tolist()
        return {
            "ads": len(self.statuses),
            "analysed": int(self.counted.sum()),
            "statuses": dict(
                zip(STATUSES, np.bincount(self.statuses, minlength=len(STATUSES)).tolist(), strict=True)
            ),
            "other_languages": self._languages(self.statuses == STATUSES.index("other_language")),
            "empty": dict(self._empty.most_common(MAX_REASONS)),
            "employers": len(np.unique(self.employers[self.counted & (self.employers >= 0)])),
            "refusals": dict(self._reasons.most_common(MAX_REASONS)),
            "clusters": int(self.clusters.max(initial=-1)) + 1,
            "dates": describe_dates(self.days[self.counted]),
            "boilerplate": {
                "ads": with_boilerplate,
                "share_of_text": round(boilerplate / max(characters, 1), 4),
            },
        }


def _is_counted(statuses: NDArray[np.uint8]) -> NDArray[np.bool_]:
    return np.isin(statuses, [STATUSES.index(status) for status in COUNTED])


def why_none(summary: dict[str, Any]) -> str:
    """The causes, if no ad could be analysed."""
    causes = [f"{ads:,} are empty: {reason}" for reason, ads in summary["empty"].items()]
    causes += [f"{ads:,} were refused: {reason}" for reason, ads in list(summary["refusals"].items())[:3]]
    advice = " If the wrong column was read, name the right one with --text-column." * bool(summary["empty"])
    if others := summary["other_languages"]:
        causes.append(f"{sum(others.values()):,} are in a language without a pipeline ({', '.join(others)})")
        advice += " To read them all the same, give --lang or --model."
    return f"No ad could be analysed. {'; '.join(causes)}.{advice}"
