"""What comparisons find, as plain data. An `item` is a place in the pooled `demand.items`."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

Reason = Literal["no_dates", "one_period", "too_few", "no_overlap"]


class Period(NamedTuple):
    first: str  # The days of its earliest and latest ad.
    last: str
    ads: int


class Held(NamedTuple):
    kind: str  # `occupation`, `language`, `place`, `column` or `fact`.
    name: str


class Change(NamedTuple):
    item: int
    before: float  # Plain shares of each period's ads.
    after: float
    adjusted: float  # After minus before, among like ads.
    low: float
    high: float
    clear: bool  # It survives the correction for many tests, and the loss of its largest contributor.
    kind: str = "change"


class Changes(NamedTuple):
    reason: Reason | None  # Why there are no rows.
    before: Period | None = None
    after: Period | None = None
    compared: int = 0  # Ads left once the strata of one period only are set aside.
    held: Sequence[Held] = ()
    rows: Sequence[Change] = ()  # The clear ones first; then from the largest rise to the largest fall.
    tested: int = 0  # Concepts common enough to be clear.

    def summary(self) -> dict[str, Any]:
        return {
            "reason": self.reason,
            "before": self.before._asdict() if self.before else None,
            "after": self.after._asdict() if self.after else None,
            "compared": self.compared,
            "held": [held.name for held in self.held],
            "tested": self.tested,
            "clear": sum(row.clear for row in self.rows),
        }


class NoChange(NamedTuple):
    tested: int
    kind: str = "no_change"


class Top(NamedTuple):
    of: str  # `skill`, `task` or `major`.
    items: list[int]
    kind: str = "top"


class Contrast(NamedTuple):
    grouping: str
    group: str
    item: int
    share: float
    rest: float
    adjusted: float  # The group minus the rest, among like ads.
    low: float
    high: float
    held: list[Held]
    kind: str = "contrast"


class Pay(NamedTuple):
    item: int
    currency: str
    ads: int  # Those that ask for it, in occupations where others do not.
    other_ads: int
    occupations: int
    median: int  # Yearly, of `ads`.
    ratio: float  # Of geometric means, within occupations.
    low: float
    high: float
    clear: bool
    kind: str = "pay"


Finding = Top | Change | NoChange | Contrast | Pay
