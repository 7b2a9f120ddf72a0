"""Measures of a model that need no reference corpus: held-out perplexity, diversity and stability."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from .corpus import Corpus, Documents
from .model import Floats, TopicModel, infer
from .profiles import hellinger

_BATCH_CELLS = 1 << 18


def halves(corpus: Corpus, seed: int = 0) -> tuple[Corpus, Corpus]:
    """Each document's tokens dealt at random into two; an odd one goes to the first."""
    documents = np.repeat(np.arange(len(corpus)), corpus.lengths)
    order = np.argsort(documents + np.random.default_rng(seed).random(len(documents)) / 2)
    shuffled = Corpus(corpus.vocabulary, corpus.words[order], corpus.offsets)
    even = (np.arange(len(documents)) - corpus.offsets[documents]) % 2 == 0
    return shuffled.keep_tokens(even), shuffled.keep_tokens(~even)


def completion_perplexity(
    topic_word: NDArray[np.floating], alpha: float, seen: Corpus, unseen: Corpus
) -> float:
    """Perplexity of `unseen`, with each document's topic shares inferred from its tokens in `seen`."""
    if not len(unseen.words):
        raise InputError("Perplexity needs a held-out document with at least two words that the model knows.")
    shares, by_word = infer(topic_word, alpha, seen), np.ascontiguousarray(topic_word.T)
    documents = np.repeat(np.arange(len(unseen)), unseen.lengths)
    likelihood, size = 0.0, _BATCH_CELLS // len(topic_word)
    for first in range(0, len(documents), size):
        tokens = slice(first, first + size)
        likelihood += np.log(
            np.einsum("tk,tk->t", shares[documents[tokens]], by_word[unseen.words[tokens]])
        ).sum()
    return float(np.exp(-likelihood / len(documents)))


def perplexity(model: TopicModel, documents: Documents, seed: int = 0) -> float:
    """Held-out perplexity by document completion (Wallach and others, 2009), the same for every engine."""
    held_out = Corpus.of(documents).translate(model.vocabulary)
    return completion_perplexity(model.topic_word, model.alpha, *halves(held_out, seed))


def diversity(topics: Sequence[Sequence[str]]) -> float:
    """Distinct words as a share of all the topics' top words (Dieng, Ruiz and Blei, 2020)."""
    words = [word for topic in topics for word in topic]
    return len(set(words)) / len(words)


def stability(topic_word: NDArray[np.floating], others: Iterable[NDArray[np.floating]]) -> Floats:
    """For each topic, from 0 to 1: the probability that it shares with its partner in `others`, on average.

    All are (topics, words) over one vocabulary. Topics are paired one to one, by least Hellinger distance.
    """
    from scipy.optimize import linear_sum_assignment

    overlaps = []
    for other in others:
        ours, theirs = linear_sum_assignment(hellinger(topic_word, other))
        overlaps.append(np.zeros(len(topic_word)))
        overlaps[-1][ours] = np.minimum(topic_word[ours], other[theirs]).sum(axis=1)
    if not overlaps:
        raise InputError("Stability needs at least one other fit.")
    return np.mean(overlaps, axis=0).clip(0, 1)
