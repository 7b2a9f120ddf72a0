"""First-order Viterbi decoding of several independent chains in one pass."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from ..offsets import offsets_of

_IMPOSSIBLE = -(1 << 60)
_STATE_BITS = 16  # A score carries its source state in its low bits, so one `max` picks both.


class Chain(NamedTuple):
    """The states of one chain, numbered from 0, and the moves between them."""

    allowed: NDArray[np.bool_]  # (states, states): from, to
    can_start: NDArray[np.bool_]
    can_end: NDArray[np.bool_]


class Graph(NamedTuple):
    """Chains side by side. States and arcs are numbered across chains, in chain order."""

    first_state: NDArray[np.int64]  # (chains + 1,)
    sources: NDArray[np.uint32]  # (arcs,)
    targets: NDArray[np.uint32]
    arc_numbers: NDArray[np.int32]  # (states, states); -1 where there is no arc
    can_start: NDArray[np.bool_]
    can_end: NDArray[np.bool_]


def join_chains(chains: Sequence[Chain]) -> Graph:
    first_state = offsets_of([len(chain.allowed) for chain in chains])
    allowed = np.zeros((first_state[-1], first_state[-1]), bool)
    for chain, start, end in zip(chains, first_state, first_state[1:], strict=False):
        allowed[start:end, start:end] = chain.allowed
    sources, targets = np.nonzero(allowed)
    arc_numbers = np.full(allowed.shape, -1, np.int32)
    arc_numbers[sources, targets] = np.arange(len(sources))
    return Graph(
        first_state,
        sources.astype(np.uint32),
        targets.astype(np.uint32),
        arc_numbers,
        np.concatenate([chain.can_start for chain in chains]),
        np.concatenate([chain.can_end for chain in chains]),
    )


@kernel(
    plain=lambda arriving, scores, sources, targets, transitions, row, first, end: np.maximum.at(
        arriving,
        targets[first:end],
        scores[sources[first:end]] + (transitions[row, first:end].astype(np.int64) << _STATE_BITS),
    ),
    **NO_ALLOCATION,
)
def _relax(
    arriving: NDArray[np.int64],
    scores: NDArray[np.int64],
    sources: NDArray[np.uint32],
    targets: NDArray[np.uint32],
    transitions: NDArray[np.int32],
    row: int,
    first: int,
    end: int,
) -> None:
    """Raise each state's `arriving` score to the best that arcs `first` to `end` give it."""
    for arc in range(np.uint64(first), np.uint64(end)):
        score = scores[sources[arc]] + (np.int64(transitions[row, arc]) << _STATE_BITS)
        arriving[targets[arc]] = max(arriving[targets[arc]], score)


@kernel()
def viterbi(
    graph: Graph,
    emissions: NDArray[np.int32],
    transitions: NDArray[np.int32],
    bounds: NDArray[np.int64],
    path: NDArray[np.int32],
) -> None:
    """Fill `path` (tokens, chains) with each chain's best states, numbered within the chain.

    `emissions` is (tokens, states). `transitions` is (tokens, arcs) and scores the move into each token;
    a single row serves for all tokens. `bounds` marks off the sequences, counting from its first value.
    """
    first_state, sources, targets, _, can_start, can_end = graph
    n_states = len(can_start)
    # Where every move is allowed, a state further behind the best than a move can gain is on no best path.
    complete = len(sources) == n_states * n_states
    reach = (np.int64(transitions.max()) - transitions.min() + 1) << _STATE_BITS if complete else 0
    origins = np.empty((len(path), n_states), np.uint16)
    scores = np.empty(n_states, np.int64)
    arriving = np.empty(n_states, np.int64)
    for sequence in range(len(bounds) - 1):
        start, end = bounds[sequence] - bounds[0], bounds[sequence + 1] - bounds[0]
        for state in range(n_states):
            arriving[state] = 0 if can_start[state] else _IMPOSSIBLE
        for token in range(start, end):
            row = min(token, len(transitions) - 1)
            if token > start and not complete:
                _relax(arriving, scores, sources, targets, transitions, row, 0, len(sources))
            elif token > start:
                floor = scores.max() - reach
                for state in range(n_states):
                    if scores[state] >= floor:
                        first = state * n_states
                        _relax(arriving, scores, sources, targets, transitions, row, first, first + n_states)
            for state in range(n_states):
                origin = arriving[state] & ((1 << _STATE_BITS) - 1)
                origins[token, state] = origin
                gain = np.int64(emissions[token, state]) << _STATE_BITS
                scores[state] = arriving[state] - origin + gain + state
                arriving[state] = _IMPOSSIBLE
        for chain in range(len(first_state) - 1):
            best = -1
            for state in range(first_state[chain], first_state[chain + 1]):
                if can_end[state] and (best < 0 or scores[state] > scores[best]):
                    best = state
            for token in range(end - 1, start - 1, -1):
                path[token, chain] = best - first_state[chain]
                best = int(origins[token, best])
