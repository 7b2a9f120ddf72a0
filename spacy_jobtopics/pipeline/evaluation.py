"""Scoring a pipeline on gold ads, from their text."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from .gold import GOLD_KEY, gold_spans
from .retraining import find_recognizer
from .retype import retype
from .scoring import Tally, tally_spans


def evaluate(
    nlp: Language, docs: Sequence[Doc], labels: Sequence[str] = (), forms: Sequence[str] = ()
) -> dict[str, Tally]:
    """Counts for each of `labels`, by default all in the gold, after retyping the ads in `forms`."""
    recognizer = find_recognizer(nlp)
    texts, references = zip(*(retype(doc, forms) for doc in docs), strict=True)
    examples = map(Example, nlp.pipe(texts), references)
    labels = labels or sorted({span.label_ for doc in docs for span in gold_spans(doc, GOLD_KEY)})
    return tally_spans(examples, recognizer.spans_key if recognizer else GOLD_KEY, labels)


def score_table(tallies: dict[str, Tally], features: dict[str, int]) -> str:
    """Table 3 of Cardenas et al. (2018) in Markdown, with overlap scores and the micro average added."""
    rows = [["Label", "Gold", "Features", "P", "R", "F1", "BIO acc.", "Overlap P", "Overlap R", "Overlap F1"]]
    counts = {**features, "Micro": sum(features.get(label, 0) for label in tallies)}
    for label, tally in {**tallies, "Micro": sum(tallies.values(), Tally())}.items():
        scores = (*tally.scores(), tally.accuracy, *tally.scores(overlap=True))
        size = f"{counts[label]:,}" if counts.get(label) else "-"
        rows.append([label, f"{tally.gold:,}", size, *(f"{100 * score:.1f}" for score in scores)])
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.rjust, row, widths))} |" for row in rows)
