"""Compiled look-ups of n-gram keys."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .windows import Keys


class KeyIndex:
    """Distinct keys in order. Keys are spread evenly, so their top bits lead straight to their place."""

    def __init__(self, keys: Keys) -> None:
        self.keys = distinct(keys)
        bits = max(len(self.keys).bit_length(), 1)
        self._shift = np.uint64(64 - bits)
        sizes = np.bincount((self.keys >> self._shift).view(np.int64) + 1, minlength=(1 << bits) + 1)
        self._buckets = sizes.cumsum(dtype=np.int32)

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, keys: Keys) -> NDArray[np.int32]:
        """Each key's place in `self.keys`, or -1."""
        places = np.empty(len(keys), np.int32)
        _find(self.keys, self._buckets, self._shift, keys, places)
        return places


def distinct(keys: Keys) -> Keys:
    """As `np.unique`, which is several times slower on hashes."""
    keys = np.sort(keys)
    return keys[opens(keys)]


def opens(values: NDArray[Any]) -> NDArray[np.bool_]:
    """Which values differ from the one before."""
    first = np.ones(len(values), bool)
    first[1:] = values[1:] != values[:-1]
    return first


def first_in_ad(keys: Keys, ads: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Which keys have not come up earlier in their ad. `ads` is in order."""
    bits = int(np.bincount(ads, minlength=1).max()).bit_length() + 1
    first = np.empty(len(keys), bool)
    seen, owners = np.zeros(1 << bits, np.uint64), np.full(1 << bits, -1, np.int32)
    _mark_first(keys, ads, np.uint64(64 - bits), seen, owners, first)
    return first


@kernel()
def _find(
    known: Keys, buckets: NDArray[np.int32], shift: np.uint64, keys: Keys, places: NDArray[np.int32]
) -> None:
    for query in range(len(keys)):
        bucket = np.int64(keys[query] >> shift)
        found = -1
        for place in range(buckets[bucket], buckets[bucket + 1]):
            if known[place] == keys[query]:
                found = place
        places[query] = found


@kernel()
def _mark_first(
    keys: Keys,
    ads: NDArray[np.int32],
    shift: np.uint64,
    seen: Keys,
    owners: NDArray[np.int32],
    first: NDArray[np.bool_],
) -> None:
    """`seen` is an open hash table, in which the slots of earlier ads count as empty."""
    for window in range(len(keys)):
        slot = np.int64(keys[window] >> shift)
        while owners[slot] == ads[window] and seen[slot] != keys[window]:
            slot = (slot + 1) & (len(seen) - 1)
        first[window] = owners[slot] != ads[window]
        seen[slot], owners[slot] = keys[window], ads[window]
