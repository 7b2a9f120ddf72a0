"""Sums of money and ranges of them, as each country writes them."""

import re
from functools import cache
from typing import NamedTuple

from .passage import Passage
from .vocabulary import Vocabulary

# A space parts thousands only in a round sum, since it also parts two numbers.
_GROUPED = r"\d{1,3}(?:(?:[.,'`]|[.,] (?=[05]00)|(?<=[$£€]\d\d), | (?=\d\d0))\d{3}){1,3}"
_NUMBER = rf"(?:{_GROUPED}|\d{{1,9}})(?:[.,'?]\d\d?)?(?!\d)"
_LONGEST_NUMBER, _LONGEST_LINK = 24, 60  # characters
_WIDEST_RANGE = 10  # times
_DECIMALS = re.compile(r"[.,'?](\d\d?)\Z")
_MULTIPLIERS = {"thousand": 1_000, "million": 1_000_000}
ANY_CURRENCY = "any"  # The key of signs that many countries share.


class Amount(NamedTuple):
    start: int
    end: int
    low: float
    high: float | None  # Of a range.
    currency: str | None  # A code, or ANY_CURRENCY.
    is_figure: bool  # It has a multiplier or separates its thousands, as years and codes do not.


class _Sum(NamedTuple):
    start: int
    end: int
    number: float
    multiplier: int
    currency: str | None
    is_figure: bool


class _Patterns(NamedTuple):
    number: re.Pattern[str]
    before: re.Pattern[str]
    after: re.Pattern[str]
    multiplier: re.Pattern[str]
    link: re.Pattern[str]


@cache
def _patterns(words: Vocabulary) -> _Patterns:
    return _Patterns(
        re.compile(rf"(?<!\d)({_NUMBER})(?:[.,]oo|\.-)?"),
        re.compile(rf"(?:(?<![a-z])|(?=[$€£₡¢₹₲])){words.source('CURRENCIES_BEFORE')}[ .:]{{0,3}}\Z"),
        re.compile(rf"\+? ?\(?{words.source('CURRENCIES_AFTER')}(?!\d)"),
        re.compile(rf" ?{words.source('MULTIPLIERS')}"),
        re.compile(
            rf"(?:[ /]{{0,2}}(?:{words.source('PAY_QUALIFIERS')}|{words.source('PERIODS')})){{0,3}}"
            rf"(?:(?:(?<=r)\. |[ \n])?-{{1,2}}|[ \n]{{0,3}}{words.source('PAY_RANGE_WORDS')}) ?\Z"
        ),
    )


def find_amounts(passage: Passage, start: int, end: int) -> list[Amount]:
    """Those whose digits start in a range of the text. A number that its edge cuts is read whole."""
    patterns, text = _patterns(passage.words), passage.text
    amounts: list[Amount] = []
    last = None
    for digits in patterns.number.finditer(text, max(start - _LONGEST_NUMBER, 0), end + _LONGEST_NUMBER):
        if not start <= digits.start() < end:
            continue
        found = _read_sum(passage, patterns, digits, last.end if last else 0)
        if last and passage.preceded("MIDPOINTS", found.start):
            continue
        if last and (joined := _range(patterns, text, last, found)):
            amounts[-1], last = joined, None
            continue
        amounts.append(
            Amount(
                found.start, found.end, found.number * found.multiplier, None, found.currency, found.is_figure
            )
        )
        last = found
    return amounts


def _read_sum(passage: Passage, patterns: _Patterns, digits: re.Match[str], floor: int) -> _Sum:
    text, (start, end) = passage.text, digits.span()
    currencies = []
    if before := patterns.before.search(text, max(start - 12, floor), start):
        start = before.start()
        currencies.append(before.lastgroup)
    multiplier = 1
    if scale := patterns.multiplier.match(text, end):
        end, multiplier = scale.end(), _MULTIPLIERS[str(scale.lastgroup)]
    if after := patterns.after.match(text, end):
        end = after.end()
        currencies.append(after.lastgroup)
    currency = min(currencies, key=lambda code: code == ANY_CURRENCY, default=None)
    number = parse_number(digits[1])
    if number >= _MULTIPLIERS["thousand"] * 10:  # `1.500.000 millones` says it twice.
        multiplier = 1
    is_figure = multiplier > 1 or (number >= 1000 and not digits[1].isdigit())
    return _Sum(start, end, number, multiplier, currency, is_figure)


def parse_number(digits: str) -> float:
    """A mark before one or two last digits is the decimal one. Any other separates thousands."""
    decimals = _DECIMALS.search(digits)
    whole = re.sub(r"\D", "", digits[: decimals.start()] if decimals else digits)
    return float(f"{whole}.{decimals[1] if decimals else 0}")


def _range(patterns: _Patterns, text: str, first: _Sum, second: _Sum) -> Amount | None:
    if not 0 <= second.start - first.end <= _LONGEST_LINK or not patterns.link.match(
        text, first.end, second.start
    ):
        return None
    if first.currency is None and not first.is_figure and not text[second.start].isdigit():
        return None  # `Band 3 - £10.09`
    codes = {first.currency, second.currency} - {None, ANY_CURRENCY}
    low, high = first.number * first.multiplier, second.number * second.multiplier
    if first.multiplier == 1 and first.number <= second.number:  # `45-55k`
        low *= second.multiplier
    if high / 4 <= low * 1000 <= high:  # `25-30,000`
        low *= 1000
    if len(codes) > 1 or not (high / _WIDEST_RANGE <= low <= high or low == 0):
        return None
    currency = codes.pop() if codes else first.currency or second.currency
    return Amount(first.start, second.end, low, high, currency, first.is_figure or second.is_figure)
