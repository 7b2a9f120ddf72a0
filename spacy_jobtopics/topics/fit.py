"""Fitting LDA, by any of the three engines."""

import math
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import InputError
from ..progress import track
from .corpus import Corpus, Documents
from .gibbs import Sampler
from .model import TopicModel, distributions, infer
from .threads import Run, thread_pool
from .variational import Variational

METHODS = ("gibbs", "vem", "online")
MAX_TOPICS = 2000
ALPHA_INTERVAL = 10  # Sweeps.
AVERAGED_SWEEPS = 10
START_SWEEPS = 60
ONLINE_START_DOCUMENTS = 10_000
MAX_SPARE_TOPICS = 12


class _Fit(NamedTuple):
    word_counts: NDArray[Any]  # (words, topics)
    document_counts: NDArray[Any] | None  # (documents, topics)
    alpha: float


def fit_lda(
    documents: Documents,
    n_topics: int = 10,
    method: str = "gibbs",
    iterations: int = 1000,
    alpha: float | None = None,
    beta: float = 0.1,
    estimate_alpha: bool = True,
    seed: int = 0,
    threads: int = 1,
    *,
    start: ArrayLike | None = None,
    shares: bool = True,
    progress: bool = True,
) -> TopicModel:
    """Fit topics to lists of words, or to a `Corpus`. A seed gives the same model with any number of threads
    and, but for the online engine, in any order of the documents.

    `iterations` is the number of Gibbs sweeps, or the most EM iterations or online updates.
    `alpha` is symmetric, and is or starts at 5 / `n_topics` unless given.
    `start` has a topic for each document, where its tokens begin (-1: at random). Topics then keep
    those numbers; otherwise the largest comes first. Without `shares`, `doc_topic` has no rows.
    """
    check_settings(n_topics, method, iterations, alpha, beta)
    check_whole("seed", seed, 0)
    alpha = 5 / n_topics if alpha is None else alpha
    corpus = Corpus.of(documents)
    if not len(corpus.words):
        raise InputError("There are no words to fit topics to: every document is empty.")
    first_topics = None if start is None else _check_start(np.asarray(start), corpus, n_topics, method)

    if in_order := method != "online":  # That engine draws its own samples, from a corpus on disk.
        rows = corpus.content_order()
        corpus, first_topics = corpus.select(rows), None if first_topics is None else first_topics[rows]

    def steps(count: int) -> Iterable[int]:
        return track(range(count), f"Fitting {n_topics} topics", count) if progress else range(count)

    random = np.random.default_rng(seed)
    # From random topics the variational engines end in poor optima, so they start from a short chain.
    sweeps = iterations if method == "gibbs" else START_SWEEPS
    plan = _plan(int(n_topics), sweeps) if start is None else [int(n_topics)] * sweeps
    sampled = _sample(corpus, random) if method == "online" else corpus
    sampler = Sampler(sampled, plan[0], alpha, beta, random, first_topics)
    with thread_pool(threads) as run:
        if method == "gibbs":
            fit = _gibbs(sampler, plan, steps(sweeps), estimate_alpha, shares, run)
        elif method == "vem":
            fit = _vem(sampler, plan, steps(iterations), estimate_alpha, run)
        else:
            from .online import fit_online

            first = _gibbs(sampler, plan, range(sweeps), estimate_alpha, False, run)
            counts, alpha = fit_online(
                corpus, first.word_counts, first.alpha, beta, estimate_alpha, iterations, random, steps
            )
            fit = _Fit(counts, None, alpha)
    del sampler
    sizes = fit.word_counts.sum(axis=0, dtype=np.float64)
    order = np.argsort(-sizes, kind="stable") if start is None else np.arange(n_topics)
    topic_word = distributions(fit.word_counts.T[order], beta)
    if not shares:
        doc_topic = np.zeros((0, n_topics))
    elif fit.document_counts is None:
        doc_topic = infer(topic_word, fit.alpha, corpus, threads)
    else:
        doc_topic = distributions(fit.document_counts[:, order], fit.alpha)
    lengths, sizes = corpus.lengths[: len(doc_topic)], sizes[order]
    if in_order and shares:
        doc_topic, lengths = doc_topic[rows.argsort()], lengths[rows.argsort()]
    return TopicModel(
        corpus.vocabulary, topic_word, doc_topic, lengths, sizes, float(fit.alpha), float(beta), method
    )


def check_settings(n_topics: int, method: str, iterations: int, alpha: float | None, beta: float) -> None:
    if method not in METHODS:
        raise InputError(f"Unknown method {method!r}: choose from {', '.join(METHODS)}.")
    check_whole("The number of topics", n_topics, 1, MAX_TOPICS)
    check_whole("iterations", iterations, 1)
    for name, prior in (("alpha", 1 if alpha is None else alpha), ("beta", beta)):
        if not isinstance(prior, Real) or not 1e-6 <= float(prior) <= 1e6:
            raise InputError(f"{name} must be one positive number, from 1e-6 to 1e6, not {prior!r}.")


def check_whole(name: str, value: Any, least: int, most: float = math.inf) -> None:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        bounds = f"of at least {least}" if most == math.inf else f"from {least} to {most:,}"
        raise InputError(f"{name} must be a whole number {bounds}, not {value!r}.")


def _check_start(start: NDArray[Any], corpus: Corpus, n_topics: int, method: str) -> NDArray[Any]:
    if method == "online":
        raise InputError("The online engine takes no start: use gibbs or vem.")
    if start.shape != (len(corpus),) or start.dtype.kind not in "iu" or start.max() >= n_topics:
        raise InputError(
            f"start must hold one topic below {n_topics} for each of the {len(corpus):,} documents."
        )
    return start


def _sample(corpus: Corpus, random: np.random.Generator) -> Corpus:
    return corpus.select(np.sort(random.permutation(np.flatnonzero(corpus.lengths))[:ONLINE_START_DOCUMENTS]))


def _plan(n_topics: int, sweeps: int) -> list[int]:
    """The number of topics in each sweep.

    A chain often settles with two themes in one topic and another theme in two, and single draws cannot
    mend that. So it begins with spare topics, which are merged away in its first half.
    """
    spare = min(2 + n_topics // 4, n_topics - 1, MAX_SPARE_TOPICS) if sweeps >= 40 else 0
    gap = min(sweeps // 20, 20)
    early = [n_topics + math.ceil(spare * left / 4) for left in (4,) * 6 + (3, 2, 1) for _ in range(gap)]
    return early + [n_topics] * (sweeps - len(early))


def _gibbs(
    sampler: Sampler, plan: list[int], sweeps: Iterable[int], estimate_alpha: bool, shares: bool, run: Run
) -> _Fit:
    """Counts are averaged over the last fifth of the chain, but not on a tiny corpus: its topics swap."""
    count, n_topics = len(plan), plan[-1]
    gap = max(count // 5 // AVERAGED_SWEEPS, 1)
    kept = range(count - 1, count - 2 - count // 5, -gap)[: AVERAGED_SWEEPS if sampler.step > 1 else 1]
    words = np.zeros((len(sampler.word_counts), n_topics))
    documents = np.zeros((len(sampler.corpus), n_topics), np.float32) if shares else None
    for sweep in sweeps:
        sampler.merge_to(plan[sweep])
        sampler.sweep(run)
        if estimate_alpha and sweep % ALPHA_INTERVAL == ALPHA_INTERVAL - 1 and sweep >= count // 10:
            sampler.estimate_alpha()
        if sweep in kept:
            words += sampler.word_counts
            if documents is not None:
                documents += sampler.document_counts
    return _Fit(words / len(kept), None if documents is None else documents / len(kept), sampler.alpha)


def _vem(
    sampler: Sampler, plan: list[int], iterations: Iterable[int], estimate_alpha: bool, run: Run
) -> _Fit:
    for n_topics in plan:
        sampler.merge_to(n_topics)
        sampler.sweep(run)
    state = Variational(sampler.corpus.counts(), sampler.word_counts, sampler.alpha, sampler.beta)
    for _ in iterations:
        if state.improve(estimate_alpha, run):
            break
    return _Fit(state.word_counts, state.document_counts, state.alpha)
