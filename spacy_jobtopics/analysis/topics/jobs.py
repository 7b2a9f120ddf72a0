"""Documents that tell kinds of job apart: a sample of ads, with the words that name the job weighted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...text.casing import shouts
from ...topics.profiles import one_hot
from ...topics.start import unit_rows
from .vocabulary import listed, merged_vocabulary, topic_key
from .words import ALONE, ENTITY, JOB, LOCATED, OPENING, TEXT, TITLE, TopicWords

MAX_ADS = 30_000  # Topics are fitted on a sample of this size, and then inferred for every ad.
TITLE_REPEATS, MAX_TITLE_REPEATS = 6, 30  # How many words of the text a word of the title is worth.
TITLE_WEIGHT = 0.8  # Of the whole title against the whole text, when ads are compared.
STEM = 5  # Letters. `limpieza` and `limpiador` make two ads alike.
# Shares of a word's uses. A common word is in lower case or in an entity that often; a place is not, and
# follows `in` or the like.
_LOWER_CASE, _IN_ENTITY, _LOCATED, _ALONE = 0.15, 0.4, 0.15, 0.15


@dataclass(frozen=True)
class JobWords:
    """(ads, words) matrices of ones: the words that name each ad's job, and those of its text."""

    jobs: sparse.csr_array
    texts: sparse.csr_array

    @classmethod
    def of(cls, words: TopicWords, numbers: NDArray[np.int32], size: int) -> "JobWords":
        """`numbers` has each spelling's column, or -1. A title with no such word is no title."""
        titles, jobs, opening = (
            words.matrix(place, numbers, size) for place in (TITLE, TITLE | JOB, OPENING)
        )
        texts = words.matrix(
            words.selection.body, numbers, size, without=JOB * (words.selection.body == ENTITY)
        )
        untitled = sparse.diags_array(titles.sum(axis=1) == 0, dtype=np.float32)
        return cls(jobs, (texts + untitled @ opening).sign())

    def counts(self) -> sparse.csr_array:
        """A long text would drown the title, so there the title's words are repeated more."""
        repeats = self.texts.sum(axis=1) // np.maximum(self.jobs.sum(axis=1), 2)
        weights = sparse.diags_array(repeats.clip(TITLE_REPEATS, MAX_TITLE_REPEATS))
        return (weights @ self.jobs + self.texts).astype(np.int32).sorted_indices()

    def vectors(self, keys: list[str]) -> sparse.csr_array:
        """Ads as unit vectors of stems, weighted by their rarity."""
        stems, codes = np.unique([key[:STEM] for key in keys], return_inverse=True)
        jobs, texts = (matrix @ one_hot(codes, len(stems)) for matrix in (self.jobs, self.texts))
        ads = np.maximum((jobs + texts).sign().sum(axis=0), 1)
        rarity = sparse.diags_array(np.log((jobs.shape[0] + 1) / ads))
        return unit_rows(
            TITLE_WEIGHT * unit_rows(jobs.sqrt() @ rarity) + unit_rows(texts.sqrt() @ rarity)
        ).sorted_indices()


@dataclass(frozen=True)
class Sample:
    """The drawn ads that have a word of the vocabulary, in an order that their content decides."""

    ads: TopicWords
    vocabulary: list[str]
    keys: list[str]
    ignored: list[str]  # Towns, employers and ranks, which tell no kind of job.
    words: JobWords
    common: NDArray[np.bool_]  # For each word: it is no proper name.
    alone: NDArray[np.bool_]  # For each word: it is often a whole entity, as `SQL` is.


def draw_sample(
    batches: Callable[[], Iterable[TopicWords]], lang: str, min_ads: int, max_share: float, seed: int
) -> Sample:
    """Neither the order of the ads nor their batches matter."""
    marks = np.concatenate([batch.fingerprints(seed) for batch in batches()])
    drawn, parts, first = np.sort(np.argsort(marks, kind="stable")[:MAX_ADS]), [], 0
    for batch in batches():
        parts.append(batch.select(drawn[(drawn >= first) & (drawn < first + len(batch.corpus))] - first))
        first += len(batch.corpus)
    words = TopicWords.joined(parts)
    numbers, vocabulary = merged_vocabulary(words.corpus, lang)
    common, places, alone = _word_kinds(words, numbers, len(vocabulary))
    ads = words.matrix(TITLE | OPENING | words.selection.body, numbers, len(vocabulary)).sum(axis=0)
    keys = np.array([topic_key(word, lang) for word in vocabulary], object)
    ranks = np.array([key in listed(lang, "RANKS") for key in keys], bool)
    kept = ~places & ~ranks & (ads >= min_ads) & (ads <= max_share * len(drawn))
    found = JobWords.of(words, np.where(kept, kept.cumsum() - 1, -1)[numbers], int(kept.sum()))
    rows = np.argsort(marks[drawn], kind="stable")
    rows = rows[(found.jobs + found.texts).sum(axis=1)[rows] > 0]
    return Sample(
        words.select(rows),
        list(compress(vocabulary, kept)),
        keys[kept].tolist(),
        list(compress(vocabulary, ~kept & (ads >= min_ads))),
        JobWords(found.jobs[rows], found.texts[rows]),
        common[kept],
        alone[kept],
    )


def _word_kinds(words: TopicWords, numbers: NDArray[np.int32], size: int) -> tuple[NDArray[np.bool_], ...]:
    """Which words are common, are places, or stand alone, by how the ads use them. No list has every town."""
    forms, spellings = words.corpus.words, words.corpus.vocabulary

    def share(part: NDArray[np.bool_], whole: NDArray[np.bool_]) -> NDArray[np.float64]:
        counts = [np.bincount(numbers[forms[tokens]], minlength=size) for tokens in (part & whole, whole)]
        return counts[0] / np.maximum(counts[1], 1)

    lower, loud = (np.array(list(map(test, spellings)), bool)[forms] for test in (str.islower, shouts))
    text, entity, located, alone = (words.places & place > 0 for place in (TEXT, ENTITY, LOCATED, ALONE))
    common = (share(lower, text & ~loud) >= _LOWER_CASE) | (share(entity, text) >= _IN_ENTITY)
    places = ~common & (np.maximum(share(located, text), share(located, ~text)) >= _LOCATED)
    return common, places, share(alone, entity) >= _ALONE
