from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from spacy_jobtopics import InputError, fit_lda
from spacy_jobtopics.analysis.shards.executor import executor
from spacy_jobtopics.paper.comparison import Interval, random_sample
from spacy_jobtopics.topics.agreement import adjusted_mutual_information
from spacy_jobtopics.topics.alignment import align
from spacy_jobtopics.topics.choice import choose_topics
from spacy_jobtopics.topics.corpus import Corpus
from spacy_jobtopics.topics.profiles import group_profiles, hellinger
from spacy_jobtopics.topics.quality import completion_perplexity, diversity, halves, stability
from spacy_jobtopics.topics.search import Setting, cross_validate


def test_halves_part_each_document(plant):
    corpus, _ = plant(3, documents=30, length=3)
    seen, unseen = halves(corpus)
    assert (seen.counts() + unseen.counts() != corpus.counts()).nnz == 0
    assert (unseen.lengths == corpus.lengths // 2).all()


def test_perplexity_by_hand():
    seen, unseen = (Corpus.of(documents).translate(["a", "b"]) for documents in ([["a", "a"]], [["a", "b"]]))
    # Each topic has one word, so two tokens of `a` give the shares (2 + 1) / 4 and 1 / 4.
    assert completion_perplexity(np.eye(2), 1, seen, unseen) == pytest.approx((0.75 * 0.25) ** -0.5)


def test_stability_pairs_topics_one_to_one():
    topics = np.array([[0.5, 0.5, 0, 0], [0, 0, 0.5, 0.5]])
    assert stability(topics, [topics[::-1]]) == pytest.approx([1, 1])
    assert stability(topics, [topics, topics[[0, 0]]]) == pytest.approx([1, 0.5])
    assert diversity([["a", "b"], ["a", "c"]]) == 0.75


@pytest.mark.parametrize("n_topics", [2, 4, 9, 17])
def test_the_true_number_of_topics_is_chosen(plant, n_topics):
    assert choose_topics(plant(n_topics, documents=60 * n_topics, seed=n_topics)[0], most=25) == n_topics


@pytest.mark.parametrize("documents", [[], [["a"]] * 50, [["a", "b"]] * 3, [["a", "a"]] * 50])
def test_the_choice_copes_with_next_to_nothing(documents):
    assert choose_topics(documents) == 2


def test_a_search_finds_the_best_setting_and_resumes(plant, tmp_path):
    corpus, _ = plant(4, documents=150)
    settings = [Setting(count, iterations=60) for count in (2, 4, 30)]
    ran = []

    def interrupted(function, trials):
        for trial in trials:
            ran.append(trial)
            if len(ran) == 5:
                raise KeyboardInterrupt
            yield function(trial)

    with pytest.raises(KeyboardInterrupt):
        cross_validate(corpus, settings, 3, map=interrupted, cache=tmp_path)
    next(tmp_path.iterdir()).write_bytes(b"damaged")
    resumed = cross_validate(corpus, settings, 3, map=interrupted, cache=tmp_path)
    assert len(ran) == 5 + 6
    with executor(2) as mapper:
        fresh = cross_validate(corpus, settings, 3, map=mapper)
    for one, other in zip(resumed, fresh, strict=True):
        assert (one.perplexities == other.perplexities).all() and one.topics == other.topics
    assert min(fresh, key=lambda result: result.perplexities.mean()).setting.n_topics == 4
    cross_validate(corpus.select(np.arange(149)), settings[:1], 3, map=interrupted, cache=tmp_path)
    assert len(ran) == 5 + 6 + 3


def test_a_search_needs_a_document_for_each_fold():
    with pytest.raises(InputError, match="10 folds"):
        cross_validate([["a", "b"]] * 4, [Setting(2)])


def test_profiles_count_an_ad_in_each_group_and_skip_empty_ads():
    shares = np.array([[1, 0], [0, 1], [0.5, 0.5], [0.9, 0.1], [0.1, 0.9]])
    groups = [["civil", "mining", "civil"], ["mining"], ["civil", "none"], "roads", "systems"]
    names, sizes, means = group_profiles(shares, np.array([3, 3, 0, 3, 3]), groups)
    assert names in (["civil", "roads", "mining", "systems"], ["systems", "mining", "roads", "civil"])
    assert dict(zip(names, sizes, strict=True)) == {"civil": 1, "roads": 1, "mining": 2, "systems": 1}
    assert means[names.index("civil")].tolist() == [1, 0] and means[names.index("mining")].tolist() == [
        0.5,
        0.5,
    ]
    assert hellinger(shares[:3])[0] == pytest.approx([0, 1, np.sqrt(1 - np.sqrt(0.5))])


def test_alignment_names_each_change():
    model = fit_lda([["a"]] * 60, 5, iterations=1)
    before = replace(model, doc_topic=np.eye(5)[np.repeat([0, 1, 2, 2, 3, 3], 10)])
    after = replace(model, doc_topic=np.eye(5)[np.repeat([4, 4, 0, 1, 2, 2], 10)])
    assert [change[:3] for change in align(before, after)] == [
        ("joined", [0, 1], [4]),
        ("split", [2], [0, 1]),
        ("kept", [3], [2]),
        ("lost", [4], []),
        ("new", [], [3]),
    ]


def test_agreement_matches_the_mean_over_all_permutations():
    def information(first, second):
        joint = np.histogram2d(first, second, bins=[range(4)] * 2)[0] / len(first)
        independent = np.outer(joint.sum(axis=1), joint.sum(axis=0))
        return (joint[joint > 0] * np.log(joint[joint > 0] / independent[joint > 0])).sum()

    first, second = (0, 0, 0, 1, 1, 2, 2), (0, 0, 1, 1, 1, 1, 2)
    chance = np.mean([information(first, order) for order in set(permutations(second))])
    best = (information(first, first) + information(second, second)) / 2
    expected = (information(first, second) - chance) / (best - chance)
    assert adjusted_mutual_information(first, second) == pytest.approx(expected)
    assert adjusted_mutual_information(first, list("aaabbcc")) == 1


def test_the_random_sample_is_as_long_as_the_entities(plant):
    whole, entities = plant(3, documents=50, length=10)[0], plant(3, documents=50, length=8, seed=1)[0]
    sample = random_sample(whole, entities, 0)
    assert (sample.lengths == np.minimum(whole.lengths, entities.lengths)).all()
    assert (whole.counts() - sample.counts()).min() == 0
    assert (sample.words != random_sample(whole, entities, 1).words).any()


def test_intervals_are_students():
    assert f"{Interval.of(np.array([1.0, 2, 3])):.2f}" == "2.00 ± 2.48"
