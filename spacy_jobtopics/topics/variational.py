"""Blei's variational EM (Blei, Ng and Jordan, 2003), and inference on new documents by the same loop."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from ..compiled import kernel
from .gibbs import bounded_alpha
from .threads import Run
from .vectors import LANES, load, padded, power_of_two, spread, store, total

Floats = NDArray[np.float64]
Rows = NDArray[np.float32]

TASK_ROWS = 1024
MAX_ROUNDS = 100  # For one document.
SETTLED = 1e-3  # The share of a document's tokens that still change topic in its last round.
TOLERANCE = 1e-4  # EM ends at this relative change of the bound, as in R's topicmodels.


def word_rows(topic_word: NDArray[np.floating]) -> Rows:
    """(words, padded topics), for the kernels. The floor keeps products clear of slow denormal numbers."""
    rows = padded(topic_word.shape[1], len(topic_word))
    rows[:, : len(topic_word)] = np.maximum(topic_word.T, 1e-15)
    return rows


def expected_counts(
    counts: sparse.csr_array, by_word: Rows, n_topics: int, alpha: float, variational: bool, run: Run
) -> Rows:
    """How many of each document's tokens each topic takes, as (documents, padded topics).

    A topic weighs exp(digamma(count + alpha)) if `variational`, and otherwise count + alpha. The second has
    one optimum, and does not lock short documents into the topics that they try first.
    """
    found = padded(counts.shape[0], n_topics)

    def task(number: int) -> None:
        rows = slice(number * TASK_ROWS, (number + 1) * TASK_ROWS)
        offsets = counts.indptr[rows.start : rows.stop + 1]
        _settle(
            offsets,
            counts.indices,
            counts.data,
            by_word,
            n_topics,
            np.float32(alpha),
            variational,
            found[rows],
        )

    run(task, -(-len(found) // TASK_ROWS))
    return found


class Variational:
    """The state of EM. Topics are smoothed by `beta`, so that a word unseen in fitting is not impossible."""

    def __init__(
        self, counts: sparse.csr_array, word_counts: NDArray[Any], alpha: float, beta: float
    ) -> None:
        self.counts, self.alpha, self.beta = counts, alpha, beta
        self._postings = counts.T.tocsr()
        self.word_counts = word_counts.astype(np.float64)
        self.n_topics = word_counts.shape[1]
        self.bound = -math.inf

    def improve(self, estimate_alpha: bool, run: Run) -> bool:
        """One E-step and one M-step. Returns whether the bound has settled."""
        smoothed = self.word_counts + self.beta
        topic_word = (smoothed / smoothed.sum(axis=0)).T
        by_word, postings, n_topics = word_rows(topic_word), self._postings, self.n_topics
        found = expected_counts(self.counts, by_word, n_topics, self.alpha, True, run)
        self.document_counts = found[:, :n_topics]
        weights, gathered = padded(len(found), n_topics), padded(len(by_word), n_topics)
        document_terms, word_terms = np.zeros((len(found), 2)), np.zeros(len(by_word))

        def describe(number: int) -> None:
            rows = slice(number * TASK_ROWS, (number + 1) * TASK_ROWS)
            _describe(found[rows], n_topics, self.alpha, weights[rows], document_terms[rows])

        # Gathering by word, not by document, gives each sum one order whatever the number of threads.
        def gather(number: int) -> None:
            _gather(
                postings.indptr,
                postings.indices,
                postings.data,
                by_word,
                weights,
                number,
                tasks,
                gathered,
                word_terms,
            )

        run(describe, -(-len(found) // TASK_ROWS))
        run(gather, tasks := min(64, -(-len(by_word) // TASK_ROWS)))
        self.word_counts = gathered[:, :n_topics].astype(np.float64)
        filled = np.diff(self.counts.indptr) > 0
        terms, log_shares = document_terms[filled].sum(axis=0)
        before, self.bound = self.bound, terms + word_terms.sum()
        if estimate_alpha and n_topics > 1:
            self.alpha = best_alpha(log_shares / filled.sum() / n_topics, n_topics)
        return abs(self.bound - before) <= TOLERANCE * abs(self.bound)


def best_alpha(mean_log_share: float, n_topics: int) -> float:
    """The symmetric Dirichlet whose expected log share is the given one, which maximises the bound."""

    def slope(alpha: float) -> float:
        return special.digamma(n_topics * alpha) - special.digamma(alpha) + mean_log_share

    low, high = bounded_alpha(0), bounded_alpha(math.inf)
    return low if slope(low) <= 0 else high if slope(high) >= 0 else optimize.brentq(slope, low, high)


@kernel(inline="always")
def _exp_digamma(values: Any) -> Any:
    """By the series at `values` + 3, and the recurrence back from there. Never below 2 ** -60."""
    second, third, shifted = values + 1, values + 2, values + 2.5
    steps = (second * third + values * (second + third)) / (values * second * third)
    inverse = 1 / shifted
    series = shifted + inverse * (1 / 24 - inverse * inverse * (37 / 5760))
    return series * power_of_two(max(steps * -1.4426950408889634, -60))


@kernel()
def _settle(
    offsets: Any, words: Any, counts: Any, by_word: Any,
    n_topics: int, alpha: float, variational: bool, found: Any
) -> None:  # fmt: skip
    width = by_word.shape[1]
    weights = np.zeros(width, np.float32)
    ratios = np.zeros(np.diff(offsets).max(), np.float32)
    for document in range(len(found)):
        start, end, row = np.uint64(offsets[document]), np.uint64(offsets[document + 1]), document * width
        length = 0
        for entry in range(start, end):
            length += counts[entry]
        for topic in range(n_topics):
            found[document, topic] = length / n_topics
        for _ in range(MAX_ROUNDS):
            for column in range(0, width, LANES):
                weight = load(found, row + column) + alpha
                store(weights, column, _exp_digamma(weight) if variational else weight)
            for entry in range(start, end):
                word = words[entry] * width
                products = load(weights, 0) * load(by_word, word)
                column = LANES
                while column < width:
                    products = products + load(weights, column) * load(by_word, word + column)
                    column += LANES
                ratios[entry - start] = np.float32(counts[entry]) / total(products)
            moved = spread(0)
            for column in range(0, width, LANES):
                sums = spread(0)
                for entry in range(start, end):
                    sums = sums + ratios[entry - start] * load(by_word, words[entry] * width + column)
                taken = sums * load(weights, column)
                moved = moved + max(taken - load(found, row + column), 0)
                store(found, row + column, taken)
            if total(moved) <= SETTLED * length:
                break


@kernel()
def _digamma(value: float) -> float:
    steps = 0.0
    while value < 6:
        steps += 1 / value
        value += 1
    square = 1 / (value * value)
    return math.log(value) - 0.5 / value - square * (1 / 12 - square * (1 / 120 - square / 252)) - steps


@kernel()
def _describe(found: Any, n_topics: int, alpha: float, weights: Any, terms: Any) -> None:
    """Each document's topic weights, its part of the bound, and the sum of its expected log shares."""
    unused_digamma, unused_gamma = _digamma(alpha), math.lgamma(alpha)
    unused_weight, whole_gamma = math.exp(max(unused_digamma, -41.0)), math.lgamma(n_topics * alpha)
    for document in range(len(found)):
        bound, digammas, whole = whole_gamma, 0.0, n_topics * alpha
        for topic in range(n_topics):
            count = found[document, topic]
            if count < 1e-6 * alpha:  # Most topics of most documents.
                digammas += unused_digamma
                weights[document, topic] = unused_weight
            else:
                digamma = _digamma(count + alpha)
                digammas += digamma
                whole += count
                bound += math.lgamma(count + alpha) - unused_gamma - count * digamma
                weights[document, topic] = math.exp(max(digamma, -41.0))
        terms[document, 0] = bound - math.lgamma(whole)
        terms[document, 1] = digammas - n_topics * _digamma(whole)


@kernel()
def _gather(
    offsets: Any, documents: Any, counts: Any, by_word: Any, weights: Any,
    first: int, stride: int, gathered: Any, terms: Any
) -> None:  # fmt: skip
    """Expected counts by topic, and the part of the bound, of every `stride`th word."""
    width = by_word.shape[1]
    for word in range(first, len(by_word), stride):
        row, bound = word * width, 0.0
        for entry in range(offsets[word], offsets[word + 1]):
            document = documents[entry] * width
            products = spread(0)
            for column in range(0, width, LANES):
                products = products + load(weights, document + column) * load(by_word, row + column)
            likelihood = total(products)
            bound += counts[entry] * math.log(likelihood)
            ratio = np.float32(counts[entry]) / likelihood
            for column in range(0, width, LANES):
                taken = ratio * load(weights, document + column) * load(by_word, row + column)
                store(gathered, row + column, load(gathered, row + column) + taken)
        terms[word] = bound
