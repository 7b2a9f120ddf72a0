"""The topics of one model that are kept, joined or split in another (Cardenas and others, 2018)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..errors import InputError
from .model import Floats, TopicModel

MIN_SHARE = 0.3
CHANGES = ("joined", "split", "kept", "regrouped", "lost", "new")


class Change(NamedTuple):
    kind: str  # One of CHANGES.
    before: list[int]
    after: list[int]
    share: float  # Of all documents, those that these topics have in both models.


def flows(before: TopicModel, after: TopicModel) -> Floats:
    """The share of documents with each pair of main topics, among those that have one in both models."""
    if len(before.lengths) != len(after.lengths):
        raise InputError(
            f"Topics are aligned through their documents, "
            f"and the models have {len(before.lengths):,} and {len(after.lengths):,}."
        )
    ours, theirs = before.main_topics, after.main_topics
    both = (ours >= 0) & (theirs >= 0)
    if not both.any():
        raise InputError("Topics are aligned through their documents, and none has a topic in both models.")
    table = np.zeros((before.n_topics, after.n_topics))
    np.add.at(table, (ours[both], theirs[both]), 1 / both.sum())
    return table


def align(before: TopicModel, after: TopicModel) -> list[Change]:
    """For two models of the same documents, whose vocabularies may differ. Every topic is in one change.

    Two topics are linked when each has MIN_SHARE of the other's documents, or one has most of the other's.
    """
    table = flows(before, after)
    gone, come = _shares(table), _shares(table.T).T
    links = (np.minimum(gone, come) >= MIN_SHARE) | (np.maximum(gone, come) > 0.5)
    graph = sparse.block_array([[None, sparse.csr_array(links)], [sparse.csr_array(links.T), None]])
    count, groups = connected_components(graph, directed=False)
    changes = []
    for group in range(count):
        ours, theirs = (
            np.flatnonzero(side == group).tolist() for side in np.split(groups, [before.n_topics])
        )
        share = float(table[ours][:, theirs].sum())
        changes.append(Change(_kind(len(ours), len(theirs)), ours, theirs, share))
    return sorted(changes, key=lambda change: (CHANGES.index(change.kind), -change.share))


def _shares(table: Floats) -> NDArray[np.float64]:
    return table / np.maximum(table.sum(axis=1, keepdims=True), 1e-300)


def _kind(before: int, after: int) -> str:
    if not before or not after:
        return "lost" if before else "new"
    if before == 1:
        return "kept" if after == 1 else "split"
    return "joined" if after == 1 else "regrouped"
