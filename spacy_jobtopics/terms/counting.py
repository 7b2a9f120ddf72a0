"""The rounds of counting. Each reads one prepared shard, anywhere, and its result merges with the rest.

Only keys are kept of all n-grams. Words, spellings and marginals are then gathered for the frequent ones.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import patterns
from .index import KeyIndex, first_in_ad
from .options import Options
from .windows import Keys, Places, combine, find_windows, gather
from .words import JOINERS, SPELLING, Words

# The rows of `Tally.counts`: occurrences, and those that are first in their ad, fit a pattern or are a
# whole entity.
OCCURRENCES, ADS, FITTING, WHOLE = range(4)
TIE_BITS = np.uint64(len(JOINERS) - 1)


class Tally(NamedTuple):
    """Counts for each distinct spelling of the frequent n-grams."""

    keys: Keys
    grams: NDArray[np.int32]  # The n-gram's place among the frequent ones.
    spelt: Keys  # (size, spellings): each word's SPELLING hash, with its tie in the TIE_BITS
    counts: NDArray[np.int32]  # (4, spellings)


def prepare(words: Words, options: Options) -> Words:
    """The words that take part."""
    patterns.check_tags(words, options.patterns)
    words = words.inside_entities() if options.entities else words
    return words.without_stop_words() if options.stop_words == "drop" else words


def _windows(words: Words, size: int, options: Options) -> tuple[Places, list[Keys]]:
    starts = find_windows(words, size)
    if options.stop_words == "inside":
        stop = words.is_stop[words.forms]
        starts = starts[~(stop[starts] | stop[starts + size - 1])]
    return starts, gather(words.hashes[options.level].take(words.forms), starts, size)


def _counted(words: Words, size: int, options: Options) -> list[Keys]:
    """The hashes of the windows that make up the contingency tables."""
    starts, hashes = _windows(words, size, options)
    if not options.distinct_ads:
        return hashes
    first = first_in_ad(combine(hashes), words.ads[starts])
    return [column[first] for column in hashes]


def survey(words: Words, options: Options) -> tuple[int, int, list[str], Keys]:
    """How many words and ads with words there are, and the spellings with their hashes."""
    return len(words.forms), int(np.count_nonzero(np.diff(words.offsets))), words.spellings, words.hashes


def list_keys(words: Words, options: Options, size: int, part: int, parts: int) -> Keys:
    """Every counted window's key that falls in one of `parts` equal ranges."""
    keys = combine(_counted(words, size, options))
    return keys if parts == 1 else keys[(keys >> np.uint64(32)) * np.uint64(parts) >> np.uint64(32) == part]


def tally(words: Words, options: Options, size: int, frequent: KeyIndex) -> Tally:
    starts, hashes = _windows(words, size, options)
    keys = combine(hashes)
    grams = frequent.find(keys)
    hits = (grams >= 0).nonzero()[0]
    starts, keys, grams = starts[hits], keys[hits], grams[hits]

    counts = np.ones((4, len(starts)), np.int32)
    counts[ADS] = first_in_ad(keys, words.ads[starts])
    if options.patterns:
        counts[FITTING] = patterns.matches(words, starts, size, options.patterns)
    whole = np.zeros(len(words.forms), bool)
    whole[words.entities[words.entities[:, 1] - words.entities[:, 0] == size, 0]] = True
    counts[WHOLE] = whole[starts]

    spellings = words.hashes[SPELLING].take(words.forms) & ~TIE_BITS
    spelt = np.array(gather(spellings | (words.ties & TIE_BITS), starts, size))
    spelt[0] &= ~TIE_BITS
    return _add_up(Tally(combine(spelt), grams, spelt, counts))


def merge_tallies(tallies: Iterable[Tally]) -> Tally:
    """Add up at least one tally, holding little more than twice the result."""

    def merged() -> Tally:
        if len(held) == 1:
            return held[0]
        joined = Tally(*(np.concatenate(parts, axis=-1) for parts in zip(*held, strict=True)))
        held.clear()
        return _add_up(joined)

    held: list[Tally] = []
    for one in tallies:
        held.append(one)
        if sum(len(part.keys) for part in held) > 2 * len(held[0].keys):
            held = [merged()]
    return merged()


def _add_up(rows: Tally) -> Tally:
    index = KeyIndex(rows.keys)
    places = index.find(rows.keys)
    kept = np.empty(len(index), np.int64)
    kept[places] = np.arange(len(places))
    return Tally(index.keys, rows.grams[kept], rows.spelt.take(kept, axis=1), sum_by(places, rows.counts))


def sum_by(groups: NDArray[np.int32], counts: NDArray[np.int32]) -> NDArray[np.int32]:
    """Add up the columns of `counts` that are in the same group. Groups are numbered without gaps."""
    groups = groups.astype(np.intp)
    return np.array([np.bincount(groups, row).astype(np.int32) for row in counts])


def subsets(size: int) -> list[list[int]]:
    """Each marginal's positions in `measures.score`'s order, without the grand total and the n-gram."""
    return [[place for place in range(size) if subset >> place & 1] for subset in range(1, 2**size - 1)]


def count_marginals(
    words: Words, options: Options, size: int, wanted: list[KeyIndex]
) -> tuple[int, list[tuple[NDArray[np.int32], NDArray[np.int32]]]]:
    """The number of windows and, for each of the `subsets`, which places in `wanted` occur, how often."""
    hashes = _counted(words, size, options)
    found = []
    for positions, index in zip(subsets(size), wanted, strict=True):
        places = index.find(combine(hashes, positions))
        if len(index) < 4 * len(places):
            counts = np.bincount(places + 1)[1:]
            places = (counts > 0).nonzero()[0].astype(np.int32)
            counts = counts[places]
        else:  # The work must not grow with the number of shards times the number of n-grams.
            places, counts = np.unique(places[places >= 0], return_counts=True)
        found.append((places, counts.astype(np.int32)))
    return len(hashes[0]), found
