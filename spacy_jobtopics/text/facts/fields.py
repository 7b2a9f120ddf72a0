"""The terms of a job as a file's own columns give them. They win over the text."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ...lang import CODES
from .conditions import FULL_WEEK, LONGEST_WEEK, SHORTEST_WEEK, read_contract, read_hours, read_workplace
from .education import read_education
from .experience import MOST_YEARS, read_experience
from .passage import Passage
from .salary import read_salary, salary_of
from .values import Stated, whole
from .vocabulary import vocabulary

FIELD_CHARACTERS = 300  # What follows is prose, not a value.
# As programs write numbers. `1.800` and `27.500` are thousands, and `19.375` is the middle of two rates.
_PLAIN_NUMBER = re.compile(r"\d{1,12}(?:\.(?!\d\d0\Z)\d{1,20})?(?:[eE]\+?\d\d?)?")
_FIGURE = re.compile(r"(\d\d?(?:[.,]\d\d?)?) ?(?:\+|- ?\d\d?(?:[.,]\d\d?)?)?")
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
    """`job` is what `text` states, and `cells` are (field, text). One like `negotiable` changes nothing."""
    merged = dict(job)
    fields = {name: cell for name, cell in reversed(cells) if cell}  # The first of each.
    for fact, (read, names) in _SOURCES.items():
        values = (_read(read, cell, lang) for name in names for field, cell in cells if field == name)
        merged[fact] = next((value for value in values if value is not None), job[fact])
    # A bare figure is years, or hours a week.
    if (years := _figure(fields.get("experience", ""))) is not None and years <= MOST_YEARS:
        merged["experience_years"] = whole(years)
    if (hours := _figure(fields.get("hours", ""))) and SHORTEST_WEEK <= hours <= LONGEST_WEEK:
        merged["hours"] = "full" if hours >= FULL_WEEK else "part"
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


def _figure(cell: str) -> float | None:
    """A number, or the lower end of a range."""
    figure = _FIGURE.fullmatch(cell.strip())
    return float(figure[1].replace(",", ".")) if figure else None


def _sum(cell: str, lang: str) -> dict[str, Any]:
    """A cell as a salary, of which any part may be missing."""
    # Where the point separates thousands, `18.327` is no hourly rate.
    is_grouped = vocabulary(lang).lists.POINT_GROUPS and cell[-4:-3] == "."
    if not is_grouped and _PLAIN_NUMBER.fullmatch(cell.strip()):
        return dict.fromkeys(("min", "max"), whole(float(cell))) if whole(float(cell)) else {}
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
    cells = [fields.get(name, "") for name in ("salary", "salary_min", "salary_max")]
    both, low, high = (_sum(cell, lang) for cell in cells)
    currency = _currency(fields.get("salary_currency", ""), lang)
    if not (both or low or high):
        # The fields' period is that of an amount which they do not give.
        if stated is None or stated["currency"]:
            return stated
        return stated | {"currency": currency or _local_currency(fields, "$" in text, lang)}

    # One figure is both ends, but a ceiling has no floor.
    least, most = (low.get("min"), (high or low)["max"]) if low or high else (both["min"], both["max"])
    if least and least > most:
        least, most = most, least
    if both.get("max") != most:  # Sites give an hourly rate in words, and a year's pay beside it.
        both = both | {"period": None}
    written = {key: both.get(key) or low.get(key) or high.get(key) for key in ("currency", "period")}
    stated, has_sign = stated or {}, "$" in "".join(cells)
    currency = (
        written["currency"]
        or currency
        or _local_currency(fields, has_sign, lang)
        or stated.get("currency")
        or Passage(text, vocabulary(lang)).local_currency(has_sign)
    )
    period = written["period"] or _read(_read_period, fields.get("salary_period", ""), lang)
    if period is None and stated.get("max") == most:
        period = stated["period"]
    return salary_of(least, most, currency, period)


def _read_period(passage: Passage) -> Stated | None:
    period = passage.within("PERIODS", 0, len(passage.text))
    return Stated(period.lastgroup, []) if period else None


def _currency(cell: str, lang: str) -> str | None:
    cell = cell.strip()
    if _CURRENCY_CODE.fullmatch(cell.upper()):
        return cell.upper()
    return (
        (_sum(f"{cell} 1000", lang).get("currency") or _sum(f"1000 {cell}", lang).get("currency"))
        if cell
        else None
    )


def _local_currency(fields: Mapping[str, str], has_sign: bool, lang: str) -> str | None:
    """Only `country` is taken for a code: as a place, `CA` is more often California."""
    lists, country = vocabulary(lang).lists, fields.get("country", "")
    for currency, codes in lists.COUNTRY_CODES.items():
        if country.strip().upper() in codes.split():
            return currency if not has_sign or currency in lists.SIGN_USERS.split() else None
    names = filter(None, (country, fields.get("place")))
    return next(filter(None, (_currency_of(name[:FIELD_CHARACTERS], has_sign, lang) for name in names)), None)


@lru_cache(4096)
def _currency_of(place: str, has_sign: bool, lang: str) -> str | None:
    found = (Passage(place, vocabulary(code)).local_currency(has_sign) for code in (lang, *CODES))
    return next(filter(None, found), None)
