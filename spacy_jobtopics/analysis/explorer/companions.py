"""The items that are asked for together."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .cells import MIN_ADS

COMPANIONS = 10
BLOCK = 200  # Items at once, which bounds the memory.
MIN_TOGETHER = 5
MIN_CLUSTERS = 3
MIN_RATIO = 1.5  # Of a companion's share among an item's ads, to its share among the other ads.


def count_companions(
    asking: sparse.csr_array,
    askers: sparse.csr_array,
    clusters: NDArray[np.integer],
    concepts: int,
    kin: Iterable[tuple[int, int]],
) -> list[list[tuple[int, int]]]:
    """Each item's companions with the widest gap in share, and the ads that ask for both.

    `asking` is (ads, items), and `askers` its transpose. A pair must also stand out with one ad of each
    cluster, so that no employer's template makes it. Only the first `concepts` items can be companions.
    `kin` are pairs of which one implies the other, and which say nothing.
    """
    barred = np.eye(asking.shape[1], dtype=bool)
    barred[:, concepts:] = True
    for one, other in kin:
        barred[one, other] = barred[other, one] = True
    sample = asking[np.unique(clusters, return_index=True)[1]]
    found: list[list[tuple[int, int]]] = [[] for _ in barred]
    blocks = zip(
        _gaps(asking, askers, MIN_TOGETHER), _gaps(sample, sample.T.tocsr(), MIN_CLUSTERS), strict=True
    )
    for (items, both, gaps), (_, _, widespread) in blocks:
        gaps[barred[items] | (widespread == 0)] = 0
        for item, counts, row in zip(items, both, gaps, strict=True):
            if counts[item] >= MIN_ADS:
                best = np.argsort(-row, kind="stable")[: min(COMPANIONS, np.count_nonzero(row))]
                found[item] = [(int(other), int(counts[other])) for other in best]
    return found


def _gaps(
    asking: sparse.csr_array, askers: sparse.csr_array, least: int
) -> Iterator[tuple[NDArray[Any], ...]]:
    """Blocks of items, with each pair's ads and its gap in share, which is 0 unless the pair stands out."""
    total, ads = asking.shape[0], np.diff(askers.indptr)
    for first in range(0, len(ads), BLOCK):
        items = np.arange(first, min(first + BLOCK, len(ads)))
        both, own = (askers[first : first + BLOCK] @ asking).toarray(), ads[items, None]
        share, rest = both / np.maximum(own, 1), (ads - both) / np.maximum(total - own, 1)
        stands_out = (both >= least) & (total - own >= least) & (share >= MIN_RATIO * rest)
        yield items, both, (share - rest) * stands_out
