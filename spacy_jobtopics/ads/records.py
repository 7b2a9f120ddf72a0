"""What passes between the readers and the clean-up."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple


class Ad(NamedTuple):
    """One input ad. `status` is `ok`, `empty` or `refused`, and `reason` explains the last two."""

    id: str
    title: str = ""
    text: str = ""
    date: datetime.date | None = None
    groups: tuple[str, ...] = ()
    status: str = "ok"
    reason: str = ""
    other: tuple[tuple[str, str], ...] = ()  # (column, value) beside the text and title, if asked for.


RawAd = Ad  # As read: its text still has markup and contact details.


class BadRow(NamedTuple):
    """Stands in for a row that cannot be read, so that later rows keep their places."""

    reason: str


Row = Mapping[str, Any] | BadRow
