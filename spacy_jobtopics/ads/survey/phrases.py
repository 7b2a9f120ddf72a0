"""The five-word phrases that different ads share."""

from typing import NamedTuple, Self

import numpy as np

from ...compiled import kernel

PHRASE = 5
# A phrase's value: the bit length of the number of ads that have it, with these flags.
LEVEL, SEVERAL, UNRELATED = 31, 32, 64
_AD_BITS = 32
_MANY = 8


class PhraseTable(NamedTuple):
    """Hashed keys with small values. `directory` gives where the keys with each run of leading bits start."""

    keys: np.ndarray  # uint32, sorted
    values: np.ndarray  # uint8, never 0
    directory: np.ndarray  # int32

    @classmethod
    def of(cls, keys: np.ndarray, values: np.ndarray) -> Self:
        """A key that is given twice keeps its largest value."""
        order = np.lexsort((~values, keys))
        keys, first = np.unique(keys[order], return_index=True)
        bits = len(keys).bit_length() + 1
        directory = np.cumsum(np.bincount((keys >> (32 - bits)).astype(np.int64) + 1, minlength=2**bits + 1))
        return cls(keys, values[order][first], directory.astype(np.int32))

    def find(self, keys: np.ndarray) -> np.ndarray:
        """Each key's value, or 0."""
        found = np.zeros(len(keys), np.uint8)
        _find(keys, *self, found)
        return found


@kernel()
def _find(
    wanted: np.ndarray, keys: np.ndarray, values: np.ndarray, directory: np.ndarray, found: np.ndarray
) -> None:
    for position in range(len(wanted)):
        slot = (np.int64(wanted[position]) * (len(directory) - 1)) >> 32
        for index in range(directory[slot], directory[slot + 1]):
            if keys[index] == wanted[position]:
                found[position] = values[index]


def phrase_keys(words: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The key of the phrase that starts at each word, and whether that phrase ends within its ad."""
    keys = np.zeros(len(words), np.uint32)
    whole = np.ones(len(words), bool)
    ends = np.cumsum(lengths)
    for step in range(PHRASE):
        keys[: max(len(words) - step, 0)] += words[step:]
        keys *= np.uint32(0x9E3779B1)
        keys ^= keys >> 15
        if step:
            whole[(ends - step)[lengths >= step]] = False
    return keys, whole


def word_values(table: PhraseTable, words: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """For each word, the largest value of the shared phrases that it is in, or 0."""
    keys, whole = phrase_keys(words, lengths)
    starting = table.find(keys) * whole
    values = starting.copy()
    for step in range(1, PHRASE):
        np.maximum(values[step:], starting[:-step], out=values[step:])
    return values


def shared_phrases(words: np.ndarray, lengths: np.ndarray, trades: np.ndarray) -> PhraseTable:
    """The phrases in two or more ads. `trades` has each title's telling words, padded with 0."""
    keys, whole = phrase_keys(words, lengths)
    pairs = keys.astype(np.uint64)
    pairs <<= _AD_BITS
    pairs |= np.repeat(np.arange(len(lengths), dtype=np.uint32), lengths)
    pairs = pairs[whole]
    pairs.sort()
    values = np.zeros(len(pairs), np.uint8)
    _count(pairs.view(np.int64), trades, values)
    return PhraseTable.of((pairs[values > 0] >> _AD_BITS).astype(np.uint32), values[values > 0])


@kernel()
def _count(pairs: np.ndarray, trades: np.ndarray, values: np.ndarray) -> None:
    """Put each shared phrase's value at its first pair. Ads are related if their titles share a word."""
    start = 0
    while start < len(pairs):
        end, count, titled, first, common = start, 0, 0, 0, 0
        while end < len(pairs) and pairs[end] >> _AD_BITS == pairs[start] >> _AD_BITS:
            end += 1
        for index in range(start, end if end - start > 1 else start):
            if index > start and pairs[index] == pairs[index - 1]:
                continue
            ad = pairs[index] & 0xFFFFFFFF
            count += 1
            if trades[ad, 0] and not titled:
                first, common = ad, -1
            titled += trades[ad, 0] > 0
            if trades[ad, 0] and common:
                found = 0  # A bit for each word of the first title that this one has.
                for one in range(trades.shape[1]):
                    for other in range(trades.shape[1]):
                        if trades[first, one] and trades[first, one] == trades[ad, other]:
                            found |= 1 << one
                common &= found
        if count > 1:
            level = 0
            while count >> level:
                level += 1
            # Without titles, a few ads may be one job retold.
            related = common != 0 if titled * 2 > count else count < _MANY
            values[start] = level | (SEVERAL if count > 2 else 0) | (0 if related else UNRELATED)
        start = end
