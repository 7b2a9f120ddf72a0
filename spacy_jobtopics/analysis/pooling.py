"""The results of all languages as one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..lang import OTHER
from .demand.counting import Demand
from .jobs.arrays import Jobs
from .results import Grouping, LanguageResults

POOLED = "all"
POOLED_NAMES = OTHER  # The names that any language borrows, so that they do not depend on a file's mix.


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
    places = {topic.number: place for place, topic in enumerate(topics)}
    shares = np.zeros((len(positions), len(topics)), np.float32)
    for part in languages:
        if part.topics:
            first = places[part.topics[0].number]
            shares[positions.searchsorted(part.positions), first : first + len(part.topics)] = (
                part.topic_shares
            )
    return replace(
        languages[0],
        lang=POOLED,
        positions=positions,
        label_kinds={label: kind for part in languages for label, kind in part.label_kinds.items()},
        demand=demand,
        groupings=group(demand, positions),
        terms=sorted(
            (term for part in languages for term in part.terms), key=lambda term: -term.likelihood_ratio
        ),
        topics=topics,
        topic_shares=shares,
        no_topics=None if topics else languages[0].no_topics,
        jobs=jobs.take(positions),
        clusters=clusters[positions],
    )
