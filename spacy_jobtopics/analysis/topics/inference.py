"""A model's topics for any ads."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...topics.corpus import Corpus
from ...topics.model import Floats, TopicModel, infer, main_topics
from ...topics.start import unit_rows
from .jobs import JobWords
from .vocabulary import Matcher
from .words import Selection, TopicWords


class Shares(NamedTuple):
    """Of a batch of documents. One of length 0 has no topic."""

    shares: Floats
    lengths: NDArray[np.int64]

    @property
    def main_topics(self) -> NDArray[np.int64]:
        return main_topics(self.shares, self.lengths)


class Inference:
    """Words are chosen and weighted as they were for fitting, and matched to the model's in any spelling."""

    def __init__(self, model: TopicModel, threads: int = 1, lang: str | None = None) -> None:
        """`lang` is that of the ads, for a model of a count matrix."""
        self.model, self.threads = model, threads
        self.selection = Selection(**model.meta.get("selection", {}))
        # The other words were met in fitting and left out, so they are no sign of another field.
        self._vocabulary = [*model.vocabulary, *model.meta.get("other_words", ())]
        self._matcher = Matcher(self._vocabulary, model.meta.get("lang") or lang)

    def __call__(self, words: TopicWords) -> Shares:
        numbers = self._matcher(words.corpus.vocabulary)
        size = len(self.model.vocabulary)
        if not words.selection.by_job:
            return self.of_corpus(
                words.corpus.renumber(np.where(numbers < size, numbers, -1), self.model.vocabulary)
            )
        counts = JobWords.of(words, numbers, len(self._vocabulary)).counts()[:, :size]
        shares, lengths = self.of_corpus(Corpus.from_counts(counts, self.model.vocabulary))
        return Shares(shares, lengths * (self._likeness(words, numbers) >= self.model.meta["min_likeness"]))

    def _likeness(self, words: TopicWords, numbers: NDArray[np.int32]) -> Floats:
        """Each ad's tf-idf cosine with its nearest topic. Words new to the model count as the rarest."""
        model, known, new = self.model, len(self._vocabulary), np.flatnonzero(numbers < 0)
        columns = numbers.copy()
        columns[new] = known + np.arange(len(new))
        rarity = -np.log(model.topic_sizes @ model.topic_word)
        rarity += 1 - rarity.min()
        weights = np.concatenate((rarity, np.zeros(known - len(rarity)), np.full(len(new), rarity.max())))
        ads = unit_rows(JobWords.of(words, columns, len(weights)).counts() @ sparse.diags_array(weights))
        topics = unit_rows(sparse.csr_array(model.word_counts * rarity))
        return (ads[:, : len(rarity)] @ topics.T).toarray().max(axis=1)

    def of_corpus(self, corpus: Corpus) -> Shares:
        return Shares(infer(self.model.topic_word, self.model.alpha, corpus, self.threads), corpus.lengths)
