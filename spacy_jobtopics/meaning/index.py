"""The concepts nearest in meaning to a phrase or a sentence, among any set of labelled concepts."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .encoder import Encoder
from .scoring import BYTE_SCALE, PART_WORDS, best_parts, compare, highest
from .vectors import Numbers, Vectors, sum_rows, unit
from .words import Runs, number_words, offsets_of, split

# Concepts are shortlisted by their centres: this many more than were asked for, and some for each word.
PHRASE_CANDIDATES, SENTENCE_CANDIDATES, WORD_CANDIDATES = 6, 20, 2
MIXTURE = np.array([0.35, 0.25, 0.4], np.float32)  # Of the cosines that `compare` gives.
PART_SHARE = 0.5  # Of a sentence's score: that of its best stretch of words.
MAX_WORDS = 200  # Of a text. The sum of more says nothing about any one concept.
SURE = 0.8
MARGIN = 0.03
_BATCH_SCORES = 1 << 21  # Scores held at once.


class Nearest(NamedTuple):
    """Each is (texts, top), best first. `safe` marks the links that may be made without a look."""

    concepts: Numbers
    scores: Vectors
    safe: NDArray[np.bool_]

    @property
    def sure(self) -> NDArray[np.bool_]:
        """Whether each text's best link is safe."""
        return self.safe[:, 0]


class ConceptIndex:
    def __init__(self, encoder: Encoder, arrays: dict[str, Any]) -> None:
        """`arrays` are those of an index that `of` built, so that they can be cached."""
        self.encoder, self.arrays = encoder, arrays
        self._centres = arrays["centres"]

    @classmethod
    def of(cls, encoder: Encoder, pairs: Iterable[tuple[int, str]]) -> "ConceptIndex":
        """From (concept number, label) pairs, at least one. A concept's first label is its preferred one."""
        pairs = sorted(dict.fromkeys(pairs), key=lambda pair: pair[0])
        numbers, counts = np.unique([number for number, _ in pairs], return_counts=True)
        labels, offsets = encoder.encode([label for _, label in pairs]), offsets_of(counts)
        arrays = {
            "numbers": numbers,
            "offsets": offsets,
            "centres": unit(sum_rows(labels, Runs(np.arange(len(labels)), offsets))),
            "labels": np.rint(labels * BYTE_SCALE).clip(-127, 127).astype(np.int8),
        }
        return cls(encoder, arrays)

    def nearest(self, texts: Sequence[str], top: int = 1) -> Nearest:
        """The `top` concepts for each text, or all of them if there are fewer. Scores run from 0 to 1."""
        width = min(max(top, 2), len(self._centres))
        concepts, scores = np.empty((len(texts), width), np.int64), np.empty((len(texts), width), np.float32)
        words = [split(text)[:MAX_WORDS] for text in texts]
        long = np.array([len(own) > PART_WORDS for own in words], bool)
        step = _BATCH_SCORES // len(self._centres) + 1
        for chosen, rank in ((~long, self._rank_phrases), (long, self._rank_sentences)):
            rows = np.flatnonzero(chosen)
            for start in range(0, len(rows), step):
                batch = rows[start : start + step]
                distinct, runs = number_words([words[row] for row in batch.tolist()])
                candidates, merits = rank(self.encoder.word_vectors(distinct), runs, width)
                best = np.lexsort((-merits, candidates.owners))[
                    candidates.offsets[:-1, None] + np.arange(width)
                ]
                concepts[batch], scores[batch] = candidates.values[best], merits[best].clip(0, 1)
        lead = scores[:, 0] - (scores[:, 1] if width > 1 else 0)
        safe = (scores[:, :top] >= SURE) & (lead >= MARGIN)[:, None]
        return Nearest(self.arrays["numbers"][concepts[:, :top]], scores[:, :top], safe)

    def _rank_phrases(self, table: Vectors, texts: Runs, top: int) -> tuple[Runs, Vectors]:
        vectors = unit(sum_rows(table, texts))
        shortlist = self._shortlist(vectors, top + PHRASE_CANDIDATES)
        candidates = Runs(shortlist.ravel(), np.arange(len(vectors) + 1) * shortlist.shape[1])
        return candidates, self._score(vectors, candidates.owners, candidates.values)

    def _rank_sentences(self, table: Vectors, texts: Runs, top: int) -> tuple[Runs, Vectors]:
        vectors, count = unit(sum_rows(table, texts)), len(self._centres)
        as_whole = (
            self._shortlist(vectors, top + SENTENCE_CANDIDATES) + np.arange(len(vectors))[:, None] * count
        )
        by_word = self._shortlist(table, WORD_CANDIDATES)[texts.values] + texts.owners[:, None] * count
        pairs = np.sort(np.concatenate([as_whole.ravel(), by_word.ravel()]))
        rows, concepts = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], count)
        candidates = Runs(concepts, rows.searchsorted(np.arange(len(vectors) + 1)))
        stretches = best_parts.run_on(len(texts.values), table, *texts, *candidates, self._centres)
        parts = self._score(unit(sum_rows(table, texts.slices(*stretches))), np.arange(len(rows)), concepts)
        return candidates, PART_SHARE * parts + (1 - PART_SHARE) * self._score(vectors, rows, concepts)

    def _shortlist(self, vectors: Vectors, count: int) -> Numbers:
        return highest.run_on(len(vectors), vectors @ self._centres.T, min(count, len(self._centres)))

    def _score(self, vectors: Vectors, rows: Numbers, concepts: Numbers) -> Vectors:
        labels = self.arrays["labels"], self.arrays["offsets"]
        return compare.run_on(len(rows) // 10, vectors, rows, concepts, self._centres, *labels) @ MIXTURE
