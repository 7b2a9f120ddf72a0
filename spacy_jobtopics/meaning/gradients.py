"""Gradient steps for tables of which each batch touches only a few rows."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .vectors import Vectors
from .words import Runs


def spread(slopes: Vectors, runs: Runs, rows: int) -> tuple[NDArray[np.int64], Vectors]:
    """The reverse of `sum_rows`: the rows that were used, and the sum of `slopes` for each."""
    return _spread_rows(slopes, runs.values, runs.offsets, rows)


@kernel()
def _spread_rows(
    slopes: Vectors, values: NDArray[np.int64], offsets: NDArray[np.int64], rows: int
) -> tuple[NDArray[np.int64], Vectors]:
    slots, used, count = np.full(rows, -1, np.int64), np.empty(rows, np.int64), 0
    for row in values:
        if slots[row] < 0:
            slots[row], used[count] = count, row
            count += 1
    sums = np.zeros((count, slopes.shape[1]), np.float32)
    for run in range(len(slopes)):
        slope = slopes[run]
        for place in range(offsets[run], offsets[run + 1]):
            total = sums[slots[values[place]]]
            for dimension in range(len(slope)):
                total[dimension] += slope[dimension]
    return used[:count], sums


@kernel(fastmath=True)
def descend(table: Vectors, energy: Vectors, rows: NDArray[np.int64], slopes: Vectors, rate: float) -> None:
    """A step of Adagrad with one sum of squares for each row."""
    for place in range(len(rows)):
        row, slope, squares = table[rows[place]], slopes[place], np.float32(0)
        for dimension in range(len(slope)):
            squares += slope[dimension] * slope[dimension]
        energy[rows[place]] += squares
        size = np.float32(rate / np.sqrt(energy[rows[place]]))
        for dimension in range(len(slope)):
            row[dimension] -= size * slope[dimension]
