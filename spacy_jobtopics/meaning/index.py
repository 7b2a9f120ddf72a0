"""The concepts nearest in meaning to a phrase or a sentence, among any set of labelled concepts."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .encoder import Encoder
from .vectors import Vectors, sum_rows, unit
from .words import Runs, offsets_of

CANDIDATES = 8  # Concepts, beyond those asked for, whose labels are compared once their centres are near.
LABEL_SHARE = 0.5  # Of a score: the nearest label's cosine. The rest is that of the concept's centre.
SURE = 0.8
MARGIN = 0.03
_BYTE_SCALE = 300  # Labels are kept at a byte a value.
_BATCH_SCORES = 1 << 21  # Scores held at once.


class Nearest(NamedTuple):
    """`concepts` and `scores` are (texts, top), best first. `sure` says if the best is safe to link."""

    concepts: NDArray[np.int64]
    scores: Vectors
    sure: NDArray[np.bool_]


class ConceptIndex:
    def __init__(self, encoder: Encoder, arrays: dict[str, Any]) -> None:
        """`arrays` are those of an index that `of` built, so that they can be cached."""
        self.encoder, self.arrays = encoder, arrays

    @classmethod
    def of(cls, encoder: Encoder, pairs: Iterable[tuple[int, str]]) -> "ConceptIndex":
        """From at least one (concept number, label) pair, in any order and any of the encoder's languages."""
        pairs = sorted(dict.fromkeys(pairs), key=lambda pair: pair[0])
        numbers, counts = np.unique([number for number, _ in pairs], return_counts=True)
        labels, offsets = encoder.encode([label for _, label in pairs]), offsets_of(counts)
        arrays = {
            "numbers": numbers,
            "offsets": offsets,
            "centres": unit(sum_rows(labels, Runs(np.arange(len(labels)), offsets))),
            "labels": np.rint(labels * _BYTE_SCALE).clip(-127, 127).astype(np.int8),
        }
        return cls(encoder, arrays)

    def nearest(self, texts: Sequence[str], top: int = 1) -> Nearest:
        """The `top` concepts for each text, or all of them if there are fewer."""
        concepts, scores = self.rank(self.encoder.encode(texts), max(top, 2))
        lead = scores[:, 0] - (scores[:, 1] if scores.shape[1] > 1 else 0)
        return Nearest(concepts[:, :top], scores[:, :top], (scores[:, 0] >= SURE) & (lead >= MARGIN))

    def rank(self, vectors: Vectors, top: int) -> tuple[NDArray[np.int64], Vectors]:
        centres, labels, offsets = (self.arrays[name] for name in ("centres", "labels", "offsets"))
        width = min(top + CANDIDATES, len(centres))
        concepts, scores = (
            np.empty((len(vectors), width), np.int64),
            np.empty((len(vectors), width), np.float32),
        )
        step = max(_BATCH_SCORES // len(centres), 1)
        for start in range(0, len(vectors), step):
            part = slice(start, start + step)
            cosines = vectors[part] @ centres.T
            concepts[part] = _highest.run_on(len(cosines) // 4, cosines, width)
            nearest = _nearest_labels.run_on(
                len(cosines) // 4, vectors[part], concepts[part], labels, offsets
            )
            scores[part] = (1 - LABEL_SHARE) * np.take_along_axis(cosines, concepts[part], axis=1)
            scores[part] += LABEL_SHARE / _BYTE_SCALE * nearest
        order = np.argsort(-scores, axis=1, kind="stable")[:, :top]
        best = np.take_along_axis(concepts, order, axis=1)
        return self.arrays["numbers"][best], np.take_along_axis(scores, order, axis=1).clip(0, 1)


@kernel(plain=lambda scores, count: np.argsort(-scores, axis=1, kind="stable")[:, :count])
def _highest(scores: Vectors, count: int) -> NDArray[np.int64]:
    """The columns of each row's highest scores, best first, and the earlier of two that tie."""
    columns = np.zeros((len(scores), count), np.int64)
    for row in range(len(scores)):
        own, kept, best = scores[row], columns[row], np.full(count, -np.inf, np.float32)
        floor = best[-1]
        for column in range(len(own)):
            if own[column] > floor:
                place = count - 1
                while place and best[place - 1] < own[column]:
                    best[place], kept[place] = best[place - 1], kept[place - 1]
                    place -= 1
                best[place], kept[place] = own[column], column
                floor = best[-1]
    return columns


def _nearest_labels_plainly(
    vectors: Vectors, concepts: NDArray[np.int64], labels: NDArray[np.int8], offsets: NDArray[np.int64]
) -> Vectors:
    products = np.empty(concepts.shape, np.float32)
    for row, chosen in enumerate(concepts):
        own = [labels[offsets[concept] : offsets[concept + 1]] for concept in chosen]
        products[row] = np.maximum.reduceat(
            np.concatenate(own) @ vectors[row], offsets_of(map(len, own))[:-1]
        )
    return products


@kernel(plain=_nearest_labels_plainly, fastmath=True)
def _nearest_labels(
    vectors: Vectors, concepts: NDArray[np.int64], labels: NDArray[np.int8], offsets: NDArray[np.int64]
) -> Vectors:
    """For each of a vector's concepts, its highest product with one of their labels."""
    products = np.full(concepts.shape, -_BYTE_SCALE, np.float32)
    for row in range(len(concepts)):
        vector = vectors[row]
        for place, concept in enumerate(concepts[row]):
            for number in range(offsets[concept], offsets[concept + 1]):
                label, product = labels[number], np.float32(0)
                for dimension in range(len(vector)):
                    product += vector[dimension] * np.float32(label[dimension])
                products[row, place] = max(products[row, place], product)
    return products
