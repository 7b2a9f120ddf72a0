"""The groups that a reader can choose: those of the CSV files, and topics, terms of the job and languages."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..jobs.groupings import by_fact
from ..results import Grouping, LanguageResults, one_hot
from ..run import Run

FACTS = ("education", "experience_years", "contract", "hours", "workplace")
MAX_COLUMN_GROUPS = 1000  # Shared by all columns.
MAX_GROUPS = {"major": 60, "occupation": 700, "fact": 100}
MAX_MONTHS = 120


@dataclass(frozen=True)
class Explored:
    """A grouping of the pooled ads, cut to its largest groups or its latest months."""

    key: str  # Unique. For a grouping of `demand.csv`, its `group_by`.
    name: str
    kind: str  # That of a `Grouping`, or `topic` or `language`.
    values: list[str]
    members: sparse.csr_array  # (values, ads), of ones.
    count: int  # Of groups, before the cut.

    @cached_property
    def sizes(self) -> NDArray[np.int64]:
        return np.diff(self.members.indptr)

    @property
    def overlaps(self) -> bool:
        return bool(self.members.sum(axis=0).max(initial=0) > 1)

    def ads(self, group: int) -> NDArray[np.integer]:
        return self.members.indices[self.members.indptr[group] : self.members.indptr[group + 1]]


def explored_groupings(run: Run, pooled: LanguageResults) -> list[Explored]:
    own = list(pooled.groupings)
    chosen = {_fact_of(grouping.name) for grouping in own if grouping.kind == "fact"}
    own += [by_fact(pooled.jobs, fact, pooled.lang) for fact in FACTS if fact not in chosen]
    found: dict[str, Explored] = {}
    columns = sum(grouping.kind == "column" for grouping in own)
    uncut = [_cut(grouping, columns, run.summary["dates"]) for grouping in own]
    for name, kind, values, members, kept in (*uncut, *_added(run, pooled)):
        key = name
        while key in found:  # A user's column may have any name.
            key += "_"
        if len(kept):
            name = name if kind == "column" else _fact_of(name) if kind == "fact" else kind
            count = len(kept) if kind == "month" else len(values)
            found[key] = Explored(key, name, kind, [values[n] for n in kept], members[kept], count)
    return list(found.values())


_Uncut = tuple[str, str, list[str], sparse.csr_array, NDArray[np.intp]]  # The last is the groups to keep.


def _cut(grouping: Grouping, columns: int, dates: dict[str, str]) -> _Uncut:
    kept = np.arange(len(grouping.values))
    if grouping.kind == "month":
        first, last = (np.datetime64(dates[end], "M") for end in ("first", "last"))
        months = np.array(grouping.values, "datetime64[M]")
        kept = kept[(months >= first) & (months <= last) & (months > last - MAX_MONTHS)]
    elif grouping.kind == "column":
        kept = kept[: MAX_COLUMN_GROUPS // columns]
    else:
        kept = kept[: MAX_GROUPS[grouping.kind]]
    return grouping.name, grouping.kind, grouping.values, grouping.members, kept


def _added(run: Run, pooled: LanguageResults) -> Iterator[_Uncut]:
    named = [("topic", pooled.main_topics, [str(topic.number) for topic in pooled.topics])]
    if len(run.languages) > 1:
        languages = np.empty(pooled.total, np.int64)
        for place, part in enumerate(run.languages):
            languages[pooled.positions.searchsorted(part.positions)] = place
        named.append(("language", languages, [part.lang for part in run.languages]))
    for kind, codes, values in named:
        members = one_hot(codes, len(values)).T.tocsr()
        sizes = np.diff(members.indptr)
        yield kind, kind, values, members, np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]


def _fact_of(name: str) -> str:
    return next((fact for fact in FACTS if fact.startswith(name.lower())), name.lower())
