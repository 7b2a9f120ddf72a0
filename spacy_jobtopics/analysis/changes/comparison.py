"""The difference in share between two sides, for many concepts at once, within strata and by cluster."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from ..shares import Codes, Floats, cluster_sums, critical
from .mix import Flags, StrataFit, comparable

MIN_ASKING = 15  # Ads that ask, and that do not. Fewer could not pass, and would only raise the bar.
MIN_CLUSTERS = 3  # On each side.
MIN_INFORMATION = 5  # That of ten ads on each side of one stratum.
MIN_KEPT = 0.5  # Of a difference, without its largest contributor.
LIKENESS = 0.3  # The correlation within a cluster that `balanced` assumes. A wrong one only costs power.
_SLIGHT = 0.1  # A cluster with this share of the room to spare in a test cannot undo it.


class Estimates(NamedTuple):
    """One entry for each column."""

    value: Floats
    error: Floats
    freedom: Floats | float

    @property
    def reach(self) -> Floats:
        return self.error * critical(self.freedom)

    @property
    def chance(self) -> Floats:
        """Of so large a value in either direction, if the true one is zero."""
        return np.asarray(2 * special.stdtr(np.maximum(self.freedom, 1), -np.abs(self.value) / self.error))


def holm(chances: Floats, level: float) -> Flags:
    """Which tests pass, so that the chance of any false pass is at most `level`."""
    order = np.argsort(chances, kind="stable")
    passed = np.zeros(len(chances), bool)
    passed[order] = np.logical_and.accumulate(chances[order] * np.arange(len(chances), 0, -1) <= level)
    return passed


@dataclass(frozen=True)
class Comparison:
    """The second side minus the first, by a regression of asking on the side and the strata."""

    strata: sparse.csr_array  # (ads, strata)
    clusters: Codes
    second: Flags
    among: Flags  # The ads on either side.
    likeness: float = 0.0  # With none, all ads count alike.

    @property
    def balanced(self) -> "Comparison":
        """The same with less say for each ad of a large cluster, which is the more powerful test."""
        return replace(self, likeness=LIKENESS)

    @cached_property
    def compared(self) -> Flags:
        return comparable(self.strata, self.second, self.among)

    @cached_property
    def _say(self) -> Floats:
        return np.asarray(
            self.compared / (1 + self.likeness * (self._by_cluster(self.compared) - 1))[self.clusters]
        )

    @cached_property
    def _unexplained(self) -> Floats:
        """Each compared ad's side, 0 or 1, less its fit on the strata."""
        ads, residuals = np.flatnonzero(self.compared), np.zeros(len(self.second))
        residuals[ads] = self.second[ads] - StrataFit(self.strata[ads], self._say[ads])(self.second[ads])
        return residuals

    @cached_property
    def weights(self) -> Floats:
        """They sum to zero in every stratum, so nothing that depends on the strata alone shows in a sum
        weighted by them (the Frisch-Waugh theorem).
        """
        return self._say * self._unexplained

    @cached_property
    def is_possible(self) -> bool:
        sides = (self.clusters[self.compared & side] for side in (self.second, ~self.second))
        if min(np.count_nonzero(np.bincount(side)) for side in sides) < MIN_CLUSTERS:
            return False
        return bool(self.weights @ self.weights >= MIN_INFORMATION)

    def _by_cluster(self, values: Floats | Flags) -> Floats:
        return np.asarray(np.bincount(self.clusters, values), float)

    def estimate(self, marks: sparse.csr_array) -> Estimates:
        """`marks` is (ads, columns), of ones. The variance is the largest of three, each right in its place.

        The jackknife over clusters assumes nothing, but is too small when a side has few ads that ask. The
        other two pool both sides, as if there were no difference: over ads, and over clusters.
        """
        weights, fitted = self.weights, self.second - self._unexplained
        information, noise = weights @ self._unexplained, weights @ weights
        # The size that each ad's weight could have had, whichever side it fell on.
        sizes = self._say * np.sqrt(np.maximum(fitted * (1 - fitted), 0))
        sizes *= np.sqrt(noise / (sizes @ sizes))
        value, share = weights @ marks / information, sizes**2 @ marks / noise

        pull, mass = self._by_cluster(weights), self._by_cluster(sizes)
        leverage = self._by_cluster(weights * self._unexplained)
        inflation = 1 / np.maximum(1 - leverage / information, 1e-3)
        centres = np.stack([pull * inflation, leverage * inflation], axis=1)
        jackknife = self._squares(
            weights * inflation[self.clusters], marks, centres, np.stack([share, value])
        )
        by_cluster = self._squares(sizes, marks, mass[:, None], share[None])
        by_ad = noise * share * (1 - share)
        variance = np.max([jackknife, by_cluster * (pull @ pull) / (mass @ mass), by_ad], axis=0)
        # One imagined ad that asks keeps the interval of a rare concept from closing.
        variance += np.sum(weights**4) / noise
        return Estimates(value, np.sqrt(variance) / information, information**2 / (leverage @ leverage) - 1)

    @cached_property
    def _members(self) -> sparse.csr_array:
        """(clusters, ads), of ones, for the compared ads."""
        ads = np.flatnonzero(self.compared).astype(np.int32)
        shape = (int(self.clusters.max()) + 1, len(self.clusters))
        return sparse.csr_array((np.ones(len(ads), np.int8), (self.clusters[ads], ads)), shape)

    def _weighted(self, weights: Floats) -> sparse.csr_array:
        members = self._members
        return sparse.csr_array((weights[members.indices], members.indices, members.indptr), members.shape)

    def _squares(self, weights: Floats, marks: sparse.csr_array, centres: Floats, factors: Floats) -> Floats:
        """For each column, the sum over clusters of (its weighted marks - centres @ factors) squared."""
        rows = self._weighted(weights)
        total = np.einsum("ik,ij,jk->k", factors, centres.T @ centres, factors)
        for block, sums in cluster_sums(rows, marks):
            total += np.bincount(sums.indices, sums.data**2, marks.shape[1])
            total -= 2 * (centres[block].T @ sums * factors).sum(axis=0)
        return np.asarray(total)

    def tested(self, marks: sparse.csr_array) -> Flags:
        asking = self.compared.astype(np.int32) @ marks
        return np.asarray(np.minimum(asking, self.compared.sum() - asking) >= MIN_ASKING)

    def holds(self, marks: sparse.csr_array, found: Estimates, passed: Flags) -> Flags:
        """Which of the columns that passed still differ, and by half as much, without their largest part."""
        columns = np.flatnonzero(passed)
        if not len(columns):
            return passed
        value, signs = found.value[columns], np.sign(found.value[columns])
        spare = (np.abs(value) - np.maximum(found.reach[columns], MIN_KEPT * np.abs(value))) * _SLIGHT
        largest, parts = self._largest(marks, columns, signs)
        doubtful = parts > spare
        kept = passed.copy()
        for cluster in np.unique(largest[doubtful]):
            own = columns[doubtful & (largest == cluster)]
            rest = replace(self, among=self.among & (self.clusters != cluster))
            kept[own] = False
            if rest.is_possible:
                left = rest.estimate(marks[:, own])
                size = left.value * np.sign(found.value[own])
                kept[own] = (size > left.reach) & (size >= MIN_KEPT * np.abs(found.value[own]))
        return kept

    def _largest(self, marks: sparse.csr_array, columns: Codes, signs: Floats) -> tuple[Codes, Floats]:
        """For each column, the cluster that adds most to its difference, and how much."""
        rows, pull = self._weighted(self.weights), self._by_cluster(self.weights)
        shares = (self.compared.astype(np.int32) @ marks)[columns] / self.compared.sum()
        largest, parts = np.zeros(len(columns), np.int64), np.full(len(columns), -np.inf)
        for block, by_row in cluster_sums(rows, marks):
            sums = by_row[:, columns].tocsc()
            for place, (share, sign) in enumerate(zip(shares, signs, strict=True)):
                entries = slice(*sums.indptr[place : place + 2])
                scores = -sign * share * pull[block]  # A cluster also adds by not asking.
                scores[sums.indices[entries]] += sign * sums.data[entries]
                if scores.max(initial=-np.inf) > parts[place]:
                    largest[place], parts[place] = block.start + scores.argmax(), scores.max()
        return largest, parts / (self.weights @ self.weights)
