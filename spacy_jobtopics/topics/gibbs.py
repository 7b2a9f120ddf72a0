"""Collapsed Gibbs sampling (Griffiths and Steyvers, 2004).

A plain sampler waits for each draw before it starts the next. Here a step takes out a few tokens of different
documents, draws all their topics, and puts them back. For threads, documents and words are each cut into
parts, and blocks that share neither run together (Yan, Xu and Qi, 2009). Steps and parts depend on the size
of the corpus alone, so the number of threads never changes the result. Under 2,000 tokens both are 1, which
is the exact sampler.
"""

import math
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..offsets import offsets_of
from ..prefetch import prefetch
from .corpus import Corpus
from .threads import Run
from .vectors import LANES, draw, load, padded, spread, store

Integers = NDArray[np.int32]

MAX_STEP = 32
TOKENS_PER_STALE_COUNT = 1000
MIN_BLOCK_TOKENS = 40_000  # Smaller blocks take less time than handing them to a thread.
MAX_PARTS = 16
# Knuth's MMIX generator, of which only the top 24 bits are used.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_SHIFT, _SCALE = np.uint64(40), np.float32(2.0**-24)


class Sampler:
    """One chain. `start` has a topic for each document, or -1 where its tokens start at random."""

    def __init__(
        self,
        corpus: Corpus,
        n_topics: int,
        alpha: float,
        beta: float,
        random: np.random.Generator,
        start: NDArray[np.integer] | None = None,
    ) -> None:
        self.corpus, self.alpha, self.beta, self.random = corpus, alpha, beta, random
        tokens = len(corpus.words)
        self.step = min(max(tokens // TOKENS_PER_STALE_COUNT, 1), MAX_STEP)
        self.parts = 1
        while self.parts < MAX_PARTS and (2 * self.parts) ** 2 * MIN_BLOCK_TOKENS <= tokens:
            self.parts *= 2
        word_parts = _deal(corpus.word_frequencies(), self.parts)
        document_parts = np.minimum(corpus.offsets[:-1] * self.parts // tokens, self.parts - 1)
        self.documents, self.words = np.empty((2, tokens), np.uint32)
        layout = corpus.words, corpus.offsets, document_parts * self.parts, word_parts
        sizes = np.zeros(self.parts**2, np.int64)
        _measure_blocks(*layout, sizes)
        self.bounds = offsets_of(sizes)
        _interleave(*layout, self.bounds, self.step, self.documents, self.words)
        topics = random.integers(n_topics, size=tokens, dtype=np.uint16)
        if start is not None:
            given = start.astype(np.int32)[self.documents]
            topics[given >= 0] = given[given >= 0]
        self.assign(topics, n_topics)

    def assign(self, topics: NDArray[np.uint16], n_topics: int) -> None:
        """Set the topic of every token, in the order of `self.words`."""
        self.topics, self.n_topics = topics, n_topics
        self._by_document = padded(len(self.corpus), n_topics, np.int32)
        self._by_word = padded(len(self.corpus.vocabulary), n_topics, np.int32)
        _count(self.documents, self.words, topics, self._by_document, self._by_word)
        self._totals = self._by_word.sum(axis=0, dtype=np.int32)
        self._part_totals = padded(self.parts, n_topics, np.int32)
        self._scratch = [padded(2 + self.step, n_topics) for _ in range(self.parts)]

    @property
    def document_counts(self) -> Integers:
        return self._by_document[:, : self.n_topics]

    @property
    def word_counts(self) -> Integers:
        return self._by_word[:, : self.n_topics]

    def sweep(self, run: Run) -> None:
        seeds = self.random.bit_generator.random_raw(self.parts**2)
        for turn in range(self.parts):
            run(partial(self._sample_block, seeds, turn), self.parts)
            _add_changes(self._totals, self._part_totals)

    def _sample_block(self, seeds: NDArray[np.uint64], turn: int, part: int) -> None:
        block = part * self.parts + (part + turn) % self.parts
        tokens = slice(self.bounds[block], self.bounds[block + 1])
        self._part_totals[part] = _sample(
            self.documents[tokens], self.words[tokens], self.topics[tokens],
            self._by_document, self._by_word, self._totals, self._scratch[part],
            self.n_topics, np.float32(self.alpha), np.float32(self.beta), self.step, seeds[block],
        )  # fmt: skip

    def merge_to(self, n_topics: int) -> None:
        """Join the pairs of topics whose parting adds the least likelihood. At most half can go at once."""
        if n_topics == self.n_topics:
            return
        overlaps = np.zeros((self.n_topics, self.n_topics))
        _overlaps(self._by_word, overlaps)
        _overlaps(self._by_document, overlaps)
        firsts, seconds = np.triu_indices(self.n_topics, 1)
        sizes = self._totals.astype(np.float64) + 1e-9
        both, own = sizes[firsts] + sizes[seconds], sizes * np.log(sizes)
        losses = both * np.log(both) - own[firsts] - own[seconds] - overlaps[firsts, seconds]
        targets, taken = np.arange(self.n_topics), set[int]()
        for pair in np.argsort(losses, kind="stable"):
            if len(taken) == 2 * (self.n_topics - n_topics):
                break
            if taken.isdisjoint((firsts[pair], seconds[pair])):
                taken |= {firsts[pair], seconds[pair]}
                targets[seconds[pair]] = firsts[pair]
        self.assign(np.unique(targets, return_inverse=True)[1].astype(np.uint16)[self.topics], n_topics)

    def estimate_alpha(self) -> None:
        """Minka's (2000) fixed point for a symmetric prior, on histograms of the counts (Wallach, 2008)."""
        lengths = np.bincount(self.corpus.lengths)
        counts = np.zeros_like(lengths)
        _histogram(self._by_document, counts)
        # digamma(n + x) - digamma(x) is the sum of 1 / (x + i) for i below n.
        above, longer = (found[:0:-1].cumsum()[::-1] for found in (counts, lengths))
        steps = np.arange(len(above))
        for _ in range(10):
            whole = self.n_topics * (longer / (self.n_topics * self.alpha + steps)).sum()
            self.alpha = bounded_alpha(self.alpha * (above / (self.alpha + steps)).sum() / whole)


def bounded_alpha(estimate: float) -> float:
    """Estimates run off to 0 when each document has one topic, and to infinity when all are alike."""
    return float(min(max(estimate, 1e-4), 100.0))


def _deal(frequencies: NDArray[np.int64], parts: int) -> NDArray[np.int64]:
    """A part for each word, dealt back and forth from the commonest so that parts are of like weight."""
    turns = np.arange(len(frequencies)) % (2 * parts)
    dealt = np.empty_like(turns)
    dealt[np.argsort(-frequencies, kind="stable")] = np.minimum(turns, 2 * parts - 1 - turns)
    return dealt


@kernel()
def _measure_blocks(words: Any, offsets: Any, first_blocks: Any, word_parts: Any, sizes: Any) -> None:
    for document in range(len(first_blocks)):
        for token in range(offsets[document], offsets[document + 1]):
            sizes[first_blocks[document] + word_parts[words[token]]] += 1


@kernel()
def _interleave(
    words: Any, offsets: Any, first_blocks: Any, word_parts: Any, bounds: Any,
    step: int, to_documents: Any, to_words: Any
) -> None:  # fmt: skip
    """Write each block's tokens down `step` columns, so that a row holds tokens from far apart."""
    places, columns = bounds.copy(), bounds.copy()
    for document in range(len(first_blocks)):
        for token in range(offsets[document], offsets[document + 1]):
            block = first_blocks[document] + word_parts[words[token]]
            if places[block] >= bounds[block + 1]:
                columns[block] += 1
                places[block] = columns[block]
            to_documents[places[block]] = document
            to_words[places[block]] = words[token]
            places[block] += step


@kernel()
def _count(documents: Any, words: Any, topics: Any, by_document: Any, by_word: Any) -> None:
    for token in range(len(words)):
        by_document[documents[token], topics[token]] += 1
        by_word[words[token], topics[token]] += 1


@kernel()
def _histogram(counts: Any, found: Any) -> None:
    for count in counts.ravel():
        if count:
            found[count] += 1


@kernel()
def _add_changes(totals: Any, part_totals: Any) -> None:
    for topic in range(len(totals)):
        before = totals[topic]
        for part in range(len(part_totals)):
            totals[topic] += part_totals[part, topic] - before


@kernel(inline="always")
def _uniform(state: Any) -> Any:
    return np.float32(np.int32(state >> _SHIFT) + 1) * _SCALE


@kernel()
def _overlaps(counts: Any, found: Any) -> None:
    """For each pair of topics, add the entropy of their counts within each row, in nats times tokens."""
    used, own = np.zeros(len(found), np.int64), np.zeros(len(found))
    for row in range(len(counts)):
        size = 0
        for topic in range(len(found)):
            count = counts[row, topic]
            if count:
                used[size], own[size] = topic, count * math.log(count)
                for other in range(size):
                    both = count + counts[row, used[other]]
                    found[used[other], topic] += both * math.log(both) - own[size] - own[other]
                size += 1


@kernel()
def _sample(
    documents: Any, words: Any, topics: Any, by_document: Any, by_word: Any, totals: Any, scratch: Any,
    n_topics: int, alpha: float, beta: float, step: int, state: Any,
) -> Any:  # fmt: skip
    """Resample one block, and return the topic totals as it leaves them.

    Several short loops over a step keep more tokens in flight than one long one.
    Unsigned indexes skip numba's check for negative ones.
    """
    width = by_word.shape[1]
    last, last_column = np.uint64(n_topics - 1), np.uint64(width - LANES)
    final = np.uint64(len(words) - 1)
    real, scales, sums = scratch[0], scratch[1], scratch[2:]
    real[:n_topics] = 1
    totals = totals.copy()
    smoothing = beta * len(by_word)
    for first in range(0, len(words), step):
        start, size = np.uint64(first), np.uint64(min(step, len(words) - first))
        for token in range(start, start + size):
            topic = topics[token]
            by_document[documents[token], topic] -= 1
            by_word[words[token], topic] -= 1
            totals[topic] -= 1
        for column in range(0, width, LANES):
            store(scales, column, load(real, column) / (load(totals, column) + smoothing))
        if width == LANES:
            for token in range(start, start + size):
                prefetch(by_document, documents[min(token + size, final)] * LANES)
                in_document = (load(by_document, documents[token] * LANES) + alpha) * load(scales, 0)
                weights = in_document * (load(by_word, words[token] * LANES) + beta)
                state = state * _MULTIPLIER + _INCREMENT
                topics[token] = min(draw(weights, _uniform(state)), last)
        else:
            # Running sums of the topics' weights, down each lane.
            for place in range(size):
                document, word = documents[start + place] * width, words[start + place] * width
                coming = min(start + place + size, final)
                next_document, next_word = documents[coming] * width, words[coming] * width
                row, column, weights = np.int64(place) * width, 0, spread(0)
                while True:
                    in_document = (load(by_document, document + column) + alpha) * load(scales, column)
                    weights = weights + in_document * (load(by_word, word + column) + beta)
                    store(sums, row + column, weights)
                    prefetch(by_document, next_document + column)
                    prefetch(by_word, next_word + column)
                    column += LANES
                    if column == width:
                        break
            # Draw a lane by its sum, and then one of the topics in that lane.
            for place in range(size):
                state = state * _MULTIPLIER + _INCREMENT
                lane = draw(load(sums, np.int64(place) * width + width - LANES), _uniform(state))
                topics[start + place] = min(lane, last)
            for place in range(size):
                state = state * _MULTIPLIER + _INCREMENT
                drawn = lane = np.uint64(topics[start + place])
                target = sums[place, lane + last_column] * _uniform(state)
                while lane < last_column:
                    drawn += np.uint64(LANES) * np.uint64(sums[place, lane] < target)
                    lane += np.uint64(LANES)
                topics[start + place] = min(drawn, last)
        for token in range(start, start + size):
            topic = topics[token]
            by_document[documents[token], topic] += 1
            by_word[words[token], topic] += 1
            totals[topic] += 1
    return totals
