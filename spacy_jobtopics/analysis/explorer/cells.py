"""What each group asks for, and how its ads fall into the other groupings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...topics.profiles import hellinger, one_hot
from ..results import LanguageResults
from ..shares import count_shares
from .groupings import Explored

MIN_ADS = 20  # A share of fewer ads is noise.
MAX_CELLS, MAX_MONTH_CELLS = 130_000, 60_000
ALWAYS_KEPT = 12  # Of each group's most asked for items.
MIX_GROUPS = 6
ALIKE_GROUPS = 3
MAX_DISTANCE = 0.6  # Hellinger's, between groups that are called alike.


class Cells(NamedTuple):
    """A count with its interval for pairs of a group and an item, in the order of both."""

    groups: NDArray[np.integer]
    items: NDArray[np.integer]
    ads: NDArray[np.integer]
    low: NDArray[np.float64]
    high: NDArray[np.float64]

    def take(self, chosen: NDArray[np.bool_] | slice) -> "Cells":
        return Cells(*(column[chosen] for column in self))  # type: ignore[arg-type]

    def of(self, group: int) -> "Cells":
        return self.take(slice(*np.searchsorted(self.groups, (group, group + 1))))


class GroupDemand(NamedTuple):
    cells: list[Cells]  # For each grouping.
    none: list[NDArray[np.float64]]  # For each group, the top of the interval of a count of zero.
    floor: int  # Outside months, a count that is missing is below this.
    trends: int  # So many of the first items have all their months.


def count_groups(
    part: LanguageResults, asking: sparse.csr_array, groupings: Sequence[Explored]
) -> GroupDemand:
    """`asking` is (ads, items), the most asked for item first. Past the limits, the smallest counts go."""
    found, none = [], []
    for grouping in groupings:
        shares = count_shares(grouping.members, asking, part.clusters)
        counts = shares.counts.tocoo()
        found.append(Cells(counts.row, counts.col, counts.data, shares.low, shares.high))
        none.append(shares.none)
    by_month = [grouping.kind == "month" for grouping in groupings]
    counts = np.concatenate([cells.ads for cells, month in zip(found, by_month, strict=True) if not month])
    floor = int(np.sort(counts)[-MAX_CELLS - 1]) + 1 if len(counts) > MAX_CELLS else 1
    trends = asking.shape[1]
    for cells, month in zip(found, by_month, strict=True):
        if month and len(cells.items) > MAX_MONTH_CELLS:
            trends = int(np.sort(cells.items)[MAX_MONTH_CELLS])
    kept = [
        cells.take(
            (cells.items < trends if month else cells.ads >= floor)
            | (_ranks(cells.groups, cells.ads) < ALWAYS_KEPT)
        )
        for cells, month in zip(found, by_month, strict=True)
    ]
    return GroupDemand(kept, none, floor, trends)


def overall_intervals(part: LanguageResults, marks: sparse.csr_array) -> NDArray[np.float64]:
    """(columns of `marks`, 2): the ends of the interval of each one's share of all the ads."""
    return count_shares(part.everyone.members, marks, part.clusters).of_group(0)[1:].T


def count_sources(part: LanguageResults, marks: sparse.csr_array) -> list[int]:
    """For each column of `marks`, the employers or templates among its ads."""
    by_cluster = one_hot(part.clusters, int(part.clusters.max()) + 1).T.tocsr() @ marks
    return list(np.bincount(by_cluster.indices, minlength=marks.shape[1]).tolist())


def _ranks(rows: NDArray[np.integer], scores: NDArray[np.number]) -> NDArray[np.intp]:
    """Each entry's place within its row, from the highest score. Ties keep their order."""
    order = np.lexsort((-scores, rows))
    found = np.empty(len(rows), np.intp)
    found[order] = np.arange(len(rows)) - np.searchsorted(rows[order], rows[order])
    return found


def count_mix(grouping: Explored, other: Explored) -> sparse.csr_array:
    """(groups, other's groups): the ads in both, for every value of a fact or else for the largest groups."""
    counts = (grouping.members @ other.members.T).sorted_indices().tocoo()
    kept = _ranks(counts.row, counts.data) < (len(other.values) if other.kind == "fact" else MIX_GROUPS)
    return sparse.csr_array((counts.data[kept], (counts.row[kept], counts.col[kept])), counts.shape)


def find_alike(grouping: Explored, part: LanguageResults) -> list[list[int]]:
    """For each group, those with the nearest mix of topics."""
    large = np.flatnonzero(grouping.members @ (part.main_topics >= 0) >= MIN_ADS)
    distances = hellinger(part.profiles(grouping.members[large].astype(np.float32)))
    np.fill_diagonal(distances, np.inf)
    found: list[list[int]] = [[] for _ in grouping.values]
    for group, row in zip(large, distances, strict=True):
        nearest = np.argsort(row, kind="stable")[:ALIKE_GROUPS]
        found[group] = large[nearest[row[nearest] <= MAX_DISTANCE]].tolist()
    return found
