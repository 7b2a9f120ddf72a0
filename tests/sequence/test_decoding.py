from itertools import pairwise, product

import numpy as np
import pytest

from spacy_jobtopics.errors import InputError
from spacy_jobtopics.search import find_keys
from spacy_jobtopics.sequence.features import compile_templates, hash_features
from spacy_jobtopics.sequence.index import add_rows, build_index, find_rows, indexed_keys
from spacy_jobtopics.sequence.schemes import SCHEMES, find_spans
from spacy_jobtopics.sequence.viterbi import Chain, join_chains, viterbi
from spacy_jobtopics.sequence.weights import make_table, pack_table, sum_weights, unpack_rows, unpack_table

COMPLETE = Chain(np.ones((4, 4), bool), np.ones(4, bool), np.ones(4, bool))


def path_score(graph, first, states, emissions, transitions):
    states = [first + state for state in states]
    arcs = [graph.arc_numbers[pair] for pair in pairwise(states)]
    if min(arcs, default=0) < 0 or not graph.can_start[states[0]] or not graph.can_end[states[-1]]:
        return -np.inf
    moves = sum(transitions[token, arc] for token, arc in enumerate(arcs, 1))
    return moves + sum(emissions[token, state] for token, state in enumerate(states))


@pytest.mark.parametrize("run", [viterbi, viterbi.interpret], ids=["compiled", "interpreted"])
@pytest.mark.parametrize("chains", [[SCHEMES["BIO"].chain(), SCHEMES["BILOU"].chain()], [COMPLETE]])
@pytest.mark.parametrize("seed", range(8))
def test_viterbi_finds_the_best_of_all_paths(run, chains, seed):
    random, graph, bounds = np.random.default_rng(seed), join_chains(chains), np.array([0, 1, 5, 8])
    emissions = random.integers(-30, 30, (8, len(graph.can_start)), np.int32)
    transitions = random.integers(-9, 9, (1 if seed % 2 else 8, len(graph.sources)), np.int32)
    path = np.empty((8, len(chains)), np.int32)
    run(graph, emissions, transitions, bounds, path)
    transitions = np.broadcast_to(transitions, (8, len(graph.sources)))
    for (start, end), (number, chain) in product(pairwise(bounds), enumerate(chains)):
        first, scores = graph.first_state[number], (emissions[start:end], transitions[start:end])
        every = product(range(len(chain.allowed)), repeat=end - start)
        best = max(path_score(graph, first, states, *scores) for states in every)
        assert path_score(graph, first, path[start:end, number], *scores) == best


@pytest.mark.parametrize("scheme", SCHEMES.values())
def test_spans_survive_encoding(scheme):
    spans = [(0, 0, 1), (0, 1, 4), (0, 4, 6), (1, 2, 3), (1, 5, 7)]
    path = np.zeros((7, 2), np.int32)
    for chain, start, end in spans:
        scheme.encode(path[:, chain], start, end)
    assert sorted(find_spans(scheme, path)) == spans
    assert scheme.chain().allowed[path[:-1], path[1:]].all()


@pytest.mark.parametrize("low", [0, 2**32 - 60], ids=["spread", "all in the last slot"])
def test_the_index_acts_like_a_dict(low):
    keys = np.random.default_rng(0).integers(low, 2**32, 80, np.uint32)
    first = np.unique(keys[:30])
    slots, size = build_index(first, 80), np.array([len(first)])
    expected = {key: row for row, key in enumerate(first.tolist(), 1)}
    for run in (find_rows, find_rows.interpret):
        assert run(slots, keys).tolist() == [expected.get(key, 0) for key in keys.tolist()]
    rows = add_rows(slots, keys, size, 1.0, 0)
    assert rows.tolist() == [expected.setdefault(key, len(expected) + 1) for key in keys.tolist()]
    assert indexed_keys(slots).tolist() == list(expected)


@pytest.mark.parametrize("size", [0, 1, 2, 7, 64])
def test_sorted_keys_are_found_at_their_first_place(size):
    keys, wanted = np.sort(np.random.default_rng(size).integers(1, 60, size, np.uint32)), np.arange(62)
    expected = [keys.tolist().index(key) if key in keys else -1 for key in wanted]
    assert find_keys(keys, wanted).tolist() == find_keys.interpret(keys, wanted).tolist() == expected


def test_keys_are_equal_exactly_where_the_features_are():
    columns = np.random.default_rng(0).integers(0, 3, (2, 40), np.int32)
    bounds = np.array([3, 4, 6, 20, 40])
    templates = [[("a", -2)], [("a", 0), ("b", 1)], [("b", -1), ("b", 0), ("a", 3)], []]
    names = ["|".join(f"{name}[{offset}]" for name, offset in parts) or "bias" for parts in templates]
    keys = hash_features(compile_templates(names, ["a", "b"]), columns, bounds)
    assert np.array_equal(
        hash_features.interpret(compile_templates(names, ["a", "b"]), columns, bounds), keys
    )
    features = [
        (number, *(columns["ab".index(a), token + o] if start <= token + o < end else None for a, o in parts))
        for number, parts in enumerate(templates)
        for start, end in pairwise(bounds)
        for token in range(start, end)
    ]
    pairs = set(zip(features, keys.ravel().tolist(), strict=True))
    assert len(pairs) == len(set(features)) == len(set(keys.ravel().tolist()))


def test_a_malformed_template_is_named():
    with pytest.raises(InputError, match=r"a\[x\]"):
        compile_templates(["a[x]"], ["a"])


@pytest.mark.parametrize("templates", [1, 7, 8, 21])
def test_scores_are_sums_of_known_rows_also_after_saving(templates):
    random = np.random.default_rng(0)
    known = np.arange(0, 40, 2, dtype=np.uint32) * np.uint32(100_000_007)
    weights = random.integers(-3, 3, (20, 5), np.int16) * np.int16(10_000)
    keys = random.integers(0, 40, (templates, 9), np.uint32) * np.uint32(100_000_007)
    rows = dict(zip(known.tolist(), weights.astype(int), strict=True))
    expected = [sum(rows.get(key, np.zeros(5)) for key in token) for token in keys.T.tolist()]
    packed = pack_table(make_table(known, weights))
    table = unpack_table(packed)
    assert np.array_equal(sum_weights(unpack_rows(packed, keys), keys), expected)
    assert np.array_equal(sum_weights(table, keys), expected)
    assert np.array_equal(sum_weights.interpret(table, keys), expected)
