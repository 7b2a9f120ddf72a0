"""The period that ads cover, and the two parts of it that are compared."""

import re
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import InputError

Days = NDArray[np.datetime64]

STRAY_SHARE = 0.02  # At most, at each end; but one ad can always be a stray.
# A stray is cut off by a gap of this many days, this share of the period, and more in a small file.
STRAY_DAYS, STRAY_SPAN, STRAY_AD_DAYS = 45, 0.25, 2000
MIN_DAYS = 14  # A shorter file is one snapshot.
MIN_SIDE = 0.25  # Of the ads, on each side of a month's start, for that to be the cut.
_DATE = re.compile(r"(\d{4})(?:-?Q([1-4])|-\d\d(?:-\d\d)?)?", re.ASCII | re.IGNORECASE)
_EARLIEST, _LATEST = np.datetime64("0001-01-01"), np.datetime64("9999-12-31")


class Span(NamedTuple):
    first: np.datetime64
    last: np.datetime64  # Included.

    def holds(self, days: Days) -> NDArray[np.bool_]:
        return (days >= self.first) & (days <= self.last)


def stated_period(days: Days) -> Span | None:
    """From the first ad to the last, without the few dates that lie far from all the others."""
    days = np.sort(days[~np.isnat(days)])
    if not len(days):
        return None
    tail = min(max(1, int(STRAY_SHARE * len(days))), (len(days) - 1) // 2)
    core = (days[-1 - tail] - days[tail]).astype(int)
    wide = max(STRAY_DAYS, STRAY_SPAN * core, STRAY_AD_DAYS / len(days))
    gaps = np.flatnonzero(np.diff(days).astype(int) > wide)
    first = gaps[gaps < tail].max(initial=-1) + 1
    last = gaps[gaps >= len(days) - 1 - tail].min(initial=len(days) - 1)
    return Span(days[first], days[last])


def describe_dates(days: Days) -> dict[str, Any] | None:
    if (period := stated_period(days)) is None:
        return None
    dated = int((~np.isnat(days)).sum())
    stray = dated - int(period.holds(days).sum())
    return {"ads": dated, "first": str(period.first), "last": str(period.last), "stray": stray}


def read_periods(before: object, after: object) -> tuple[Span, Span] | None:
    """The user's choice. With one period given, the other is everything on its other side."""
    earlier, later = _read_span(before, "--before"), _read_span(after, "--after")
    if earlier and later:
        if earlier.last >= later.first:
            raise InputError(f"--before ({before}) must end before --after ({after}) starts.")
        return earlier, later
    if earlier:
        return earlier, Span(earlier.last + 1, _LATEST)
    return (Span(_EARLIEST, later.first - 1), later) if later else None


def _read_span(value: object, option: str) -> Span | None:
    if value is None:
        return None
    start, dots, end = (part.strip() for part in str(value).partition(".."))
    try:
        first = _read_date(start).first if start or not end else _EARLIEST
        last = _LATEST if dots and not end else _read_date(end or start).last
    except ValueError:
        raise InputError(
            f"{option} is {str(value)!r}; give a year, quarter, month or day (2025, 2025-Q1, 2025-03, "
            "2025-03-31), or a range of them (2025-01..2025-06)."
        ) from None
    if first > last:
        raise InputError(f"{option} is {value}, which ends before it starts.")
    return Span(first, last)


def _read_date(text: str) -> Span:
    if not (match := _DATE.fullmatch(text)):
        raise ValueError(text)
    year, quarter = match.groups()
    start = np.datetime64(year, "M") + 3 * (int(quarter) - 1) if quarter else np.datetime64(text)
    return Span(start.astype("datetime64[D]"), (start + (3 if quarter else 1)).astype("datetime64[D]") - 1)


def fit_periods(chosen: tuple[Span, Span], days: Days) -> tuple[Span, Span]:
    """The user's periods, with open ends closed where the stated period ends. Each must hold an ad."""
    stated = stated_period(days)
    if stated is None:
        raise InputError("--before and --after need dates, and no ad has one. Try --date-column.")
    earlier, later = (
        Span(stated.first if first == _EARLIEST else first, stated.last if last == _LATEST else last)
        for first, last in chosen
    )
    for name, span in (("earlier", earlier), ("later", later)):
        if not span.holds(days).any():
            raise InputError(
                f"No ad is dated in the {name} period. The ads run from {stated.first} to {stated.last}: "
                "choose --before and --after within that."
            )
    return earlier, later


def halves(days: Days) -> tuple[Span, Span] | None:
    """The stated period cut where it parts the ads most evenly: at a month's start, if one is near enough."""
    stated = stated_period(days)
    if stated is None or (stated.last - stated.first).astype(int) + 1 < MIN_DAYS:
        return None
    distinct, counts = np.unique(days[stated.holds(days)], return_counts=True)
    earlier = np.cumsum(counts)[:-1] / counts.sum()
    smaller = np.minimum(earlier, 1 - earlier)
    opens_month = np.diff(distinct.astype("datetime64[M]")).astype(int) > 0
    cut = np.argmax(smaller + (opens_month & (smaller >= MIN_SIDE)))
    return Span(stated.first, distinct[cut]), Span(distinct[cut + 1], stated.last)
