"""How well two groupings of the same documents agree."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import gammaln


def adjusted_mutual_information(first: ArrayLike, second: ArrayLike) -> float:
    """1 for the same grouping and 0 for chance, scaled by the mean entropy (Vinh, Epps and Bailey, 2010)."""
    (_, ones, rows), (_, others, columns) = (
        np.unique(np.asarray(labels), return_inverse=True, return_counts=True) for labels in (first, second)
    )
    total = len(ones)
    cells = np.unique(ones * len(columns) + others, return_counts=True)[1]
    if len(cells) == len(rows) == len(columns):
        return 1.0
    entropies = _entropy(rows) + _entropy(columns)
    expected = _expected(rows, columns, total)
    return float((entropies - _entropy(cells) - expected) / (entropies / 2 - expected))


def _entropy(sizes: NDArray[Any]) -> float:
    shares = sizes / sizes.sum()
    return -(shares * np.log(shares)).sum()


def _expected(rows: NDArray[Any], columns: NDArray[Any], total: int) -> float:
    """The mutual information of random groupings of these sizes: each cell is hypergeometric."""
    factorials = gammaln(np.arange(total + 1) + 1)

    def log_choose(whole: Any, part: Any) -> Any:
        return factorials[whole] - factorials[part] - factorials[whole - part]

    expected = 0.0
    for row in rows.tolist():
        for column, times in zip(*np.unique(columns, return_counts=True), strict=True):
            cell = np.arange(max(1, row + column - total), min(row, column) + 1)
            chances = (
                log_choose(row, cell) + log_choose(total - row, column - cell) - log_choose(total, column)
            )
            expected += times * (np.exp(chances) * cell / total * np.log(total * cell / (row * column))).sum()
    return expected
