"""Shares of ads: their intervals, and whether two of them differ."""

from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

CONFIDENCE = 0.95


def _critical(comparisons: int = 1) -> float:
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(comparisons, 1))


def interval(ads: ArrayLike, total: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Wilson's score interval for `ads` out of `total`, which holds up for small counts."""
    count, size, z = np.asarray(ads, float), np.asarray(total, float), _critical()
    centre = count + z * z / 2
    reach = z * np.sqrt(count * (size - count) / size + z * z / 4)
    low, high = (centre - reach) / (size + z * z), (centre + reach) / (size + z * z)
    return np.where(count == 0, 0.0, low), np.where(count == size, 1.0, high)


def differ(
    first: ArrayLike, first_total: ArrayLike, second: ArrayLike, second_total: ArrayLike
) -> NDArray[np.bool_]:
    """Which pairs of shares differ by a z-test, allowing for the number of pairs (Bonferroni)."""
    one, size, other, other_size = (np.asarray(x, float) for x in (first, first_total, second, second_total))
    pooled = (one + other) / (size + other_size)
    error = np.sqrt(pooled * (1 - pooled) * (1 / size + 1 / other_size))
    return np.abs(one / size - other / other_size) > _critical(one.size) * error
