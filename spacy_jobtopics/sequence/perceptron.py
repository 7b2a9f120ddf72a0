"""The averaged structured perceptron (Collins 2002), with a margin, feature dropout and adaptive steps.

With all three off it is the plain algorithm.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .features import hash_features
from .index import add_rows, indexed_keys
from .viterbi import Graph, viterbi
from .weights import Factor, WeightTable, make_table, sum_weights

STEP = 64  # A whole update, in integer weights.
_GRAIN = 8  # Averages are multiples of this, which halves their size on disk.
_SETTLED = 16  # The updates credited to weights that training resumes from, so that they move slowly.
UNKNOWN = -1  # A gold state that was not annotated: it is neither rewarded nor punished.
_DROPPED = 0  # The key of hidden features. It never gets a row.
_LIMIT = 32000


class Learning(NamedTuple):
    """The learner's settings, in whole updates."""

    margin: float = 0  # How far a gold state must beat every other.
    miss_margin: float = 0  # How much further it must beat state 0, which trades precision for recall.
    # A weight's nth update is 1/sqrt(n), as in AdaGrad: common features settle while rare ones still learn.
    adaptive: bool = False
    # The chance that a mistake gives a new feature a row. Features seen once or twice then seldom get one.
    admission: float = 1
    min_weight: float = 0  # A feature is dropped if none of its averaged weights is this large.


class _Trainee(NamedTuple):
    factor: Factor
    learns: NDArray[np.bool_]  # (templates, columns): the weights that a template may change
    history: NDArray[np.float32]  # The sum of every update times its time; gives the average in one pass.
    updates: NDArray[np.uint16]  # How often each weight has changed; stays 0 without adaptive steps.
    adaptive: bool
    admission: float
    size: NDArray[np.int64]  # (1,): features in use


class Perceptron:
    """Learns from batches of sequences, starting from the weights in `states` and `arcs`."""

    def __init__(
        self,
        graph: Graph,
        states: Factor,
        arcs: Factor,
        learns: NDArray[np.bool_],
        learning: Learning,
        seed: int,
    ) -> None:
        """`learns` is (state templates + arc templates, states): which templates each state uses."""
        self.graph, self.learning = graph, learning
        split = len(states.templates.seeds)
        self._factors = [
            _start(states, learns[:split], learning),
            _start(arcs, np.ascontiguousarray(learns[split:, graph.targets]), learning),
        ]
        self._random = np.random.default_rng(seed)
        self._time = 0

    def update(
        self,
        columns: NDArray[np.int32],
        bounds: NDArray[np.int64],
        gold: NDArray[np.int32],
        dropout: float = 0,
    ) -> int:
        """Learn from each sequence once, in random order, and return the number of wrong states.

        `gold` is (tokens, chains), and `dropout` the share of state features to hide.
        """
        order = self._random.permutation(len(bounds) - 1)
        costs = (round(self.learning.margin * STEP), round(self.learning.miss_margin * STEP))
        longest = int(np.diff(bounds).max(initial=0))
        mistakes = 0
        while len(order):
            self._factors = [_with_room(trainee, longest) for trainee in self._factors]
            seed = int(self._random.integers(1, 1 << 31))
            done, wrong = _learn(
                self.graph,
                *self._factors,
                columns,
                bounds,
                order,
                gold,
                costs,
                float(dropout),
                seed,
                self._time,
            )
            order, self._time, mistakes = order[done:], self._time + done, mistakes + wrong
        return mistakes

    def average(self) -> tuple[WeightTable, WeightTable]:
        """The averaged state and arc tables."""
        floor = self.learning.min_weight * STEP
        states, arcs = (_average(trainee, self._time, floor) for trainee in self._factors)
        return states, arcs


def _start(factor: Factor, learns: NDArray[np.bool_], learning: Learning) -> _Trainee:
    table = WeightTable(factor.table.slots.copy(), factor.table.weights.copy())
    history = np.zeros(table.weights.shape, np.float32)
    updates = (table.weights != 0) * np.uint16(_SETTLED * learning.adaptive)
    size = np.array([len(history) - 1])
    return _Trainee(
        Factor(factor.templates, table),
        learns,
        history,
        updates,
        bool(learning.adaptive),
        float(learning.admission),
        size,
    )


def _with_room(trainee: _Trainee, tokens: int) -> _Trainee:
    """Make sure that every feature of a sequence of `tokens` could be added."""
    (templates, table), size = trainee.factor, int(trainee.size[0])
    needed = size + tokens * len(templates.seeds)
    if needed < len(table.weights):
        return trainee
    table = make_table(indexed_keys(table.slots), table.weights[1 : size + 1], capacity=2 * needed)
    # Zeros cost no memory until they are written to.
    history, updates = np.zeros(table.weights.shape, np.float32), np.zeros(table.weights.shape, np.uint16)
    history[: size + 1], updates[: size + 1] = trainee.history[: size + 1], trainee.updates[: size + 1]
    return trainee._replace(factor=Factor(templates, table), history=history, updates=updates)


def _average(trainee: _Trainee, time: int, floor: float) -> WeightTable:
    table, size = trainee.factor.table, int(trainee.size[0])
    averaged = _subtract_history(table.weights[1 : size + 1], trainee.history[1:], max(time, 1))
    keys = indexed_keys(table.slots)
    kept = np.flatnonzero(np.abs(averaged).max(axis=1) >= max(floor, 1))
    kept = kept[np.argsort(keys[kept])]  # Sorted keys index faster when loaded.
    return make_table(keys[kept], averaged[kept])


@kernel()
def _subtract_history(
    weights: NDArray[np.int16], history: NDArray[np.float32], time: int
) -> NDArray[np.int16]:
    averaged = np.zeros(weights.shape, np.int16)
    for row in range(len(weights)):
        for column in range(weights.shape[1]):
            mean = weights[row, column] - history[row, column] / time
            averaged[row, column] = np.rint(mean / _GRAIN) * _GRAIN
    return averaged


@kernel()
def _learn(
    graph: Graph,
    states: _Trainee,
    arcs: _Trainee,
    columns: NDArray[np.int32],
    bounds: NDArray[np.int64],
    order: NDArray[np.int64],
    gold: NDArray[np.int32],
    costs: tuple[int, int],
    dropout: float,
    random: int,
    time: int,
) -> tuple[int, int]:
    """Learn the sequences in `order` until a table may overflow. Returns sequences done, and mistakes."""
    first_state = graph.first_state
    n_chains = len(first_state) - 1
    mistakes = 0
    for done in range(len(order)):
        sequence = bounds[order[done] : order[done] + 2]
        start, end = sequence
        state_keys = hash_features(states.factor.templates, columns, sequence)
        arc_keys = hash_features(arcs.factor.templates, columns, sequence)
        if states.size[0] + state_keys.size >= len(states.history):
            return done, mistakes
        if arcs.size[0] + arc_keys.size >= len(arcs.history):
            return done, mistakes
        random = _drop(state_keys.reshape(-1), dropout, random)
        emissions = sum_weights(states.factor.table, state_keys)
        right = gold[start:end]
        for token in range(end - start):
            for chain in range(n_chains):
                if right[token, chain] != UNKNOWN:
                    emissions[token, first_state[chain] + right[token, chain]] -= costs[0]
                if right[token, chain] > 0:
                    emissions[token, first_state[chain]] += costs[1]
        path = np.empty((end - start, n_chains), np.int32)
        viterbi(graph, emissions, sum_weights(arcs.factor.table, arc_keys), sequence, path)
        for token in range(end - start):
            for chain in range(n_chains):
                if right[token, chain] == UNKNOWN:
                    continue
                first = first_state[chain]
                good, bad = first + right[token, chain], first + path[token, chain]
                if good != bad:
                    mistakes += 1
                    _shift(states, state_keys, token, good, bad, time + done)
                if token and right[token - 1, chain] != UNKNOWN:
                    good = graph.arc_numbers[first + right[token - 1, chain], good]
                    bad = graph.arc_numbers[first + path[token - 1, chain], bad]
                    if good != bad and good >= 0:
                        _shift(arcs, arc_keys, min(token, arc_keys.shape[1] - 1), good, bad, time + done)
    return len(order), mistakes


@kernel()
def _drop(keys: NDArray[np.uint32], share: float, random: int) -> int:
    """Hide a share of the keys with a linear congruential generator, and return its new state."""
    threshold = int(share * (1 << 31))
    for position in range(len(keys)):
        random = (random * 1103515245 + 12345) & 0x7FFFFFFF
        keys[position] *= random >= threshold
    return random


@kernel()
def _shift(trainee: _Trainee, keys: NDArray[np.uint32], token: int, good: int, bad: int, time: int) -> None:
    """Move one token's features towards column `good` and away from `bad`. Both are in one chain."""
    (_, (slots, weights)), learns, history, updates, adaptive, admission, size = trainee
    changing, count = np.empty(len(keys), np.uint32), 0
    for template in range(len(keys)):
        changing[count] = keys[template, token]
        count += keys[template, token] != _DROPPED and learns[template, good]
    for row in add_rows(slots, changing[:count], size, admission, time):
        if row == 0:
            continue
        for column, whole in ((good, STEP), (bad, -STEP)):
            step = round(whole / np.sqrt(np.float32(updates[row, column] + 1)))
            if abs(weights[row, column] + step) < _LIMIT:
                updates[row, column] += adaptive and abs(step) > 1
                weights[row, column] += step
                history[row, column] += step * time
