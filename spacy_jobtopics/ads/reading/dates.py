"""Posting dates, however they are spelled."""

import datetime
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from ...errors import InputError
from ...lang import EVERY, rules
from ...text.words import fold

DATE_ORDERS = ("dmy", "mdy")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_NUMERIC = re.compile(r"(?<![\d/.:-])(\d\d?) ?[/. -] ?(\d\d?) ?[/. -] ?(\d{4}|\d\d)(?![\d/:])")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_WORDS = rules(EVERY, "dates")
_WEEKDAY = re.compile(rf"^(?:{'|'.join(_WORDS.WEEKDAYS_LIKE_MONTHS.split())})\b(?=.*[a-z]{{3}})\.?,?")
_UNIT_DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}
_UNITS = {word: _UNIT_DAYS[unit] for unit, words in _WORDS.UNITS.items() for word in words.split()}
_NAMED_DAYS = {
    name.replace("_", " "): days for days, names in _WORDS.DAYS_AGO.items() for name in names.split()
}
_NAMED_DAY = re.compile(rf"\b(?:{'|'.join(_NAMED_DAYS)})\b")
_LENGTH = re.compile(rf"\b(?:(\d{{1,3}})\+? ?|(?:{'|'.join(_WORDS.ONE.split())}) )({'|'.join(_UNITS)})\b\+?")
_AGO = re.compile(rf"\b(?:{'|'.join(_WORDS.AGO.split())})\b")
_CLOCK = re.compile(r"(?<![\d:])([01]\d|2[0-3]):[0-5]\d")
_YEARS = range(1990, 2100)
_LONGEST = 80
_ENOUGH_EVIDENCE = 1000


@lru_cache(4096)
def parse_date(text: str, order: str = "dmy") -> datetime.date | None:
    """The day as written, whatever its time zone. `order` matters only if both orders give a date."""
    try:
        date = _parse(text, order) if len(text) <= _LONGEST else None
    except (ValueError, ArithmeticError, OSError):
        return None
    return date if date and date.year in _YEARS else None


@lru_cache(4096)
def days_ago(text: str) -> float | None:
    """The age that `3 days ago`, `30d+` or `yesterday` gives."""
    if len(text) > _LONGEST or _ISO.match(text):
        return None
    text = " ".join(fold(text).split())
    if (length := _LENGTH.search(text)) and (length[0] == text or _AGO.search(text)):
        return int(length[1] or 1) * _UNITS[length[2]]
    named = _NAMED_DAY.search(text)
    return _NAMED_DAYS[named[0]] if named else None


@lru_cache(4096)
def count_back(text: str, scraped: datetime.date, scraped_text: str = "") -> datetime.date | None:
    """The day that an age, or a date without its year, meant when it was scraped."""
    if (days := days_ago(text)) is not None:
        clock = _CLOCK.search(scraped_text)
        hour = datetime.time(int(clock[1]) if clock else 23, 59)
        date = (datetime.datetime.combine(scraped, hour) - datetime.timedelta(days)).date()
        return date if date.year in _YEARS else None
    if any(map(str.isalpha, text)) and any(map(str.isdigit, text)):
        dates = (parse_date(f"{text} {year}") for year in (scraped.year, scraped.year - 1))
        return next((date for date in dates if date and date <= scraped), None)
    return None


@lru_cache(4096)
def orders_of(text: str) -> tuple[str, ...]:
    """The orders that a date such as 03/05/2025 can be in; none if the order makes no difference."""
    if len(text) > _LONGEST or not (match := _NUMERIC.search(text)):
        return ()
    first, second = int(match[1]), int(match[2])
    if first == second or not 0 < min(first, second) <= 12:
        return ()
    return ("dmy",) if first > 12 else ("mdy",) if second > 12 else DATE_ORDERS


def settle_order(column: Iterable[str], where: str) -> str | None:
    """The order that the column's unmistakable dates are in; None if it has none."""
    telling = ((orders[0], text) for text in column if len(orders := orders_of(text)) == 1)
    evidence = list(islice(telling, _ENOUGH_EVIDENCE))
    votes = Counter(order for order, _ in evidence).most_common()
    if len(votes) == 2 and votes[1][1] * 10 > len(evidence):  # More than the odd typing mistake.
        examples = " and ".join(map(repr, dict(evidence).values()))
        raise InputError(
            f"The dates in {where} mix day-first and month-first, as in {examples}. Write them all one "
            "way, or say how to read the doubtful ones with --date-order dmy or --date-order mdy."
        )
    return votes[0][0] if votes else None


def _parse(text: str, order: str) -> datetime.date | None:
    if _ISO.match(text):
        return datetime.date.fromisoformat(text[:10])
    if _NUMBER.fullmatch(text):
        return _from_number(float(text.replace(",", ".")))
    if days_ago(text) is not None and not _NUMERIC.search(text):
        return None
    numeric = _NUMERIC.search(text)
    return _from_words(numeric[0] if numeric else fold(text), order == "dmy" and bool(numeric))


def _from_number(number: float) -> datetime.date | None:
    if number < 1e5:  # A spreadsheet's serial day.
        return datetime.date(1899, 12, 30) + datetime.timedelta(int(number))
    if len(digits := str(int(number))) in (8, 14):
        return datetime.date.fromisoformat(digits[:8])
    while number > 1e10:  # Unix time, in seconds or their thousandths, millionths or billionths.
        number /= 1000
    return datetime.datetime.fromtimestamp(number, datetime.UTC).date()


def _from_words(text: str, day_first: bool) -> datetime.date | None:
    with warnings.catch_warnings(action="ignore"):
        # The year and the month must be given: `2 weeks ago` has no date without the day of the scrape.
        first, second = (
            _parser()
            .parse(
                _WEEKDAY.sub("", text), datetime.datetime(year, year, 1), True, dayfirst=day_first, fuzzy=True
            )
            .date()
            for year in (1, 3)
        )
    return first if first == second else None


@cache
def _parser() -> Any:
    from dateutil import parser

    class Multilingual(parser.parserinfo):
        JUMP = [*parser.parserinfo.JUMP, *_WORDS.LINKS.split()]  # noqa: RUF012
        MONTHS = [tuple(names.split()) for names in _WORDS.MONTHS.values()]  # noqa: RUF012

    return parser.parser(Multilingual())
