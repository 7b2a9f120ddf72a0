"""A batch of Docs as the pieces that names are matched in, with their layout and recognised spans."""

import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..catalogue import pieces
from ..catalogue.index import NameIndex
from ..catalogue.pieces import Text, cutter
from ..catalogue.unnamed import MAJOR, OFFER
from ..compiled import kernel
from ..text.layout import HEADING, HINT, LINE, SENTENCE, START, Layout
from ..text.lexicon import SECTIONS
from .batch import Batch

_TASKS, _REQUIREMENTS = SECTIONS.index("tasks"), SECTIONS.index("requirements")


class _Spellings:
    """The numbered pieces of the tokens seen so far, by spaCy's hash. Safe to share between threads."""

    LIMIT = 150_000  # Past this many pieces it starts again.

    def __init__(self, index: NameIndex) -> None:
        self._index, self._cut = index, cutter(index.lang).cut
        self._lock = threading.Lock()
        self._clear()

    def _clear(self) -> None:
        self._places: dict[int, int] = {}  # The first row, shifted left by 32, and the number of rows.
        self._table, self._size = np.zeros((1024, 3), np.int64), 0

    def look_up(
        self, orths: list[int], text_of: Callable[[int], str]
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        with self._lock:
            if self._size > self.LIMIT:
                self._clear()
            places = self._places
            if new := [orth for orth in orths if orth not in places]:
                cuts = [self._cut(text_of(orth)) for orth in new]
                rows = np.array(self._index.number(list(chain.from_iterable(cuts))), np.int64).reshape(-1, 3)
                if self._size + len(rows) > len(self._table):
                    self._table = np.resize(self._table, (2 * (self._size + len(rows)), 3))
                self._table[self._size : self._size + len(rows)] = rows
                for orth, cut in zip(new, cuts, strict=True):
                    places[orth] = self._size << 32 | len(cut)
                    self._size += len(cut)
            return np.array([places[orth] for orth in orths], np.int64), self._table


_spellings = lru_cache(maxsize=8)(_Spellings)


def read_text(
    batch: Batch, index: NameIndex, spans: NDArray[np.int64]
) -> tuple[Text, NDArray[np.int64], NDArray[np.int64]]:
    """The pieces, each one's word in the batch, and the spans in pieces.

    `spans` has rows of (Doc, first token, end token, kind).
    """
    places, table = _spellings(index).look_up(batch.orths.tolist(), batch.text_of)
    arrays = (places, table, batch.forms, batch.gaps, batch.layout, batch.offsets, batch.positions, spans)
    keys, roots, flags, words, ranges = _spread.run_on(len(batch.forms), *arrays)
    return Text(keys, roots, flags), words, ranges


@kernel()
def _spread(
    places: NDArray[np.int64],
    table: NDArray[np.int64],
    forms: NDArray[np.intp],
    gaps: NDArray[np.int32],
    layout: Layout,
    offsets: NDArray[np.int64],
    positions: NDArray[np.int64],
    spans: NDArray[np.int64],
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    breaks, roles, sections, headings, _ = layout
    starts = np.zeros(len(forms) + 1, np.int64)
    starts[1:] = np.cumsum(places[forms] & 0xFFFFFFFF)
    size = starts[-1]
    keys, roots, flags = np.empty(size, np.int64), np.empty(size, np.int64), np.empty(size, np.int64)
    words, opening = np.empty(size, np.int64), 0
    for word in range(len(forms)):
        level = breaks[word]
        opening |= pieces.FIRST if level == START else 0
        opening |= pieces.LINE if level >= LINE else 0
        opening |= pieces.ITEM if level >= SENTENCE else pieces.PAUSE if level == HINT else 0
        opening |= pieces.GLUED if not gaps[word] else 0
        around = pieces.HEADING if roles[word] == HEADING else 0
        around |= pieces.SIGNAL if headings[word] == word else 0
        around |= pieces.LISTED if sections[word] == _TASKS or sections[word] == _REQUIREMENTS else 0
        around |= pieces.DUTIES if sections[word] == _TASKS else 0
        row = (places[forms[word]] >> 32) - starts[word]
        for place in range(starts[word], starts[word + 1]):
            keys[place], roots[place], words[place] = table[row + place, 0], table[row + place, 1], word
            flags[place] = (
                table[row + place, 2] | around | (opening if place == starts[word] else pieces.GLUED)
            )
            opening = 0
    ranges = np.empty((len(spans), 3), np.int64)
    for span in range(len(spans)):
        first, kind = offsets[spans[span, 0]], spans[span, 3]
        own = positions[first : offsets[spans[span, 0] + 1]]
        start = starts[first + np.searchsorted(own, spans[span, 1])]
        end = starts[first + np.searchsorted(own, spans[span, 2])]
        ranges[span, 0], ranges[span, 1], ranges[span, 2] = start, end, kind
        flags[start:end] |= (
            pieces.IN_MAJOR if kind == MAJOR else pieces.IN_OFFER if kind == OFFER else pieces.IN_ASKED
        )
        if kind < MAJOR and start < end:
            flags[start] |= pieces.SPAN_START
            flags[end - 1] |= pieces.SPAN_END
    return keys, roots, flags, words, ranges
