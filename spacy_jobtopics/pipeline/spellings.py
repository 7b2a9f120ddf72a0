"""The token texts that a process has met, numbered, and what each component has worked out about them."""

import threading
from collections.abc import Callable, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .distinct import number_hashes

# Reference codes make a vocabulary grow for ever, so past these it starts again.
MAX_TEXTS, MAX_TABLES = 150_000, 16
_FEW = 2000  # More hashes than this are first made distinct.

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
        self._numbers: dict[int, int] = {}
        self._tables: dict[Describe, Table] = {}
        self._lock = threading.Lock()

    @property
    def is_full(self) -> bool:
        return len(self.texts) > MAX_TEXTS or len(self._tables) > MAX_TABLES

    def number(self, hashes: NDArray[np.uint64], text_of: Callable[[int], str]) -> NDArray[np.int64]:
        """The number of each text, from spaCy's hash of it."""
        distinct, places = number_hashes(hashes) if len(hashes) > _FEW else (hashes, slice(None))
        keys = distinct.tolist()
        found = list(map(self._numbers.get, keys))
        if None in found:
            with self._lock:
                for place in [place for place, number in enumerate(found) if number is None]:
                    if (key := keys[place]) not in self._numbers:
                        self.texts.append(text_of(key))
                        self._numbers[key] = len(self.texts) - 1
                    found[place] = self._numbers[key]
        return np.array(found, np.int64)[places]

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


def _written(array: NDArray[Any], start: int, values: list[Any]) -> NDArray[Any]:
    end = start + len(values)
    if end > len(array):
        array = np.concatenate((array[:start], np.zeros(2 * end - start, array.dtype)))
    array[start:end] = values
    return array
