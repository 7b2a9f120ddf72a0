import numpy as np
import pytest

from spacy_jobtopics.meaning.network import Inputs, Network
from spacy_jobtopics.meaning.network_training import fit_network, gradients
from spacy_jobtopics.meaning.training import Lesson, Trainer, contrast
from spacy_jobtopics.meaning.vectors import unit
from spacy_jobtopics.meaning.words import Runs


def numeric_gradient(loss, array):
    slopes = np.zeros_like(array)
    for place in np.ndindex(array.shape):
        for sign in (1, -1):
            array[place] += sign * 1e-6
            slopes[place] += sign * loss() / 2e-6
            array[place] -= sign * 1e-6
    return slopes


def test_the_contrastive_gradient():
    sums, related = np.random.default_rng(0).standard_normal((8, 5)), np.eye(4, dtype=bool)
    related[0, 1] = True
    expected = numeric_gradient(lambda: contrast(sums, related)[0], sums)
    np.testing.assert_allclose(contrast(sums, related)[1], expected, atol=1e-5)


def test_the_networks_gradients():
    normal = np.random.default_rng(0).standard_normal
    layers, added = [normal((3, 5)), normal(5), normal((5, 4)), normal(4)], normal((3, 5))
    arguments = layers, normal((3, 3)), added, 2.0 * (normal((3, 5)) > -1), Runs.of([[1], [], [0, 3]])
    _, slopes, back = gradients(*arguments)
    for array, slope in zip([*layers, added], [*slopes, back], strict=True):
        np.testing.assert_allclose(
            slope, numeric_gradient(lambda: gradients(*arguments)[0], array), atol=1e-5
        )


def test_training_draws_synonyms_together():
    groups = [["weld", "soldar"], ["cook", "guisar"], ["drive", "conducir"], ["teach", "enseñar"]]
    words = ["weld", "soldar", "cook", "guisar", "drive", "conducir", "teach", "ensenar"]
    trainer = Trainer(words, unit(np.random.default_rng(0).standard_normal((8, 16), np.float32)))
    trainer.train([Lesson(groups, groups, 1)], 40)
    first, second = (trainer.encoder().encode(side) for side in zip(*groups, strict=True))
    assert (first @ second.T).argmax(axis=1).tolist() == [0, 1, 2, 3]
    assert (first @ second.T).diagonal().min() > 0.4


def test_a_network_settles_partial_labels_and_learns_doubt():
    kinds = np.arange(40) % 4
    inputs = Inputs(np.eye(4, dtype=np.float32)[kinds], Runs.of([[100 + kind] for kind in kinds]))
    # The first kind is labelled `0 or 1` and `0 or 2` in turn, and the last has no class.
    allowed = Runs.of([[[0, 1 + row // 4 % 2], [1], [2], []][kind] for row, kind in enumerate(kinds)])
    network = fit_network(inputs, allowed, np.ones(40, np.float32), 3, steps=150, features=9)
    chances = np.exp(Network.from_list(network.to_list()).log_chances(inputs))[:4]
    assert chances[:3].diagonal().min() > 0.85
    assert chances[3] == pytest.approx(1 / 3, abs=0.1)
