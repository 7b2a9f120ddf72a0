"""A quick choice of the number of topics."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from ..progress import track
from .corpus import Corpus, Documents
from .fit import MAX_TOPICS, check_whole
from .gibbs import Sampler
from .model import Floats, distributions
from .quality import completion_perplexity, halves
from .threads import thread_pool

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]

MIN_GAIN = 0.005  # In log perplexity, for each topic.
SAMPLE_TOKENS, MIN_SAMPLE_DOCUMENTS = 120_000, 2000
FOLDS, CHAINS = 4, 2
FIRST_SWEEPS, SWEEPS = 60, 3
DOCUMENTS_PER_TOPIC = 5
BETA = 0.1


def choose_topics(documents: Documents, most: int = 50, seed: int = 0, map: Map = map) -> int:
    """The number, from 2 to `most`, past which a topic lowers held-out perplexity by under 0.5%.

    One chain starts with too many topics and merges them pair by pair, so every number is scored for the
    price of a few fits, and none loses through a bad start. A large corpus is sampled.
    """
    check_whole("The most topics", most, 2, MAX_TOPICS // 2)
    check_whole("seed", seed, 0)
    corpus = Corpus.of(documents)
    rows = corpus.content_order()
    order = np.random.default_rng(seed).permutation(rows[corpus.lengths[rows] > 1])
    size = max(int(corpus.lengths[order].cumsum().searchsorted(SAMPLE_TOKENS)), MIN_SAMPLE_DOCUMENTS)
    sample = corpus.select(order[:size])
    most = min(most, len(sample) // DOCUMENTS_PER_TOPIC)
    if most <= 2:
        return 2
    used = sample.word_frequencies()
    sample = sample.keep_words(used > 0)
    chains = CHAINS if len(sample.words) > SAMPLE_TOKENS / 2 else FOLDS
    curves = map(partial(_descend, sample, most, seed), range(chains))
    losses = np.mean(list(track(curves, "Choosing the number of topics", chains)), axis=0)
    return 2 + int(np.argmin(losses + MIN_GAIN * np.arange(len(losses))))


def _descend(corpus: Corpus, most: int, seed: int, fold: int) -> Floats:
    """Log perplexity of one fold with 2, 3, ... `most` topics."""
    held_out = np.arange(len(corpus)) % FOLDS == fold
    seen, unseen = halves(corpus.select(held_out), seed)
    first = most + 2 + most // 5
    sampler = Sampler(corpus.select(~held_out), first, 0.1, BETA, np.random.default_rng((seed, fold)))
    losses = []
    with thread_pool(1) as run:
        for _ in range(FIRST_SWEEPS):
            sampler.sweep(run)
        for n_topics in range(first - 1, 1, -1):
            sampler.merge_to(n_topics)
            counts = np.zeros(sampler.word_counts.shape)
            for _ in range(SWEEPS):
                sampler.sweep(run)
                counts += sampler.word_counts
            sampler.estimate_alpha()
            if n_topics <= most:
                topic_word = distributions(counts.T / SWEEPS, BETA)
                losses.append(np.log(completion_perplexity(topic_word, sampler.alpha, seen, unseen)))
    return np.array(losses[::-1])
