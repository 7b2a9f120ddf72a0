"""Salary quartiles of a set of ads, for each currency apart."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .arrays import Jobs
from .pay import LEFT_OUT


class Salaries(NamedTuple):
    currency: str  # Empty for the salaries whose currency is unknown, which are only counted.
    ads: int  # Those behind the quartiles.
    quartiles: tuple[float, ...]  # Of yearly pay, in whole units; empty without ads.
    left_out: tuple[int, ...]  # By `LEFT_OUT`.


def summarise_salaries(jobs: Jobs, members: NDArray[np.integer]) -> list[Salaries]:
    """For the ads at `members`. The currency with the most salaries comes first."""
    stated = members[~np.isnan(jobs.yearly_pay[members]) | (jobs.left_out[members] >= 0)]
    found = []
    for currency in np.unique(jobs.currency[stated]):
        own = stated[jobs.currency[stated] == currency]
        reasons = jobs.left_out[own]
        pay = jobs.yearly_pay[own[reasons < 0]]
        quartiles = tuple(map(round, np.quantile(pay, (0.25, 0.5, 0.75)).tolist())) if len(pay) else ()
        left_out = np.bincount(reasons[reasons >= 0], minlength=len(LEFT_OUT)).tolist()
        found.append(Salaries(currency.decode(), len(pay), quartiles, tuple(left_out)))
    return sorted(found, key=lambda salaries: (-salaries.ads, not salaries.currency))
