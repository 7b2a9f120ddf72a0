"""Grouping ads by major, by month and by the user's columns."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..ads.cleaning import plain_label
from ..ads.records import SEPARATOR
from ..text.words import fold
from ..topics.profiles import one_hot, ones_at
from .demand.counting import Demand
from .results import Grouping

BLANK = "(blank)"
# Majors group the ads once this many of them are each named by this many ads.
MIN_MAJORS, MIN_MAJOR_ADS = 2, 10


class Column:
    """One column's values, gathered shard by shard. `Madrid` and `MADRID ` are one group.

    An ad is in each group that its cell lists, and in those of its reposts.
    """

    def __init__(self, name: str, repost_of: NDArray[np.int64] | None = None) -> None:
        self.name = name
        self._repost_of = repost_of
        self._cells: dict[str, int] = {}
        self._codes: list[NDArray[np.int32]] = []

    def extend(self, values: Sequence[str]) -> None:
        known = self._cells
        self._codes.append(np.array([known.setdefault(value, len(known)) for value in values], np.int32))

    def grouping(self, positions: NDArray[np.int64]) -> Grouping:
        spellings: dict[str, int] = {BLANK: 0}
        pairs = [
            (cell, spellings.setdefault(value, len(spellings)))
            for cell, text in enumerate(self._cells)
            for value in filter(None, map(str.strip, plain_label(text).split(SEPARATOR)))
        ]
        table = np.array(pairs, np.int64).reshape(-1, 2)
        listed = ones_at(table[:, 0], table[:, 1], (len(self._cells), len(spellings)))
        codes = np.concatenate(self._codes)
        rows = np.full(len(codes), -1)
        rows[positions] = np.arange(len(positions))
        if self._repost_of is not None:
            rows = np.where(self._repost_of < 0, rows, rows[self._repost_of])
        cells = ones_at(rows[rows >= 0], codes[rows >= 0], (len(positions), len(self._cells)))
        spelt = (cells @ listed).sign()
        blank = np.flatnonzero(np.diff(spelt.indptr) == 0)
        spelt += ones_at(blank, np.zeros_like(blank), spelt.shape)

        # Each group goes by its commonest spelling.
        names: dict[str, str] = {}
        for count, spelling in sorted(zip((-spelt.sum(axis=0)).tolist(), spellings, strict=True)):
            if count:
                names.setdefault(fold(spelling), spelling)
        keys = sorted(names)
        places = {key: place for place, key in enumerate(keys)}
        merged = one_hot(np.array([places.get(fold(spelling), -1) for spelling in spellings]), len(keys))
        members = (spelt @ merged).sign().astype(merged.dtype).T.tocsr()
        order = np.argsort(-np.diff(members.indptr), kind="stable")
        return Grouping(self.name, "column", [names[keys[place]] for place in order], members[order])


def by_month(days: NDArray[np.datetime64]) -> list[Grouping]:
    """Nothing if no ad has a date."""
    dated = ~np.isnat(days)
    if not dated.any():
        return []
    codes = np.full(len(days), -1)
    months, codes[dated] = np.unique(days[dated].astype("datetime64[M]"), return_inverse=True)
    return [Grouping("month", "month", list(map(str, months)), one_hot(codes, len(months)).T.tocsr())]


def by_major(demand: Demand) -> list[Grouping]:
    """Nothing if too few ads name majors."""
    majors = [n for n, item in enumerate(demand.items) if item.type == "major" and item.ads >= MIN_MAJOR_ADS]
    if len(majors) < MIN_MAJORS:
        return []
    return [
        Grouping(
            "major", "major", [demand.items[n].name for n in majors], demand.asked[:, majors].sign().T.tocsr()
        )
    ]
