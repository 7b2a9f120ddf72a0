"""The columns that the user named, and those that were used."""

from collections.abc import Sequence
from typing import NamedTuple

from ...text.noise import mask_contacts
from ..names import read_name
from .cells import column_key

TEXT_WEIGHT = 3
_SHOWN = 40  # Names in a message, and characters of each.


class Columns(NamedTuple):
    """The columns that were used for `source`, and for any later source with the same ones."""

    source: str
    text: tuple[str, ...]
    title: str | None
    date: str | None
    id: str | None
    employer: str | None = None
    asides: tuple[str, ...] = ()  # On the employer or the benefits.
    facts: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # Long ones.


class Wanted(NamedTuple):
    """The columns that the user named."""

    text: tuple[str, ...] = ()
    title: str | None = None
    date: str | None = None
    id: str | None = None
    employer: str | None = None
    groups: tuple[str, ...] = ()
    others: bool = False
    optional_groups: tuple[str, ...] = ()

    def options(self) -> list[tuple[str, str]]:
        """(option, column) for each name."""
        single = {"title": self.title, "date": self.date, "id": self.id, "employer": self.employer}
        return [
            *(("--text-column", name) for name in self.text),
            *((f"--{role}-column", name) for role, name in single.items() if name),
            *(("--group-by", name) for name in self.groups),
        ]

    def is_text(self, column: str) -> bool:
        """Whether its name alone shows that a column holds ads."""
        if self.text:
            return any(find_column([column], name) or column == name.rpartition(".")[2] for name in self.text)
        return read_name(column).is_main

    def weight(self, column: str) -> int:
        """How strongly a name marks its row as the header."""
        if self.is_text(column):
            return TEXT_WEIGHT
        name = read_name(column)
        usual = (
            "job",
            "title",
            "id",
            "date",
            "posted",
            "created",
            "scraped",
            "tasks",
            "requirements",
            "skills",
        )
        is_usual = name.only(*usual) and not name.own.isdisjoint((*usual, "name"))
        return is_usual or any(column_key(column) == column_key(given) for _, given in self.options())


def find_column(names: Sequence[str], name: str) -> str | None:
    """The column that a user means, in any spelling; for nested fields, also by one end of the path."""
    if name in names:
        return name
    key = column_key(name)
    for matches in (
        lambda other: column_key(other) == key,
        lambda other: column_key(other) == key + "name",
        lambda other: column_key(other.rpartition(".")[2]) == key,
    ):
        if found := next(filter(matches, names), None):
            return found
    return None


def listing(names: Sequence[str]) -> str:
    masked = (mask_contacts(name[-5 * _SHOWN :]) for name in names[:_SHOWN])
    # The end of a path says the most.
    shown = ", ".join(repr(name if len(name) <= _SHOWN else f"...{name[-_SHOWN:]}") for name in masked)
    return f"{shown}, ..." if len(names) > _SHOWN else shown or "none"
