"""What a column holds, judged from its first values."""

import datetime
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from ...lang import EVERY, rules
from ..names import read_name
from . import dates
from .cells import Sections, filled_text, list_items

_LOOKED_AT = 30  # Values.
_CHARACTERS = 20_000  # Of each.
_TAG = re.compile(r"<[^<>]*+>|&lt;[^<>&]{0,200}+&gt;|&#?\w{1,8};|\\n")
_WORD = re.compile(r"[^\W\d_]+")
_LINK = re.compile(r"(?:https?:|www\.|/)\S*")
_ELLIPSIS = ("...", "…", "[…]", "[...]", "[&#8230;]", "&hellip;")
TRUE = frozenset(("1", "1.0", *rules(EVERY, "columns").YES.split()))
_FLAGS = TRUE.union(("0", "0.0"), rules(EVERY, "columns").NO.split())
_ANY_DAY = datetime.date(2024, 12, 31)
_MOST = 0.5


class Sample:
    """A column's filled values by row number. Each measure is taken once, when it is first needed."""

    def __init__(self, column: str, values: dict[int, Any], wrapper: str = "") -> None:
        self.column, self.values = column, values
        self.name = read_name(column.removeprefix(wrapper))
        self.spread = list(values)[:: len(values) // _LOOKED_AT + 1]
        self._words: dict[int, list[str]] = {}

    @cached_property
    def texts(self) -> list[str]:
        return [filled_text(self.values[row])[:_CHARACTERS] for row in self.spread]

    def words(self, row: int) -> list[str]:
        if row not in self._words:
            self._words[row] = _WORD.findall(
                _TAG.sub(" ", filled_text(self.values[row])[:_CHARACTERS]).lower()
            )
        return self._words[row]

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(text)) for text in self.texts) > _MOST * len(self.texts)

    @cached_property
    def length(self) -> float:
        """The mean number of words, by their spaces."""
        return sum(text.count(" ") + text.count("\n") + 1 for text in self.texts) / max(len(self.texts), 1)

    @cached_property
    def variety(self) -> float:
        """The share of the values that are distinct."""
        return len(set(self.texts)) / max(len(self.texts), 1)

    @cached_property
    def is_flag(self) -> bool:
        return self.mostly(lambda text: text.lower() in _FLAGS)

    @cached_property
    def is_link(self) -> bool:
        return self.mostly(_LINK.fullmatch)

    @cached_property
    def is_wording(self) -> bool:
        """Words, rather than numbers, codes, links or flags."""
        return self.mostly(_is_wording) and not self.is_flag and not self.is_link

    @cached_property
    def is_cut(self) -> bool:
        """Whether the values are excerpts, as in search results."""
        return self.mostly(lambda text: text.endswith(_ELLIPSIS) or text.startswith(_ELLIPSIS))

    @cached_property
    def lists(self) -> list[list[str]]:
        """The items of the values, if most are lists."""
        found = [items for row in self.spread if (items := list_items(self.values[row]))]
        return found if len(found) > _MOST * len(self.spread) else []

    @cached_property
    def items(self) -> list[str]:
        return [item for items in self.lists for item in items]

    @cached_property
    def has_sections(self) -> bool:
        return any(isinstance(value, Sections) for value in self.values.values())

    @cached_property
    def is_date(self) -> bool:
        return self.mostly(dates.parse_date)

    @cached_property
    def is_age(self) -> bool:
        return self.mostly(lambda text: dates.count_back(text, _ANY_DAY))


def _is_wording(text: str) -> bool:
    start = text[:100]
    letters = sum(map(str.isalpha, start))
    return letters > sum(map(str.isdigit, start)) or (letters > 0 and len(text) > len(start) and " " in start)
