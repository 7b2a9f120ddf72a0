"""Reading gold spans from examples, whatever the two tokenizations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ENT_IOB, IDX, LENGTH
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example

from ..docbins import SPANS_KEY
from ..offsets import offsets_of
from .batch import Batch


class GoldSpan(NamedTuple):
    """In word numbers of a batch. A span that is not `usable` marks words whose state is unknown."""

    start: int
    end: int
    label: str
    usable: bool


def _gold_group(reference: Doc, key: str) -> SpanGroup | None:
    """The component's span group, or the one that our converters write. Without either, entities are gold."""
    return reference.spans.get(key, reference.spans.get(SPANS_KEY))


def gold_spans(reference: Doc, key: str) -> Iterable[Span]:
    group = _gold_group(reference, key)
    return reference.ents if group is None else group


def annotated_labels(reference: Doc, key: str, labels: Sequence[str]) -> Sequence[str]:
    """Those of `labels` that were looked for in this ad. The others are unknown there, not absent."""
    group = _gold_group(reference, key)
    if group is None:
        return labels if reference.has_annotation("ENT_IOB") else ()
    named = group.attrs.get("labels", labels)
    return [label for label in labels if label in named]


def character_ranges(example: Example) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """(start, end) of each predicted and each reference token, on one scale."""
    ranges = [doc.to_array([IDX, LENGTH]).astype(np.int64).cumsum(axis=1) for doc in (example.x, example.y)]
    if ranges[0][-1:, 1].tolist() != ranges[1][-1:, 1].tolist():
        # The two texts may differ in white space, so count only the other characters.
        for side, doc in enumerate((example.x, example.y)):
            ranges[side] = offsets_of([not character.isspace() for character in doc.text])[ranges[side]]
    return ranges[0], ranges[1]


def align_spans(
    examples: Sequence[Example], batch: Batch, key: str, labels: Sequence[str], problems: Counter[str]
) -> Iterator[GoldSpan]:
    """The gold spans of a batch of predicted Docs, counting in `problems` those that cannot be learnt."""
    items = np.repeat(np.arange(len(batch.bounds) - 1), np.diff(batch.bounds)).tolist()
    for example, first, end in zip(
        examples, batch.offsets.tolist(), batch.offsets[1:].tolist(), strict=False
    ):
        reference = example.reference
        annotated = annotated_labels(reference, key, labels)
        yield from (GoldSpan(first, end, label, False) for label in labels if label not in annotated)
        tokens, gold_tokens = character_ranges(example)
        words = tokens[batch.positions[first:end]]
        found = [(span.start, span.end - 1, span.label_) for span in gold_spans(reference, key) if len(span)]
        n_spans = len(found)
        if _gold_group(reference, key) is None:
            missing = np.flatnonzero(reference.to_array(ENT_IOB) == 0).tolist()
            found += [(token, token, label) for token in missing for label in annotated]
        starts = gold_tokens[[span[0] for span in found], 0]
        ends = gold_tokens[[span[1] for span in found], 1]
        lefts, rights = np.searchsorted(words[:, 1], starts, "right"), np.searchsorted(words[:, 0], ends)
        for number, (left, right) in enumerate(zip(lefts.tolist(), rights.tolist(), strict=True)):
            if left >= right:
                continue
            problem = None
            if words[left, 0] < starts[number] or words[right - 1, 1] > ends[number]:
                problem = "cut a token"
            elif items[first + left] != items[first + right - 1]:
                problem = "cross a line, item or sentence break"
            if problem and number < n_spans:
                problems[problem] += 1
            yield GoldSpan(first + left, first + right, found[number][2], number < n_spans and not problem)
