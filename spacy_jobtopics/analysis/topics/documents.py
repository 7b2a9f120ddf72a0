"""Docs, from any pipeline, as the words that topics are made of."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Span

from ...docbins import SPANS_KEY
from ...errors import InputError
from ...pipeline.normalizer import Normalizer
from ...pipeline.term_words import locate_words
from ...terms.words import BREAK, Words, cover
from ...topics.corpus import Corpus, offsets_of
from ..options import SOURCES

# Benefits, pay and place tell no kind of job.
OTHER_LABELS = frozenset(("BEN", "SAL", "LUG"))
# Function words in lower case, and names in capitals.
_NAMES_IN_CAPITALS = frozenset(("it", "ti", "eso"))


@dataclass(frozen=True)
class Selection:
    """Which words of a Doc to take."""

    source: str = "entities"
    labels: Collection[str] | None = None  # By default, all but OTHER_LABELS.
    titles: bool = True  # The words of `doc.spans["title"]`, for either source.
    terms: bool = False  # Each of `doc.spans["terms"]` as one word.

    def __post_init__(self) -> None:
        if self.source not in SOURCES:
            raise InputError(f"--source is {self.source!r}; choose entities or whole.")
        if self.labels and self.source != "entities":
            raise InputError("--label chooses among entities, so it needs --source entities.")

    def entities(self, doc: Doc) -> Iterable[Span]:
        """Our recogniser's whole record where there is one: in `doc.ents` a host's entities displace it."""
        spans = doc.spans.get(SPANS_KEY, None)
        for span in doc.ents if spans is None else spans:
            if span.label_ in self.labels if self.labels else span.label_ not in OTHER_LABELS:
                yield span


def is_topic_word(words: Words) -> NDArray[np.bool_]:
    """For each spelling. Stop words, bare numbers and stray letters are not; `R` and `S3` are."""
    telling = [
        any(map(str.isalpha, word))
        and (word.isupper() or (len(word) > 1 and word.lower() not in _NAMES_IN_CAPITALS))
        for word in words.spellings
    ]
    return np.array(telling, bool) & ~words.is_stop


def read_documents(docs: Sequence[Doc], selection: Selection) -> Corpus:
    """One document for each Doc, in its own spellings; `vocabulary.merge_words` joins batches and variants.

    A token counts once, however many entities hold it. Noise and boilerplate never count;
    a Doc that lacks `doc.spans["noise"]` is given it.
    """
    for doc in docs:
        if "noise" not in doc.spans:  # From a pipeline without our normalizer.
            Normalizer("noise", spans_key="noise")(doc)
    words, positions = locate_words(docs, labels=(), skip=("noise", "boilerplate"), tags=False)
    firsts = offsets_of(list(map(len, docs)))
    tokens = firsts[words.ads] + positions

    def locate(groups: Iterable[Iterable[Span]]) -> NDArray[np.int64]:
        """(2, spans): where each starts and ends among the words."""
        bounds = [
            (first + span.start, first + span.end)
            for first, spans in zip(firsts.tolist(), groups, strict=False)
            for span in spans
        ]
        return tokens.searchsorted(np.array(bounds, np.int64).reshape(-1, 2).T)

    def inside(groups: Iterable[Iterable[Span]]) -> NDArray[np.bool_]:
        starts, ends = locate(groups)
        return cover(starts, ends, len(tokens))

    chosen = (
        inside(map(selection.entities, docs))
        if selection.source == "entities"
        else np.ones(len(tokens), bool)
    )
    chosen[inside(doc.spans.get("title", ()) for doc in docs)] = selection.titles
    kept = chosen & is_topic_word(words)[words.forms]

    # A number that is not noise belongs to the name before it, as in `ISO 9001`.
    numerals = np.array(
        [word[:1].isdigit() and not any(map(str.isalpha, word)) for word in words.spellings], bool
    )
    numbers = numerals[words.forms] & (words.ties != BREAK) & ~inside(doc.spans["noise"] for doc in docs)
    phrases = [(name, name + 2) for name in np.flatnonzero(kept[:-1] & numbers[1:]).tolist()]
    if selection.terms:
        whole = kept | (chosen & (numbers | words.is_stop[words.forms]))
        terms = locate(doc.spans.get("terms", ()) for doc in docs).T.tolist()
        phrases += [(start, end) for start, end in terms if end - start > 1 and whole[start:end].all()]

    forms, vocabulary, free = words.forms.copy(), list(words.spellings), 0
    for start, end in sorted(phrases, key=lambda phrase: (phrase[0], -phrase[1])):
        if start >= free:
            vocabulary.append(" ".join(words.spellings[form] for form in words.forms[start:end]))
            kept[start:end] = False
            forms[start], kept[start], free = len(vocabulary) - 1, True, end
    corpus = Corpus(vocabulary, forms, words.offsets.astype(np.int64)).keep_tokens(kept)
    return corpus.keep_words(corpus.word_frequencies() > 0)
