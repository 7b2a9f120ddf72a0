"""Trained weights, and tagging with them.

Weights are integers, so results are the same on every machine and in every order of summation.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..prefetch import prefetch
from .features import Templates, hash_features
from .index import Slots, build_index, find_rows, indexed_keys
from .viterbi import Graph, viterbi

_BLOCK = 256  # Tokens scored at a time: enough for vector instructions, few enough for the cache.


class WeightTable(NamedTuple):
    """One row of weights for each feature: a column for each state, or for each arc. Row 0 is zeros."""

    slots: Slots
    weights: NDArray[np.int16]


class Factor(NamedTuple):
    """The features that score states (emissions), or those that score arcs (transitions)."""

    templates: Templates
    table: WeightTable


def make_table(keys: NDArray[np.uint32], weights: NDArray[np.int16], capacity: int = 0) -> WeightTable:
    rows = np.zeros((max(capacity, len(keys)) + 1, weights.shape[1]), np.int16)
    rows[1 : len(keys) + 1] = weights
    return WeightTable(build_index(keys, capacity), rows)


def widen(table: WeightTable, width: int) -> WeightTable:
    """Add columns of zeros."""
    return WeightTable(table.slots, np.pad(table.weights, ((0, 0), (0, width - table.weights.shape[1]))))


def pack_table(table: WeightTable) -> dict[str, Any]:
    """Most weights are zero, so only the others are stored."""
    weights = table.weights[1:]
    return {
        "keys": indexed_keys(table.slots),
        "width": weights.shape[1],
        "present": np.packbits(weights != 0),
        "values": weights[weights != 0],
    }


def unpack_table(packed: dict[str, Any]) -> WeightTable:
    keys, width = packed["keys"], packed["width"]
    weights = np.zeros((len(keys) + 1, width), np.int16)
    present = np.unpackbits(packed["present"], count=len(keys) * width).view(bool)
    weights[1:].reshape(-1)[np.flatnonzero(present)] = packed["values"]
    return WeightTable(build_index(keys), weights)


def unpack_rows(packed: dict[str, Any], wanted: NDArray[np.uint32]) -> WeightTable:
    """A table of only the `wanted` keys. For a few ads that is far quicker than unpacking all."""
    keys, present, width = packed["keys"], packed["present"], packed["width"]
    wanted = np.sort(wanted, axis=None)
    rows = np.flatnonzero(wanted.take(wanted.searchsorted(keys), mode="clip") == keys)
    bits = rows[:, None] * width + np.arange(width)
    # A value's place is the number of bits that are set before its own.
    rest = present[bits >> 3] << (bits & 7).astype(np.uint8)
    places = np.bitwise_count(present).cumsum(dtype=np.int32)[bits >> 3] - np.bitwise_count(rest)
    weights, is_set = np.zeros(bits.shape, np.int16), rest >= 0x80
    weights[is_set] = packed["values"][places[is_set]]
    return make_table(keys[rows], weights)


@kernel()
def sum_weights(table: WeightTable, keys: NDArray[np.uint32]) -> NDArray[np.int32]:
    """Scores (tokens, columns) from feature `keys` (templates, tokens). Unknown keys add nothing."""
    return _sum_rows(table.weights, find_rows(table.slots, keys.ravel()).reshape(keys.shape))


@kernel(plain=lambda weights, rows: weights[rows].sum(axis=0, dtype=np.int32))
def _sum_rows(weights: NDArray[np.int16], rows: NDArray[np.uint32]) -> NDArray[np.int32]:
    (n_templates, length), width = rows.shape, weights.shape[1]
    scores = np.zeros((length, width), np.int32)
    # Rows are too short to repay a loop each. A few templates at a time also keep their rows in the cache.
    for first in range(0, n_templates, 8):
        group = rows[first : first + 8]
        for row in group.ravel():
            prefetch(weights, row * width)
            prefetch(weights, row * width + width - 1)
        for token in range(length):
            one, two, three, four = _four(group, 0, token)
            five, six, seven, eight = _four(group, 4, token)
            for column in range(width):
                scores[token, column] += (
                    np.int32(weights[one, column])
                    + weights[two, column]
                    + weights[three, column]
                    + weights[four, column]
                    + weights[five, column]
                    + weights[six, column]
                    + weights[seven, column]
                    + weights[eight, column]
                )
    return scores


@kernel(inline="always")
def _four(rows: NDArray[np.uint32], first: int, token: int) -> tuple[Any, ...]:
    """A token's rows for four templates, or the row of zeros where there are fewer."""
    absent, count = np.uint32(0), len(rows) - first
    return (
        rows[first, token] if count > 0 else absent,
        rows[first + 1, token] if count > 1 else absent,
        rows[first + 2, token] if count > 2 else absent,
        rows[first + 3, token] if count > 3 else absent,
    )


@kernel()
def decode(
    graph: Graph, states: Factor, arcs: Factor, columns: NDArray[np.int32], bounds: NDArray[np.int64]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Tag the sequences that `bounds` marks off in `columns` (attributes, tokens).

    Returns two arrays of (tokens, chains): the best states, and their emission scores above state 0's.
    """
    first_state = graph.first_state
    path = np.empty((columns.shape[1], len(first_state) - 1), np.int32)
    leads = np.empty_like(path)
    done = 0
    for last in range(1, len(bounds)):
        start, end = bounds[done], bounds[last]
        if end - start < _BLOCK and last < len(bounds) - 1:
            continue
        block, done = bounds[done : last + 1], last
        emissions = sum_weights(states.table, hash_features(states.templates, columns, block))
        transitions = sum_weights(arcs.table, hash_features(arcs.templates, columns, block))
        viterbi(graph, emissions, transitions, block, path[start:end])
        for token in range(start, end):
            for chain in range(path.shape[1]):
                best = emissions[token - start, first_state[chain] + path[token, chain]]
                leads[token, chain] = best - emissions[token - start, first_state[chain]]
    return path, leads
