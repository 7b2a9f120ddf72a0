"""The mix of ads that a comparison holds fixed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import cg

from ...topics.profiles import one_hot
from ..shares import Codes, Floats
from .records import Held

MIN_STRATUM = 5  # Ads. Rarer values are pooled: alone, each would have nothing to be compared with.
MIN_CROSSED = 10  # Ads that share all their strata, to be a stratum of their own.
MIN_PLACE_CLUSTERS = 3  # A place of fewer is an employer's address.
_RIDGE = 1e-9  # Strata overlap, so the equations have many solutions, which all fit alike.

Flags = NDArray[np.bool_]


class Factor(NamedTuple):
    held: Held
    strata: sparse.csr_array  # (ads, strata), of ones. An ad is in one or more.

    @classmethod
    def of(cls, held: Held, members: sparse.csr_array, eligible: Flags | bool = True) -> "Factor":
        """From (values, ads). An ad that has no common value is in one last stratum."""
        common = members[np.flatnonzero((np.diff(members.indptr) >= MIN_STRATUM) & eligible)]
        rest = sparse.csr_array((common.sum(axis=0) == 0)[None], dtype=np.int8)
        return cls(held, sparse.vstack([common, rest][: 1 + bool(rest.nnz)], "csr", np.int8).T.tocsr())

    @classmethod
    def of_codes(cls, held: Held, codes: NDArray[np.generic]) -> "Factor":
        values, places = np.unique(codes, return_inverse=True)
        return cls.of(held, one_hot(places, len(values)).T.tocsr())


def by_occupation(codes: NDArray[np.bytes_]) -> Factor:
    """A rare occupation joins the group above it."""
    names, places, counts = np.unique(codes, return_inverse=True, return_counts=True)
    for digits in (3, 2, 1):
        same = np.unique(names, return_inverse=True)[1]
        is_rare = np.bincount(same, counts)[same] < MIN_STRATUM
        names = np.where(is_rare, names.astype(f"S{digits}"), names)
    return Factor.of_codes(Held("occupation", "occupation"), np.unique(names, return_inverse=True)[1][places])


def by_place(members: sparse.csr_array, clusters: Codes) -> Factor:
    spread = np.diff((members @ one_hot(clusters, int(clusters.max()) + 1)).indptr)
    return Factor.of(Held("place", "place"), members, spread >= MIN_PLACE_CLUSTERS)


def varying(factors: Iterable[Factor]) -> list[Factor]:
    return [factor for factor in factors if factor.strata.nnz < np.prod(factor.strata.shape)]


def all_strata(factors: Sequence[Factor], ads: int) -> sparse.csr_array:
    """(ads, strata): one of all ads, each factor's, and the common combinations of them."""
    parts = [sparse.csr_array(np.ones((ads, 1), np.int8)), *(factor.strata for factor in factors)]
    if len(factors) > 1:
        # Equal sums of random numbers mean equal rows.
        random = np.random.default_rng(0)
        sums = sum(part @ random.integers(2**48, size=part.shape[1]) for part in parts)
        _, places, counts = np.unique(sums, return_inverse=True, return_counts=True)
        common = counts >= MIN_CROSSED
        crossed = one_hot(np.where(common, np.cumsum(common) - 1, -1)[places], int(common.sum()))
        parts.append(crossed.astype(np.int8))
    return sparse.hstack(parts, format="csr")


def comparable(strata: sparse.csr_array, second: Flags, among: Flags) -> Flags:
    """Which of `among` are only in strata that have ads on both sides."""
    while True:
        sides = [strata.T @ (among & side).astype(np.int32) > 0 for side in (second, ~second)]
        alone = among & (strata @ (sides[0] != sides[1]).astype(np.int32) > 0)
        if not alone.any():
            return among
        among = among & ~alone


class StrataFit:
    """Least squares with an effect for each stratum."""

    def __init__(self, strata: sparse.csr_array, weights: Floats) -> None:
        self._strata, self._weights = strata, weights
        by_stratum = strata.T.tocsr()
        by_stratum.data = weights[by_stratum.indices]
        gram = by_stratum @ strata
        self._gram = (gram + _RIDGE * sparse.eye_array(strata.shape[1])).tocsr()
        self._scale = sparse.diags_array(1 / self._gram.diagonal())

    def __call__(self, values: Codes | Flags) -> Floats:
        """The fitted value of each ad."""
        effects, _ = cg(self._gram, self._strata.T @ (values * self._weights), rtol=1e-8, M=self._scale)
        return np.asarray(self._strata @ effects)
