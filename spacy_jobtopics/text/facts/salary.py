"""The base pay that an ad offers."""

import re
from collections.abc import Iterator
from typing import Any

from .amounts import ANY_CURRENCY, Amount, find_amounts, local_currency
from .passage import NEAR, Passage
from .values import Stated, whole

LABEL_REACH = 90  # Characters from a word for pay to its amount.
_SIGNS = re.compile(r"[$€£₡¢₹₲'k](?:(?<!['k])|(?<=\dk)(?![a-z])|(?<=\d')(?=\d{3}))")
_DIGITS_BEFORE = 28  # How far before a sign or a cue an amount's digits may start.
_NUMERIC = frozenset("0123456789.,'`")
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
        # A window must not cut a number.
        start = next((n for n in range(start, max(start - 20, 0), -1) if text[n - 1] not in _NUMERIC), 0 if start <= 20 else start)
        end = next((n for n in range(end, min(end + 20, len(text))) if text[n] not in _NUMERIC), min(end + 20, len(text)))
        yield from find_amounts(passage, start, end)


def _certainty(passage: Passage, amount: Amount) -> int:
    text, start, end = passage.text, amount.start, amount.end
    if amount.low <= 0 and not amount.high:
        return _NOT_PAY
    if amount.currency is None and not _may_be_money(passage, amount):
        return _NOT_PAY
    period, tail = _period_after(passage, amount)
    if passage.followed("OTHER_MONEY_AFTER", end) or passage.followed("OTHER_MONEY_AFTER", tail):
        return _NOT_PAY
    if passage.is_field:
        return _LABELLED
    opening = passage.clause_start(start, LABEL_REACH)
    if not text[opening:start].strip():  # The label may be on the line above.
        opening = passage.clause_start(len(text[:opening].rstrip("\n •*-")) if opening < 200 else opening - 200 + len(text[opening - 200 : opening].rstrip("\n •*-")), NEAR)
    label = _label(passage, opening, start)
    if label == "other" or (text[max(start - 2, 0) : start].strip() == "+" and start > 2):
        return _NOT_PAY
    if label == "pay" and (amount.currency or period or amount.is_figure or passage.preceded("PAY_LEADS", start)):
        return _LABELLED
    if amount.currency is None and not amount.is_figure:
        return _LIKELY if tail > end and amount.low >= _LEAST_BARE and passage.followed("PAY_QUALIFIERS", end) else _NOT_PAY
    is_alone = not text[passage.clause_start(start) : start].strip() and text[end : passage.clause_end(end)].strip()[:1] in ("", "+")
    if amount.currency is None:
        is_range = amount.high is not None and text[end - 1] == "k"
        return _LIKELY if passage.followed("PAY_QUALIFIERS", end) or is_range or (is_alone and len(text) <= NEAR) else _NOT_PAY
    if text[end - 1 : end].isalpha() and amount.low >= 1e6 and amount.currency in ("USD", "EUR", "GBP"):
        return _NOT_PAY
    is_likely = tail > end or amount.high or is_alone or end <= passage.title_end or label == "offer"
    return _LIKELY if is_likely or passage.followed("PAY_AFTER", end) else _NOT_PAY


def _may_be_money(passage: Passage, amount: Amount) -> bool:
    """For a number without a currency: not a date, a time, a code or a count."""
    text, start, end = passage.text, amount.start, amount.end
    if text[start - 1 : start] in ("/", "#") or text[start - 1 : start].isalpha():
        return False
    if re.match(r" ?%|[/:.-]\d", text[end : end + 2]) or passage.followed("COUNTED", end):
        return False
    if amount.low < _LEAST_BARE:
        return _period_after(passage, amount)[0] in ("hour", "day") or passage.is_field
    is_year = 1990 <= amount.low <= 2040 and amount.low != 2000 and not amount.is_figure
    return passage.is_field or not is_year


def _label(passage: Passage, start: int, end: int) -> str | None:
    """What the last word for money calls an amount. In `pay plus bonus: 900` that word is the first."""
    labels = list(passage.words.anywhere["MONEY_LABELS"].finditer(passage.text, start, end))
    named = [label for label in labels if label.lastgroup != "offer"] or labels
    if not named:
        return None
    last = named[-1]
    if last.lastgroup == "other" and len(named) > 1 and named[0].lastgroup == "pay":
        between = passage.text[named[0].end() : last.start()]
        if "(" in between and ")" in passage.text[last.end() : end]:
            return "pay"
    return last.lastgroup


def _period_after(passage: Passage, amount: Amount) -> tuple[str | None, int]:
    """The period that follows an amount, and the end of it and of words such as `gross`."""
    end = amount.end
    for _ in range(4):
        if period := passage.followed("PERIODS", end):
            if "\n" in period[0] and passage.clause_end(period.end()) > period.end():
                break  # `Annual bonus`, on the next line.
            return period.lastgroup, period.end()
        if not (qualifier := passage.followed("PAY_QUALIFIERS", end)):
            break
        end = qualifier.end()
    return None, end


def _salary(passage: Passage, amount: Amount) -> dict[str, Any]:
    low: float | None = amount.low or None
    high = amount.high
    if high is None:
        low, high = None if passage.preceded("UP_TO", amount.start) else low, low
    period = _period_after(passage, amount)[0]
    if period is None:
        named = passage.last("PERIODS", amount.start, amount.end) or passage.last(
            "PERIOD_LABELS", amount.start - LABEL_REACH, amount.start
        )
        period = named and named.lastgroup
    currency = amount.currency
    if currency is None:
        named = passage.last("CURRENCY_LABELS", passage.clause_start(amount.start, NEAR), amount.start)
        currency = named and named.lastgroup
    if currency in (None, ANY_CURRENCY):
        currency = local_currency(passage, has_sign=currency is not None)
    return {"min": whole(low), "max": whole(high), "currency": currency, "period": period}
