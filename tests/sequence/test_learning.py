from collections import Counter
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from spacy_jobtopics.sequence.brown import brown_paths
from spacy_jobtopics.sequence.features import compile_templates, hash_features
from spacy_jobtopics.sequence.perceptron import STEP, UNKNOWN, Learning, Perceptron
from spacy_jobtopics.sequence.viterbi import Chain, join_chains
from spacy_jobtopics.sequence.weights import Factor, decode, make_table, sum_weights

GRAPH = join_chains([Chain(np.ones((2, 2), bool), np.ones(2, bool), np.ones(2, bool))])
TEMPLATES = [compile_templates([template], ["a"]) for template in ("a", "bias")]


def start(weights=((), ()), keys=((), ()), **learning):
    factors = [
        Factor(templates, make_table(np.array(own, np.uint32), np.array(values, np.int16).reshape(-1, width)))
        for templates, own, values, width in zip(TEMPLATES, keys, weights, (2, 4), strict=True)
    ]
    return Perceptron(GRAPH, *factors, np.ones((2, 2), bool), Learning(**learning), seed=0)


def test_plain_settings_give_collins_averaged_perceptron():
    random = np.random.default_rng(1)
    every = np.arange(4, dtype=np.int32)[None], np.array([0, 4])
    keys = [hash_features(templates, *every) for templates in TEMPLATES]
    # Uneven starting weights rule out ties between paths.
    states, arcs = random.integers(-900, 900, (4, 2)), random.integers(-900, 900, (2, 2))
    perceptron = start((states, arcs), [key[0] for key in keys])
    history = []
    for _ in range(30):
        words, gold = random.integers(0, 4, 3, np.int32), random.integers(0, 2, 3, np.int32)
        perceptron.update(words[None], np.array([0, 3]), gold[:, None])
        guess = max(
            product((0, 1), repeat=3),
            key=lambda path: states[words, path].sum() + sum(arcs[pair] for pair in pairwise(path)),
        )
        for path, step in ((gold, STEP), (np.array(guess), -STEP)):
            np.add.at(states, (words, path), step)
            np.add.at(arcs, (path[:-1], path[1:]), step)
        history.append(np.concatenate([states.ravel(), arcs.ravel()]))
    averaged = [
        sum_weights(table, key).ravel() for table, key in zip(perceptron.average(), keys, strict=True)
    ]
    assert np.concatenate(averaged) == pytest.approx(np.mean(history, axis=0), abs=4.01)


@pytest.mark.parametrize(
    "learning", [{}, {"margin": 5, "miss_margin": 2, "adaptive": True, "admission": 0.5}]
)
def test_a_separable_task_is_learnt_while_the_tables_grow(learning):
    words = np.random.default_rng(0).integers(0, 300, (1, 3000), np.int32)
    bounds, gold = np.arange(0, 3001, 10), (words.T % 2).copy()
    perceptron = start(**learning)
    for _ in range(15):
        perceptron.update(words, bounds, gold, 0.1)
    path, _ = decode(GRAPH, *map(Factor, TEMPLATES, perceptron.average()), words, bounds)
    assert (path == gold).mean() > 0.99


def test_unknown_states_teach_nothing():
    perceptron = start(margin=3)
    words = np.arange(5, dtype=np.int32)[None]
    assert perceptron.update(words, np.array([0, 5]), np.full((5, 1), UNKNOWN, np.int32)) == 0
    assert [len(table.weights) for table in perceptron.average()] == [1, 1]


def information(bigrams, clusters):
    place = {word: number for number, cluster in enumerate(clusters) for word in cluster}
    cells = Counter((place[a], place[b]) for a, b in bigrams if a in place and b in place)
    left, right = (Counter(cell[side] for cell in cells.elements()) for side in (0, 1))
    return sum(n * np.log(n * cells.total() / (left[a] * right[b])) for (a, b), n in cells.items())


@pytest.mark.parametrize("seed", range(4))
def test_brown_clusters_match_merging_by_direct_calculation(seed):
    bigrams = np.random.default_rng(seed).integers(0, 10, (400, 2))
    clusters = []
    for word in range(10):
        clusters.append(frozenset([word]))
        if len(clusters) > 4:
            merged = (
                [c for c in clusters if c not in (a, b)] + [a | b] for a, b in combinations(clusters, 2)
            )
            clusters = max(merged, key=lambda option: information(bigrams.tolist(), option))
    paths = brown_paths(bigrams, 10, 4)
    assert {frozenset(w for w in range(10) if paths[w] == path) for path in paths} == set(clusters)
    assert not any(a.startswith(b) or b.startswith(a) for a, b in combinations(set(paths), 2))
