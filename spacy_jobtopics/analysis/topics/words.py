"""Which words each ad offers to the topic model, and where in the ad they stand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...pipeline.roles import Roles
from ...terms.words import BREAK, Words
from ...text.words import word_key
from ..demand.phrase_words import NO_TOPIC
from ..shards.annotation import Annotated
from .documents import is_topic_word
from .vocabulary import topic_key

TITLE, JOB, BODY, OPENING, IGNORED = (1 << bit for bit in range(5))
OPENING_WORDS = 20


class TopicWords(NamedTuple):
    """A shard's distinct words in each ad, as the parts of a sparse (ads, keys) matrix of places."""

    keys: list[str]
    places: NDArray[np.uint8]  # Any of TITLE, JOB, BODY and OPENING together.
    columns: NDArray[np.int32]
    offsets: NDArray[np.int32]
    spellings: list[tuple[str, str, int]]  # Key, spelling and count.

    def matrix(self, vocabulary: Mapping[str, int], width: int) -> sparse.csr_array:
        """With the columns of `vocabulary`; other words are left out."""
        columns = np.array([vocabulary.get(key, -1) for key in self.keys], np.int32)[self.columns]
        known = columns >= 0
        offsets = np.concatenate(([0], np.cumsum(known)))[self.offsets]
        matrix = sparse.csr_array(
            (self.places[known], columns[known], offsets), shape=(len(offsets) - 1, width)
        )
        return matrix.sorted_indices()


@cache
def _no_topic(lang: str) -> set[str]:
    letters = set(ascii_lowercase) - {"c", "r"}  # Initials, and what a lost apostrophe leaves.
    return letters | {word_key(word, lang) for word in NO_TOPIC.get(lang, "").split()}


def read_topic_words(
    ads: Sequence[Annotated],
    words: Words,
    positions: NDArray[np.int64],
    labels: Roles,
    source: str,
    lang: str,
) -> TopicWords:
    """`words` and `positions` are what `locate_words` gives for the ads' Docs."""
    firsts = np.cumsum([0, *(len(ad.doc) for ad in ads)])
    marks = np.full(firsts[-1], BODY * (source == "whole"), np.uint8)
    for ad, first in zip(ads, firsts.tolist(), strict=False):
        for span in ad.spans:
            if labels.topics is None or span.label_ in labels.topics:
                marks[first + span.start : first + span.end] |= JOB if span.label_ == labels.job else BODY
        for span in ad.doc.spans["title"]:
            marks[first : first + span.end] = TITLE if ad.title else IGNORED
        for span in ad.doc.spans["noise"]:
            marks[first + span.start : first + span.end] = IGNORED
    rows = words.ads
    places = marks[firsts[rows] + positions]
    spellings, forms, telling = _with_numbers(words, places != IGNORED)
    keys: dict[str, int] = {}
    codes = np.full(len(spellings), -1)
    for form in telling:
        if (key := topic_key(spellings[form], lang)).partition("_")[0] not in _no_topic(lang):
            codes[form] = keys.setdefault(key, len(keys))
    usable = (codes[forms] >= 0) & (places != IGNORED)
    if labels.topics is not None:  # Another maker's pipeline is taken at its word.
        in_text = np.flatnonzero(usable & (places != TITLE))
        ranks = np.arange(len(in_text)) - np.searchsorted(rows[in_text], rows[in_text])
        places[in_text[ranks < OPENING_WORDS]] |= OPENING
    rows, forms, places = (values[usable & (places > 0)] for values in (rows, forms, places))

    cells, inverse = np.unique(rows.astype(np.int64) * len(keys) + codes[forms], return_inverse=True)
    merged = np.zeros(len(cells), np.uint8)
    np.bitwise_or.at(merged, inverse, places)
    names, columns = list(keys), (cells % max(len(keys), 1)).astype(np.int32)
    offsets = np.searchsorted(cells, np.arange(len(ads) + 1) * len(keys)).astype(np.int32)
    counts = [(names[codes[form]], spellings[form], count) for form, count in Counter(forms.tolist()).items()]
    return TopicWords(names, merged, columns, offsets, counts)


def _with_numbers(words: Words, usable: NDArray[np.bool_]) -> tuple[list[str], NDArray[np.int32], list[int]]:
    """Spellings and forms in which a name has taken in the number after it, as in `ISO 9001`.

    The last value lists the forms that can be topic words.
    """
    telling = is_topic_word(words)
    numbers = (
        np.array([word.isdigit() for word in words.spellings], bool)[words.forms]
        & usable
        & (words.ties != BREAK)
    )
    spellings, forms = list(words.spellings), words.forms.copy()
    for place in np.flatnonzero(numbers[1:] & telling[words.forms[:-1]]).tolist():
        spellings.append(f"{spellings[forms[place]]} {spellings[forms[place + 1]]}")
        forms[place] = len(spellings) - 1
    return spellings, forms, [*np.flatnonzero(telling).tolist(), *range(len(telling), len(spellings))]
