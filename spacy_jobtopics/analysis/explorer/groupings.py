"""The groups that a reader can choose: those of the CSV files, and topics, terms of the job and languages."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...topics.profiles import one_hot
from ..jobs.groupings import by_fact
from ..results import Grouping, LanguageResults
from ..run import Run

FACTS = ("education", "experience_years", "contract", "hours", "workplace")
MAX_COLUMN_GROUPS = 1000  # Shared by all columns.
MAX_GROUPS = {"major": 60, "occupation": 700, "fact": 100}
MAX_MONTHS = 120


@dataclass(frozen=True)
class Explored(Grouping):
    """A grouping of the pooled ads, cut to its largest groups or its latest months."""

    key: str  # Unique. For a grouping of `demand.csv`, its `group_by`.
    count: int  # Of groups, before the cut.

    @property
    def overlaps(self) -> bool:
        return bool(self.members.sum(axis=0).max(initial=0) > 1)


def explored_groupings(run: Run, pooled: LanguageResults) -> list[Explored]:
    own = list(pooled.groupings)
    chosen = {_fact_of(grouping.name) for grouping in own if grouping.kind == "fact"}
    own += [by_fact(pooled.jobs, fact, pooled.lang) for fact in FACTS if fact not in chosen]
    own += [replace(pooled.by_topic, name="topic"), *_by_language(run, pooled)]
    found: dict[str, Explored] = {}
    columns = sum(grouping.kind == "column" for grouping in own)
    for grouping in own:
        key, kind, kept = grouping.name, grouping.kind, _kept(grouping, columns, run.summary["dates"])
        while key in found:  # A user's column may have any name.
            key += "_"
        if len(kept):
            name = grouping.name if kind == "column" else _fact_of(grouping.name) if kind == "fact" else kind
            values = [grouping.values[group] for group in kept]
            count = len(kept if kind == "month" else grouping.values)
            found[key] = Explored(name, kind, values, grouping.members[kept], key, count)
    return list(found.values())


def _kept(grouping: Grouping, columns: int, dates: dict[str, str]) -> NDArray[np.intp]:
    """The groups to show, in order."""
    if grouping.kind == "month":
        first, last = (np.datetime64(dates[end], "M") for end in ("first", "last"))
        months = np.array(grouping.values, "datetime64[M]")
        return np.flatnonzero((months >= first) & (months <= last) & (months > last - MAX_MONTHS))
    if grouping.kind in ("topic", "language"):
        return np.argsort(-grouping.sizes, kind="stable")[: np.count_nonzero(grouping.sizes)]
    most = MAX_COLUMN_GROUPS // columns if grouping.kind == "column" else MAX_GROUPS[grouping.kind]
    return np.arange(min(len(grouping.values), most))


def _by_language(run: Run, pooled: LanguageResults) -> list[Grouping]:
    """Nothing if there is one language."""
    if len(run.languages) < 2:
        return []
    codes = np.empty(pooled.total, np.int64)
    for place, part in enumerate(run.languages):
        codes[pooled.positions.searchsorted(part.positions)] = place
    values = [part.lang for part in run.languages]
    return [Grouping("language", "language", values, one_hot(codes, len(values)).T.tocsr())]


def _fact_of(name: str) -> str:
    return next((fact for fact in FACTS if fact.startswith(name.lower())), name.lower())
