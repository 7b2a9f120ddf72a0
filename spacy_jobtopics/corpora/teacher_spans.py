"""From the teacher's probabilities to spans."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..text.words import stop_words
from .published import SKILLSPAN_LABELS

Probabilities = NDArray[np.float32]
_OUTSIDE, _BEGIN, _INSIDE = range(3)


def label_sentences(
    sentences: Sequence[Sequence[str]], predict: Callable[[list[list[str]]], list[Probabilities]]
) -> Iterator[dict[str, Any]]:
    """A record of spans, by word offsets, for each sentence. The teacher is shown no commas."""
    places = [[place for place, word in enumerate(words) if word != ","] for words in sentences]
    shown = [[words[place] for place in kept] for words, kept in zip(sentences, places, strict=True)]
    # Word by word, the teacher often loses confidence in mid-phrase: "oversee the running of".
    unfinished = {*stop_words("en"), *"(/&.;:-"} - {"others", "all", "up", "out"}
    for row, (kept, words, probabilities) in enumerate(zip(places, shown, predict(shown), strict=True)):
        can_end = [word.lower() not in unfinished for word in words]
        spans: list[tuple[int, int, str]] = []
        for layer, label in enumerate(SKILLSPAN_LABELS):
            for word, state in enumerate(_best_states(probabilities[:, layer], can_end)):
                listed = label == "KNOWLEDGE" and kept[word] - kept[word - 1] > 1  # A comma parts subjects.
                if state != _OUTSIDE:
                    start = kept[word] if state == _BEGIN or listed else spans.pop()[0]
                    spans.append((start, kept[word] + 1, label))
        yield {"row": row, "spans": spans}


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
