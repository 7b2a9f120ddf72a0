"""Trained weights, and tagging with them.

Weights are integers, so results are the same on every machine and in every order of summation.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .features import Templates, hash_features
from .index import build_index, find_slot, indexed_keys
from .viterbi import Graph, viterbi


class Table(NamedTuple):
    """One row of weights for each feature: a column for each state, or for each arc. Row 0 is zeros."""

    slots: NDArray[np.int64]
    weights: NDArray[np.int16]


class Factor(NamedTuple):
    """The features that score states (emissions), or those that score arcs (transitions)."""

    templates: Templates
    table: Table


def make_table(keys: NDArray[np.integer], weights: NDArray[np.int16], capacity: int = 0) -> Table:
    rows = np.zeros((max(capacity, len(keys)) + 1, weights.shape[1]), np.int16)
    rows[1 : len(keys) + 1] = weights
    return Table(build_index(keys, capacity), rows)


def widen(table: Table, width: int) -> Table:
    """Add columns of zeros."""
    return Table(table.slots, np.pad(table.weights, ((0, 0), (0, width - table.weights.shape[1]))))


def pack_table(table: Table) -> dict[str, Any]:
    """Most weights are zero, so only the others are stored."""
    weights = table.weights[1:]
    return {
        "keys": indexed_keys(table.slots).astype(np.uint32),
        "width": weights.shape[1],
        "present": np.packbits(weights != 0),
        "values": weights[weights != 0],
    }


def unpack_table(packed: dict[str, Any]) -> Table:
    weights = np.zeros((len(packed["keys"]), packed["width"]), np.int16)
    present = np.unpackbits(packed["present"], count=weights.size).view(bool)
    weights.reshape(-1)[np.flatnonzero(present)] = packed["values"]
    return make_table(packed["keys"], weights)


@kernel()
def sum_weights(table: Table, keys: NDArray[np.int64]) -> NDArray[np.int32]:
    """Scores (tokens, columns) from feature `keys` (tokens, templates). Unknown keys add nothing."""
    slots, weights = table
    scores = np.zeros((len(keys), weights.shape[1]), np.int32)
    rows = np.empty(keys.shape[1], np.uint64)
    for token in range(len(keys)):
        found = 0
        for template in range(keys.shape[1]):
            row = slots[find_slot(slots, keys[token, template]), 1]
            rows[found] = row
            found += row != 0
        for feature in range(found):
            for column in range(weights.shape[1]):
                scores[token, column] += weights[rows[feature], column]
    return scores


@kernel()
def factor_keys(factor: Factor, columns: NDArray[np.int32], start: int, end: int) -> NDArray[np.int64]:
    """Feature keys (tokens, templates) of one sequence; a single row if no template reads a token."""
    if len(factor.templates.parts) == 0:
        end = start + 1
    keys = np.empty((end - start, len(factor.templates.seeds)), np.int64)
    hash_features(factor.templates, columns, start, end, keys)
    return keys


@kernel()
def decode(
    graph: Graph, states: Factor, arcs: Factor, columns: NDArray[np.int32], bounds: NDArray[np.int64]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Tag the sequences that `bounds` marks off in `columns` (attributes, tokens).

    Returns two arrays of (tokens, chains): the best states, and their emission scores above state 0's.
    """
    n_chains = len(graph.first_state) - 1
    path = np.empty((columns.shape[1], n_chains), np.int32)
    leads = np.empty((columns.shape[1], n_chains), np.int32)
    for sequence in range(len(bounds) - 1):
        start, end = bounds[sequence], bounds[sequence + 1]
        emissions = sum_weights(states.table, factor_keys(states, columns, start, end))
        transitions = sum_weights(arcs.table, factor_keys(arcs, columns, start, end))
        viterbi(graph, emissions, transitions, path[start:end])
        for token in range(start, end):
            for chain in range(n_chains):
                first = graph.first_state[chain]
                best = emissions[token - start, first + path[token, chain]]
                leads[token, chain] = best - emissions[token - start, first]
    return path, leads
