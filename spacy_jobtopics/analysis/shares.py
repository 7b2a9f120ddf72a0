"""Shares of ads, with intervals that allow for clusters of dependent ads."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse, special

CONFIDENCE = 0.95
BLOCK_ADS = 50_000  # Summed by cluster at once, which bounds the memory.
IMAGINED = 0.2  # Clusters. Chosen by simulation, between covering the truth and staying narrow.
_TINY = 1e-3  # Below the variance of any count that can vary.
_UPPER = (1 + CONFIDENCE) / 2
_Z = float(special.ndtri(_UPPER))

Floats = NDArray[np.float64]
Codes = NDArray[np.integer]


class Shares(NamedTuple):
    counts: sparse.csr_array  # (groups, columns), with sorted indices.
    low: Floats  # This and `high` have an entry for each of `counts.data`.
    high: Floats
    none: Floats  # For each group, the top of the interval of a count of zero.

    def of_group(self, group: int) -> Floats:
        """(3, columns): the count, `low` and `high` of every column."""
        own = slice(*self.counts.indptr[group : group + 2])
        table = np.zeros((3, self.counts.shape[1]))
        table[2] = self.none[group]
        table[:, self.counts.indices[own]] = self.counts.data[own], self.low[own], self.high[own]
        return table


def interval(share: Floats, size: Floats) -> tuple[Floats, Floats]:
    """Wilson's score interval for a share of `size` independent ads, which holds up for small counts."""
    centre = share * size + _Z * _Z / 2
    reach = _Z * np.sqrt(size * share * (1 - share) + _Z * _Z / 4)
    low, high = (centre - reach) / (size + _Z * _Z), (centre + reach) / (size + _Z * _Z)
    return np.where(share == 0, 0.0, low), np.where(share == 1, 1.0, high)


def critical(freedom: ArrayLike) -> Floats:
    """How many standard errors an interval reaches to each side."""
    return np.asarray(special.stdtrit(np.maximum(freedom, 1), _UPPER))


def cluster_sums(
    cells: sparse.csr_array, marks: sparse.csr_array
) -> Iterator[tuple[slice, sparse.csr_array]]:
    """`cells @ marks`, a run of rows at a time. `cells` is (clusters, ads), of each ad's weight."""
    cuts = cells.indptr.searchsorted(np.arange(BLOCK_ADS, cells.nnz, BLOCK_ADS))
    for first, last in pairwise(np.unique([0, *cuts, cells.shape[0]]).tolist()):
        # Picking the ads first keeps scipy from converting the whole of `marks` for each block.
        rows = cells[first:last]
        layout = (rows.data, np.arange(rows.nnz, dtype=np.int32), rows.indptr.astype(np.int32))
        yield slice(first, last), sparse.csr_array(layout, (last - first, rows.nnz)) @ marks[rows.indices]


def count_shares(members: sparse.csr_array, marks: sparse.csr_array, clusters: Codes) -> Shares:
    """How many ads of each group have each mark, from (groups, ads) and (ads, columns) of ones.

    The interval is Wilson's at the effective sample size. If each ad is its own cluster, that is the
    number of ads.
    """
    owners, cells = _cells(members, clusters)
    sizes, totals = np.diff(cells.indptr).astype(float), np.diff(members.indptr).astype(float)
    # A large cluster pulls the share towards itself, which hides this much of its residual.
    inflation = totals[owners] / np.maximum(totals[owners] - sizes, 1)
    counts = (members @ marks).tocsr().sorted_indices()
    squares, products = (sparse.csr_array(counts.shape, dtype=float) for _ in range(2))
    for block, asked in cluster_sums(cells, marks):
        places = (owners[block], np.arange(asked.shape[0]))
        weights = sparse.csr_array((inflation[block], places), (len(totals), asked.shape[0]))
        products += (weights * sizes[block]).tocsr() @ asked
        asked.data = np.square(asked.data, dtype=float)
        squares += weights @ asked

    def by_group(values: Floats | None) -> Floats:
        return np.bincount(owners, values, len(totals)).astype(float)

    # The cluster-robust variance of a count: the sum over clusters of (asking - share * size) squared.
    groups = np.repeat(np.arange(len(totals)), np.diff(counts.indptr))
    shares = counts.data / totals[groups]
    spread = squares.sorted_indices().data - 2 * shares * products.sorted_indices().data
    spread += shares**2 * by_group(inflation * sizes**2)[groups]
    design = _Design(totals, by_group(None), totals**2 / np.maximum(by_group(sizes**2), 1))
    nothing = np.zeros(len(totals))
    none = design.bounds(np.arange(len(totals)), nothing, nothing)[1]
    return Shares(counts, *design.bounds(groups, counts.data, spread), none)


class _Design(NamedTuple):
    """For each group."""

    ads: Floats
    clusters: Floats
    least: Floats  # What its ads are worth if those of a cluster are all alike (Kish's effective size).

    def bounds(self, groups: Codes, counts: Floats, spread: Floats) -> tuple[Floats, Floats]:
        ads, least = np.maximum(self.ads[groups], 1), np.maximum(self.least[groups], 1)
        shares, size = counts / ads, ads / least
        for_few = (_Z / critical(self.clusters - 1)[groups]) ** 2 * (self.clusters[groups] > 1)
        independent = ads * shares * (1 - shares)
        # The corrections below stop at `least`, unless the clusters that ask are plainly the larger ones.
        seen = spread * (1 - 1 / ads) / np.maximum(independent, _TINY)
        least = np.clip(ads / np.maximum(seen, 1), 1, least)

        def worth(residual: Floats) -> Floats:
            # A sample often lacks the one large cluster that would move a share, so each end imagines one.
            imagined = IMAGINED * size * residual**2
            effect = (spread + imagined * size) / np.maximum(independent + imagined, _TINY)
            return np.clip(ads / np.maximum(effect, 1) * for_few, least, ads)

        return interval(shares, worth(shares))[0], interval(shares, worth(1 - shares))[1]


def _cells(members: sparse.csr_array, clusters: Codes) -> tuple[Codes, sparse.csr_array]:
    """Each group's ads parted by cluster: the group of each such cell, and (cells, ads) of ones."""
    groups = np.repeat(np.arange(members.shape[0]), np.diff(members.indptr))
    keys = groups << 32 | clusters[members.indices]
    order = np.argsort(keys, kind="stable")
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    bounds = np.append(starts, len(keys)).astype(members.indices.dtype)
    layout = (np.ones(len(keys), np.int32), members.indices[order], bounds)
    return groups[starts], sparse.csr_array(layout, (len(starts), members.shape[1]))
