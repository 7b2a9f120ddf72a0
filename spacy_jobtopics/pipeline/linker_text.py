"""A batch of Docs as the pieces that names are matched in, with their layout and recognised spans."""

import numpy as np
from numpy.typing import NDArray

from ..catalogue import pieces
from ..catalogue.index import PIECE_WIDTH, NameIndex
from ..catalogue.pieces import Text
from ..catalogue.unnamed import MAJOR, OFFER
from ..compiled import kernel
from ..text.layout import HEADING, HINT, LINE, SENTENCE, START, Layout
from ..text.lexicon import SECTIONS
from .batch import Batch

_TASKS, _REQUIREMENTS = SECTIONS.index("tasks"), SECTIONS.index("requirements")


def read_text(
    batch: Batch, index: NameIndex, spans: NDArray[np.int64]
) -> tuple[Text, NDArray[np.int64], NDArray[np.int64]]:
    """The pieces, each one's word in the batch, and the spans in pieces.

    `spans` has rows of (Doc, first token, end token, kind).
    """
    table, places, _ = batch.spellings.table(index.describe, np.int64)
    arrays = (places, table, batch.forms, batch.gaps, batch.layout, batch.offsets, batch.positions, spans)
    keys, roots, flags, words, ranges = _spread.run_on(len(batch.forms), *arrays)
    return Text(keys, roots, flags), words, ranges


@kernel()
def _spread(
    places: NDArray[np.int64],
    table: NDArray[np.int64],
    forms: NDArray[np.int64],
    gaps: NDArray[np.int32],
    layout: Layout,
    offsets: NDArray[np.int64],
    positions: NDArray[np.int64],
    spans: NDArray[np.int64],
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    breaks, roles, sections, headings, _ = layout
    starts = np.zeros(len(forms) + 1, np.int64)
    for word in range(len(forms)):
        starts[word + 1] = starts[word] + (places[forms[word] + 1] - places[forms[word]]) // PIECE_WIDTH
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
        for place in range(starts[word], starts[word + 1]):
            row = places[forms[word]] + PIECE_WIDTH * (place - starts[word])
            keys[place], roots[place], words[place] = table[row], table[row + 1], word
            flags[place] = table[row + 2] | around | (opening if place == starts[word] else pieces.GLUED)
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
