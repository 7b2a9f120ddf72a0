"""The token attributes that feature templates can name. Each is worked out only if a template uses it."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..text import layout, lexicon
from .batch import Batch
from .word_classes import WordClasses

Column = NDArray[Any]
_CLASS = re.compile(r"(brown|vector)([123])")
_FORMS = frozenset(lexicon.FIELDS) - {"flags", "shape"}
_SEPARATORS = (
    lexicon.COMMA | lexicon.SEMICOLON | lexicon.COLON | lexicon.CONJUNCTION | lexicon.SLASH | lexicon.STOP
) | (lexicon.OPEN | lexicon.CLOSE | lexicon.DASH | lexicon.BULLET)
_SIZES = np.searchsorted([1, 2, 3, 4, 6, 9, 14, 22], np.arange(layout.MAX_ITEM))


class _Runs:
    """Consecutive runs of words, such as items: each word's run, and where that starts and ends."""

    def __init__(self, opens: Column) -> None:
        self.starts = opens.nonzero()[0]
        self.number = opens.cumsum() - 1
        self.start = self.starts[self.number]
        self.end = np.concatenate((self.starts[1:], (len(opens),)))[self.number]

    def total(self, values: Column) -> Column:
        return np.add.reduceat(values, self.starts, dtype=np.int32)[self.number]


class Attributes:
    """Every public property is an attribute, with a value for each word of a batch that has words."""

    def __init__(self, batch: Batch, tables: Mapping[str, WordClasses]) -> None:
        self._fields, self._layout, self._tables = batch.fields, batch.layout, tables
        self._flags = batch.fields["flags"]
        self._index = np.arange(len(self._flags))
        self._items = _Runs(batch.layout.breaks >= layout.SENTENCE)
        self._ads = _Runs(batch.layout.breaks == layout.START)
        self._found: dict[str, Column] = {}

    @classmethod
    def exists(cls, name: str) -> bool:
        public = not name.startswith("_") and isinstance(getattr(cls, name, None), cached_property)
        return public or name in _FORMS or bool(_CLASS.fullmatch(name))

    def columns(self, names: Sequence[str]) -> NDArray[np.int32]:
        """The named attributes, as (attributes, words)."""
        columns = np.empty((len(names), len(self._index)), np.int32)
        for row, name in enumerate(names):
            if name in _FORMS:
                columns[row] = self._fields[name]
            elif name[-1].isdigit():
                columns[row] = self._class(name[:-1], int(name[-1]) - 1)
            else:
                columns[row] = getattr(self, name)
        return columns

    def _class(self, table: str, column: int = 0) -> Column:
        if table not in self._tables or column >= self._tables[table].classes.shape[1]:
            return np.zeros(len(self._index), np.int32)
        if table not in self._found:
            self._found[table] = self._tables[table].look_up(self._fields["lower"])
        return self._found[table][:, column]

    def _has(self, flags: int) -> Column:
        return self._flags & flags != 0

    def _field_at(self, name: str, where: Column) -> Column:
        """Field `name` of the words at `where`; 0 where that is -1."""
        return self._fields[name][where] * (where >= 0)

    def _last(self, marked: Column, runs: _Runs) -> Column:
        """The nearest marked word before each word in its run, or -1."""
        last = np.maximum.accumulate(np.where(marked, self._index, -1))
        last = np.concatenate(((-1,), last[:-1]))
        return np.where(last >= runs.start, last, -1)

    # Words

    @cached_property
    def shape(self) -> Column:
        """The orthographic class; without case where the text is all in one case, which says nothing."""
        lower, capital = self._has(lexicon.LOWER), self._has(lexicon.TITLE | lexicon.UPPER)
        shouted = self._items.total(self._has(lexicon.UPPER)) > 2 + 4 * self._items.total(lower)
        caseless = shouted | (self._ads.total(lower) == 0) | (self._ads.total(capital) == 0)
        return np.where(caseless, self._fields["kind"] ^ 1, self._fields["shape"])

    @cached_property
    def word(self) -> Column:
        """The word without case or accents, or its orthographic class if it was rare in training."""
        return np.where(self._class("known"), self._fields["lower"], self.shape)

    @cached_property
    def trigger(self) -> Column:
        """Which labels' spans the word tends to announce."""
        return self._class("trigger")

    @cached_property
    def last_trigger(self) -> Column:
        return self._field_at("stem", self._last((self.trigger != 0) & self._content, self._items))

    @cached_property
    def _content(self) -> Column:
        return self._flags & (lexicon.WORD | lexicon.FUNCTION) == lexicon.WORD

    @cached_property
    def last_content(self) -> Column:
        """The stem of the last word in the item that is not a function word."""
        return self._field_at("stem", self._last(self._content, self._items))

    @cached_property
    def last_link(self) -> Column:
        """The last preposition or article in the item."""
        return self._field_at("lower", self._last(self._has(lexicon.LINK), self._items))

    @cached_property
    def after_verb(self) -> Column:
        return self._last(self._has(lexicon.OPENER), self._items) >= 0

    # Items: sentences, lines and list entries

    @cached_property
    def gap(self) -> Column:
        """The kind of break before the word, and whether the word is a bullet or in a heading."""
        return self._layout.breaks + 8 * self._layout.roles

    @cached_property
    def _markers(self) -> Column:
        return self._items.total(self._layout.roles == layout.MARKER)

    @cached_property
    def _body(self) -> Column:
        return np.minimum(self._items.start + self._markers, self._items.end - 1)

    @cached_property
    def bulleted(self) -> Column:
        return (self._markers > 0) | self._has(lexicon.BULLETED)[self._items.start]

    @cached_property
    def place(self) -> Column:
        """How far the word is into its item, after any bullet."""
        return _SIZES.take(self._index - self._body + 1, mode="clip")

    @cached_property
    def remaining(self) -> Column:
        """How far the word is from the last word of its item."""
        last = np.maximum.reduceat(np.where(self._has(lexicon.WORD), self._index, -2), self._items.starts)
        return _SIZES.take(last[self._items.number] - self._index + 2, mode="clip")

    @cached_property
    def length(self) -> Column:
        return _SIZES.take(self._items.end - self._body, mode="clip")

    @cached_property
    def first(self) -> Column:
        """The stem of the item's first word."""
        return self._fields["stem"][self._body]

    @cached_property
    def first_ending(self) -> Column:
        return self._fields["suffix2"][self._body]

    def _neighbour(self, step: int) -> Column:
        """The first word of the item before or after, or -1 at the ad's edge."""
        word = self._items.start - 1 if step < 0 else self._items.end
        inside = (word >= self._ads.start) & (word < self._ads.end)
        return np.where(inside, self._body.take(word, mode="clip"), -1)

    @cached_property
    def previous_first(self) -> Column:
        return self._field_at("stem", self._neighbour(-1))

    @cached_property
    def previous_ending(self) -> Column:
        return self._field_at("suffix2", self._neighbour(-1))

    @cached_property
    def next_ending(self) -> Column:
        return self._field_at("suffix2", self._neighbour(1))

    @cached_property
    def border(self) -> Column:
        """1 in the ad's first item and 2 in its last two."""
        number = self._items.number
        return np.where(self._items.start == self._ads.start, 1, 2 * (number[self._ads.end - 1] - number < 2))

    @cached_property
    def bracketed(self) -> Column:
        opened = self._last(self._has(lexicon.OPEN), self._items)
        return opened > self._last(self._has(lexicon.CLOSE), self._items)

    # Chunks: the parts of an item between commas, conjunctions and brackets

    @cached_property
    def _chunks(self) -> _Runs:
        separator = self._has(_SEPARATORS)
        return _Runs(separator | np.roll(separator, 1) | (self._layout.breaks > layout.NONE))

    @cached_property
    def listed(self) -> Column:
        """Commas in the item, up to three."""
        return np.minimum(self._items.total(self._has(lexicon.COMMA)), 3)

    @cached_property
    def chunk_length(self) -> Column:
        return _SIZES.take(self._chunks.end - self._chunks.start, mode="clip")

    @cached_property
    def chunk_first(self) -> Column:
        return self._fields["stem"][self._chunks.start]

    @cached_property
    def chunk_last(self) -> Column:
        return self._fields["stem"][self._chunks.end - 1]

    @cached_property
    def chunk_before(self) -> Column:
        return self._field_at("lower", np.where(self._chunks.start > self._body, self._chunks.start - 1, -1))

    @cached_property
    def chunk_after(self) -> Column:
        return self._field_at("lower", np.where(self._chunks.end < self._items.end, self._chunks.end, -1))

    # Sections

    @cached_property
    def section(self) -> Column:
        return self._layout.sections

    @cached_property
    def heading(self) -> Column:
        return self._field_at("stem", self._layout.headings)

    @cached_property
    def caption(self) -> Column:
        """The last heading of any kind, such as "Idiomas:" inside the requirements."""
        return self._field_at("stem", self._layout.captions)

    @cached_property
    def since_caption(self) -> Column:
        """Items since that heading."""
        number = self._items.number
        return _SIZES.take(
            (number - number[self._layout.captions] + 1) * (self._layout.captions >= 0), mode="clip"
        )
