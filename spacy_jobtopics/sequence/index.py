"""A hash index from integer keys to row numbers, usable inside kernels.

An index is an int64 array of (key, row) slots with linear probing. Row 0 means absent, so that tables can
keep a neutral first row and look-ups need no branch. Only the low 32 bits of a key choose its slot.
"""

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel

LOW_BITS = 0xFFFFFFFF


def build_index(keys: NDArray[np.integer], capacity: int = 0) -> NDArray[np.int64]:
    """Index distinct `keys` as rows 1, 2, ..., with room to grow to `capacity` keys."""
    capacity = max(capacity, len(keys)) + 1
    # Homes lie in the first three quarters, so the longest probe ends inside the array without wrapping.
    slots = np.zeros((4 * capacity, 2), np.int64)
    homes = (keys.astype(np.int64) & LOW_BITS) * (3 * capacity) >> 32
    order = np.argsort(homes, kind="stable")
    ranks = np.arange(len(keys))
    places = np.maximum.accumulate(homes[order] - ranks) + ranks
    slots[places, 0] = keys[order]
    slots[places, 1] = order + 1
    return slots


def indexed_keys(slots: NDArray[np.int64]) -> NDArray[np.int64]:
    """The keys of rows 1, 2, ..."""
    taken = slots[slots[:, 1] > 0]
    keys = np.empty(len(taken), np.int64)
    keys[taken[:, 1] - 1] = taken[:, 0]
    return keys


@kernel(inline="always")
def find_slot(slots: NDArray[np.int64], key: int) -> np.uint64:
    """The slot that holds `key`, or the empty one where it belongs."""
    slot = np.uint64((key & LOW_BITS) * (3 * (len(slots) >> 2)) >> 32)
    while slots[slot, 0] != key and slots[slot, 1] != 0:
        slot += np.uint64(1)
    return slot


@kernel()
def find_rows(slots: NDArray[np.int64], keys: NDArray[np.int64]) -> NDArray[np.int64]:
    rows = np.empty(len(keys), np.int64)
    for position in range(len(keys)):
        rows[position] = slots[find_slot(slots, keys[position]), 1]
    return rows


@kernel()
def add_row(slots: NDArray[np.int64], key: int, size: int) -> int:
    """The row of `key`, which becomes `size + 1` if it is new. The caller makes sure that there is room."""
    slot = find_slot(slots, key)
    if slots[slot, 1] == 0:
        slots[slot, 0] = key
        slots[slot, 1] = size + 1
    return int(slots[slot, 1])
