"""What the occupation coder sees of a title or an ad: its words' vectors, summed in several ways."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..search import find_keys
from .encoder import FUNCTION_WORD, Encoder
from .network import Inputs
from .vectors import TINY, Vectors, dot, sum_weighted
from .words import Runs, number_words, split, word_hashes

TITLE_CHARACTERS, TEXT_CHARACTERS = 200, 2500  # What is read of each.
TITLE_FADE, TEXT_FADE, OPENING_FADE = 12.0, 120.0, 25.0  # The word at which a word's weight has halved.
UNKNOWN_ROLE = (0.1, 0.0)
REACH = (0.3, 0.6, 1.0, 0.8, 0.45, 0.2)  # The weight of the words around a role, from two before it.
NEAR_ENOUGH = 0.25  # With this weight, a word of a text is a feature too.
SETTLES = 0.9  # How far a word that names the job keeps later ones from being the first.
_BEFORE = 2
_PAIR = 0x9E3779B1
_MASK = 0xFFFFFFFF


class Roles(NamedTuple):
    """For sorted word hashes, two chances: that the word names the job in a title, and in an ad's text.

    `teacher` and `docente` nearly always do, `engineering` and `senior` hardly ever.
    """

    keys: NDArray[np.uint32]
    chances: Vectors


class Words(NamedTuple):
    """Some texts without their function words."""

    table: Vectors  # Of the distinct words, as `hashes` is.
    hashes: NDArray[np.uint32]
    runs: Runs  # Rows of those.
    roles: NDArray[np.float64]  # (2, words in `runs`)


def read_words(texts: Sequence[str], limit: int, encoder: Encoder, roles: Roles) -> Words:
    distinct, runs = number_words([split(text[:limit]) for text in texts])
    hashes = word_hashes(distinct)
    table = encoder.word_vectors(distinct, hashes)
    return Words(table, hashes, *_content.run_on(len(runs.values) // 10, table, hashes, runs, roles))


def title_view(titles: Words) -> Inputs:
    """The whole title, its first word that names a job, and all those that do."""
    return Inputs(*_view.run_on(len(titles.runs.values) // 10, titles, True))


def text_views(texts: Words) -> tuple[Inputs, Inputs]:
    """The job that a text seems to name, as if it were a title; and the text as a whole."""
    dense, features = _view.run_on(len(texts.runs.values) // 10, texts, False)
    width = texts.table.shape[1]
    nothing = Runs(features.values[:0], np.zeros(len(features.offsets), np.int64))
    return Inputs(dense[:, : 3 * width], features), Inputs(dense[:, 3 * width :], nothing)


@kernel()
def _content(
    table: Vectors, hashes: NDArray[np.uint32], runs: Runs, roles: Roles
) -> tuple[Runs, NDArray[np.float64]]:
    values, offsets, size = np.empty(len(runs.values), np.int64), np.zeros(len(runs.offsets), np.int64), 0
    for text in range(len(offsets) - 1):
        for word in runs.values[runs.offsets[text] : runs.offsets[text + 1]]:
            if dot(table[word], table[word]) >= FUNCTION_WORD**2:
                values[size] = word
                size += 1
        offsets[text + 1] = size
    rows, chances = find_keys(roles.keys, hashes), np.empty((len(UNKNOWN_ROLE), size))
    for place in range(size):
        row = rows[values[place]]
        for role in range(len(UNKNOWN_ROLE)):
            chances[role, place] = roles.chances[row, role] if row >= 0 else UNKNOWN_ROLE[role]
    return Runs(values[:size], offsets), chances


@kernel()
def _view(words: Words, are_titles: bool) -> tuple[Vectors, Runs]:
    """A unit vector for each text under each weighting, side by side, and the texts' features."""
    table, hashes, (values, offsets), roles = words
    weights = np.zeros((3 if are_titles else 4, len(values)), np.float32)
    features, ends, size = np.empty(2 * len(values), np.int64), np.zeros(len(offsets), np.int64), 0
    for text in range(len(offsets) - 1):
        start, end = offsets[text], offsets[text + 1]
        if are_titles:
            _weigh_title(weights, roles, start, end)
        else:
            _weigh_text(weights, roles, start, end)
        # The hash of each word, and of it with the one before. In a text, only those near the job's name.
        before = 1
        for word in range(start, end):
            own = np.int64(hashes[values[word]])
            if are_titles or weights[0, word] > NEAR_ENOUGH:
                features[size], features[size + 1] = own, ((before >> 1) * _PAIR + own) & _MASK
                size += 2
            before = int(own)
        ends[text + 1] = size
    dense = np.empty((len(offsets) - 1, len(weights), table.shape[1]), np.float32)
    for weighting in range(len(weights)):
        sums = sum_weighted(table, values, offsets, weights[weighting])
        for text in range(len(sums)):
            length = np.sqrt(dot(sums[text], sums[text])) + TINY
            for dimension in range(table.shape[1]):
                dense[text, weighting, dimension] = sums[text, dimension] / length
    return dense.reshape(len(dense), len(weights) * table.shape[1]), Runs(features[:size], ends)


@kernel()
def _weigh_title(weights: Vectors, roles: NDArray[np.float64], start: int, end: int) -> None:
    unnamed = 1.0  # The chance that no earlier word has named the job.
    for word in range(start, end):
        role, fading = roles[0, word], _fading(word - start, TITLE_FADE)
        weights[0, word], weights[1, word], weights[2, word] = fading, role * unnamed, role * fading
        unnamed *= 1 - SETTLES * role


@kernel()
def _weigh_text(weights: Vectors, roles: NDArray[np.float64], start: int, end: int) -> None:
    """Around the first word that names a job, that word, the roles around it, and all words."""
    unnamed = 1.0
    for word in range(start, end):
        first = roles[1, word] * unnamed * _fading(word - start, OPENING_FADE)
        unnamed *= 1 - SETTLES * roles[1, word]
        weights[1, word], weights[3, word] = first, _fading(word - start, TEXT_FADE)
        for near in range(max(word - _BEFORE, start), min(word - _BEFORE + len(REACH), end)):
            weights[0, near] += first * REACH[near - word + _BEFORE]
    for word in range(start, end):
        weights[2, word] = weights[0, word] * roles[0, word]


@kernel()
def _fading(place: int, half: float) -> float:
    return half / (half + place)
