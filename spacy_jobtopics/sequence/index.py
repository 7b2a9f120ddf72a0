"""A hash index from 32-bit keys to row numbers, usable inside kernels.

An index is a uint32 array of (key, row) slots with linear probing. Row 0 means absent, so that tables can
keep a neutral first row and need no branch for it.
"""

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel

Slots = NDArray[np.uint32]


def build_index(keys: NDArray[np.uint32], capacity: int = 0) -> Slots:
    """Index distinct `keys` as rows 1, 2, ..., with room to grow to `capacity` keys."""
    capacity = max(capacity, len(keys)) + 2
    # Homes lie in the first four fifths, so the longest probe ends inside the array without wrapping.
    slots = np.zeros((5 * capacity, 2), np.uint32)
    homes = keys.astype(np.int64) * (4 * capacity) >> 32
    order = np.argsort(homes, kind="stable")
    ranks = np.arange(len(keys))
    places = np.maximum.accumulate(homes[order] - ranks) + ranks
    slots[places, 0] = keys[order]
    slots[places, 1] = order + 1
    return slots


def indexed_keys(slots: Slots) -> NDArray[np.uint32]:
    """The keys of rows 1, 2, ..."""
    taken = slots[slots[:, 1] > 0]
    keys = np.empty(len(taken), np.uint32)
    keys[taken[:, 1] - 1] = taken[:, 0]
    return keys


@kernel()
def find_slots(slots: Slots, keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """For each key, the slot that holds it, or the empty one where it belongs."""
    homes = len(slots) // 5 * 4
    found = np.empty(len(keys), np.uint32)
    for position in range(len(keys)):
        key = keys[position]
        slot = np.uint64(np.int64(key) * homes >> 32)
        # The first step needs no jump, and few keys need a second, so the processor seldom guesses wrong.
        slot += np.uint64((slots[slot, 0] != key) & (slots[slot, 1] != 0))
        while (slots[slot, 0] != key) & (slots[slot, 1] != 0):
            slot += np.uint64(1)
        found[position] = slot
    return found


@kernel()
def find_rows(slots: Slots, keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    rows = find_slots(slots, keys)
    for position in range(len(keys)):
        rows[position] = slots[rows[position], 1]
    return rows


@kernel()
def add_rows(
    slots: Slots, keys: NDArray[np.uint32], size: NDArray[np.int64], chance: float, salt: int
) -> NDArray[np.uint32]:
    """The row of each key. A new key gets one, counted in `size[0]`, by a `chance` drawn from it and `salt`.

    The caller makes sure that there is room.
    """
    rows = find_slots(slots, keys)
    for position in range(len(keys)):
        slot = np.uint64(rows[position])
        while slots[slot, 1] != 0 and slots[slot, 0] != keys[position]:  # An earlier key took the place.
            slot += np.uint64(1)
        if slots[slot, 1] == 0 and (keys[position] + salt * 40503) & 0xFFFF < chance * 0x10000:
            size[0] += 1
            slots[slot, 0], slots[slot, 1] = keys[position], size[0]
        rows[position] = slots[slot, 1]
    return rows
