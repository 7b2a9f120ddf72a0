"""From the teacher's probabilities to spans."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..text.words import stop_words
from .published import SKILLSPAN_LABELS

Probabilities = NDArray[np.float32]
_OUTSIDE, _BEGIN, _INSIDE = range(3)
# Word by word, the teacher often loses confidence in mid-phrase: "oversee the running of".
_UNFINISHED = {*stop_words("en"), *"(/&.,;:-"} - {"others", "all", "up", "out"}


def label_sentences(
    sentences: Sequence[Sequence[str]], predict: Callable[[list[list[str]]], list[Probabilities]]
) -> Iterator[dict[str, Any]]:
    """A record of spans, by word offsets, for each sentence. The teacher is shown no commas."""
    places = [[place for place, word in enumerate(words) if word != ","] for words in sentences]
    shown = [[words[place] for place in kept] for words, kept in zip(sentences, places, strict=True)]
    for row, (kept, words, probabilities) in enumerate(zip(places, shown, predict(shown), strict=True)):
        spans: list[tuple[int, int, str]] = []
        for layer, label in enumerate(SKILLSPAN_LABELS):
            for first, end in best_spans(probabilities[:, layer], words):
                # A comma parts subjects.
                commas = [word for word in range(first + 1, end) if kept[word] - kept[word - 1] > 1]
                cuts = [first, *(commas if label == "KNOWLEDGE" else ()), end]
                spans += [(kept[left], kept[right - 1] + 1, label) for left, right in pairwise(cuts)]
        yield {"row": row, "spans": spans}


def best_spans(probabilities: Probabilities, words: Sequence[str]) -> list[tuple[int, int]]:
    """One label's spans, as first and end word."""
    spans: list[tuple[int, int]] = []
    for word, state in enumerate(_best_states(probabilities, [w.lower() not in _UNFINISHED for w in words])):
        if state != _OUTSIDE:
            spans.append((word if state == _BEGIN else spans.pop()[0], word + 1))
    return spans


def _best_states(probabilities: Probabilities, can_end: Sequence[bool]) -> list[int]:
    """The likeliest valid BIO sequence in which spans end only where they may."""
    closed: tuple[float, list[int]] = (0.0, [])  # The best score and states that leave no span open.
    opened: tuple[float, list[int]] = (-np.inf, [])
    for scores, ends in zip(np.log(probabilities + 1e-9).tolist(), can_end, strict=True):
        moves = zip((closed, closed, opened), scores, strict=True)
        outside, *within = (
            (total + score, [*path, state]) for state, ((total, path), score) in enumerate(moves)
        )
        opened = max(within)
        closed = max(outside, opened) if ends else outside
    return closed[1]
