"""An ad's record as one flat row, for `ad_facts.csv`."""

from collections.abc import Mapping, Sequence
from typing import Any

from .groupings import occupation_label
from .pay import yearly_pay

_FIRST = ("id", "status", "repost_of", "lang", "date", "title")
_SALARY = ("min", "max", "currency", "period")
_LAST = (
    *("topic", "isco", "isco_confidence", "occupation_code", "occupation", "education", "experience_years"),
    *(f"salary_{key}" for key in (*_SALARY, "yearly", "left_out")),
    *("workplace", "contract", "hours"),
)


def flat_header(groups: Sequence[str]) -> list[str]:
    """A group column keeps its name, unless another column has it in any case: Stata folds the case."""
    taken, names = {*_FIRST, *_LAST}, []
    for name in groups:
        while name.lower() in taken:
            name = f"group_{name}"
        taken.add(name.lower())
        names.append(name)
    return [*_FIRST, *names, *_LAST]


def flat_row(record: Mapping[str, Any], code: str, lang: str) -> list[Any]:
    job = record["job"]
    yearly, left_out = yearly_pay(job)
    salary = dict.fromkeys(_SALARY) | (job["salary"] or {}) | {"yearly": yearly, "left_out": left_out}
    values = {
        "topic": record["topic"],
        "occupation_code": code,
        "occupation": code and occupation_label(code, lang),
        **job,
    }
    values |= {f"salary_{key}": _in_full(value) for key, value in salary.items()}
    return [*(record[name] for name in _FIRST), *record["groups"].values(), *(values[name] for name in _LAST)]


def _in_full(value: Any) -> Any:
    """Other numbers are written to six digits, which would round a salary."""
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else value
