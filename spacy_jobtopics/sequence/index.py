"""A hash index from 32-bit keys to row numbers, usable inside kernels.

An index is a uint32 array of (key, row) slots with linear probing. Row 0 means absent, so that tables can
keep a neutral first row and need no branch for it.
"""

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from ..prefetch import prefetch

Slots = NDArray[np.uint32]
_AHEAD = 200  # Keys whose slots are on their way from memory.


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


def _find_rows_plainly(slots: Slots, keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    places = keys.astype(np.int64) * (len(slots) // 5 * 4) >> 32
    while (moves := (slots[places, 0] != keys) & (slots[places, 1] != 0)).any():
        places += moves
    return slots[places, 1]


@kernel(plain=_find_rows_plainly)
def find_rows(slots: Slots, keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """The row of each key. All keys probe in step, with no branch, so that their cache misses overlap."""
    homes, places = np.uint64(len(slots) // 5 * 4), np.zeros(len(keys) + _AHEAD, np.uint32)
    for position in range(len(keys)):
        places[position] = np.uint64(keys[position]) * homes >> np.uint64(32)
    for place in places[:_AHEAD]:
        prefetch(slots, 2 * place)
    rows, displaced = np.empty(len(keys), np.uint32), np.empty(len(keys), np.uint32)
    count = step = np.uint64(0)
    for position in range(len(keys)):
        prefetch(slots, 2 * places[position + _AHEAD])
        displaced[count] = position
        count += _probe(slots, places[position], keys, rows, position)
    while count:
        waiting, count, step = displaced[:count], np.uint64(0), step + np.uint64(1)
        for position in waiting:
            displaced[count] = position
            count += _probe(slots, places[position] + step, keys, rows, position)
    return rows


@kernel(**NO_ALLOCATION)
def _probe(
    slots: Slots, slot: int, keys: NDArray[np.uint32], rows: NDArray[np.uint32], position: int
) -> np.uint64:
    """Give a key the row in a slot. Returns 1 if that is another key's."""
    rows[position] = row = slots[slot, 1]
    return np.uint64((slots[slot, 0] != keys[position]) & (row != 0))


@kernel()
def add_rows(
    slots: Slots, keys: NDArray[np.uint32], size: NDArray[np.int64], chance: float, salt: int
) -> NDArray[np.uint32]:
    """The row of each key. A new key gets one, counted in `size[0]`, by a `chance` drawn from it and `salt`.

    The caller makes sure that there is room.
    """
    homes = len(slots) // 5 * 4
    rows = np.empty(len(keys), np.uint32)
    for position in range(len(keys)):
        slot = np.uint64(np.int64(keys[position]) * homes >> 32)
        while slots[slot, 1] != 0 and slots[slot, 0] != keys[position]:
            slot += np.uint64(1)
        if slots[slot, 1] == 0 and (keys[position] + salt * 40503) & 0xFFFF < chance * 0x10000:
            size[0] += 1
            slots[slot, 0], slots[slot, 1] = keys[position], size[0]
        rows[position] = slots[slot, 1]
    return rows
