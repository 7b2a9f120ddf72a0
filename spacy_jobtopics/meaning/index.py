"""The concepts nearest in meaning to a phrase or a sentence, among any set of labelled concepts."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .encoder import FUNCTION_WORD, Encoder
from .scoring import PART_WORDS, as_bytes, best_parts, compare, echoes, highest
from .vectors import Numbers, Vectors, lengths_of, sum_rows, unit
from .words import Runs, number_words, offsets_of, split

# Concepts are shortlisted by their centres: this many more than were asked for, and some for each word.
PHRASE_CANDIDATES, SENTENCE_CANDIDATES, WORD_CANDIDATES = 6, 20, 2
MIXTURE = np.array([0.3, 0.35, 0.35], np.float32)  # Of the cosines that `compare` gives.
PART_SHARE = 0.5  # Of a sentence's score: that of its best stretch of words.
MAX_WORDS = 200  # Of a text. The sum of more says nothing about any one concept.
# A link is safe if it scores this much, and if the text echoes every word of one of the concept's labels:
# `internet` is very near to `Internet of things`, and does not mean it.
SAFE_SCORE, SAFE_ECHO = 0.85, 0.5
QUOTED_SCORE, QUOTED_ECHO = 0.7, 0.9  # Likewise, for a label whose very words are in a longer text.
MARGIN = 0.03  # A safe link also leads the next by this much.
_BATCH_SCORES = 1 << 21  # Scores held at once.


class Nearest(NamedTuple):
    """`concepts`, `scores` and `quoted` are (texts, top), best first."""

    concepts: Numbers
    scores: Vectors
    quoted: NDArray[np.bool_]  # The text is about the concept, and has all the words of one of its labels.
    sure: NDArray[np.bool_]  # For each text: it means its best concept, which is safe to link.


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
        words, runs = number_words([split(label) for _, label in pairs])
        table, offsets = encoder.word_vectors(words), offsets_of(counts)
        labels = unit(sum_rows(table, runs))
        content = runs.where(lengths_of(table)[runs.values] >= FUNCTION_WORD)
        arrays = {
            "numbers": numbers,
            "offsets": offsets,
            "centres": unit(sum_rows(labels, Runs(np.arange(len(labels)), offsets))),
            "labels": as_bytes(labels),
            "words": as_bytes(unit(table)),
            "label_words": content.values,
            "label_offsets": content.offsets,
        }
        return cls(encoder, arrays)

    def nearest(self, texts: Sequence[str], top: int = 1) -> Nearest:
        """The `top` concepts for each text, or all of them if there are fewer. Scores run from 0 to 1."""
        shape = len(texts), min(max(top, 2), len(self._centres))
        found = Nearest(
            np.empty(shape, np.int64),
            np.empty(shape, np.float32),
            np.empty(shape, bool),
            np.empty(len(texts), bool),
        )
        words = [split(text)[:MAX_WORDS] for text in texts]
        long = np.array([len(own) > PART_WORDS for own in words], bool)
        step = _BATCH_SCORES // len(self._centres) + 1
        for are_sentences in (False, True):
            rows = np.flatnonzero(long == are_sentences)
            for start in range(0, len(rows), step):
                batch = rows[start : start + step]
                part = self._search([words[row] for row in batch.tolist()], shape[1], are_sentences)
                for whole, own in zip(found, part, strict=True):
                    whole[batch] = own
        return Nearest(found.concepts[:, :top], found.scores[:, :top], found.quoted[:, :top], found.sure)

    def _search(self, words: list[list[str]], top: int, are_sentences: bool) -> Nearest:
        distinct, texts = number_words(words)
        table = self.encoder.word_vectors(distinct)
        candidates, merits = (self._rank_sentences if are_sentences else self._rank_phrases)(
            table, texts, top
        )
        best = np.lexsort((-merits, candidates.owners))[candidates.offsets[:-1, None] + np.arange(top)]
        concepts, scores = candidates.values[best], merits[best].clip(0, 1)
        near, echo = np.nonzero(scores >= QUOTED_SCORE), np.zeros_like(scores)
        labels = (self.arrays[name] for name in ("words", "label_words", "label_offsets", "offsets"))
        echo[near] = echoes.run_on(len(near[0]), unit(table), *texts, near[0].copy(), concepts[near], *labels)
        lead = scores[:, 0] - (scores[:, 1] if top > 1 else 0)
        sure = (scores[:, 0] >= SAFE_SCORE) & (echo[:, 0] >= SAFE_ECHO) & (lead >= MARGIN)
        return Nearest(self.arrays["numbers"][concepts], scores, echo >= QUOTED_ECHO, sure)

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
