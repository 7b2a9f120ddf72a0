"""The index's hot loops: choosing candidate concepts, and comparing a text and its parts with them."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .vectors import Numbers, Vectors, dot

PART_WORDS = 5  # The longest stretch of a sentence that is compared on its own.
MAX_RIVALS = 30
BYTE_SCALE = 300  # Labels are kept at a byte a value.


def as_bytes(vectors: Vectors) -> NDArray[np.int8]:
    return np.rint(vectors * BYTE_SCALE).clip(-127, 127).astype(np.int8)


@kernel(plain=lambda scores, count: np.argsort(-scores, axis=1, kind="stable")[:, :count])
def highest(scores: Vectors, count: int) -> Numbers:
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


@kernel()
def compare(
    vectors: Vectors,
    rows: Numbers,
    concepts: Numbers,
    centres: Vectors,
    labels: NDArray[np.int8],
    offsets: Numbers,
) -> Vectors:
    """(pairs, 3): the cosine of a row of `vectors` with a concept's centre, first label and nearest label."""
    cosines = np.empty((len(rows), 3), np.float32)
    for pair in range(len(rows)):
        vector, concept = vectors[rows[pair]], concepts[pair]
        first = nearest = dot(vector, labels[offsets[concept]])
        for label in range(offsets[concept] + 1, offsets[concept + 1]):
            nearest = max(nearest, dot(vector, labels[label]))
        cosines[pair, 0] = dot(vector, centres[concept])
        cosines[pair, 1] = first / BYTE_SCALE
        cosines[pair, 2] = nearest / BYTE_SCALE
    return cosines


@kernel()
def best_parts(
    table: Vectors, words: Numbers, starts: Numbers, concepts: Numbers, firsts: Numbers, centres: Vectors
) -> tuple[Numbers, Numbers]:
    """For each candidate of each text, the stretch of `words` that is nearest to the candidate's centre.

    `starts` divides `words`, which are rows of `table`, among the texts. `firsts` divides `concepts`.
    """
    begins, ends = np.zeros(len(concepts), np.int64), np.zeros(len(concepts), np.int64)
    for text in range(len(starts) - 1):
        own = words[starts[text] : starts[text + 1]]
        inverse_lengths = np.zeros((len(own), PART_WORDS), np.float32)
        for begin in range(len(own)):
            total = np.zeros(table.shape[1], np.float32)
            for extra in range(min(PART_WORDS, len(own) - begin)):
                total += table[own[begin + extra]]
                inverse_lengths[begin, extra] = (dot(total, total) + 1e-12) ** -0.5
        products = np.empty(len(own), np.float32)
        for pair in range(firsts[text], firsts[text + 1]):
            for place in range(len(own)):
                products[place] = dot(table[own[place]], centres[concepts[pair]])
            best = -np.inf
            for begin in range(len(own)):
                product = 0.0
                for extra in range(min(PART_WORDS, len(own) - begin)):
                    product += products[begin + extra]
                    if product * inverse_lengths[begin, extra] > best:
                        best = product * inverse_lengths[begin, extra]
                        begins[pair], ends[pair] = starts[text] + begin, starts[text] + begin + extra + 1
    return begins, ends


@kernel()
def echoes(
    table: Vectors,
    words: Numbers,
    starts: Numbers,
    rows: Numbers,
    first_labels: Numbers,
    end_labels: Numbers,
    label_table: NDArray[np.int8],
    weights: Vectors,
    label_words: Numbers,
    label_starts: Numbers,
) -> Vectors:
    """(pairs, 3): how well a text echoes the best of a range of labels.

    A word is echoed by its cosine with the other side's nearest word. The columns have the label's worst
    word, the weighted mean of its words, and the worst word of both sides.
    """
    found = np.zeros((len(rows), 3), np.float32)
    for pair in range(len(rows)):
        own = words[starts[rows[pair]] : starts[rows[pair] + 1]]
        echoed = np.empty(len(own), np.float32)
        for label in range(first_labels[pair], end_labels[pair] if len(own) else 0):
            worst, total, weight = 1.0, 0.0, 0.0
            echoed[:] = 0
            for sought in label_words[label_starts[label] : label_starts[label + 1]]:
                nearest = 0.0
                for place in range(len(own)):
                    cosine = float(dot(table[own[place]], label_table[sought])) / BYTE_SCALE
                    nearest, echoed[place] = max(nearest, cosine), max(echoed[place], cosine)
                worst = min(worst, nearest)
                total += weights[sought] * nearest
                weight += weights[sought]
            if weight:
                found[pair, 0] = max(found[pair, 0], worst)
                found[pair, 1] = max(found[pair, 1], total / weight)
                found[pair, 2] = max(found[pair, 2], min(worst, echoed.min()))
    return found


@kernel()
def rivalry(scores: Vectors, begins: Numbers, ends: Numbers) -> Vectors:
    """For each text's candidates: the summed shares of their stretch that better ones have matched too."""
    shared = np.zeros(scores.shape, np.float32)
    for row in range(len(scores)):
        for own in range(scores.shape[1]):
            for other in range(min(scores.shape[1], MAX_RIVALS)):
                overlap = min(ends[row, own], ends[row, other]) - max(begins[row, own], begins[row, other])
                if overlap > 0 and scores[row, other] > scores[row, own]:
                    longer = max(ends[row, own] - begins[row, own], ends[row, other] - begins[row, other])
                    shared[row, own] += overlap / longer
    return shared
