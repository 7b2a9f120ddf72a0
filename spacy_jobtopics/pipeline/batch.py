"""Many Docs as flat arrays, with their layout."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..compiled import kernel
from ..text.layout import SENTENCE, Layout, find_layout
from ..text.lexicon import FIELDS, SPACE, describer
from .spellings import Spellings
from .tokens import read_tokens

FILES = ("words", "layout")  # The files of `lang` that a batch depends on.
_WIDTH, _FLAGS, _SIGNAL = len(FIELDS), FIELDS.index("flags"), FIELDS.index("signal")


class Batch(NamedTuple):
    """Arrays with one entry for each word: a token that is not white space. Docs follow one another.

    Components share a batch, so none may change it.
    """

    spellings: Spellings
    offsets: NDArray[np.int64]  # (docs + 1,): where each Doc's words start
    positions: NDArray[np.int64]  # Each word's `token.i`.
    tokens: NDArray[np.int64]  # Each word's place among the tokens of all the Docs.
    forms: NDArray[np.int64]  # Each word's number in `spellings`.
    gaps: NDArray[np.int32]  # The flags of the white space before each word; 0 if there is none.
    fields: NDArray[np.int32]  # (`lexicon.FIELDS`, words)
    layout: Layout
    bounds: NDArray[np.int64]  # (items + 1,): where each sentence or list item starts

    def field(self, name: str) -> NDArray[np.int32]:
        return self.fields[FIELDS.index(name)]


def read_batch(docs: Sequence[Doc], lang: str | None = None) -> Batch:
    """Read at least one Doc, by the lists of `lang` or else of the first one's language."""
    tokens, lang = read_tokens(docs), lang or docs[0].lang_
    if lang not in tokens.derived:
        lexicon = tokens.spellings.table(describer(lang), np.int32).values
        arrays = _read.run_on(
            len(tokens.forms), lexicon, tokens.forms, tokens.spaces, np.array(tokens.offsets)
        )
        tokens.derived[lang] = Batch(tokens.spellings, *arrays)
    return tokens.derived[lang]


@kernel()
def _read(
    lexicon: NDArray[np.int32], forms: NDArray[np.int64], spaces: NDArray[np.int64], firsts: NDArray[np.int64]
) -> tuple[Any, ...]:
    """A `Batch`'s arrays, from every token's form and trailing space. `firsts` marks off the Docs."""
    offsets, gaps = np.zeros(len(firsts), np.int64), np.empty(len(forms), np.int32)
    tokens, positions = np.empty(len(forms), np.int64), np.empty(len(forms), np.int64)
    size = gap = 0
    for doc in range(len(firsts) - 1):
        for token in range(firsts[doc], firsts[doc + 1]):
            flags = lexicon[forms[token] * _WIDTH + _FLAGS]
            if flags & SPACE:
                gap |= flags if size else 0
            else:
                tokens[size], positions[size], gaps[size] = token, token - firsts[doc], gap
                size, gap = size + 1, spaces[token] * SPACE
        offsets[doc + 1] = size
    words, fields = np.empty(size, np.int64), np.empty((_WIDTH, size), np.int32)
    for word in range(size):
        words[word] = forms[tokens[word]]
        for field in range(_WIDTH):
            fields[field, word] = lexicon[words[word] * _WIDTH + field]
    layout = find_layout(fields[_FLAGS], fields[_SIGNAL], gaps[:size], offsets)
    bounds, items = np.empty(size + 1, np.int64), 0
    for word in range(size + 1):
        if word == size or layout.breaks[word] >= SENTENCE:
            bounds[items] = word
            items += 1
    return offsets, positions[:size], tokens[:size], words, gaps[:size], fields, layout, bounds[:items]
