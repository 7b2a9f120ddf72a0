"""Grouping ads by major, by month and by the user's columns."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..text.words import fold
from .demand.counting import Demand
from .results import Grouping, one_hot

BLANK = "(blank)"
# Majors group the ads once this many of them are each named by this many ads.
MIN_MAJORS, MIN_MAJOR_ADS = 2, 10


class Column:
    """One column's values, gathered shard by shard. `Madrid` and `MADRID ` are one group."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._spellings: dict[str, int] = {}
        self._codes: list[NDArray[np.int32]] = []

    def extend(self, values: Sequence[str]) -> None:
        known = self._spellings
        self._codes.append(np.array([known.setdefault(value, len(known)) for value in values], np.int32))

    def grouping(self, positions: NDArray[np.int64]) -> Grouping:
        codes = np.concatenate(self._codes)[positions]
        spellings = [" ".join(value.split()) or BLANK for value in self._spellings]
        counts = np.bincount(codes, minlength=len(spellings))
        keys = [fold(spelling) for spelling in spellings]
        names: dict[str, str] = {}
        sizes: Counter[str] = Counter()
        for code in sorted(
            np.flatnonzero(counts).tolist(), key=lambda code: (-counts[code], spellings[code])
        ):
            names.setdefault(keys[code], spellings[code])
            sizes[keys[code]] += counts[code]
        places = {key: place for place, key in enumerate(sorted(names, key=lambda key: (-sizes[key], key)))}
        members = one_hot(np.array([places.get(key, -1) for key in keys])[codes], len(places))
        return Grouping(self.name, "column", [names[key] for key in places], members.T.tocsr())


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
    majors = [n for n, item in enumerate(demand.items) if item.kind == "major" and item.ads >= MIN_MAJOR_ADS]
    if len(majors) < MIN_MAJORS:
        return []
    return [
        Grouping(
            "major", "major", [demand.items[n].name for n in majors], demand.asked[:, majors].sign().T.tocsr()
        )
    ]
