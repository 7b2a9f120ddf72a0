import itertools
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize
from scipy.special import digamma, gammaln

from spacy_jobtopics import InputError, fit_lda, storage
from spacy_jobtopics.topics import gibbs, model, variational
from spacy_jobtopics.topics.corpus import Corpus
from spacy_jobtopics.topics.export import to_gensim, to_pyldavis
from spacy_jobtopics.topics.fit import METHODS
from spacy_jobtopics.topics.model import TopicModel
from spacy_jobtopics.topics.quality import perplexity, stability
from spacy_jobtopics.topics.threads import thread_pool


def log_polya(counts, prior):
    size = counts.shape[1]
    rows = gammaln(size * prior) - gammaln(counts.sum(axis=1) + size * prior)
    return rows.sum() + (gammaln(counts + prior) - gammaln(prior)).sum()


def tally(rows, topics, shape):
    counts = np.zeros(shape)
    np.add.at(counts, (rows, topics), 1)
    return counts


def chain(sampler, sweeps):
    with thread_pool(1) as run:
        for _ in range(sweeps):
            sampler.sweep(run)
            yield tuple(sampler.topics.tolist())


def posterior(sampler):
    states = list(itertools.product(range(sampler.n_topics), repeat=len(sampler.words)))
    logs = [
        log_polya(tally(sampler.documents, list(state), sampler.document_counts.shape), sampler.alpha)
        + log_polya(tally(sampler.words, list(state), sampler.word_counts.shape).T, sampler.beta)
        for state in states
    ]
    return dict(zip(states, np.exp(logs) / np.exp(logs).sum(), strict=True))


@pytest.mark.parametrize(
    ("documents", "n_topics"), [([["a", "a", "b"], ["b", "c"]], 2), ([["a", "b"], ["a", "c"]], 3)]
)
def test_sampler_matches_the_enumerated_posterior(documents, n_topics):
    sampler = gibbs.Sampler(Corpus.of(documents), n_topics, 0.7, 0.4, np.random.default_rng(0))
    seen = Counter(chain(sampler, 40_000))
    assert sum(abs(seen[state] / 40_000 - chance) for state, chance in posterior(sampler).items()) / 2 < 0.025


def test_sampler_matches_the_posterior_with_rows_of_several_vectors():
    sampler = gibbs.Sampler(Corpus.of([["a", "b"]]), 37, 0.05, 0.4, np.random.default_rng(0))
    states = np.array(list(chain(sampler, 40_000)))
    same = sum(chance for (first, second), chance in posterior(sampler).items() if first == second)
    assert (states[:, 0] == states[:, 1]).mean() == pytest.approx(same, abs=0.01)
    assert np.bincount(states.ravel()) / states.size == pytest.approx(np.full(37, 1 / 37), abs=0.005)


@given(
    st.lists(st.lists(st.sampled_from("abcdefg"), max_size=30), max_size=12),
    st.integers(2, 40),
    st.integers(1, 9),
)
def test_counts_follow_the_tokens_in_any_layout(documents, n_topics, size):
    corpus = Corpus.of([*documents, ["a"]])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gibbs, "TOKENS_PER_STALE_COUNT", size)
        patch.setattr(gibbs, "MIN_BLOCK_TOKENS", size)
        sampler = gibbs.Sampler(corpus, n_topics, 0.1, 0.1, np.random.default_rng(0))
    sampler.merge_to(n_topics - 1)
    list(chain(sampler, 3))
    assert (tally(sampler.documents, sampler.words, corpus.counts().shape) == corpus.counts().toarray()).all()
    assert (tally(sampler.words, sampler.topics, sampler.word_counts.shape) == sampler.word_counts).all()
    assert (
        tally(sampler.documents, sampler.topics, (len(corpus), n_topics - 1)) == sampler.document_counts
    ).all()
    assert (sampler._totals[: n_topics - 1] == sampler.word_counts.sum(axis=0)).all()


def test_steps_and_blocks_fit_as_well_as_the_exact_sampler(plant, monkeypatch):
    corpus, _ = plant(6, documents=900, length=12)
    fitting, held_out = corpus.select(np.arange(500)), corpus.select(np.arange(500, 900))

    def score():
        return np.mean(
            [perplexity(fit_lda(fitting, 6, iterations=200, seed=seed), held_out) for seed in range(3)]
        )

    monkeypatch.setattr(gibbs, "MIN_BLOCK_TOKENS", 1000)
    stale = score()
    monkeypatch.setattr(gibbs, "MAX_PARTS", 1)
    monkeypatch.setattr(gibbs, "MAX_STEP", 1)
    assert stale < 1.01 * score()


def test_gibbs_alpha_maximises_the_likelihood_of_its_counts(plant):
    sampler = gibbs.Sampler(plant(4)[0], 4, 0.3, 0.1, np.random.default_rng(0))
    list(chain(sampler, 30))
    for _ in range(20):
        sampler.estimate_alpha()
    best = optimize.minimize_scalar(
        lambda alpha: -log_polya(sampler.document_counts, alpha), bounds=(0.01, 5)
    )
    assert sampler.alpha == pytest.approx(best.x, rel=1e-3)


@pytest.mark.parametrize(("n_topics", "alpha"), [(3, 0.5), (20, 0.2)])
def test_an_em_step_matches_bleis_equations(plant, n_topics, alpha):
    corpus, _ = plant(3, documents=12, words=30)
    start = np.random.default_rng(0).gamma(0.3, 20, (30, n_topics))
    topics = (start + 0.1) / (start + 0.1).sum(axis=0)
    expected, bound, gammas = np.zeros_like(start), 0, []
    for document in range(len(corpus)):
        words = corpus.select([document]).words
        gamma = np.full(n_topics, alpha + len(words) / n_topics)
        for _ in range(variational.MAX_ROUNDS):
            phi = topics[words] * np.exp(digamma(gamma))
            before, gamma = gamma, alpha + (phi / phi.sum(axis=1, keepdims=True)).sum(axis=0)
            if np.abs(gamma - before).sum() / 2 <= variational.SETTLED * len(words):
                break
        logs = digamma(gamma) - digamma(gamma.sum())
        phi = topics[words] * np.exp(logs)
        phi /= phi.sum(axis=1, keepdims=True)
        np.add.at(expected, words, phi)
        bound += gammaln(n_topics * alpha) - n_topics * gammaln(alpha) + ((alpha - gamma) * logs).sum()
        bound += (
            gammaln(gamma).sum() - gammaln(gamma.sum()) + (phi * (logs + np.log(topics[words] / phi))).sum()
        )
        gammas.append(gamma)
    state = variational.Variational(corpus.counts(), start, alpha, 0.1)
    with thread_pool(1) as run:
        state.improve(True, run)
    assert state.document_counts + alpha == pytest.approx(np.array(gammas), abs=0.01)
    assert state.word_counts == pytest.approx(expected, abs=0.02)
    assert state.bound == pytest.approx(bound, rel=1e-5)
    logs = np.mean([digamma(gamma) - digamma(gamma.sum()) for gamma in gammas])
    assert digamma(state.alpha) - digamma(n_topics * state.alpha) == pytest.approx(logs, rel=1e-3)


@pytest.mark.parametrize(
    ("method", "n_topics"), [("gibbs", 5), ("gibbs", 20), ("vem", 5), ("vem", 20), ("online", 5)]
)
def test_planted_topics_are_recovered(plant, method, n_topics):
    corpus, topics = plant(n_topics, documents=100 * n_topics)
    found = fit_lda(corpus, n_topics, method, 200)
    assert stability(topics, [found.topic_word]).min() > 0.8
    assert 0.06 < found.alpha < 0.14


@pytest.mark.parametrize("method", ["gibbs", "vem"])
def test_a_seed_gives_one_model_with_any_threads(plant, monkeypatch, method):
    monkeypatch.setattr(gibbs, "MIN_BLOCK_TOKENS", 1000)
    monkeypatch.setattr(variational, "TASK_ROWS", 64)
    corpus, _ = plant(5)
    first, *others = (fit_lda(corpus, 18, method, 40, threads=threads) for threads in (1, 2, 3))
    for other in others:
        assert (other.topic_word == first.topic_word).all() and (other.doc_topic == first.doc_topic).all()
    assert (fit_lda(corpus, 18, method, 40, seed=1).topic_word != first.topic_word).any()


@pytest.mark.parametrize("n_topics", [1, 2, 17])
@pytest.mark.parametrize("method", METHODS)
def test_an_empty_document_keeps_its_row_and_has_no_topic(method, n_topics):
    found = fit_lda([["sql"], [], ["welding"]], n_topics, method, 50)
    assert found.doc_topic.sum(axis=1) == pytest.approx([1, 1, 1])
    assert found.topic_word.sum(axis=1) == pytest.approx([1] * n_topics)
    assert (found.main_topics >= 0).tolist() == [True, False, True]
    assert sorted(found.top_words()[0]) == ["sql", "welding"]


@pytest.mark.parametrize("method", METHODS)
def test_fixed_alpha_stays(plant, method):
    assert fit_lda(plant(2, documents=30)[0], 4, method, 20, estimate_alpha=False).alpha == 5 / 4


@pytest.mark.parametrize("method", ["gibbs", "vem"])
def test_topics_keep_the_numbers_of_their_start(method):
    documents = [["weld", "steel"] * 3] * 5 + [["sql", "data"] * 3] * 20
    assert fit_lda(documents, 2, method, 30, 0.1, start=[0] * 5 + [1] * 20).main_topics[0] == 0
    assert fit_lda(documents, 2, method, 50, 0.1).main_topics[0] == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"documents": ["a text"]}, "list of words"),
        ({"documents": [[1, 2]]}, "strings"),
        ({"documents": [[], []]}, "empty"),
        ({"documents": []}, "empty"),
        ({"n_topics": 0}, "from 1 to 2,000"),
        ({"n_topics": 2.5}, "whole number"),
        ({"method": "em"}, "gibbs, vem, online"),
        ({"alpha": float("nan")}, "alpha"),
        ({"beta": 0}, "beta"),
        ({"threads": 0}, "threads"),
        ({"start": [10]}, "start"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        fit_lda(**{"documents": [["a"]], **arguments})


def test_inference_is_the_fixed_point_of_each_document_alone(plant):
    corpus, _ = plant(4)
    found = fit_lda(corpus, 4, iterations=60)
    documents = [*itertools.islice(corpus, 20), ["unknown"]]
    shares = found.infer(documents, threads=2)
    assert (shares[3] == found.infer([[*documents[3], "unknown"]])[0]).all()
    assert shares[-1] == pytest.approx([0.25] * 4)
    for row, document in zip(shares[:-1], documents, strict=False):
        weights = found.topic_word.T[Corpus.of([document]).translate(found.vocabulary).words] * row
        counts = (weights / weights.sum(axis=1, keepdims=True)).sum(axis=0) + found.alpha
        assert row == pytest.approx(counts / counts.sum(), abs=2e-3)


def test_saved_models_load_and_bad_files_are_refused(plant, tmp_path):
    corpus, _ = plant(3, documents=50)
    found, path = fit_lda(corpus, 3, iterations=20), tmp_path / "model.bin"
    found.save(path)
    assert (TopicModel.load(path).infer(corpus) == found.infer(corpus)).all()
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match="truncated"):
        TopicModel.load(path)
    storage.save(path, model.KIND, model.FORMAT_VERSION + 1, {})
    with pytest.raises(InputError, match="Upgrade"):
        TopicModel.load(path)


def test_exports_keep_the_topics(plant):
    corpus, _ = plant(3, documents=80)
    found = fit_lda([*corpus, []], 3, iterations=60)
    exported = to_gensim(found)
    assert exported.get_topics() == pytest.approx(found.topic_word)
    shares = dict(exported[exported.id2word.doc2bow(next(iter(corpus)))])
    assert max(shares, key=shares.get) == found.main_topics[0]
    arguments = to_pyldavis(found)
    assert len(arguments["doc_lengths"]) == 80
    assert arguments["term_frequency"] == pytest.approx(corpus.translate(found.vocabulary).word_frequencies())


def test_models_load_without_numba():
    code = "import sys, spacy_jobtopics.topics.model; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
