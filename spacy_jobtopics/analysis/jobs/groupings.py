"""Grouping ads by occupation and by each term of the job."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...catalogue.occupations import occupation_name
from ...lang import rules
from ...pipeline.occupation import LEVELS
from ...text.facts.values import CHOICES
from ...topics.profiles import one_hot
from ..groups import Column
from ..results import Grouping
from .arrays import Jobs

UNCODED, NOT_STATED = "(not coded)", "(not stated)"
_FACTS = {"isco": "occupation", "experience": "experience_years"}  # Other names for them.
GROUP_NAMES = ("occupation", *CHOICES, "experience_years", "salary", *_FACTS)
_EXPERIENCE_BANDS = {
    0: "none needed",
    0.01: "under 1 year",
    1: "1 year",
    2: "2 years",
    3: "3 to 4 years",
    5: "5 to 9 years",
    10: "10 years or more",
}
# Round numbers, the same for every file, so that the bands of two runs agree.
_PAY_EDGES = [0, *(step * 10**power for power in range(2, 13) for step in (10, 15, 20, 25, 30, 40, 50, 70))]


def occupation_label(code: str, lang: str) -> str:
    """A group above the unit level holds only the ads that could not be coded more finely."""
    name = occupation_name(code, lang)
    return name if len(code) == LEVELS else rules(lang, "facts").NO_FINER_CODE.format(name)


def fact_names(group_by: Sequence[str]) -> list[str]:
    """Those of the user's names that need no column."""
    return [name for name in group_by if name.lower() in GROUP_NAMES]


def chosen_groupings(
    columns: Sequence[Column], facts: Sequence[str], positions: NDArray[np.int64], jobs: Jobs, lang: str
) -> list[Grouping]:
    """One for each `--group-by`, of which `facts` are not in the file, and always one by occupation."""
    groupings = [
        by_fact(jobs, column.name, lang) if column.name in facts else column.grouping(positions)
        for column in columns
    ]
    if (jobs.occupation != b"").any() and not any(grouping.kind == "occupation" for grouping in groupings):
        taken = {column.name.lower() for column in columns}
        name = next((name for name in ("occupation", "isco") if name not in taken), "isco_occupation")
        groupings.append(replace(by_fact(jobs, "occupation", lang), name=name))
    return groupings


def by_fact(jobs: Jobs, name: str, lang: str) -> Grouping:
    """`name` is one of `GROUP_NAMES`. Every ad is in one group, and those without a value come last."""
    fact = _FACTS.get(name.lower(), name.lower())
    if fact == "occupation":
        codes, places = occupation_codes(jobs)
        values = [f"{code} {occupation_label(code, lang)}" if code else UNCODED for code in codes]
        return Grouping(name, "occupation", values, one_hot(places, len(values)).T.tocsr())
    if fact == "salary":
        return _by_pay(jobs, name)
    if fact == "experience_years":
        years = jobs.experience_years
        bands = np.searchsorted(list(_EXPERIENCE_BANDS), years, side="right") - 1
        return _in_order(name, list(_EXPERIENCE_BANDS.values()), np.where(np.isnan(years), -1, bands))
    return _in_order(name, CHOICES[fact], getattr(jobs, fact))


def occupation_codes(jobs: Jobs) -> tuple[list[str], NDArray[np.intp]]:
    """The codes in use, the commonest first and the empty one last, and each ad's place among them."""
    codes, places, counts = np.unique(jobs.occupation, return_inverse=True, return_counts=True)
    order = np.lexsort((-counts, codes == b""))
    return codes[order].astype(str).tolist(), np.argsort(order)[places]


def _by_pay(jobs: Jobs, name: str) -> Grouping:
    currencies, numbers = np.unique(jobs.currency.astype(str), return_inverse=True)
    bands = list(pairwise(_PAY_EDGES))
    values = [
        f"{currency} {low:,} to under {high:,} a year" for currency in currencies for low, high in bands
    ]
    places = np.searchsorted(_PAY_EDGES, jobs.yearly_pay, side="right").clip(max=len(bands)) - 1
    places = np.where(np.isnan(jobs.yearly_pay), -1, numbers * len(bands) + places)
    return _in_order(name, [*values, "(left out)"], np.where(jobs.left_out >= 0, len(values), places))


def _in_order(name: str, values: Sequence[str], places: NDArray[np.integer]) -> Grouping:
    used, places = np.unique(np.where(places < 0, len(values), places), return_inverse=True)
    names = [(*values, NOT_STATED)[place] for place in used.tolist()]
    return Grouping(name, "fact", names, one_hot(places, len(names)).T.tocsr())
