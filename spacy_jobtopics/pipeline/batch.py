"""Many Docs as flat arrays, with their layout."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..text.layout import SENTENCE, Layout, find_layout
from ..text.lexicon import FIELDS, SPACE, lexicon
from .tokens import Tokens, read_tokens

FILES = ("words", "layout")  # The files of `lang` that a batch depends on.


@dataclass(frozen=True)
class Batch:
    """Arrays with one entry for each word: a token that is not white space. Docs follow one another.

    Components share a batch, so none may change it.
    """

    offsets: NDArray[np.int64]  # (docs + 1,): where each Doc's words start
    positions: NDArray[np.int64]  # Each word's `token.i`.
    kept: NDArray[np.bool_]  # For every token of every Doc: whether it is a word.
    text_of: Callable[[int], str]  # The text of a hash in `orths`.
    orths: NDArray[np.uint64]  # The distinct hashes of the tokens' texts.
    forms: NDArray[np.intp]  # Each word's place in `orths`.
    gaps: NDArray[np.int32]  # The flags of the white space before each word; 0 if there is none.
    fields: dict[str, NDArray[np.int32]]  # By the names in `lexicon.FIELDS`.
    layout: Layout
    bounds: NDArray[np.int64]  # (items + 1,): where each sentence or list item starts


def read_batch(docs: Sequence[Doc], lang: str | None = None) -> Batch:
    """Read at least one Doc, by the lists of `lang` or else of the first one's language."""
    tokens, lang = read_tokens(docs), lang or docs[0].lang_
    if lang not in tokens.derived:
        tokens.derived[lang] = _read(tokens, lang)
    return tokens.derived[lang]


def _read(tokens: Tokens, lang: str) -> Batch:
    places, token_offsets = tokens.forms, tokens.offsets
    fields = lexicon(lang).look_up(tokens.orths.tolist(), tokens.text_of)
    flags = fields[FIELDS.index("flags")].take(places)
    kept = flags & SPACE == 0
    words = np.flatnonzero(kept)
    # The white space before a word: the tokens since the last word, and that word's trailing space.
    spaces = np.where(kept, tokens.spaces * SPACE, flags)
    gaps = np.zeros(len(words), np.int32)
    gaps[1:] = np.bitwise_or.reduceat(spaces, words)[:-1]
    offsets = np.searchsorted(words, token_offsets)
    forms = places.take(words)
    named = dict(zip(FIELDS, fields.take(forms, axis=1), strict=True))
    positions = words - np.repeat(token_offsets[:-1], offsets[1:] - offsets[:-1])
    layout = find_layout(named["flags"], named["signal"], gaps, offsets)
    bounds = np.concatenate(((layout.breaks >= SENTENCE).nonzero()[0], (len(words),)))
    return Batch(offsets, positions, kept, tokens.text_of, tokens.orths, forms, gaps, named, layout, bounds)
