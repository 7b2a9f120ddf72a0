"""The token texts that a process has met, numbered, and what each component has worked out about them."""

import threading
from collections.abc import Callable, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..compiled import NO_ALLOCATION, kernel
from ..prefetch import prefetch

# Reference codes make a vocabulary grow for ever, so past these it starts again.
MAX_TEXTS, MAX_TABLES = 150_000, 16
_AHEAD = 16  # Hashes whose slots are on their way from memory.
_PER_TOKEN = 20  # Looked up in the time that Python takes to put a token through a kernel.

Describe = Callable[[str], Sequence[Any]]


class Table(NamedTuple):
    """The values of text `n` are `values[starts[n] : starts[n + 1]]`. Both may have spare room at the end."""

    values: NDArray[Any]
    starts: NDArray[np.int64]
    size: int  # In texts.


class Spellings:
    """Safe to share between threads: a text keeps its number, and a table only grows."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self._slots = np.zeros((1024, 2), np.uint64)  # A hash and its number plus 1, or else zeros.
        self._tables: dict[Describe, Table] = {}
        self._lock = threading.Lock()

    @property
    def is_full(self) -> bool:
        return len(self.texts) > MAX_TEXTS or len(self._tables) > MAX_TABLES

    def number(self, hashes: NDArray[np.uint64], text_of: Callable[[int], str]) -> NDArray[np.int64]:
        """The number of each text, from spaCy's hash of it."""
        with self._lock:
            numbers, missing = _look_up.run_on(len(hashes) // _PER_TOKEN, self._slots, hashes)
            if len(missing):
                unknown, first = hashes[missing].tolist(), len(self.texts)
                new = {key: number for number, key in enumerate(dict.fromkeys(unknown), first)}
                self.texts += list(map(text_of, new))
                keys = np.fromiter(new, np.uint64, len(new))
                self._slots = _add.run_on(len(new) // _PER_TOKEN, self._slots, keys, first)
                numbers[missing] = list(map(new.__getitem__, unknown))
        return numbers

    def table(self, describe: Describe, dtype: DTypeLike) -> Table:
        """What `describe` gives for every text so far. It is asked once for each."""
        with self._lock:
            table = self._tables.get(describe) or Table(np.zeros(0, dtype), np.zeros(1, np.int64), 0)
            if table.size < len(self.texts):
                rows = list(map(describe, self.texts[table.size :]))
                starts = list(accumulate(map(len, rows), initial=int(table.starts[table.size])))
                table = self._tables[describe] = Table(
                    _written(table.values, starts[0], list(chain.from_iterable(rows))),
                    _written(table.starts, table.size, starts),
                    len(self.texts),
                )
            return table


@kernel(**NO_ALLOCATION)
def _slot(slots: NDArray[np.uint64], key: np.uint64) -> int:
    """Where a hash is, or belongs. `sequence.index` cannot serve: at its 32 bits, words would collide."""
    slot = int(np.int64(key & np.uint64(len(slots) - 1)))
    while slots[slot, 1] and slots[slot, 0] != key:
        slot = (slot + 1) & (len(slots) - 1)
    return slot


@kernel()
def _look_up(
    slots: NDArray[np.uint64], keys: NDArray[np.uint64]
) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """Each hash's number, and the places of those that have none."""
    numbers = np.empty(len(keys), np.int64)
    for place in range(len(keys)):
        prefetch(slots, 2 * np.int64(keys[min(place + _AHEAD, len(keys) - 1)] & np.uint64(len(slots) - 1)))
        numbers[place] = np.int64(slots[_slot(slots, keys[place]), 1]) - 1
    return numbers, (numbers < 0).nonzero()[0]


@kernel()
def _add(slots: NDArray[np.uint64], keys: NDArray[np.uint64], first: int) -> NDArray[np.uint64]:
    """Number new hashes from `first` on. Gives the slots, of which at least half stay free."""
    size = len(slots)
    while size < 2 * (first + len(keys)):
        size *= 4
    if size > len(slots):
        old, slots = slots, np.zeros((size, 2), np.uint64)
        for row in old[:, 1].nonzero()[0]:
            slot = _slot(slots, old[row, 0])
            slots[slot, 0], slots[slot, 1] = old[row, 0], old[row, 1]
    for place in range(len(keys)):
        slot = _slot(slots, keys[place])
        slots[slot, 0], slots[slot, 1] = keys[place], first + place + 1
    return slots


def _written(array: NDArray[Any], start: int, values: list[Any]) -> NDArray[Any]:
    end = start + len(values)
    if end > len(array):
        array = np.concatenate((array[:start], np.zeros(2 * end - start, array.dtype)))
    array[start:end] = values
    return array
