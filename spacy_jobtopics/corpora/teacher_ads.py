"""Whole ads for the teacher: passages to learn from, and the spans that it finds in unlabelled ones."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Token

from ..docbins import SPANS_KEY
from ..pipeline.batch import read_batch
from .bio import Sentence
from .labelled import LabelledAd, to_doc
from .teacher_spans import Probabilities, best_spans

Passage = list[Token | None]  # None stands between two items.
_PASSAGE_WORDS = 90
_MAX_LETTERS = 24  # Masked addresses would be dozens of subwords.
_BREAK = "*"


def _passages(doc: Doc) -> Iterator[Passage]:
    """Runs of items, so that the teacher sees each with its heading or its neighbours."""
    batch = read_batch([doc])
    passage: Passage = []
    for start, end in pairwise(batch.bounds.tolist()):
        if passage and len(passage) + end - start >= _PASSAGE_WORDS:
            yield passage
            passage = []
        passage += [*(doc[position] for position in batch.positions[start:end].tolist()), None]
    if passage:
        yield passage


def _words(passage: Passage) -> list[str]:
    return [_BREAK if token is None else token.text[:_MAX_LETTERS] for token in passage]


def tagged_passages(nlp: Language, ad: LabelledAd, labels: Sequence[str]) -> Iterator[Sentence]:
    doc = to_doc(nlp, ad, Counter())
    tags = {
        (token, span.label_): "I" if token.i > span.start else "B"
        for span in doc.spans[SPANS_KEY]
        for token in span
    }
    for passage in _passages(doc):
        yield [
            (word, *(tags.get((token, label), "O") if token else "O" for label in labels))
            for word, token in zip(_words(passage), passage, strict=True)
        ]


def label_ads(
    docs: Sequence[Doc], labels: Sequence[str], predict: Callable[[list[list[str]]], list[Probabilities]]
) -> list[list[tuple[int, int, str]]]:
    """Each ad's spans, by character offsets."""
    passages = [(number, passage) for number, doc in enumerate(docs) for passage in _passages(doc)]
    found: list[list[tuple[int, int, str]]] = [[] for _ in docs]
    predictions = predict([_words(passage) for _, passage in passages])
    for (number, passage), probabilities in zip(passages, predictions, strict=True):
        breaks = [place for place, token in enumerate(passage) if token is None]
        for before, after in pairwise([-1, *breaks]):
            item = list(filter(None, passage[before + 1 : after]))
            for label, layer in zip(
                labels, np.moveaxis(probabilities[before + 1 : after], 1, 0), strict=True
            ):
                found[number] += [
                    (item[first].idx, item[end - 1].idx + len(item[end - 1]), label)
                    for first, end in best_spans(layer, [token.text for token in item])
                ]
    return list(map(sorted, found))
