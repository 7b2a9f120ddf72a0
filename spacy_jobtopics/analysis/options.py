"""The choices of a run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..ads.cleaning.keys import clean_key
from ..ads.reading import AdReader, read_ads
from ..errors import InputError
from .changes.periods import read_periods

SOURCES = ("entities", "whole")
MAX_TOPICS = 200


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How ads are read, and by which pipeline. See the command's help for each option."""

    lang: str = "auto"
    text_columns: Sequence[str] | None = ()
    title_column: str | None = None
    date_column: str | None = None
    id_column: str | None = None
    employer_column: str | None = None
    date_order: str | None = None
    group_by: Sequence[str] | None = ()
    model: str | Path | None = None
    keep_reposts: bool = False
    jobs: int = 1
    scheduler: str | None = None

    @property
    def groups(self) -> list[str]:
        return list(dict.fromkeys([self.group_by] if isinstance(self.group_by, str) else self.group_by or ()))

    @property
    def group_names(self) -> list[str]:
        """As the outputs show them."""
        return [clean_key(name) for name in self.groups]

    def reader(self, ads: Any, exclude: Iterable[Path] = (), **options: Any) -> AdReader:
        return read_ads(
            ads,
            text_columns=self.text_columns,
            title_column=self.title_column,
            date_column=self.date_column,
            id_column=self.id_column,
            employer_column=self.employer_column,
            date_order=self.date_order,
            group_by=self.groups,
            exclude=exclude,
            **options,
        )


@dataclass(frozen=True, kw_only=True)
class Options(Reading):
    topics: int | str = "auto"
    source: str = "entities"
    seed: int = 0
    concepts: str | Path | None = None
    aliases: str | Path | None = None
    taxonomy: str | Path | Sequence[str | Path] | None = None
    apply: str | Path | None = None
    before: str | None = None
    after: str | None = None

    def __post_init__(self) -> None:
        read_periods(self.before, self.after)
        if self.source not in SOURCES:
            raise InputError(f"--source is {self.source!r}; choose entities or whole.")
        if self.topics != "auto" and not (
            str(self.topics).isdecimal() and 1 <= int(self.topics) <= MAX_TOPICS
        ):
            raise InputError(f"--topics is {self.topics!r}; give auto or a number from 1 to {MAX_TOPICS}.")
        if self.apply and self.topics != "auto":
            raise InputError("--apply keeps the saved run's topics, so leave out --topics.")
        if not 0 <= self.seed < 1 << 32:
            raise InputError(f"--seed is {self.seed}; give a number from 0 to {(1 << 32) - 1}.")
