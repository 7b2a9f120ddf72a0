"""Groups of documents as mixtures of topics, and distances between them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..errors import InputError
from .model import Floats


class Profiles(NamedTuple):
    groups: list[str]
    sizes: NDArray[np.int64]  # The documents in each mean.
    shares: Floats  # (groups, topics)


def one_hot(codes: NDArray[np.integer], size: int) -> sparse.csr_array:
    """(codes, size), with an empty row for each negative code."""
    rows = np.flatnonzero(codes >= 0)
    return ones_at(rows, codes[rows], (len(codes), size))


def ones_at(
    rows: NDArray[np.integer], columns: NDArray[np.integer], shape: tuple[int, int]
) -> sparse.csr_array:
    """With 32-bit indices: scipy would keep wider ones, and pass them on to every product and stack."""
    places = rows.astype(np.int32), columns.astype(np.int32)
    return sparse.csr_array((np.ones(len(rows), np.int32), places), shape)


def mean_shares(sums: Floats) -> Floats:
    """(groups, topics), from each group's summed shares, so a document without any counts in no mean."""
    return sums / np.maximum(sums.sum(axis=1, keepdims=True), 1e-300)


def group_profiles(
    shares: NDArray[np.floating],
    lengths: NDArray[np.int64],
    groups: Sequence[str | Iterable[str]],
    min_size: int = 1,
) -> Profiles:
    """Mean topic membership (Erosheva and others, 2004) of each group, in the order of `cluster_order`.

    `groups` has one name, or any number of them, for each document. Documents of length 0 are left out.
    """
    if len(groups) != len(shares):
        raise InputError(f"There are groups for {len(groups):,} documents, and {len(shares):,} documents.")
    numbers: dict[str, int] = {}
    pairs = [
        (numbers.setdefault(name, len(numbers)), document)
        for document, names in enumerate(groups)
        if lengths[document]
        for name in ([names] if isinstance(names, str) else sorted(set(names)))
    ]
    rows, columns = np.array(pairs, np.int64).reshape(-1, 2).T
    members = sparse.csr_array((np.ones(len(pairs)), (rows, columns)), (len(numbers), len(shares)))
    sizes = np.bincount(rows, minlength=len(numbers))
    kept = np.flatnonzero(sizes >= min_size)
    means = mean_shares(members[kept] @ shares)
    order, names = cluster_order(hellinger(means)), list(numbers)
    return Profiles([names[group] for group in kept[order]], sizes[kept[order]], means[order])


def hellinger(rows: NDArray[np.floating], others: NDArray[np.floating] | None = None) -> Floats:
    """Distances, from 0 to 1, between distributions: those of `rows` with each other or with `others`."""
    from scipy.spatial.distance import cdist

    return cdist(np.sqrt(rows), np.sqrt(rows if others is None else others)) / np.sqrt(2)


def cluster_order(distances: Floats) -> NDArray[np.int64]:
    """An order that puts like rows together: the leaves of an average-linkage tree."""
    from scipy.cluster import hierarchy
    from scipy.spatial.distance import squareform

    if len(distances) < 3:
        return np.arange(len(distances))
    # The best order of the leaves takes cubic time.
    tree = hierarchy.linkage(
        squareform(distances, checks=False), "average", optimal_ordering=len(distances) <= 500
    )
    return hierarchy.leaves_list(tree).astype(np.int64)
