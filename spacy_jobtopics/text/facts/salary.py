"""The base pay that an ad offers."""

import re
from collections.abc import Iterator
from typing import Any

from .amounts import ANY_CURRENCY, Amount, find_amounts
from .passage import NEAR, Passage
from .values import Stated, whole

LABEL_REACH = 90  # Characters from a word for pay to its amount.
_SIGNS = re.compile(r"[$€£₡¢₹₲'k](?:(?<!['k])|(?<=\dk)(?![a-z])|(?<=\d')(?=\d{3}))")
_CODED_BEFORE, _CODED_AFTER = re.compile(r"(?<=[a-z/#])"), re.compile(r" ?%|[/:.-]\d")
_NEXT_LABEL = re.compile(r": ?\d{1,3}[.,]\d{3}")  # `1.400 / anual: 16.800`
_REMARK = re.compile(r" ?\([^()\n]{1,40}\)")
_DIGITS_BEFORE = 28  # How far before a sign or a cue an amount's digits may start.
_LINE_GAP = 8  # Characters of line breaks and bullets between a label and its amount.
_MOST_QUALIFIERS = 3
_CONVERTED = {"half_month": ("month", 2), "fortnight": ("week", 0.5)}  # Periods that a job has no word for.
_YEARS = range(2001, 2040)
_MILLION = 1_000_000
_LEAST_BARE = 100  # A smaller number needs a currency or a period to be money.
# How sure it is that an amount is the pay.
_NOT_PAY, _LIKELY, _LABELLED = range(3)


def read_salary(passage: Passage) -> Stated | None:
    """The first amount that is labelled as pay, or else the first that looks like it."""
    best, found = _NOT_PAY, None
    for amount in _amounts(passage):
        certainty = _certainty(passage, amount)
        if certainty > best:
            best, found = certainty, amount
            if best == _LABELLED:
                break
    return found and Stated(_salary(passage, found), [(found.start, _period_after(passage, found)[1])])


def _amounts(passage: Passage) -> Iterator[Amount]:
    """Only numbers near a currency or a word for pay are read."""
    text = passage.text
    if passage.is_field or len(text) <= NEAR:
        places = [0]
    else:
        places = [cue.end for cue in passage.cues("MONEY")] + [sign.end() for sign in _SIGNS.finditer(text)]
    windows: list[list[int]] = []
    for place in sorted(places):
        start, end = max(place - _DIGITS_BEFORE, 0), min(place + LABEL_REACH + NEAR, len(text))
        if windows and start <= windows[-1][1] + NEAR:
            windows[-1][1] = end
        else:
            windows.append([start, end])
    for start, end in windows:
        yield from find_amounts(passage, start, end)


def _certainty(passage: Passage, amount: Amount) -> int:
    if not (amount.low or amount.high) or (amount.currency is None and not _may_be_money(passage, amount)):
        return _NOT_PAY
    period, tail = _period_after(passage, amount)
    if any(passage.qualified_by("OTHER_MONEY_AFTER", end) for end in {amount.end, tail}):
        return _NOT_PAY
    if passage.is_field or (amount.currency and passage.qualified_by("BASE_AFTER", amount.end)):
        return _LABELLED
    label = _label(passage, amount.start)
    if label == "other" or passage.text[max(amount.start - 2, 1) : amount.start].rstrip().endswith("+"):
        return _NOT_PAY
    if label == "pay" and (amount.currency or passage.preceded("PAY_LEADS", amount.start)):
        return _LABELLED
    if amount.low < _LEAST_BARE and period in ("month", "year"):
        return _NOT_PAY  # A fee or a perk.
    if label == "pay" and (amount.is_figure or period):
        return _LIKELY
    return _LIKELY if _looks_like_pay(passage, amount, label, tail) else _NOT_PAY


def _looks_like_pay(passage: Passage, amount: Amount, label: str | None, tail: int) -> bool:
    """For an amount that nothing calls pay. `tail` is the end of its period, or of words such as `gross`."""
    text, start, end = passage.text, amount.start, amount.end
    lead = passage.preceded("UP_TO", start)
    before = text[passage.clause_start(start) : lead.start() if lead else start].strip()
    after = text[end : passage.clause_end(end)].strip()
    is_alone = not before and after[:1] in ("", "+", "(")
    if amount.currency is None:
        is_short_range = amount.high is not None and text[end - 1] == "k"
        is_bare_sum = len(text) <= NEAR or "'" in text[start:end]  # No code has that mark.
        is_qualified = amount.low >= _LEAST_BARE and passage.followed("PAY_QUALIFIERS", end)
        return bool(is_qualified or is_short_range or (amount.is_figure and is_alone and is_bare_sum))
    if amount.low >= _MILLION and passage.within("MULTIPLIERS", start, end) and tail == end:
        return False  # A company's figures.
    is_shown = is_alone or end <= passage.title_end or label == "offer"
    return bool(tail > end or amount.high or is_shown or passage.followed("PAY_AFTER", end))


def _may_be_money(passage: Passage, amount: Amount) -> bool:
    """For a number without a currency: not a date, a time, a code or a count."""
    text, start, end = passage.text, amount.start, amount.end
    if _CODED_BEFORE.match(text, start) or _CODED_AFTER.match(text, end):
        return False
    if passage.followed("COUNTED", end) or passage.within("NOT_MONEY", start, end):
        return False
    if amount.low < _LEAST_BARE:
        if passage.is_field:  # Not `Band 5`.
            return end - start == len(text.strip()) or _period_after(passage, amount)[0] is not None
        return bool(passage.preceded("PAY_LEADS", start) and _period(passage, amount))
    is_year = amount.low in _YEARS and not amount.is_figure
    return passage.is_field or not is_year


def _label(passage: Passage, end: int) -> str | None:
    """What the last word for money calls the amount at `end`. In `pay (plus bonus): 900` it is the first."""
    start = passage.clause_start(end, LABEL_REACH)
    if not passage.text[start:end].strip():  # The label may be on the line above.
        above = max(start - _LINE_GAP, 0)
        above += len(passage.text[above:start].rstrip("\n •*-"))
        start = passage.clause_start(above, NEAR)
        line = passage.text[start:above]
        if any(map(str.isdigit, line)) or not (line.endswith(":") or passage.preceded("PAY_LEADS", above)):
            return None  # That line is an item of its own.
    labels = list(passage.words.anywhere["MONEY_LABELS"].finditer(passage.text, start, end))
    named = [label for label in labels if label.lastgroup != "offer"] or labels
    if not named:
        return None
    last = named[-1]
    if last.lastgroup == "pay" and passage.led_by("SHARE_OF", last.start()):
        return "other"
    if last.lastgroup == "other" and len(named) > 1 and named[0].lastgroup == "pay":
        between = passage.text[named[0].end() : last.start()]
        if "(" in between and ")" in passage.text[last.end() : end]:
            return "pay"
    return last.lastgroup


def _period_after(passage: Passage, amount: Amount) -> tuple[str | None, int]:
    """The period that follows an amount, and the end of it and of words such as `gross`."""
    end = amount.end
    for _ in range(_MOST_QUALIFIERS + 1):
        if period := passage.followed("PERIODS", end):
            if "\n" in period[0] and passage.clause_end(period.end()) > period.end():
                break  # `Annual bonus`, on the next line.
            if _NEXT_LABEL.match(passage.text, period.end()):
                break
            return period.lastgroup, period.end()
        if not (qualifier := passage.followed("PAY_QUALIFIERS", end)):
            break
        end = qualifier.end()
    return None, end


def _period(passage: Passage, amount: Amount) -> str | None:
    """After the amount or a remark on it, inside a range, or in its label."""
    period, tail = _period_after(passage, amount)
    if period is None and (remark := _REMARK.match(passage.text, tail)):
        period = _period_after(passage, amount._replace(end=remark.end()))[0]
    if period is None:
        named = passage.last("PERIODS", amount.start, amount.end)
        opening = min(amount.start - LABEL_REACH, passage.clause_start(amount.start))
        named = named or passage.last("PERIOD_LABELS", opening, amount.start)
        return named and named.lastgroup
    return period


def _salary(passage: Passage, amount: Amount) -> dict[str, Any]:
    currency = amount.currency
    if currency is None:
        named = passage.last("CURRENCY_LABELS", passage.clause_start(amount.start, NEAR), amount.start)
        currency = named and named.lastgroup
    if currency in (None, ANY_CURRENCY):
        currency = passage.local_currency(has_sign=currency is not None)
    is_ceiling = amount.high is None and passage.preceded("UP_TO", amount.start)
    return salary_of(
        None if is_ceiling else amount.low, amount.high or amount.low, currency, _period(passage, amount)
    )


def salary_of(least: float | None, most: float, currency: str | None, period: str | None) -> dict[str, Any]:
    """A job's `salary`."""
    period, times = _CONVERTED.get(period or "", (period, 1))
    return {
        "min": whole(least * times) if least else None,
        "max": whole(most * times),
        "currency": currency,
        "period": period,
    }
