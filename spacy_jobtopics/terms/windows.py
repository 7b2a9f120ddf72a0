"""Where n-grams lie in a shard, and the keys that identify them. Needs numpy only."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .words import BREAK, HYPHEN, Words

Keys = NDArray[np.uint64]
Places = NDArray[np.int64]

MAX_SIZE = 6
_SIEVE_BITS = 18
# An n-gram's key is the sum of its words' hashes, each times its position's factor. Leaving positions out of
# the sum gives the key of a marginal. Among 100 million keys, the odds that any two collide are 1 in 3,000.
FACTORS = np.array([pow(0x9E3779B97F4A7C15, power, 1 << 64) for power in range(1, 17)], np.uint64)


def find_windows(words: Words, size: int) -> Places:
    """Where each run of `size` words starts that crosses no break and cuts no hyphenated word."""
    count = max(len(words.ties) - size + 1, 0)
    fits = words.ties[:count] != HYPHEN
    fits[:-1] &= words.ties[size:] != HYPHEN
    for position in range(1, size):
        fits &= words.ties[position : count + position] != BREAK
    return fits.nonzero()[0]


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
    words: Words,
    level: int,
    sizes: Iterable[int],
    known: Keys,
    fits: Callable[[Places, int], Any] | None = None,
) -> tuple[Places, Places, Places]:
    """The start, size and index in `known` (sorted) of each match, by the hashes of `level`.

    Where matches overlap, the longest wins, and then the first. They come in the order of the text.
    `fits` says, from starts and a size, which may match at all.
    """
    hashes = words.hashes[level].take(words.forms)
    taken = np.zeros(len(hashes), bool)
    found = [np.zeros((3, 0), np.int64)]
    for size in sorted(sizes, reverse=True):
        starts = find_windows(words, size)
        keys = combine(gather(hashes, starts, size))
        if len(keys) > len(known):  # Ruling most keys out by their top bits then beats searching for each.
            possible = np.zeros(1 << _SIEVE_BITS, bool)
            possible[_top_bits(known)] = True
            likely = possible.take(_top_bits(keys)).nonzero()[0]
            starts, keys = starts[likely], keys[likely]
        places = known.searchsorted(keys)
        hits = (known.take(places, mode="clip") == keys).nonzero()[0]
        if fits is not None:
            hits = hits[fits(starts[hits], size)]
        if not len(hits):
            continue
        # Whatever is taken is longer, so an overlap includes one of the two ends.
        hits = hits[~(taken[starts[hits]] | taken[starts[hits] + size - 1])]
        chosen, free = [], 0
        for hit, start in zip(hits.tolist(), starts[hits].tolist(), strict=True):
            if start >= free:
                chosen.append(hit)
                free = start + size
        starts = starts[chosen]
        taken[starts[:, None] + np.arange(size)] = True
        found.append(np.array([starts, np.full(len(starts), size), places[chosen]]))
    matches = np.concatenate(found, axis=1)
    starts, lengths, places = matches[:, matches[0].argsort()]
    return starts, lengths, places


def _top_bits(keys: Keys) -> Places:
    return (keys >> np.uint64(64 - _SIEVE_BITS)).view(np.int64)
