"""Contrastive training of the encoder: texts that mean the same are drawn together, others apart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..offsets import offsets_of
from ..progress import track
from ..search import find_keys
from .encoder import Encoder
from .gradients import descend, spread
from .vectors import Quantised, Vectors, lengths_of, sum_rows, unit
from .words import Runs, piece_hashes, split, word_hashes

PIECES = 36_000
BATCH = 512
BATCHES_A_DRAW = 24  # Pairs are drawn for this many batches, and those alike are put in one.
NEIGHBOURHOOD = 32  # Pairs.
SHARPNESS = 14.0  # The inverse of the softmax's temperature.
RATE = 0.12
GAIN_RATE = 0.08
START_ENERGY = 0.05  # Adagrad's first sum: it keeps a rare word near its pretrained vector.
WORD_DROPOUT = 0.08
SPELLING_ONLY = 0.06  # How often a word must do with its n-grams, as unknown words do.
NOISY_TEXTS, MAX_NOISE = 0.3, 4


@dataclass
class Lesson:
    """Groups of texts. A text of `queries[n]` belongs with a text of `answers[n]` and with no other group's.

    `share` weighs the lesson against the others. Words of `noise` are added to queries, to be ignored.
    Groups with the same `kin` are not set against each other.
    """

    queries: Sequence[Sequence[str]]
    answers: Sequence[Sequence[str]]
    share: float
    noise: Sequence[str] = ()
    kin: Sequence[str] = ()


class _Pairs:
    """A lesson as numbers."""

    def __init__(self, lesson: Lesson, numbers: dict[str, int]) -> None:
        def numbered(texts: Sequence[str]) -> Runs:
            return Runs.of([[numbers[word] for word in split(text) if word in numbers] for text in texts])

        texts = list(dict.fromkeys(text for group in (*lesson.queries, *lesson.answers) for text in group))
        places = {text: place for place, text in enumerate(texts)}
        self.texts, self.noise = numbered(texts), numbered(lesson.noise).values
        self.queries, self.answers = (
            Runs.of([[places[text] for text in group] for group in side])
            for side in (lesson.queries, lesson.answers)
        )
        self.kin = np.unique(lesson.kin or np.arange(len(lesson.queries)), return_inverse=True)[1]
        weights = np.sqrt(self.queries.lengths) * (self.answers.lengths > 0)
        self.chances = weights / weights.sum()

    def draw(self, count: int, random: np.random.Generator) -> tuple[NDArray[np.int64], ...]:
        """The kin, the query and the answer of up to `count` pairs."""
        groups = random.choice(len(self.chances), count, p=self.chances)
        queries, answers = (
            side.values[side.offsets[groups] + random.integers(side.lengths[groups])]
            for side in (self.queries, self.answers)
        )
        differ = queries != answers
        return self.kin[groups[differ]], queries[differ], answers[differ]


class Trainer:
    """A word's vector is `exp(gain)` times the sum of its own row and the mean of its n-grams' rows."""

    def __init__(self, words: Sequence[str], start: Vectors, seed: int = 0) -> None:
        """`start` has each word's first vector, with its weight as its length."""
        self.words, self.random = words, np.random.default_rng(seed)
        self.numbers = {word: number for number, word in enumerate(words)}
        hashes = Runs.of([piece_hashes(word) for word in words])
        commonest = Counter(hashes.values.tolist()).most_common(PIECES)
        self.piece_keys = np.array(sorted(key for key, _ in commonest), np.uint32)
        places = find_keys(self.piece_keys, hashes.values)
        self.spellings = Runs(places, hashes.offsets).where(places >= 0)
        self.piece_shares = (1 / hashes.lengths[:, None]).astype(np.float32)
        self.gains = np.log(lengths_of(start))[:, None]
        used, sums = spread(unit(start), self.spellings, len(self.piece_keys))
        self.pieces = sums[used.argsort()]
        self.pieces /= np.bincount(self.spellings.values)[:, None] + 1
        self.own = unit(start) - sum_rows(self.pieces, self.spellings) * self.piece_shares
        self.energies = [
            np.full(len(rows), START_ENERGY, np.float32) for rows in (self.own, self.pieces, self.gains)
        ]

    def vectors(self) -> Vectors:
        return (self.own + sum_rows(self.pieces, self.spellings) * self.piece_shares) * np.exp(self.gains)

    def encoder(self) -> Encoder:
        keys, first = np.unique(word_hashes(self.words), return_index=True)
        vectors = self.vectors()
        vectors /= (usual := np.median(lengths_of(vectors)))
        pieces = self.pieces * np.exp(np.median(self.gains)) / usual
        return Encoder(keys, Quantised.of(vectors[first]), self.piece_keys, Quantised.of(pieces))

    def train(self, lessons: Sequence[Lesson], steps: int) -> None:
        sources = [_Pairs(lesson, self.numbers) for lesson in lessons]
        shares = np.array([lesson.share for lesson in lessons])
        waiting: list[list[tuple[NDArray[np.int64], ...]]] = [[] for _ in lessons]
        for step in track(range(steps), "Training the encoder"):
            number = self.random.choice(len(lessons), p=shares / shares.sum())
            source = sources[number]
            waiting[number] = waiting[number] or self._batches(source)
            kin, queries, answers = waiting[number].pop()
            texts = self._garble(source.texts.take(np.concatenate([queries, answers])), source.noise)
            related = (kin[:, None] == kin) | (answers[:, None] == answers) | (queries[:, None] == answers)
            self._step(texts, related, pace=min(1.0, 2 * (1 - step / steps)))

    def _batches(self, source: _Pairs) -> list[tuple[NDArray[np.int64], ...]]:
        """Batches of neighbourhoods, so that each pair meets others that are hard to tell from it."""
        kin, queries, answers = source.draw(BATCH * BATCHES_A_DRAW, self.random)
        vectors = unit(sum_rows(self.own, source.texts.take(answers)))
        order = (vectors @ vectors[: len(kin) // NEIGHBOURHOOD + 1].T).argmax(axis=1).argsort(kind="stable")
        return [
            (kin[part], queries[part], answers[part]) for part in np.array_split(order, len(kin) // BATCH + 1)
        ]

    def _garble(self, texts: Runs, noise: NDArray[np.int64]) -> Runs:
        """Drop a few words, and add noise to some queries: the first half of `texts`."""
        count = len(texts.lengths)
        droppable = np.repeat(texts.lengths > 2, texts.lengths)
        texts = texts.where(~droppable | (self.random.random(len(droppable)) >= WORD_DROPOUT))
        if not len(noise):
            return texts
        noisy = (np.arange(count) < count // 2) & (self.random.random(count) < NOISY_TEXTS)
        added = noisy * self.random.integers(1, MAX_NOISE + 1, count)
        words = self.random.choice(noise, added.sum())
        values = np.insert(texts.values, np.repeat(texts.offsets[1:], added), words)
        return Runs(values, texts.offsets + offsets_of(added))

    def _step(self, texts: Runs, related: NDArray[np.bool_], pace: float) -> None:
        words, local = np.unique(texts.values, return_inverse=True)
        texts, spellings = Runs(local, texts.offsets), self.spellings.take(words)
        whole = self.random.random((len(words), 1)) >= SPELLING_ONLY
        gains, shares = np.exp(self.gains[words]), self.piece_shares[words]
        vectors = (self.own[words] * whole + sum_rows(self.pieces, spellings) * shares) * gains

        used, sums = spread(contrast(sum_rows(vectors, texts), related)[1], texts, len(words))
        slopes = sums[used.argsort()]
        own, pieces, gain = self.energies
        descend(
            self.gains, gain, words, np.einsum("ij,ij->i", slopes, vectors)[:, None].copy(), GAIN_RATE * pace
        )
        slopes *= gains
        descend(self.own, own, words, slopes * whole, RATE * pace)
        descend(self.pieces, pieces, *spread(slopes * shares, spellings, len(self.pieces)), RATE * pace)


def contrast(sums: Vectors, related: NDArray[np.bool_]) -> tuple[float, Vectors]:
    """The symmetric InfoNCE loss of queries and then answers, and its gradient. `related` are no rivals."""
    vectors = unit(sums)
    queries, answers = np.split(vectors, 2)
    weights = np.exp(SHARPNESS * (queries @ answers.T - 1))
    weights *= ~related | np.eye(len(related), dtype=bool)
    by_query, by_answer = weights.sum(axis=1, keepdims=True), weights.sum(axis=0)
    loss = np.log(by_query).sum() + np.log(by_answer).sum() - 2 * np.log(weights.diagonal()).sum()
    errors = weights / by_query + weights / by_answer
    errors[np.diag_indices(len(errors))] -= 2
    slopes = SHARPNESS * np.concatenate([errors @ answers, errors.T @ queries])
    slopes -= vectors * np.einsum("ij,ij->i", slopes, vectors)[:, None]
    lengths = lengths_of(sums)
    return float(loss), slopes / np.where(lengths > 0, lengths, np.inf)[:, None]
