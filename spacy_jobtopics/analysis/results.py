"""What a run finds."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..terms.ranking import Term
from ..topics.profiles import mean_shares, one_hot
from .demand.counting import Demand
from .jobs.arrays import Jobs

STATUSES = ("ok", "repost", "empty", "no_entities", "other_language", "refused")
COUNTED = ("ok", "no_entities")  # The ads behind every share.


class Topic(NamedTuple):
    number: int  # Across all languages of the run; also its place in `topic_shares`.
    name: str
    words: list[str]  # The most distinctive first.
    stability: float


@dataclass(frozen=True)
class Grouping:
    """Ads by major, month, occupation, fact or column. An ad may be in several majors, or in no group."""

    name: str
    kind: Literal["major", "month", "occupation", "fact", "column", "topic", "language"]
    values: list[str]  # Months and facts in order, others the largest first.
    members: sparse.csr_array  # (values, ads), of ones.

    @cached_property
    def sizes(self) -> NDArray[np.int64]:
        return np.diff(self.members.indptr)

    def ads(self, group: int) -> NDArray[np.integer]:
        return self.members.indices[self.members.indptr[group] : self.members.indptr[group + 1]]


@dataclass(frozen=True)
class LanguageResults:
    """The results for one language's counted ads, which are the rows of every matrix here."""

    lang: str
    positions: NDArray[np.int64]  # Each ad's place in the input.
    demand: Demand
    groupings: list[Grouping]
    terms: list[Term]
    topics: list[Topic]
    topic_shares: NDArray[np.float32]  # (ads, topics); all zero for an ad with no topic.
    no_topics: str | None  # Why there are none.
    jobs: Jobs
    clusters: NDArray[np.int32]  # Equal for ads of one employer or template.

    @property
    def total(self) -> int:
        return len(self.positions)

    @cached_property
    def asking(self) -> sparse.csr_array:
        """(ads, items), of ones."""
        return self.demand.asked.sign()

    @cached_property
    def everyone(self) -> Grouping:
        """All ads as one group without a name."""
        return Grouping("", "column", [""], sparse.csr_array(np.ones((1, self.total), np.int32)))

    @cached_property
    def main_topics(self) -> NDArray[np.int64]:
        """Each ad's place in `topics`, or -1."""
        if not self.topics:
            return np.full(self.total, -1)
        return np.where(self.topic_shares.any(axis=1), self.topic_shares.argmax(axis=1), -1)

    @cached_property
    def in_topic(self) -> sparse.csr_array:
        """(ads, topics), with a one for each ad's main topic."""
        return one_hot(self.main_topics, len(self.topics))

    @cached_property
    def by_topic(self) -> Grouping:
        """Ads by the number of their main topic. It is not among `groupings`, which break topics down."""
        name = "main topic" if any(grouping.name == "topic" for grouping in self.groupings) else "topic"
        return Grouping(name, "topic", [str(topic.number) for topic in self.topics], self.in_topic.T.tocsr())

    @cached_property
    def topic_ads(self) -> NDArray[np.int64]:
        return self.in_topic.sum(axis=0)

    def profiles(self, members: sparse.csr_array) -> NDArray[np.float64]:
        """(groups, topics): mean membership over each group's ads that have a topic."""
        return mean_shares(self._topic_sums(members))

    def _topic_sums(self, members: sparse.csr_array) -> NDArray[np.float64]:
        return np.asarray(members @ self.topic_shares, np.float64)
