"""Brown clustering (Brown et al. 1992), by the windowed merging of Liang (2005)."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..progress import track


def brown_paths(bigrams: NDArray[np.integer], n_words: int, n_clusters: int) -> list[str]:
    """Each word's path of 0s and 1s in the cluster tree.

    `bigrams` is (pairs, 2) word numbers, with words numbered from the most frequent. Words enter in that
    order; after each, the two clusters merge whose union loses least mutual information, measured over the
    bigrams of the words that have entered.
    """
    from scipy.sparse import coo_array

    following = coo_array((np.ones(len(bigrams)), tuple(bigrams.T)), shape=(n_words, n_words)).tocsr()
    preceding = following.T.tocsr()
    size = min(n_clusters + 1, n_words)
    window = _Window(size, len(bigrams))
    places = np.full(n_words, size)  # The extra place collects the words that have not entered.
    free = 0
    for word in track(range(n_words), "Clustering words", n_words):
        places[word] = free
        outgoing, incoming = (
            np.bincount(places[matrix.indices[pairs]], matrix.data[pairs], size + 1)[:size]
            for matrix in (following, preceding)
            for pairs in [slice(matrix.indptr[word], matrix.indptr[word + 1])]
        )
        window.fill(free, outgoing, incoming)
        if word < n_clusters:
            free = word + 1
        else:
            kept, free = window.merge()
            places[places == free] = kept
    paths = [""] * size
    below = {place: [place] for place in np.flatnonzero(window.active).tolist()}
    while len(below) > 1:
        kept, gone = window.merge()
        for bit, place in (("0", kept), ("1", gone)):
            for leaf in below[place]:
                paths[leaf] = bit + paths[leaf]
        below[kept] += below.pop(gone)
    return [paths[place] for place in places]


class _Window:
    """Bigram counts between the active clusters.

    Up to a constant, mutual information is the sum of n log n over the cells less that over the row and
    column totals. `gains` keeps what pooling two clusters' cells adds to the first sum.
    """

    def __init__(self, size: int, total: int) -> None:
        self.counts = np.zeros((size, size), np.int64)
        self.gains = np.zeros((size, size))
        self.active = np.zeros(size, bool)
        numbers = np.arange(2 * total + 1.0)
        self.entropy = numbers * np.log(np.maximum(numbers, 1))

    def fill(self, place: int, outgoing: NDArray[np.number], incoming: NDArray[np.number]) -> None:
        _count_neighbour(self.counts, self.gains, self.entropy, place, -1.0)
        self.counts[place], self.counts[:, place] = outgoing, incoming
        _count_neighbour(self.counts, self.gains, self.entropy, place, 1.0)
        _recount_pairs(self.counts, self.gains, self.entropy, place)
        self.active[place] = True

    def merge(self) -> tuple[int, int]:
        """Merge the best pair into the first of its places."""
        kept, gone = _best_pair(self.counts, self.gains, self.entropy, self.active)
        outgoing = self.counts[kept] + self.counts[gone]
        incoming = self.counts[:, kept] + self.counts[:, gone]
        outgoing[kept] = incoming[kept] = outgoing[kept] + outgoing[gone]
        outgoing[gone] = incoming[gone] = 0
        self.fill(gone, 0 * outgoing, 0 * incoming)
        self.active[gone] = False
        self.fill(kept, outgoing, incoming)
        return kept, gone


@kernel(inline="always")
def _pooled(entropy: NDArray[np.float64], first: int, second: int) -> float:
    return entropy[first + second] - entropy[first] - entropy[second]


@kernel()
def _count_neighbour(
    counts: NDArray[np.int64],
    gains: NDArray[np.float64],
    entropy: NDArray[np.float64],
    place: int,
    sign: float,
) -> None:
    """Add or remove what each pair gains from its bigrams with the cluster at `place`."""
    for cells in (counts[place].copy(), counts[:, place].copy()):
        present = np.flatnonzero(cells)
        for position, first in enumerate(present):
            for second in present[position + 1 :]:
                gains[first, second] += sign * _pooled(entropy, cells[first], cells[second])


@kernel()
def _recount_pairs(
    counts: NDArray[np.int64], gains: NDArray[np.float64], entropy: NDArray[np.float64], place: int
) -> None:
    after, before = np.flatnonzero(counts[place]), np.flatnonzero(counts[:, place])
    for other in range(len(counts)):
        gain = 0.0
        for third in after:
            gain += _pooled(entropy, counts[place, third], counts[other, third])
        for third in before:
            gain += _pooled(entropy, counts[third, place], counts[third, other])
        gains[min(place, other), max(place, other)] = gain


@kernel()
def _best_pair(
    counts: NDArray[np.int64],
    gains: NDArray[np.float64],
    entropy: NDArray[np.float64],
    active: NDArray[np.bool_],
) -> tuple[int, int]:
    rows, columns = counts.sum(axis=1), counts.sum(axis=0)
    best, pair = -np.inf, (0, 0)
    for first in np.flatnonzero(active):
        for second in range(first + 1, len(counts)):
            if not active[second]:
                continue
            # The pair's own four cells become one; `gains` has pooled them by rows and by columns instead.
            top = counts[first, first] + counts[first, second]
            bottom = counts[second, first] + counts[second, second]
            gain = (
                gains[first, second]
                + _pooled(entropy, top, bottom)
                - _pooled(entropy, counts[first, first], counts[second, first])
                - _pooled(entropy, counts[first, second], counts[second, second])
                - _pooled(entropy, rows[first], rows[second])
                - _pooled(entropy, columns[first], columns[second])
            )
            if gain > best:
                best, pair = gain, (int(first), second)
    return pair
