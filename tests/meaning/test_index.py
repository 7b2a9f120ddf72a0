import numpy as np
import pytest

from spacy_jobtopics.meaning import index, scoring
from spacy_jobtopics.meaning.encoder import Encoder
from spacy_jobtopics.meaning.index import ConceptIndex
from spacy_jobtopics.meaning.vectors import unit
from spacy_jobtopics.meaning.words import Runs

LABELS = {
    7: ["repair engines", "fix motors"],
    3: ["internet of things"],
    11: ["bake bread", "make loaves", "bread baking"],
    5: ["PostgreSQL"],
}


@pytest.fixture(scope="module")
def concepts():
    return ConceptIndex.of(Encoder.shipped(), [(n, label) for n, own in LABELS.items() for label in own])


def both_ways(kernel):
    return pytest.mark.parametrize("run", [kernel, kernel.interpret], ids=["compiled", "interpreted"])


def test_a_phrase_scores_as_its_three_cosines(concepts):
    encode, found = Encoder.shipped().encode, concepts.nearest(["engine repair"], top=9)
    expected = {}
    for number, own in LABELS.items():
        labels, vector = encode(own), encode(["engine repair"])[0]
        cosines = unit(labels.sum(axis=0)[None])[0] @ vector, labels[0] @ vector, (labels @ vector).max()
        expected[number] = max(index.PHRASE_MIXTURE @ cosines, 0)
    assert found.concepts[0, 0] == 7
    assert dict(zip(found.concepts[0], found.scores[0], strict=True)) == pytest.approx(expected, abs=0.01)


def test_what_is_sure(concepts):
    assert concepts.nearest(["repairing engines", "internet", "dog grooming", ""]).sure.nonzero()[
        0
    ].tolist() == [0]


def test_a_sentence_finds_each_of_its_concepts(concepts):
    found = concepts.nearest(["On some days you will bake bread, and on others you tune PostgreSQL"], top=2)
    assert set(found.concepts[0]) == {5, 11}


def test_results_do_not_depend_on_the_batch(concepts, monkeypatch):
    texts = ["bread", "you will fix the motors of our old delivery vans", "", "sensors on the internet"] * 2
    whole = concepts.nearest(texts, 2)
    monkeypatch.setattr(index, "_BATCH_LINKS", 1)
    monkeypatch.setattr(index, "_BATCH_SCORES", 1)
    np.testing.assert_allclose(concepts.nearest(texts, 2).scores, whole.scores, atol=1e-5)


@both_ways(scoring.highest)
def test_highest_is_a_stable_sort(run):
    scores = np.random.default_rng(0).integers(0, 9, (20, 30)).astype(np.float32)
    expected = [sorted(range(30), key=lambda column: -row[column])[:6] for row in scores]
    assert run(scores, 6).tolist() == expected


@both_ways(scoring.best_parts)
def test_best_parts_against_every_stretch(run):
    random = np.random.default_rng(1)
    table, centres = (random.standard_normal((count, 8), np.float32) for count in (20, 3))
    texts = Runs.of([range(9), range(9, 20)])
    found = zip(*run(table, *texts, *Runs.of([[0, 2], [1]]), centres), strict=True)
    for (first, last, concept), stretch in zip([(0, 9, 0), (0, 9, 2), (9, 20, 1)], found, strict=True):
        cosines = {
            (begin, end): unit(table[begin:end].sum(axis=0)[None])[0] @ centres[concept]
            for begin in range(first, last)
            for end in range(begin + 1, min(begin + scoring.PART_WORDS, last) + 1)
        }
        assert stretch == max(cosines, key=cosines.get)


@both_ways(scoring.echoes)
def test_echoes_by_the_worst_word_and_on_average(run):
    table = np.eye(8, dtype=np.float32)[:3] / 3
    weights, labels = np.array([1, 1, 3], np.float32), Runs.of([[0, 2], [1]])
    pairs = np.array([0, 0]), np.array([0, 0]), np.array([1, 2])
    found = run(9 * table, *Runs.of([[0, 1]]), *pairs, scoring.as_bytes(table), weights, *labels)
    np.testing.assert_allclose(found, [[0, 0.25, 0], [1, 1, 0]], atol=1e-6)


@both_ways(scoring.rivalry)
def test_only_a_better_candidate_on_the_same_words_is_a_rival(run):
    scores = np.array([[0.9, 0.8, 0.7]], np.float32)
    assert run(scores, np.array([[0, 1, 5]]), np.array([[2, 2, 6]])).tolist() == [[0, 0.5, 0]]
