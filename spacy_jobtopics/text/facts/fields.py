"""The terms of a job as a file's own columns give them. They win over the text."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ...lang import CODES
from .conditions import read_contract, read_hours, read_workplace
from .education import read_education
from .experience import MOST_YEARS, read_experience
from .passage import Passage
from .salary import read_salary
from .values import Stated, whole
from .vocabulary import vocabulary

FIELD_CHARACTERS = 300  # What follows is prose, not a value.
_PLAIN_NUMBER = re.compile(r"\d{1,12}(?:\.\d\d?|\.\d{4,}|(?:\.\d+)?[eE]\+?\d\d?)?")  # As programs write them.
_CURRENCY_CODE = re.compile("[A-Z]{3}")
# The fields that may hold each fact, the likeliest first.
_SOURCES = {
    "education": (read_education, ("education",)),
    "experience_years": (read_experience, ("experience",)),
    "workplace": (read_workplace, ("workplace", "employment_type")),
    "contract": (read_contract, ("employment_type", "hours")),
    "hours": (read_hours, ("hours", "employment_type")),
}


def with_fields(
    job: Mapping[str, Any], cells: Sequence[Sequence[str]], text: str, lang: str
) -> dict[str, Any]:
    """`cells` are (field, text) pairs, and `job` is what `text` states. A field that holds no value, such as `negotiable`, changes nothing."""
    merged = dict(job)
    fields = {name: cell for name, cell in reversed(cells) if cell}  # The first of each.
    for fact, (read, names) in _SOURCES.items():
        values = (_read(read, cell, lang) for name in names for field, cell in cells if field == name)
        merged[fact] = next((value for value in values if value is not None), job[fact])
    if (years := _number(fields.get("experience", ""))) is not None and years <= MOST_YEARS:
        merged["experience_years"] = whole(years)
    merged["salary"] = _salary(job["salary"], fields, text, lang)
    return merged


@lru_cache(4096)
def _read(read: Callable[[Passage], Stated | None], cell: str, lang: str) -> Any:
    """In the ad's language first: portals write their fields in a language of their own."""
    cell = cell[:FIELD_CHARACTERS].replace("_", " ")
    for code in dict.fromkeys((lang, *CODES)):
        if stated := read(Passage(cell, vocabulary(code), is_field=True)):
            return stated.value
    return None


def _number(cell: str) -> float | None:
    return float(cell) if _PLAIN_NUMBER.fullmatch(cell.strip()) and math.isfinite(float(cell)) else None


def _sum(cell: str, lang: str) -> dict[str, Any]:
    """A cell as a salary, of which any part may be missing."""
    if (number := _number(cell)) is not None:
        return {"min": whole(number), "max": whole(number)} if number else {}
    readings = (_read_one(cell, code) for code in dict.fromkeys((lang, *CODES)) if cell)
    # Only its own language knows a cell's period and currency.
    return max(readings, key=lambda salary: sum(map(bool, salary.values())), default={})


@lru_cache(4096)
def _read_one(cell: str, lang: str) -> dict[str, Any]:
    stated = read_salary(Passage(cell[:FIELD_CHARACTERS], vocabulary(lang), is_field=True))
    return stated.value if stated else {}


def _salary(
    stated: dict[str, Any] | None, fields: Mapping[str, str], text: str, lang: str
) -> dict[str, Any] | None:
    whole_cell, low, high = (
        _sum(fields.get(name, ""), lang) for name in ("salary", "salary_min", "salary_max")
    )
    given = {"min": low.get("min"), "max": high.get("max")} if low or high else whole_cell
    if not given and not stated:
        return None
    salary = {"min": None, "max": None, "currency": None, "period": None} | (given or stated or {})
    if salary["min"] and salary["max"] and salary["min"] > salary["max"]:
        salary["min"], salary["max"] = salary["max"], salary["min"]
    labels = {
        "currency": _currency(fields.get("salary_currency", ""), lang),
        "period": _read(_read_period, fields.get("salary_period", ""), lang),
    }
    # The text's period is that of the text's amount, and the fields' period that of theirs.
    is_same = stated is not None and any(salary[end] and salary[end] == stated[end] for end in ("min", "max"))
    for key, label in labels.items():
        if given:
            written = whole_cell.get(key) or low.get(key) or high.get(key)
            salary[key] = (
                written or label or (stated[key] if stated and (is_same or key == "currency") else None)
            )
        elif key == "currency":
            salary[key] = salary[key] or label
    if salary["currency"] is None:
        has_sign = "$" in (
            "".join(fields.get(name, "") for name in fields if name.startswith("salary")) if given else text
        )
        salary["currency"] = _local_currency(fields.get("country", ""), text, has_sign, lang)
    return salary


def _read_period(passage: Passage) -> Stated | None:
    period = passage.within("PERIODS", 0, len(passage.text))
    return period and Stated(period.lastgroup, [])


def _currency(cell: str, lang: str) -> str | None:
    cell = cell.strip()
    if _CURRENCY_CODE.fullmatch(cell.upper()):
        return cell.upper()
    return (
        (_sum(f"{cell} 1000", lang).get("currency") or _sum(f"1000 {cell}", lang).get("currency"))
        if cell
        else None
    )


def _local_currency(country: str, text: str, has_sign: bool, lang: str) -> str | None:
    lists = vocabulary(lang).lists
    for currency, codes in lists.COUNTRY_CODES.items():
        if country.strip().upper() in codes.split():
            return currency if not has_sign or currency in lists.SIGN_USERS.split() else None
    for code in dict.fromkeys((lang, *CODES)):
        if currency := Passage(country[:FIELD_CHARACTERS], vocabulary(code)).local_currency(has_sign):
            return currency
    return Passage(text, vocabulary(lang)).local_currency(has_sign)
