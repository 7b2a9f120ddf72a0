"""Many Docs as flat arrays, with their layout."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ..text.layout import SENTENCE, Layout, find_layout
from ..text.lexicon import FIELDS, SPACE, lexicon
from .distinct import number_hashes

FILES = ("words", "layout")  # The files of `lang` that a batch depends on.
_last = threading.local()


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
    tokens: NDArray[Any] = np.concatenate([doc.to_array([ORTH, SPACY]) for doc in docs])
    stores: list[Any] = list({id(doc.vocab): doc.vocab.strings for doc in docs}.values())
    lang, lengths = lang or docs[0].lang_, list(map(len, docs))
    # A pipeline's components get the same Docs in turn. The key is their content, since tokens can be merged.
    key = lang, lengths, list(map(id, stores)), tokens.tobytes()
    if getattr(_last, "key", None) != key:
        _last.batch, _last.key = _read(tokens, np.cumsum([0, *lengths]), stores, lang), key
    return _last.batch


def _read(tokens: NDArray[Any], token_offsets: NDArray[np.int64], stores: list[Any], lang: str) -> Batch:
    def text_of(key: int) -> str:
        return next(store[key] for store in stores if key in store) if stores[1:] else stores[0][key]

    distinct, places = number_hashes(tokens[:, 0])
    fields = lexicon(lang).look_up(distinct.tolist(), text_of)
    flags = fields[FIELDS.index("flags")].take(places)
    kept = flags & SPACE == 0
    words = np.flatnonzero(kept)
    # The white space before a word: the tokens since the last word, and that word's trailing space.
    spaces = np.where(kept, tokens[:, 1].astype(np.int32) * SPACE, flags)
    gaps = np.zeros(len(words), np.int32)
    gaps[1:] = np.bitwise_or.reduceat(spaces, words)[:-1]
    offsets = np.searchsorted(words, token_offsets)
    forms = places.take(words)
    named = dict(zip(FIELDS, fields.take(forms, axis=1), strict=True))
    positions = words - np.repeat(token_offsets[:-1], offsets[1:] - offsets[:-1])
    layout = find_layout(named["flags"], named["signal"], gaps, offsets)
    bounds = np.concatenate(((layout.breaks >= SENTENCE).nonzero()[0], (len(words),)))
    return Batch(offsets, positions, kept, text_of, distinct, forms, gaps, named, layout, bounds)
