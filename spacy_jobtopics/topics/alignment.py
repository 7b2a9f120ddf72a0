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

    A topic is linked to the one in the other model with the most of its documents, if over MIN_SHARE of them.
    """
    table = flows(before, after)
    links = _main_links(table) | _main_links(table.T).T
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


def _main_links(table: Floats) -> NDArray[np.bool_]:
    largest = np.arange(table.shape[1]) == table.argmax(axis=1)[:, None]
    return largest & (table > MIN_SHARE * table.sum(axis=1, keepdims=True))


def _kind(before: int, after: int) -> str:
    if not before or not after:
        return "lost" if before else "new"
    if before == 1:
        return "kept" if after == 1 else "split"
    return "joined" if after == 1 else "regrouped"
