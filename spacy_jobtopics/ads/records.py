"""What passes between the readers and the clean-up."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple

SEPARATOR = ";"  # Between the values of one group cell.
ASIDES = ("benefits", "employer")  # The roles of passages that ask nothing of the candidate.


class Part(NamedTuple):
    """Where one field lies in a raw ad's text."""

    start: int
    end: int
    role: str  # `text`, `tasks`, `requirements`, `skills`, `preferred`, or one of `ASIDES`.
    is_list: bool = False  # Of keywords.
    heading: str = ""  # Its own, if the source gave one.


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
    employer: str = ""
    # (start, end, role) of the passages of `text` that came from a field on the `employer` or the `benefits`.
    asides: tuple[tuple[int, int, str], ...] = ()
    fields: tuple[tuple[str, str], ...] = ()  # (`FactColumn.field`, its text), for those that are filled.
    place: str = ""
    vacancy: str = ""  # The id or link that the source gave it, which a later scrape gives again.
    lists: tuple[tuple[int, int], ...] = ()  # The passages of `text` that are lists of keywords.
    lang: str = ""  # What its file seems to be in, for an ad that is nothing but such lists.
    parts: tuple[Part, ...] = ()  # As read: the fields that `text` was joined from.

    def aside_ranges(self) -> list[tuple[int, int]]:
        return [(start, end) for start, end, _ in self.asides]


class BadRow(NamedTuple):
    """Stands in for a row that cannot be read, so that later rows keep their places."""

    reason: str


Row = Mapping[str, Any] | BadRow
