"""When two topic words are the same word, across batches, models and reference corpora.

`lang` is None for the words of a count matrix, which merge only by case and accents.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ...errors import InputError
from ...lang import rules
from ...text.casing import calm, shouts
from ...text.keys import phrase_key
from ...text.words import fold, plain, stop_words
from ...topics.corpus import Corpus
from ...topics.reference import Reference

# Titles and headings capitalise any word, so a spelling in lower case counts for more.
_LOWER_VOTES, _CAPITAL_VOTES = 20, 4
_ACRONYM_LETTERS = 3


@lru_cache(1 << 16)
def topic_key(spelling: str, lang: str | None) -> str:
    """The `phrase_key` of the content words. `_` joins what a reference holds as one word, as `ISO 9001`."""
    if lang is None:
        return fold(spelling)
    if spelling.isalpha():
        return phrase_key(spelling, lang)
    words = spelling.split()
    content = [word for word in words if word != "&" and fold(plain(word)) not in stop_words(lang)]
    return re.sub(r" (?=\d)", "_", " ".join(phrase_key(w, lang).replace(" ", "_") for w in content or words))


@cache
def listed(lang: str, name: str) -> frozenset[str]:
    """The keys of a list in the language's `topics` file."""
    return frozenset(topic_key(word, lang) for word in getattr(rules(lang, "topics"), name).split())


def to_keys(corpus: Corpus, lang: str | None) -> Corpus:
    numbers: dict[str, int] = {}
    places = [numbers.setdefault(topic_key(word, lang), len(numbers)) for word in corpus.vocabulary]
    return corpus.renumber(places, list(numbers))


def merged_vocabulary(corpus: Corpus, lang: str | None) -> tuple[NDArray[np.int32], list[str]]:
    """Each spelling's word, and each word's usual spelling. Words are in the order of their keys."""
    spellings = corpus.vocabulary
    keys = [topic_key(spelling, lang) for spelling in spellings]
    votes = [
        count * _votes(spelling)
        for spelling, count in zip(spellings, corpus.word_frequencies().tolist(), strict=True)
    ]
    # Among equals, accents win.
    best = {key: spelling for _, spelling, key in sorted(zip(votes, spellings, keys, strict=True))}
    # Two keys that would be shown alike are one word: models find their words by spelling.
    shown = {key: calm(plain(best[key], lang)) if lang else best[key] for key in sorted(best)}
    numbers = {word: number for number, word in enumerate(dict.fromkeys(shown.values()))}
    return np.array([numbers[shown[key]] for key in keys], np.int32), list(numbers)


def _votes(spelling: str) -> int:
    if spelling.islower():
        return _LOWER_VOTES
    return 1 if shouts(spelling) and len(spelling) > _ACRONYM_LETTERS else _CAPITAL_VOTES


def merge_words(
    parts: Iterable[Corpus], lang: str | None, min_ads: int = 1, max_share: float = 1.0, on_disk: bool = False
) -> Corpus:
    """Join batches of spellings. Variants merge, and rare and common words go."""
    corpus = Corpus.joined(parts, on_disk)
    places, vocabulary = merged_vocabulary(corpus, lang)
    ads = np.zeros(len(vocabulary), np.int64)
    for part in corpus.parts():
        ads += part.renumber(places, vocabulary).document_frequencies()
    kept = (ads >= max(min_ads, 1)) & (ads <= max_share * len(corpus))
    return Corpus.joined(
        (part.renumber(places, vocabulary).keep_words(kept) for part in corpus.parts()), on_disk
    )


class Matcher:
    """Finds spellings in a model's vocabulary, which may be keys already."""

    def __init__(self, vocabulary: Sequence[str], lang: str | None) -> None:
        self.lang = lang
        self._numbers = {topic_key(word, lang): number for number, word in enumerate(vocabulary)}
        for number, word in enumerate(vocabulary):
            self._numbers.setdefault(word, number)

    def __call__(self, spellings: Iterable[str]) -> NDArray[np.int32]:
        """Each one's place in the vocabulary, or -1."""
        return np.array([self._numbers.get(topic_key(word, self.lang), -1) for word in spellings], np.int32)


def index_documents(corpus: Corpus, lang: str | None) -> Reference:
    return Reference.of(to_keys(corpus, lang), lang is not None, lang)


def index_both(whole: Corpus, entities: Corpus) -> Reference:
    """For two count matrices of the same ads. Each may lack words of the other, so rows are joined."""
    if len(whole) != len(entities):
        raise InputError(f"The matrices have {len(whole):,} and {len(entities):,} rows: give the same ads.")
    return index_documents(Corpus.of(one + other for one, other in zip(whole, entities, strict=True)), None)
