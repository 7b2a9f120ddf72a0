"""Sums, lengths and compact storage of rows of vectors."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from ..prefetch import prefetch
from ..search import find_keys
from .words import Runs

Vectors = NDArray[np.float32]
Numbers = NDArray[np.int64]

# The 16 levels with the least error for normally distributed values (Max, 1960).
_POSITIVE_LEVELS = np.array([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733], np.float32)
_LEVELS = np.concatenate([-_POSITIVE_LEVELS[::-1], _POSITIVE_LEVELS])
_PAIRS = np.stack([np.repeat(_LEVELS, 16), np.tile(_LEVELS, 16)], axis=1)  # Both values of each byte.
_AHEAD, _LINE = 8, 64  # Rows that are on their way from memory, and the bytes of a cache line.
TINY = np.float32(1e-12)
# numpy sums this many rows in the time that Python takes to put one token through a kernel.
_ROWS_PER_TOKEN = 400


class Quantised(NamedTuple):
    """Rows at four bits a value: `codes` is (rows, dimensions / 2). Scales are stored at half precision."""

    codes: NDArray[np.uint8]
    scales: Vectors

    @classmethod
    def of(cls, vectors: Vectors) -> "Quantised":
        spread = np.sqrt(np.mean(vectors**2, axis=1))
        levels = np.searchsorted((_LEVELS[1:] + _LEVELS[:-1]) / 2, vectors / (spread[:, None] + TINY))
        return cls.from_list(
            (levels[:, ::2] * 16 + levels[:, 1::2]).astype(np.uint8), spread.astype(np.float16)
        )

    @classmethod
    def from_list(cls, codes: NDArray[np.uint8], scales: NDArray[np.float16]) -> "Quantised":
        return cls(codes, scales.astype(np.float32))

    def to_list(self) -> list[NDArray[Any]]:
        return [self.codes, self.scales.astype(np.float16)]


@kernel()
def add_known(
    sums: Vectors, keys: NDArray[np.uint32], table: Quantised, hashes: NDArray[np.integer], offsets: Numbers
) -> Numbers:
    """Add to each sum the rows of its run of `hashes` that are among the sorted `keys`. Gives the rows."""
    rows, width = find_keys(keys, hashes), table.codes.shape[1]
    for run in range(len(sums)):
        for place in range(offsets[run], offsets[run + 1]):
            ahead = max(rows[min(place + _AHEAD, len(rows) - 1)], 0)
            prefetch(table.scales, ahead)
            for byte in range(0, width + _LINE, _LINE):
                prefetch(table.codes, ahead * width + byte)
            if rows[place] >= 0:
                _add_row(sums[run], table.codes[rows[place]], table.scales[rows[place]])
    return rows


@kernel(
    plain=lambda total, codes, scale: np.add(total, _PAIRS[codes].ravel() * scale, total), **NO_ALLOCATION
)
def _add_row(total: Vectors, codes: NDArray[np.uint8], scale: np.float32) -> None:
    for place in range(len(codes)):
        total[2 * place] += _PAIRS[codes[place], 0] * scale
        total[2 * place + 1] += _PAIRS[codes[place], 1] * scale


@kernel(plain=np.dot, fastmath=True)
def dot(first: Vectors, second: NDArray[np.number]) -> np.float32:
    product = np.float32(0)
    for dimension in range(len(first)):
        product += first[dimension] * np.float32(second[dimension])
    return product


def lengths_of(vectors: Vectors) -> Vectors:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))


def unit(vectors: Vectors) -> Vectors:
    """Rows of length one. A row of zeros stays as it is."""
    return vectors / (lengths_of(vectors)[:, None] + TINY)


def sum_rows(table: Vectors, runs: Runs, weights: Vectors | None = None) -> Vectors:
    """For each run of row numbers, the sum of those rows of `table`. `weights` has one for each number."""
    weights = np.ones(len(runs.values), np.float32) if weights is None else weights
    return sum_weighted.run_on(len(weights) // _ROWS_PER_TOKEN, table, runs.values, runs.offsets, weights)


def _sum_rows_plainly(table: Vectors, rows: Numbers, offsets: Numbers, weights: Vectors) -> Vectors:
    sums = np.empty((len(offsets) - 1, table.shape[1]), np.float32)
    for run, (start, end) in enumerate(pairwise(offsets.tolist())):
        sums[run] = weights[start:end] @ table.take(rows[start:end], axis=0)
    return sums


@kernel(plain=_sum_rows_plainly)
def sum_weighted(table: Vectors, rows: Numbers, offsets: Numbers, weights: Vectors) -> Vectors:
    sums = np.zeros((len(offsets) - 1, table.shape[1]), np.float32)
    for run in range(len(sums)):
        total = sums[run]
        for place in range(offsets[run], offsets[run + 1]):
            row, weight = table[rows[place]], weights[place]
            for dimension in range(len(row)):
                total[dimension] += weight * row[dimension]
    return sums
