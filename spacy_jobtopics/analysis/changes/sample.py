"""The ads to compare: what each asks for, its cluster and its strata."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..ledger import Ledger
from ..results import LanguageResults
from ..shares import Codes, Floats
from .mix import Factor, Flags, StrataFit, all_strata, by_occupation, by_place, varying
from .records import Held


@dataclass(frozen=True)
class Sample:
    marks: sparse.csr_array  # (ads, concepts), of ones.
    clusters: Codes
    factors: Sequence[Factor]

    @classmethod
    def of(cls, part: LanguageResults, ledger: Ledger) -> "Sample":
        # Concepts come before phrases, so their columns keep their numbers.
        concepts = sum(bool(item.concept) for item in part.demand.items)
        factors = [
            by_occupation(part.jobs.occupation),
            Factor.of_codes(Held("language", "language"), ledger.languages[part.positions]),
            by_place(ledger.places.grouping(part.positions).members, part.clusters),
            *(
                Factor.of(Held(grouping.kind, grouping.name), grouping.members)
                for grouping in part.groupings
                if grouping.kind in ("column", "fact")
            ),
        ]
        marks = part.demand.asked[:, :concepts].astype(bool).astype(np.int8)
        return cls(marks, part.clusters, varying(factors))

    def shares(self, ads: Flags) -> Floats:
        return np.asarray(ads.astype(np.int32) @ self.marks / ads.sum())

    def askers(self, item: int) -> Flags:
        return np.asarray(self.marks @ (np.arange(self.marks.shape[1]) == item).astype(np.int32) > 0)

    def expected(self, members: sparse.csr_array) -> Floats:
        """(groups, concepts): each group's shares if its ads asked as all ads of their strata do."""
        fit = StrataFit(all_strata(self.factors, len(self.clusters)), np.ones(len(self.clusters)))
        found = np.zeros((members.shape[0], self.marks.shape[1]))
        for group, size in enumerate(np.diff(members.indptr)):
            found[group] = fit(members[[group]].toarray()[0]) @ self.marks / max(size, 1)
        return found.clip(0, 1)
