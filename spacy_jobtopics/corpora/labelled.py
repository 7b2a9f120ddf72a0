"""A labelled ad, and its way into a DocBin."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import filter_spans

from ..docbins import SPANS_KEY, QuickDocBin
from ..storage import replacing


@dataclass
class LabelledAd:
    text: str
    spans: list[tuple[int, int, str]] = field(default_factory=list)  # By character offsets; they may overlap.
    labels: Sequence[str] | None = None  # Those that were looked for, if not all: the rest are unknown here.


def to_doc(nlp: Language, ad: LabelledAd, problems: Counter[str]) -> Doc:
    """A reference Doc. Its tokens are cut wherever a span starts or ends, so that no span is lost."""
    text = ad.text
    spans = set()
    for start, end, label in ad.spans:
        if inner := text[start:end].strip():
            start = text.index(inner, start)
            spans.add((start, start + len(inner), label))
    doc = nlp.make_doc(text)
    if misaligned := sum(doc.char_span(start, end) is None for start, end, _ in spans):
        problems["spans that start or end inside a token"] += misaligned
        borders = {border for start, end, _ in spans for border in (start, end)}
        words, spaces = [], []
        for token in doc:
            end = token.idx + len(token)
            cuts = [token.idx, *sorted(border for border in borders if token.idx < border < end), end]
            words += [text[left:right] for left, right in pairwise(cuts)]
            spaces += [False] * (len(cuts) - 2) + [bool(token.whitespace_)]
        doc = Doc(nlp.vocab, words=words, spaces=spaces)
    gold: list[Span] = [span for found in sorted(spans) if (span := doc.char_span(*found)) is not None]
    attrs = {} if ad.labels is None else {"labels": list(ad.labels)}
    doc.spans[SPANS_KEY] = SpanGroup(doc, name=SPANS_KEY, attrs=attrs, spans=gold)
    doc.set_ents(filter_spans(gold))  # The flat view, for components that learn from entities.
    return doc


def write_docs(docs: Iterable[Doc], path: Path) -> int:
    """Write a DocBin and return the number of Docs in it."""
    store = QuickDocBin(attrs=("ORTH", "POS", "TAG", "ENT_IOB", "ENT_TYPE"), docs=docs)
    with replacing(path) as scratch:
        store.to_disk(scratch)
    return len(store)
