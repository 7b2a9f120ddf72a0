"""The pay of ads that ask for a concept, against the other ads of the same occupation and currency."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from ...topics.profiles import one_hot
from ..jobs.arrays import Jobs
from ..shares import Codes, Floats, cluster_sums
from .comparison import MIN_KEPT, Estimates, holm
from .records import Pay

MIN_DIGITS = 3  # A wider group of occupations is not the same job.
MIN_ADS, MIN_CLUSTERS = 10, 5  # That ask, in occupations where others do not.
MIN_INFORMATION = 5  # That of ten ads that ask and ten that do not.


def compare_pay(jobs: Jobs, marks: sparse.csr_array, clusters: Codes, level: float) -> list[Pay]:
    """A row for each currency and column with enough ads: the clear ones first, then by falling ratio."""
    usable = ~np.isnan(jobs.yearly_pay) & (np.strings.str_len(jobs.occupation) >= MIN_DIGITS)
    currencies, counts = np.unique(jobs.currency[usable], return_counts=True)
    currencies, counts = currencies[counts >= 2 * MIN_ADS], counts[counts >= 2 * MIN_ADS]
    rows: list[Pay] = []
    for currency, count in zip(currencies, counts, strict=True):
        ads = np.flatnonzero(usable & (jobs.currency == currency))
        ads = ads[np.argsort(jobs.yearly_pay[ads], kind="stable")]
        sample = _Sample(jobs.yearly_pay[ads], jobs.occupation[ads], clusters[ads])
        rows += sample.rows(marks[ads], currency.decode(), level * count / counts.sum())
    return sorted(rows, key=lambda row: (not row.clear, -row.ratio))


def _distinct(codes: Codes) -> int:
    return int(np.count_nonzero(np.diff(np.sort(codes), prepend=-1)))


class _Sample:
    """The ads of one currency, from the lowest pay."""

    def __init__(self, pay: Floats, occupations: np.ndarray, clusters: Codes) -> None:
        self.pay = pay
        _, self.strata, self.sizes = np.unique(occupations, return_inverse=True, return_counts=True)
        self.clusters = np.unique(clusters, return_inverse=True)[1]
        self.in_stratum = one_hot(self.strata, len(self.sizes))
        self.members = one_hot(self.clusters, int(self.clusters.max()) + 1).T.tocsr()

    def rows(self, marks: sparse.csr_array, currency: str, level: float) -> Iterator[Pay]:
        asking = np.vstack([sums.toarray() for _, sums in cluster_sums(self.in_stratum.T.tocsr(), marks)])
        others = self.sizes[:, None] - asking
        mixed = (asking > 0) & (others > 0)
        information = (asking * others / self.sizes[:, None]).sum(axis=0)
        by_column = marks.tocsc()

        def askers(column: int) -> Codes:
            ads = by_column.indices[slice(*by_column.indptr[column : column + 2])]
            return np.asarray(ads[mixed[self.strata[ads], column]])

        spread = np.array([_distinct(self.clusters[askers(n)]) for n in range(marks.shape[1])], int)
        ads = (asking * mixed).sum(axis=0)
        kept = np.flatnonzero((ads >= MIN_ADS) & (spread >= MIN_CLUSTERS) & (information >= MIN_INFORMATION))
        sums, errors = self._scores(marks, asking / self.sizes[:, None])
        found = Estimates(
            sums[kept] / information[kept], errors[kept] / information[kept], spread[kept] - 1.0
        )
        passed = holm(found.chance, level)
        ratios = np.exp([found.value, found.value - found.reach, found.value + found.reach]).T.tolist()
        for place, column in enumerate(kept.tolist()):
            own, (ratio, low, high) = askers(column), ratios[place]
            yield Pay(
                column,
                currency,
                len(own),
                int(others[mixed[:, column], column].sum()),
                int(mixed[:, column].sum()),
                round(float(np.median(self.pay[own]))),
                ratio,
                low,
                high,
                bool(passed[place]) and self._holds(own, found.value[place], found.reach[place]),
            )

    def _centred(self, values: Floats, among: Floats) -> Floats:
        """Less the mean of its occupation, over the ads for which `among` is 1; zero for the others."""
        means = np.bincount(self.strata, values * among) / np.maximum(np.bincount(self.strata, among), 1)
        return (values - means[self.strata]) * among

    def _scores(self, marks: sparse.csr_array, shares: Floats) -> tuple[Floats, Floats]:
        """For each column, its ads' summed log pay above their occupations' means, and the error of that.

        `shares` is (occupations, columns). The variance is that of the clusters' scores if there is no
        difference, and at least that of independent ads with their occupations' spread of pay.
        """
        residuals = self._centred(np.log(self.pay), np.ones(len(self.pay)))
        rows = (self.members * residuals).tocsr()
        # A cluster's score is rows @ marks - by_stratum @ shares, which is dense, so expand its square.
        by_stratum = rows @ self.in_stratum
        robust = (by_stratum.T @ by_stratum @ shares * shares).sum(axis=0)
        for block, sums in cluster_sums(rows, marks):
            robust += np.bincount(sums.indices, sums.data**2, marks.shape[1])
            robust -= 2 * ((by_stratum[block].T.tocsr() @ sums).toarray() * shares).sum(axis=0)
        squares = np.bincount(self.strata, residuals**2) * self.sizes / np.maximum(self.sizes - 1, 1)
        variance = np.maximum(robust, squares @ (shares * (1 - shares))) + 1e-12  # All may pay the same.
        return residuals @ marks, np.sqrt(variance)

    def _holds(self, askers: Codes, value: float, reach: float) -> bool:
        """Whether half the difference is left, and beyond chance, without the cluster that adds most."""
        asks, among = np.zeros(len(self.pay)), np.ones(len(self.pay))
        asks[askers] = 1
        residuals = self._centred(np.log(self.pay), among) * np.sign(value)
        among[
            self.clusters == np.bincount(self.clusters, self._centred(asks, among) * residuals).argmax()
        ] = 0
        weights = self._centred(asks, among)
        return bool(weights @ residuals > (weights @ weights) * max(reach, MIN_KEPT * abs(value)))
