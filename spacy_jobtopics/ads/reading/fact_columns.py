"""The columns that state the terms of the job, and their values as text."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .. import limits
from ..names import LEANING, Name
from .cells import filled_text, list_items
from .samples import TRUE, Sample

_LONGEST = 40  # Mean words. Longer prose is part of the text.
_PLAIN = ("workplace", "hours", "employment_type", "education", "experience", "country")
_AMOUNTS = ("salary", "salary_min", "salary_max")
_NO_AMOUNT = ("0", "0.0", "-1", "-1.0")
_SALARY_PARTS = ("currency", "period", "min", "max")
_NOT_THE_JOB = frozenset(
    ("employer", "poster", "contact", "link", "other", "id", "date", "benefits", "preferred")
)


class FactColumn(NamedTuple):
    column: str
    # One of `_PLAIN`; `salary`, alone or as in `salary_min`; or `estimated`, if the site guessed the salary.
    field: str
    flag: str = ""  # What a true value stands for: `remote`, in a column `is_remote`.
    unit: str = ""  # What a bare number counts: `months`, in `monthsOfExperience`.
    period: str = ""  # `hourly`, in `hourly_rate`.


def choose_facts(samples: Sequence[Sample]) -> list[FactColumn]:
    found = []
    for sample in samples:
        name = sample.name
        if not (field := _field(name)) or sample.length > _LONGEST or sample.has_sections or sample.is_link:
            continue
        if field == "salary" and not any(map(str.isdigit, "".join(sample.texts))):  # `Per year`
            field = "salary_period"
        if "code" in name.own and field in _PLAIN and not sample.is_wording:
            continue
        if field in ("workplace", "hours", "employment_type", "estimated") and sample.is_flag:
            # `F` for full time is no flag.
            is_letter = field == "hours" and sample.mostly(lambda text: text.lower() == "f")
            found.append(
                FactColumn(sample.column, field, "" if is_letter else name.words[field].replace("_", " "))
            )
        elif field != "estimated" and not sample.mostly(lambda text: text.lower() in ("true", "false")):
            period = name.words.get("periodic", "") if field.startswith("salary") else ""
            found.append(FactColumn(sample.column, field, "", name.words.get("unit", ""), period))
    if not any(fact.field in _AMOUNTS for fact in found):
        return [fact for fact in found if not fact.field.startswith("salary")]
    return found


def _field(name: Name) -> str | None:
    # schema.org keeps the level of a credential under `credentialCategory`.
    if name.tags & (_NOT_THE_JOB - {"other"} if "education" in name.tags else _NOT_THE_JOB):
        return None
    if "salary" in name.tags or name.only("currency") or name.only("period"):
        if "estimated" in name.tags:
            return "estimated"
        part = next((part for part in _SALARY_PARTS if part in name.tags), None)
        if name.tags >= {"min", "max"} or (part is None and "salary" in name.tags):
            return "salary" if not name.unknown and not name.own & {"code", "kind"} else None
        return part and f"salary_{part}"
    field = next((field for field in _PLAIN if field in name.tags), None)
    if field and ("max" in name.own or name.unknown > 1 or (name.unknown and not name.own - LEANING)):
        return None
    return field


def read_facts(row: Mapping[str, Any], columns: Sequence[FactColumn]) -> tuple[tuple[str, str], ...]:
    found: dict[tuple[str, str], None] = {}
    for column, field, flag, unit, period in columns:
        value = row.get(column)
        if not (text := filled_text(value)):
            continue
        if items := (None if type(value) is str and text[0] != "[" else list_items(value)):
            text = items[0] if field.startswith("salary") else "; ".join(dict.fromkeys(items))
        if flag and text.lower() not in TRUE:
            continue
        if field in _AMOUNTS and text in _NO_AMOUNT:
            continue
        if unit and text.replace(".", "", 1).isdecimal():
            text = f"{text} {unit}"
        found[field, flag or text[: limits.LABEL_CHARACTERS]] = None
        if period:
            found["salary_period", period] = None
    if any(field == "estimated" for field, _ in found):
        return tuple(pair for pair in found if not pair[0].startswith(("salary", "estimated")))
    return tuple(found)
