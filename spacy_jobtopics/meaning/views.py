"""What the occupation coder sees of a title or an ad: its words' vectors, summed in several ways."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .encoder import FUNCTION_WORD, Encoder
from .network import Inputs
from .vectors import Vectors, lengths_of, sum_rows, unit
from .words import Runs, find, number_words, split, word_hashes

TITLE_CHARACTERS, TEXT_CHARACTERS = 200, 2500  # What is read of each.
TITLE_FADE, TEXT_FADE, OPENING_FADE = 12.0, 120.0, 25.0  # The word at which a word's weight has halved.
UNKNOWN_ROLE = (0.1, 0.0)
REACH = (0.3, 0.6, 1.0, 0.8, 0.45, 0.2)  # The weight of the words around a role, from two before it.
_BEFORE = 2
_PAIR = 0x9E3779B1
_MASK = 0xFFFFFFFF


class Roles(NamedTuple):
    """For sorted word hashes, two chances: that the word names the job in a title, and in an ad's text.

    `teacher` and `docente` nearly always do, `engineering` and `senior` hardly ever.
    """

    keys: NDArray[np.uint32]
    chances: NDArray[np.float16]


class Words:
    """Some texts as flat arrays with one item for each word but the function words."""

    def __init__(self, texts: Sequence[str], limit: int, encoder: Encoder, roles: Roles) -> None:
        distinct, runs = number_words([split(text[:limit]) for text in texts])
        self.table, self.hashes = encoder.word_vectors(distinct), word_hashes(distinct)
        self.runs = runs.where((lengths_of(self.table) >= FUNCTION_WORD)[runs.values])
        places, known = find(roles.keys, self.hashes)
        self.roles = np.where(known[:, None], roles.chances[places], UNKNOWN_ROLE)[self.runs.values]
        self.owners = self.runs.owners
        self.starts = self.runs.offsets[self.owners]
        self.places = np.arange(len(self.owners)) - self.starts

    def fading(self, half: float) -> NDArray[np.float64]:
        return half / (half + self.places)

    def first_of(self, chances: NDArray[np.float64]) -> NDArray[np.float64]:
        """The chance that each word is the first of its text to be chosen."""
        passed = np.log1p(-0.9 * chances)
        before = passed.cumsum() - passed
        return chances * np.exp(before - before[self.starts])

    def around(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """Each word's weight, spread over its neighbours in the same text."""
        gapped = np.arange(len(weights)) + self.owners * len(REACH)
        padded = np.zeros(len(weights) + len(self.runs.offsets) * len(REACH))
        padded[gapped] = weights
        return np.convolve(padded, REACH)[gapped + _BEFORE]

    def sums(self, *weights: NDArray[np.float64]) -> Vectors:
        """A unit vector for each text under each weighting, side by side."""
        return np.hstack([unit(sum_rows(self.table, self.runs, each.astype(np.float32))) for each in weights])

    def features(self, kept: NDArray[np.bool_] | None = None) -> Runs:
        """The hashes of the words and of each word with the one before it."""
        hashes = self.hashes[self.runs.values].astype(np.int64)
        before = np.where(self.places > 0, np.roll(hashes, 1), 1)
        both = Runs(
            np.stack([hashes, ((before >> 1) * _PAIR + hashes) & _MASK], axis=1).ravel(),
            2 * self.runs.offsets,
        )
        return both if kept is None else both.where(np.repeat(kept, 2))


def title_view(titles: Words) -> Inputs:
    """The whole title, its first word that names a job, and all those that do."""
    roles, fading = titles.roles[:, 0], titles.fading(TITLE_FADE)
    return Inputs(titles.sums(fading, titles.first_of(roles), roles * fading), titles.features())


def text_views(texts: Words) -> tuple[Inputs, Inputs]:
    """The job that a text seems to name, as if it were a title; and the text as a whole."""
    first = texts.first_of(texts.roles[:, 1]) * texts.fading(OPENING_FADE)
    near, roles = texts.around(first), texts.roles[:, 0]
    dense = texts.sums(near, first, near * roles, texts.fading(TEXT_FADE))
    width = texts.table.shape[1]
    nothing = Runs(np.zeros(0, np.int64), np.zeros_like(texts.runs.offsets))
    return Inputs(dense[:, : 3 * width], texts.features(near > 0.25)), Inputs(dense[:, 3 * width :], nothing)
