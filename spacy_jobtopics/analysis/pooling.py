"""The results of all languages as one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..lang import OTHER
from .demand.counting import Demand
from .jobs.arrays import Jobs
from .results import Grouping, LanguageResults

POOLED = "all"
POOLED_NAMES = OTHER  # The names that any language borrows, so that they do not depend on a file's mix.


@dataclass(frozen=True)
class _Pooled(LanguageResults):
    """Its own `topic_shares` has no columns: one table of all ads and all topics would be mostly zeros."""

    languages: Sequence[LanguageResults] = ()  # Those with topics, in the order of their topics.

    @cached_property
    def main_topics(self) -> NDArray[np.int64]:
        found = np.full(self.total, -1)
        for part in self.languages:
            first, has_one = self.topics.index(part.topics[0]), part.main_topics >= 0
            found[self.positions.searchsorted(part.positions[has_one])] = first + part.main_topics[has_one]
        return found

    def _topic_sums(self, members: sparse.csr_array) -> NDArray[np.float64]:
        return np.hstack(
            [
                part._topic_sums(members[:, self.positions.searchsorted(part.positions)])
                for part in self.languages
            ]
        )


def pool(
    languages: Sequence[LanguageResults],
    count: Callable[[], Demand],
    group: Callable[[Demand, NDArray[np.int64]], list[Grouping]],
    jobs: Jobs,
    clusters: NDArray[np.int32],
) -> LanguageResults | None:
    """None if no ad is counted. `count` gives the demand of each language's ads in turn."""
    if len(languages) < 2:
        return replace(languages[0], lang=POOLED) if languages else None
    in_turn = np.concatenate([part.positions for part in languages])
    positions = np.sort(in_turn)
    demand = count().reordered(np.argsort(in_turn))
    topics = sorted(topic for part in languages for topic in part.topics)
    return _Pooled(
        lang=POOLED,
        positions=positions,
        demand=demand,
        groupings=group(demand, positions),
        terms=sorted(
            (term for part in languages for term in part.terms), key=lambda term: -term.likelihood_ratio
        ),
        topics=topics,
        topic_shares=np.zeros((len(positions), 0), np.float32),
        no_topics=None if topics else languages[0].no_topics,
        jobs=jobs.take(positions),
        clusters=clusters[positions],
        languages=sorted((part for part in languages if part.topics), key=lambda part: part.topics[0]),
    )
