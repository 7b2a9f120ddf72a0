"""The items that are asked for together."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .cells import MIN_ADS, ranks

COMPANIONS = 10
MIN_TOGETHER = 5
MIN_CLUSTERS = 3
MIN_RATIO = 1.5  # Of a companion's share among an item's ads, to its share among the other ads.


def count_companions(
    asking: sparse.csr_array, clusters: NDArray[np.integer], concepts: int, kin: Iterable[tuple[int, int]]
) -> sparse.csr_array:
    """(items, items): the ads that ask for both, for the companions with the widest gap in share.

    A pair must also stand out with one ad of each cluster, so that no employer's template makes it. Only the
    first `concepts` items can be companions. `kin` are pairs of which one implies the other, and say nothing.
    """
    size = asking.shape[1]
    pairs, counts, gaps = _pairs(asking, concepts, MIN_TOGETHER)
    widespread = _pairs(asking[np.unique(clusters, return_index=True)[1]], concepts, MIN_CLUSTERS)[0]
    related = [code for one, other in kin for code in (one * size + other, other * size + one)]
    rows, columns = np.divmod(pairs, size)
    kept = np.isin(pairs, widespread) & ~np.isin(pairs, related) & (asking.sum(axis=0)[rows] >= MIN_ADS)
    kept &= ranks(rows, np.where(kept, gaps, -1)) < COMPANIONS
    return sparse.csr_array((counts[kept], (rows[kept], columns[kept])), (size, size))


def _pairs(asking: sparse.csr_array, concepts: int, least: int) -> tuple[NDArray[Any], ...]:
    """The pairs that stand out, each as one number, with their counts and their gaps in share."""
    total, size = asking.shape
    ads = asking.sum(axis=0)
    both = (asking.T @ asking[:, :concepts]).tocsr().sorted_indices().tocoo()
    kept = (both.row != both.col) & (both.data >= least) & (total - ads[both.row] >= least)
    rows, columns, counts = both.row[kept].astype(np.int64), both.col[kept], both.data[kept]
    share, rest = counts / ads[rows], (ads[columns] - counts) / (total - ads[rows])
    telling = share >= MIN_RATIO * rest
    return (rows * size + columns)[telling], counts[telling], (share - rest)[telling]
