"""gensim's online variational Bayes (Hoffman, Blei and Bach, 2010), with one batch in memory at a time."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
from gensim.models.ldamodel import LdaModel, LdaState
from scipy.special import digamma

from .corpus import Corpus
from .model import Floats
from .variational import best_alpha

BATCH_DOCUMENTS = 2000
MAX_PASSES = 20


def fit_online(
    corpus: Corpus,
    start: Floats,
    alpha: float,
    beta: float,
    estimate_alpha: bool,
    updates: int,
    random: np.random.Generator,
    steps: Callable[[int], Iterable[int]],
) -> tuple[Floats, float]:
    """Improve the (words, topics) counts `start`, and alpha, in at least one pass and at most MAX_PASSES."""
    n_topics = start.shape[1]
    filled = np.flatnonzero(corpus.lengths)
    batches = -(-len(filled) // BATCH_DOCUMENTS)
    engine = LdaModel(
        num_topics=n_topics,
        id2word=dict(enumerate(corpus.vocabulary)),
        alpha=alpha,
        eta=beta,
        random_state=int(random.integers(2**31)),
        dtype=np.float64,
    )
    engine.state.numdocs = len(filled)
    engine.state.sstats = np.ascontiguousarray(start.T) * (len(corpus.words) / start.sum())
    engine.sync_state()
    for update in steps(max(min(updates, MAX_PASSES * batches), batches)):
        if update % batches == 0:
            random.shuffle(filled)  # Files are often sorted by sector or date, and late batches would win.
        batch = corpus.select(np.sort(filled[update % batches :: batches]))
        state = LdaState(engine.eta, engine.state.sstats.shape, np.float64)
        gammas = engine.do_estep(bags_of_words(batch), state)
        rate = (2 + update) ** -engine.decay
        engine.do_mstep(rate, state, extra_pass=True)
        if estimate_alpha and n_topics > 1:
            log_shares = digamma(gammas) - digamma(gammas.sum(axis=1, keepdims=True))
            alpha += rate * (best_alpha(log_shares.mean(), n_topics) - alpha)
            engine.alpha[:] = alpha
    return engine.state.sstats.T, alpha


def bags_of_words(corpus: Corpus) -> list[list[tuple[int, int]]]:
    """gensim's form of a corpus."""
    counts = corpus.counts()
    pairs = list(zip(counts.indices.tolist(), counts.data.tolist(), strict=True))
    return [pairs[start:end] for start, end in pairwise(counts.indptr.tolist())]
