"""A first grouping of ads by kind of job, for LDA to start from.

From a random start, LDA spends topics on wording that all jobs share, and mixes trades in the rest.
Here ads are pulled towards their nearest neighbours, cut into many small clusters, and merged again.
That is done several times, and ads that keep landing together make the final clusters.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from threadpoolctl import threadpool_limits

from .profiles import one_hot

Vectors = NDArray[np.float32]
Clusters = NDArray[np.int64]

MAX_ADS = 8000  # Finding neighbours takes quadratic time, so further ads join the nearest cluster.
DIMENSIONS = 100
NEIGHBOURS = 20
SMALL_CLUSTERS = 5  # For each topic.
VOTES = 4
MIN_INFORMATION = 0.2  # Share of the clusters' entropy that a word must tell.


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return (sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix).astype(np.float32)


def _unit(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


@dataclass(frozen=True)
class Neighbourhood:
    ads: sparse.csr_array  # Rows of unit length.
    chosen: NDArray[np.int64]  # The rows that the other two describe.
    vectors: Vectors
    cosines: sparse.csr_array  # (chosen, chosen), for each ad's nearest.

    @classmethod
    def of(cls, ads: sparse.csr_array, count: int, random: np.random.Generator) -> "Neighbourhood":
        chosen = np.sort(random.permutation(ads.shape[0])[:MAX_ADS])
        with threadpool_limits(1):  # Sums must not depend on the number of threads.
            vectors = _project(ads[chosen], random)
        return cls(
            ads, chosen, vectors, _nearest(ads[chosen], min(NEIGHBOURS, max(len(chosen) // (4 * count), 1)))
        )

    def cluster(self, count: int, random: np.random.Generator, share: float = 1.0) -> Clusters:
        """Put all ads into at most `count` clusters, which are found from `share` of them."""
        kept = np.sort(random.permutation(len(self.chosen))[: round(share * len(self.chosen))])
        # An ad with close neighbours is of a common trade, and has more say than one that is like no other.
        weights = np.square(self.cosines.sum(axis=1)[kept, None])
        graph = self.cosines[kept][:, kept]
        graph = graph + graph.T
        graph = sparse.diags_array(1 / np.maximum(graph.sum(axis=1), 1e-12)) @ graph
        with threadpool_limits(1):
            vectors = weights * _unit(graph @ (graph @ self.vectors[kept]))
            votes = [
                np.eye(count, dtype=np.float32)[_partition(vectors, count, random)] for _ in range(VOTES)
            ]
            found = _partition(weights * _unit(np.hstack([*votes, _unit(vectors)])), count, random)
        centres = _sums(self.ads[self.chosen[kept]].multiply(weights).tocsr(), found, count).toarray()
        return (self.ads @ _unit(centres).T).argmax(axis=1)


def telling_words(documents: sparse.csr_array, clusters: Clusters, count: int) -> NDArray[np.bool_]:
    """The words whose ads are spread over the clusters unlike words at large. Shared wording is not."""
    table = (one_hot(clusters, count).T @ documents.sign()).toarray()
    table = table[table.any(axis=1)]
    overall = table.sum(axis=1, keepdims=True) / table.sum()
    given = (table + 2 * overall) / (table.sum(axis=0) + 2)
    divergence, entropy = (given * np.log(given / overall)).sum(axis=0), -(overall * np.log(overall)).sum()
    return (divergence >= MIN_INFORMATION * entropy - 1e-9) & table.any(axis=0)


def _partition(vectors: Vectors, count: int, random: np.random.Generator) -> Clusters:
    seeds = vectors[random.permutation(len(vectors))[: SMALL_CLUSTERS * count]]
    return _settle(vectors, _merge(_sums(vectors, _settle(vectors, seeds), len(seeds)), count))


def _project(ads: sparse.csr_array, random: np.random.Generator) -> Vectors:
    """Onto the leading singular directions, by the randomised range finder of Halko and others (2011)."""
    basis = random.standard_normal((ads.shape[1], DIMENSIONS), np.float32)
    for _ in range(3):
        basis = np.linalg.qr(ads.T @ (ads @ basis))[0]
    vectors = _unit(ads @ basis)
    return _unit(vectors - vectors.mean(axis=0))


def _nearest(ads: sparse.csr_array, count: int) -> sparse.csr_array:
    columns, cosines, by_word = [], [], ads.T.tocsr()
    ties = np.linspace(0, 1e-3, ads.shape[0], dtype=np.float32)
    for start in range(0, ads.shape[0], 128):
        block = (ads[start : start + 128] @ by_word).toarray()
        # Selection is slow among many equal zeros.
        nearest = np.sort(np.argpartition(block + ties, -count, axis=1)[:, -count:])
        columns.append(nearest.ravel())
        cosines.append(np.take_along_axis(block, nearest, axis=1).ravel())
    rows = np.arange(ads.shape[0] + 1) * count
    return sparse.csr_array(
        (np.concatenate(cosines), np.concatenate(columns), rows), shape=(ads.shape[0],) * 2
    )


def _sums(rows: Vectors | sparse.csr_array, clusters: Clusters, count: int) -> sparse.csr_array:
    return one_hot(clusters, count).T.astype(np.float32) @ rows


def _settle(vectors: Vectors, centres: Vectors, rounds: int = 5) -> Clusters:
    """Spherical k-means."""
    for _ in range(rounds):
        clusters = (vectors @ _unit(centres).T).argmax(axis=1)
        centres = _sums(vectors, clusters, len(centres))
    return clusters


def _merge(sums: Vectors, count: int) -> Vectors:
    """Join, again and again, the two clusters that lose the least cosine to their centres."""
    sums = (sums[sums.any(axis=1)] if sums.any() else sums[:1]).astype(np.float64)
    products = sums @ sums.T
    while len(sums) > count:
        squares = products.diagonal()
        losses = np.add.outer(np.sqrt(squares), np.sqrt(squares))
        losses -= np.sqrt((np.add.outer(squares, squares) + 2 * products).clip(0))
        np.fill_diagonal(losses, np.inf)
        kept, gone = sorted(divmod(int(losses.argmin()), len(sums)))
        sums[kept] += sums[gone]
        sums = np.delete(sums, gone, axis=0)
        products = np.delete(np.delete(products, gone, axis=0), gone, axis=1)
        products[kept] = products[:, kept] = sums @ sums[kept]
    return sums.astype(np.float32)
