"""A fitted topic model."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .. import storage
from ..errors import InputError
from .corpus import Corpus, Documents
from .threads import thread_pool

Floats = NDArray[np.float64]

KIND, FORMAT_VERSION = "topic model", 1


@dataclass(frozen=True, eq=False, repr=False)
class TopicModel:
    """Rows of `topic_word` and `doc_topic` are distributions.

    An empty document has no topic: its row is flat, its main topic is -1, and every mean leaves it out.
    """

    vocabulary: list[str]
    topic_word: Floats  # (topics, words)
    doc_topic: Floats  # (documents, topics)
    lengths: NDArray[np.int64]  # (documents,), in tokens
    topic_tokens: Floats  # (topics,): how many tokens each took
    alpha: float
    beta: float
    method: str
    meta: dict[str, Any] = field(default_factory=dict)  # Plain values, saved with the model.

    def __repr__(self) -> str:
        return f"TopicModel({self.n_topics} topics, {len(self.vocabulary):,} words, {self.method})"

    @property
    def n_topics(self) -> int:
        return len(self.topic_word)

    @property
    def numbers(self) -> range:
        """Of the topics, in every file. A run of `analyze` counts on from one language to the next."""
        first = self.meta.get("first", 0)
        return range(first, first + self.n_topics)

    @property
    def topic_sizes(self) -> Floats:
        """Each topic's share of all tokens."""
        return self.topic_tokens / self.topic_tokens.sum()

    @property
    def word_counts(self) -> Floats:
        """(topics, words): `topic_word` before smoothing."""
        totals = self.topic_tokens + self.beta * len(self.vocabulary)
        return np.maximum(self.topic_word * totals[:, None] - self.beta, 0)

    @property
    def main_topics(self) -> NDArray[np.int64]:
        return main_topics(self.doc_topic, self.lengths)

    def top_word_numbers(self, count: int = 10, relevance: float = 1.0) -> NDArray[np.int64]:
        """(topics, count). A `relevance` below 1 favours distinctive words (Sievert and Shirley, 2014)."""
        if count < 1:
            raise InputError(f"The number of top words must be at least 1, not {count}.")
        scores = self.topic_word
        if relevance != 1:
            scores = scores / (self.topic_sizes @ scores) ** (1 - relevance)
        count = min(count, scores.shape[1])
        best = []
        for row in scores:
            found = np.flatnonzero(row >= np.partition(row, -count)[-count])
            best.append(found[np.argsort(-row[found], kind="stable")[:count]])
        return np.array(best)

    def top_words(self, count: int = 10, relevance: float = 1.0) -> list[list[str]]:
        return [
            [self.vocabulary[word] for word in row]
            for row in self.top_word_numbers(count, relevance).tolist()
        ]

    def infer(self, documents: Documents, threads: int = 1) -> Floats:
        """Topic shares of new documents, each by its own known words alone, without randomness."""
        return infer(self.topic_word, self.alpha, Corpus.of(documents).translate(self.vocabulary), threads)

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    def save(self, path: str | Path) -> None:
        storage.save(path, KIND, FORMAT_VERSION, {"model": self.to_dict()})

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls(**storage.load(path, KIND, FORMAT_VERSION)["model"])


def infer(topic_word: NDArray[np.floating], alpha: float, corpus: Corpus, threads: int = 1) -> Floats:
    """(documents, topics), for a corpus whose words are the columns of `topic_word`."""
    from .variational import expected_counts, word_rows

    if topic_word.shape[1] != len(corpus.vocabulary):
        raise InputError(
            f"The topics have {topic_word.shape[1]:,} words and the corpus {len(corpus.vocabulary):,}."
        )
    by_word, n_topics = word_rows(topic_word), len(topic_word)
    shares, first = np.empty((len(corpus), n_topics)), 0
    with thread_pool(threads) as run:
        for part in corpus.parts():
            found = expected_counts(part.counts(), by_word, n_topics, alpha, False, run)
            shares[first : first + len(part)] = distributions(found[:, :n_topics], alpha)
            first += len(part)
    return shares


def distributions(counts: NDArray[Any], prior: float) -> Floats:
    rows = np.add(counts, prior, dtype=np.float64, order="C")
    rows /= rows.sum(axis=1, keepdims=True)
    return rows


def main_topics(shares: NDArray[np.floating], lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.where(lengths > 0, shares.argmax(axis=1), -1)
