"""The concepts nearest in meaning to a phrase or a sentence, among any set of labelled concepts."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..offsets import offsets_of
from .encoder import FUNCTION_WORD, Encoder
from .scoring import PART_WORDS, as_bytes, best_parts, compare, echoes, highest, rivalry
from .vectors import Numbers, Vectors, lengths_of, sum_rows, unit
from .words import Runs, number_words, split

# Concepts are shortlisted by their centres: this many more than were asked for, and some for each word.
PHRASE_CANDIDATES, SENTENCE_CANDIDATES, WORD_CANDIDATES = 6, 20, 2
FINALISTS = 3  # For each concept asked for: the candidates of a sentence that are compared word by word.
# Weights of the cosines that `compare` gives.
PHRASE_MIXTURE = np.array([0.42, 0.26, 0.32], np.float32)
SENTENCE_MIXTURE = np.array([0.3, 0.35, 0.35], np.float32)
COVER_SHARE = 0.17  # Of a sentence's score: how much of the preferred label it echoes.
RIVALRY = 0.055  # What a concept loses to a better one that matches the same words.
MAX_WORDS = 200  # Of a text. The sum of more says nothing about any one concept.
# The lower a score, the more a safe link needs: that the text echoes each word of one of the labels,
# and then that the label echoes the text too. `internet` is very near to `Internet of things`.
NEAREST, VERY_NEAR, NEAR = 0.92, 0.85, 0.7
WIDE_MARGIN, MARGIN = 0.1, 0.03  # Leads over the next concept.
ECHO, QUOTED = 0.5, 0.9  # Cosines of two words that are alike, and that are the same.
_BATCH_SCORES, _BATCH_LINKS = 1 << 20, 1 << 16  # Held at once: scores of centres, and candidates.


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
            "weights": lengths_of(table),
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
        step = _BATCH_LINKS // (shape[1] + SENTENCE_CANDIDATES) + 1
        for are_sentences in (False, True):
            rows = np.flatnonzero(long == are_sentences)
            for start in range(0, len(rows), step):
                batch = rows[start : start + step]
                part = self._search([words[row] for row in batch.tolist()], shape[1], are_sentences)
                found.concepts[batch], found.scores[batch], found.quoted[batch], found.sure[batch] = part
        return Nearest(found.concepts[:, :top], found.scores[:, :top], found.quoted[:, :top], found.sure)

    def _search(self, words: list[list[str]], top: int, are_sentences: bool) -> Nearest:
        distinct, texts = number_words(words)
        table = self.encoder.word_vectors(distinct)
        concepts, scores = (self._rank_sentences if are_sentences else self._rank_phrases)(table, texts, top)
        best = np.argsort(-scores, axis=1, kind="stable")[:, :top]
        concepts, scores = (
            np.take_along_axis(concepts, best, 1),
            np.take_along_axis(scores, best, 1).clip(0, 1),
        )
        near, echo = np.nonzero(scores >= NEAR), np.zeros((*scores.shape, 3), np.float32)
        echo[near] = self._echoes(table, texts, near[0].copy(), concepts[near], every_label=True)
        score, lead = scores[:, 0], scores[:, 0] - (scores[:, 1] if top > 1 else 0)
        of_label, _, of_both = echo[:, 0].T
        echoed = (of_both >= ECHO) | ((score >= VERY_NEAR) & (of_label >= ECHO))
        sure = (echoed & (lead >= MARGIN)) | ((score >= NEAREST) & (lead >= WIDE_MARGIN))
        return Nearest(self.arrays["numbers"][concepts], scores, echo[:, :, 0] >= QUOTED, sure)

    def _rank_phrases(self, table: Vectors, texts: Runs, top: int) -> tuple[Numbers, Vectors]:
        """At least `top` candidates for each text, and their scores."""
        vectors = unit(sum_rows(table, texts))
        concepts = self._shortlist(vectors, top + PHRASE_CANDIDATES)
        rows = np.arange(len(vectors)).repeat(concepts.shape[1])
        return concepts, (self._compare(vectors, rows, concepts.ravel()) @ PHRASE_MIXTURE).reshape(
            concepts.shape
        )

    def _rank_sentences(self, table: Vectors, texts: Runs, top: int) -> tuple[Numbers, Vectors]:
        """Likewise. A concept need match only a stretch of the words, and concepts compete for a stretch."""
        vectors = unit(sum_rows(table, texts))
        candidates = self._candidates(vectors, table, texts, top + SENTENCE_CANDIDATES)
        rows, concepts = candidates.owners, candidates.values
        begins, ends = best_parts.run_on(len(texts.values), table, *texts, *candidates, self._centres)
        parts = unit(sum_rows(table, texts.slices(begins, ends)))
        cosines = self._compare(vectors, rows, concepts) + self._compare(
            parts, np.arange(len(rows)), concepts
        )
        scores = cosines / 2 @ SENTENCE_MIXTURE
        finalists = min(FINALISTS * top, top + SENTENCE_CANDIDATES, len(self._centres))
        kept = np.lexsort((-scores, rows))[candidates.offsets[:-1, None] + np.arange(finalists)]
        cover = self._echoes(table, texts, rows[kept].ravel(), concepts[kept].ravel(), every_label=False)[
            :, 1
        ]
        scores = (1 - COVER_SHARE) * scores[kept] + COVER_SHARE * cover.reshape(kept.shape)
        crowding = rivalry.run_on(len(kept), scores, begins[kept], ends[kept])
        return concepts[kept], scores - RIVALRY * np.sqrt(crowding)

    def _candidates(self, vectors: Vectors, table: Vectors, texts: Runs, count: int) -> Runs:
        """The concepts near each text as a whole or near one of its words, once each."""
        size = len(self._centres)
        as_whole = self._shortlist(vectors, count) + np.arange(len(vectors))[:, None] * size
        by_word = self._shortlist(table, WORD_CANDIDATES)[texts.values] + texts.owners[:, None] * size
        pairs = np.sort(np.concatenate([as_whole.ravel(), by_word.ravel()]))
        rows, concepts = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], size)
        return Runs(concepts, rows.searchsorted(np.arange(len(vectors) + 1)))

    def _shortlist(self, vectors: Vectors, count: int) -> Numbers:
        count, step = min(count, len(self._centres)), _BATCH_SCORES // len(self._centres) + 1
        parts = (vectors[start : start + step] for start in range(0, len(vectors), step))
        return np.concatenate([highest.run_on(len(part), part @ self._centres.T, count) for part in parts])

    def _compare(self, vectors: Vectors, rows: Numbers, concepts: Numbers) -> Vectors:
        labels = self.arrays["labels"], self.arrays["offsets"]
        return compare.run_on(len(rows) // 10, vectors, rows, concepts, self._centres, *labels)

    def _echoes(
        self, table: Vectors, texts: Runs, rows: Numbers, concepts: Numbers, every_label: bool
    ) -> Vectors:
        offsets = self.arrays["offsets"]
        labels = offsets[concepts], offsets[concepts + 1] if every_label else offsets[concepts] + 1
        words = (self.arrays[name] for name in ("words", "weights", "label_words", "label_offsets"))
        content = texts.where((lengths_of(table) >= FUNCTION_WORD)[texts.values])
        return echoes.run_on(len(rows), unit(table), *content, rows, *labels, *words)
