"""What each occupation pays and asks for."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...text.facts.values import EDUCATION
from ...topics.profiles import one_hot
from ..results import LanguageResults
from .groupings import occupation_codes
from .salaries import Salaries, summarise_salaries

TOP_SKILLS = 10


class Profile(NamedTuple):
    code: str  # Empty for the ads left uncoded.
    ads: int
    salaries: list[Salaries]
    education: list[int]  # Ads, for each level of `EDUCATION`.
    experience_ads: int
    experience_median: float | None
    skills: list[tuple[str, int]]  # The most asked for, with their ads.

    @property
    def usual_education(self) -> str | None:
        """The level of more than half of the ads that state one. A mere plurality misleads."""
        most = max(self.education)
        return EDUCATION[self.education.index(most)] if 2 * most > sum(self.education) else None


def profile_occupations(part: LanguageResults) -> Iterator[Profile]:
    jobs, items = part.jobs, part.demand.items
    codes, places = occupation_codes(jobs)
    members = one_hot(places, len(codes)).T.tocsr()
    skills = [n for n, item in enumerate(items) if item.kind == "skill" and item.concept]
    asked = (members @ part.asking[:, skills]).tocsr()
    for number, code in enumerate(codes):
        ads = members.indices[members.indptr[number] : members.indptr[number + 1]]
        levels, years = jobs.education[ads], jobs.experience_years[ads]
        years = years[~np.isnan(years)]
        row = slice(asked.indptr[number], asked.indptr[number + 1])
        columns, counts = asked.indices[row], asked.data[row]
        top = np.lexsort((columns, -counts))[:TOP_SKILLS]
        yield Profile(
            code,
            len(ads),
            summarise_salaries(jobs, ads),
            np.bincount(levels[levels >= 0], minlength=len(EDUCATION)).tolist(),
            len(years),
            float(np.median(years)) if len(years) else None,
            [(items[skills[columns[n]]].name, int(counts[n])) for n in top],
        )
