"""Where n-grams lie in a shard, and the keys that identify them."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..search import find_keys
from .words import BREAK, HYPHEN, Words

Keys = NDArray[np.uint64]
Places = NDArray[np.int64]

MAX_SIZE = 6
# An n-gram's key is the sum of its words' hashes, each times its position's factor. Leaving positions out of
# the sum gives the key of a marginal. Among 100 million keys, the odds that any two collide are 1 in 3,000.
FACTORS = np.array([pow(0x9E3779B97F4A7C15, power, 1 << 64) for power in range(1, 17)], np.uint64)


def find_windows(words: Words, size: int) -> Places:
    """Where each run of `size` words starts that crosses no break and cuts no hyphenated word."""
    return _windows.run_on(len(words.ties) // 10, words.ties, size)


@kernel()
def _windows(ties: NDArray[np.uint8], size: int) -> Places:
    starts, count, run = np.empty(len(ties), np.int64), 0, 0
    for last in range(len(ties)):
        run = 1 if ties[last] == BREAK else run + 1
        start = last - size + 1
        if run >= size and ties[start] != HYPHEN and (last + 1 == len(ties) or ties[last + 1] != HYPHEN):
            starts[count] = start
            count += 1
    return starts[:count]


def gather(values: NDArray[Any], starts: Places, size: int) -> list[NDArray[Any]]:
    """From a value for each word, the windows' values at each position."""
    return [values[position:].take(starts) for position in range(size)]


def combine(hashes: Any, positions: Iterable[int] | None = None) -> Keys:
    """Keys from hashes of shape (size, windows), using all positions or the given ones."""
    first, *others = range(len(hashes)) if positions is None else positions
    keys: Keys = hashes[first] * FACTORS[first]
    for position in others:
        keys += hashes[position] * FACTORS[position]
    return keys


def find_phrases(
    hashes: Keys,
    ties: NDArray[np.uint8],
    sizes: Iterable[int],
    known: Keys,
    fits: Callable[[Places, int], Any] | None = None,
) -> Places:
    """Rows of the start, size and index in `known` (sorted) of each match, from each word's hash and tie.

    Where matches overlap, the longest wins, and then the first. They come in the order of the text.
    `fits` says, from starts and a size, which may match at all.
    """
    found = np.zeros((len(ties), 2), np.int64)
    for size in sorted(sizes, reverse=True):
        starts, places = _known_windows.run_on(len(ties) // 10, hashes, ties, size, known)
        if fits is not None:
            fitting = fits(starts, size)
            starts, places = starts[fitting], places[fitting]
        _claim.run_on(len(starts) // 10, found, starts, places, size)
    starts = (found[:, 0] > 0).nonzero()[0]
    return np.column_stack((starts, found[starts]))


@kernel()
def _known_windows(hashes: Keys, ties: NDArray[np.uint8], size: int, known: Keys) -> tuple[Places, Places]:
    starts = _windows(ties, size)
    keys = np.empty(len(starts), np.uint64)
    for window, start in enumerate(starts):
        keys[window] = _key(hashes, start, size)
    places = find_keys(known, keys)
    return starts[places >= 0], places[places >= 0]


@kernel(plain=lambda hashes, start, size: hashes[start : start + size] @ FACTORS[:size])
def _key(hashes: Keys, start: int, size: int) -> np.uint64:
    """As `combine`, for one window."""
    key = np.uint64(0)
    for position in range(size):
        key += hashes[start + position] * FACTORS[position]
    return key


@kernel()
def _claim(found: Places, starts: Places, places: Places, size: int) -> None:
    """A match's first word gets its size and place, and its other words a size of -1."""
    for match in range(len(starts)):
        start = starts[match]
        # No earlier match is shorter, so an overlap includes one of the two ends.
        if not found[start, 0] and not found[start + size - 1, 0]:
            for word in range(start + 1, start + size):
                found[word, 0] = -1
            found[start, 0], found[start, 1] = size, places[match]
