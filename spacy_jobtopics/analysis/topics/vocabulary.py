"""When two topic words are the same word, across batches, models and reference corpora.

`lang` is None for the words of a count matrix, which merge only by case and accents.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ...errors import InputError
from ...text.words import fold, plain, stop_words, word_key
from ...topics.corpus import Corpus
from ...topics.reference import Reference


@lru_cache(1 << 17)
def topic_key(spelling: str, lang: str | None) -> str:
    """Equal for case, accent, gender and plural variants. A phrase's is that of its content words."""
    if lang is None:
        return fold(spelling)
    words = spelling.split()
    content = [word for word in words if word != "&" and fold(plain(word)) not in stop_words(lang)]
    key = " ".join(word_key(word, lang) for word in content or words)
    return re.sub(r" (?=\d)", "_", key)  # `ISO 9001` is one word, also within a phrase.


def to_keys(corpus: Corpus, lang: str | None) -> Corpus:
    numbers: dict[str, int] = {}
    places = [numbers.setdefault(topic_key(word, lang), len(numbers)) for word in corpus.vocabulary]
    return corpus.renumber(places, list(numbers))


def merge_words(
    parts: Iterable[Corpus], lang: str | None, min_ads: int = 1, max_share: float = 1.0, on_disk: bool = False
) -> Corpus:
    """Join batches of spellings. Variants merge under their commonest spelling; rare and common words go."""
    corpus = Corpus.joined(parts, on_disk)
    frequencies, spellings = corpus.word_frequencies().tolist(), corpus.vocabulary
    keys = [topic_key(spelling, lang) for spelling in spellings]
    names: dict[str, str] = {}
    # Among equals, lower case and accents win.
    for word in sorted(range(len(keys)), key=lambda word: (frequencies[word], spellings[word]), reverse=True):
        names.setdefault(keys[word], plain(spellings[word]) if lang else spellings[word])
    numbers = {key: number for number, key in enumerate(sorted(names))}
    places, vocabulary = np.array([numbers[key] for key in keys], np.int32), [names[key] for key in numbers]
    ads = np.zeros(len(vocabulary), np.int64)
    for part in corpus.parts():
        ads += part.renumber(places, vocabulary).document_frequencies()
    kept = (ads >= max(min_ads, 1)) & (ads <= max_share * len(corpus))
    return Corpus.joined(
        (part.renumber(places, vocabulary).keep_words(kept) for part in corpus.parts()), on_disk
    )


def match_words(corpus: Corpus, vocabulary: list[str], lang: str | None) -> Corpus:
    """In a model's vocabulary, however this corpus spells its words."""
    places = {topic_key(word, lang): place for place, word in enumerate(vocabulary)}
    return corpus.renumber([places.get(topic_key(word, lang), -1) for word in corpus.vocabulary], vocabulary)


def index_documents(corpus: Corpus, lang: str | None) -> Reference:
    return Reference.of(to_keys(corpus, lang), lang is not None, lang)


def index_both(whole: Corpus, entities: Corpus) -> Reference:
    """For two count matrices of the same ads. Each may lack words of the other, so rows are joined."""
    if len(whole) != len(entities):
        raise InputError(f"The matrices have {len(whole):,} and {len(entities):,} rows: give the same ads.")
    return index_documents(Corpus.of(one + other for one, other in zip(whole, entities, strict=True)), None)
