"""The distinct hashes of a batch of tokens, without sorting them."""

import numpy as np
from numpy.typing import NDArray


def number_hashes(hashes: NDArray[np.uint64]) -> tuple[NDArray[np.uint64], NDArray[np.intp]]:
    """The distinct hashes, in no particular order, and each hash's place among them."""
    # Each hash claims the slot that its low bits name. The few that lose theirs to another are sorted.
    size = 1 << (len(hashes) // 4).bit_length()
    slots = (hashes & np.uint64(size - 1)).view(np.int64)
    owners, used = np.zeros(size, np.uint64), np.zeros(size, bool)
    owners[slots], used[slots] = hashes, True
    places = (used.cumsum() - 1).take(slots)
    lost = (owners.take(slots) != hashes).nonzero()[0]
    others, other_places = np.unique(hashes[lost], return_inverse=True)
    places[lost] = other_places + np.count_nonzero(used)
    return np.concatenate((owners[used], others)), places
