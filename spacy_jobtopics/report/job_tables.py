"""The CSV files on occupations and the terms of jobs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..analysis.jobs.flat import flat_header
from ..analysis.jobs.groupings import UNCODED, occupation_label
from ..analysis.jobs.pay import LEFT_OUT
from ..analysis.jobs.profiles import profile_occupations
from ..analysis.jobs.salaries import Salaries, summarise_salaries
from ..analysis.results import LanguageResults
from ..analysis.run import Run
from ..text.facts.values import EDUCATION
from .spreadsheet import write_csv

FILES = ("ad_facts.csv", "occupations.csv", "salaries.csv")
_PAY = ("currency", "salary_ads", "salary_q1", "salary_median", "salary_q3")
_OCCUPATIONS = (
    *("lang", "isco", "digits", "occupation", "ads", "total", "share", *_PAY),
    *("salaries_in_other_currencies", "salaries_left_out", "education_ads", "education"),
    *(f"education_{level}" for level in EDUCATION),
    *("experience_ads", "experience_median", "top_skills"),
)
_SALARIES = ("lang", "group_by", "group", "ads", *_PAY, *(f"left_out_{reason}" for reason in LEFT_OUT))


def write_job_tables(run: Run, folder: Path) -> None:
    write_csv(
        folder / "ad_facts.csv",
        flat_header(list(filter(None, run.records.group_by))),
        run.records.flat_rows(),
    )
    parts = run.parts
    write_csv(
        folder / "occupations.csv", _OCCUPATIONS, (row for part in parts for row in _occupations(part, run))
    )
    write_csv(folder / "salaries.csv", _SALARIES, (row for part in parts for row in _salaries(part)))


def _pay(salaries: Salaries) -> tuple[Any, ...]:
    return salaries.currency, salaries.ads, *(salaries.quartiles or [None] * 3)


def _occupations(part: LanguageResults, run: Run) -> Iterator[tuple[Any, ...]]:
    """One row each, with its commonest currency. `salaries.csv` has the others."""
    lang = run.records.main_lang if part is run.pooled else part.lang
    for profile in profile_occupations(part):
        usable = [salaries for salaries in profile.salaries if salaries.ads]
        stating = sum(profile.education)
        yield (
            part.lang,
            profile.code,
            len(profile.code),
            occupation_label(profile.code, lang) if profile.code else UNCODED,
            *(profile.ads, part.total, profile.ads / part.total),
            *_pay(usable[0] if usable else Salaries("", 0, (), ())),
            sum(salaries.ads for salaries in usable[1:]),
            sum(sum(salaries.left_out) for salaries in profile.salaries),
            stating,
            profile.usual_education,
            *profile.education,
            *(profile.experience_ads, profile.experience_median),
            "; ".join(f"{name} ({ads})" for name, ads in profile.skills),
        )


def _salaries(part: LanguageResults) -> Iterator[tuple[Any, ...]]:
    """All ads first, and then each group that states a salary."""
    for grouping in (part.everyone, *part.groupings):
        for group, value in enumerate(grouping.values):
            ads = grouping.ads(group)
            for salaries in summarise_salaries(part.jobs, ads):
                yield part.lang, grouping.name, value, len(ads), *_pay(salaries), *salaries.left_out
