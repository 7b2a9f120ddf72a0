"""Scoring a pipeline on gold ads, from their text."""

from collections.abc import Iterator, Sequence

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..docbins import SPANS_KEY
from .gold import gold_spans
from .retraining import find_recognizer
from .retype import retype
from .scoring import Tally, tally_spans

# Table 3 of Cardenas et al. (2018), with gold counts and overlap scores added.
SCORE_HEADER = (
    "Label",
    "Gold",
    "Features",
    "P",
    "R",
    "F1",
    "BIO acc.",
    "Overlap P",
    "Overlap R",
    "Overlap F1",
)


def evaluate(
    nlp: Language, docs: Sequence[Doc], labels: Sequence[str] = (), forms: Sequence[str] = ()
) -> dict[str, Tally]:
    """Counts for each of `labels`, by default all in the gold, after retyping the ads in `forms`."""
    recognizer = find_recognizer(nlp)
    texts, references = zip(*(retype(doc, forms) for doc in docs), strict=True)
    examples = map(Example, nlp.pipe(texts), references)
    labels = labels or sorted({span.label_ for doc in docs for span in gold_spans(doc, SPANS_KEY)})
    return tally_spans(examples, recognizer.spans_key if recognizer else SPANS_KEY, labels)


def score_rows(tallies: dict[str, Tally], features: dict[str, int]) -> Iterator[list[str]]:
    """The rows under SCORE_HEADER: one for each label, then the micro average."""
    counts = {**features, "Micro": sum(features.get(label, 0) for label in tallies)}
    for label, tally in {**tallies, "Micro": sum(tallies.values(), Tally())}.items():
        scores = (*tally.scores(), tally.accuracy, *tally.scores(overlap=True))
        size = f"{counts[label]:,}" if counts.get(label) else "-"
        yield [label, f"{tally.gold:,}", size, *(f"{100 * score:.1f}" for score in scores)]
