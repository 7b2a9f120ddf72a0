"""Span scores by character offsets, so that they hold across tokenizers."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np
from spacy.attrs import IS_SPACE
from spacy.training import Example

from .gold import annotated_labels, character_ranges, gold_spans


@dataclass
class Tally:
    """Counts for one label, or summed over several."""

    gold: int = 0
    predicted: int = 0
    exact: int = 0
    gold_touched: int = 0
    predicted_touched: int = 0
    tokens: int = 0
    tokens_right: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    def scores(self, *, overlap: bool = False) -> tuple[float, float, float]:
        """Precision, recall and F1: of exact spans, or of those that overlap one with their label."""
        precision = (self.predicted_touched if overlap else self.exact) / max(self.predicted, 1)
        recall = (self.gold_touched if overlap else self.exact) / max(self.gold, 1)
        return precision, recall, 2 * precision * recall / (precision + recall or 1)

    @property
    def accuracy(self) -> float:
        """The share of tokens with the right B, I or O."""
        return self.tokens_right / max(self.tokens, 1)


def tally_spans(examples: Iterable[Example], key: str, labels: Sequence[str]) -> dict[str, Tally]:
    """Score the predicted Docs' span group `key`, or their entities if they have no such group."""
    tallies: dict[str, Tally] = {}
    for example in examples:
        tokens, gold_tokens = character_ranges(example)
        words = tokens[example.predicted.to_array(IS_SPACE) == 0]
        found, gold = (
            {(span.label_, ranges[span.start, 0], ranges[span.end - 1, 1]) for span in spans if len(span)}
            for ranges, spans in (
                (tokens, example.predicted.spans.get(key, example.predicted.ents)),
                (gold_tokens, gold_spans(example.reference, key)),
            )
        )
        for label in annotated_labels(example.reference, key, labels):
            ours, theirs = ({span[1:] for span in spans if span[0] == label} for spans in (found, gold))
            tally = tallies.setdefault(label, Tally())
            tally.gold += len(theirs)
            tally.predicted += len(ours)
            tally.exact += len(ours & theirs)
            tally.gold_touched += _touched(theirs, ours)
            tally.predicted_touched += _touched(ours, theirs)
            tally.tokens += len(words)
            tally.tokens_right += int((_bio(ours, words) == _bio(theirs, words)).sum())
    return tallies


def _touched(spans: set[tuple[int, int]], others: set[tuple[int, int]]) -> int:
    return sum(any(left < end and start < right for left, right in others) for start, end in spans)


def _bio(spans: set[tuple[int, int]], words: np.ndarray) -> np.ndarray:
    tags = np.zeros(len(words), np.int8)
    for start, end in sorted(spans):
        first = words[:, 1].searchsorted(start, "right")
        tags[first : words[:, 0].searchsorted(end)] = 2
        tags[first : first + 1] = 1
    return tags


def spacy_scores(examples: Iterable[Example], key: str, labels: Sequence[str]) -> dict[str, Any]:
    """Exact scores under the names that spaCy gives to those of a span group."""
    tallies = tally_spans(examples, key, labels)
    micro = sum(tallies.values(), Tally()).scores() if tallies else (None,) * 3
    per_label = {label: dict(zip("prf", tally.scores(), strict=True)) for label, tally in tallies.items()}
    return {
        **{f"spans_{key}_{name}": score for name, score in zip("prf", micro, strict=True)},
        f"spans_{key}_per_type": per_label or None,
    }
