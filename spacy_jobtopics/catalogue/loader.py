"""The concepts: read from the shipped tables, and extended with a user's rows."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..lang import CODES, OTHER, code_of, rules
from ..text.keys import phrase_words

HOME = Path(__file__).parent
TYPES = ("tool", "knowledge", "task", "soft skill", "language", "credential", "condition", "major")
DEFAULT_TYPE = "knowledge"
UNSURE, BLOCK = "?", "!"
MAX_WORDINGS = 2000  # Of one alias, whose braces multiply.
_CHOICES = re.compile(r"\{([^{}]*)\}")
_SEPARATORS = re.compile(r"(?:\{[^{}]*\}|[^;|\r\n])+")
_YES = ("1", "x", "true")

Row = Mapping[str, str]


class Concept(NamedTuple):
    id: str
    type: str
    family: str
    names: dict[str, str]  # By language; `xx` is for any.
    aliases: dict[str, str]  # The same, as written in the table.
    broader: tuple[str, ...] = ()
    digital: bool = False
    green: bool = False
    esco: str = ""
    isced: str = ""
    own: str = ""  # Aliases that a user gave, for any language. They win over every other wording.

    @property
    def kind(self) -> str:
        return self.type if self.type in ("task", "major") else "skill"

    def name(self, lang: str) -> str:
        choices = (code_of(lang), OTHER, *rules(lang, "names").BORROWS.split(), *self.names)
        return next(self.names[code] for code in choices if code in self.names)

    def wordings(self, lang: str) -> list[str]:
        """The name and the aliases in one language, with their `?` and `!` marks."""
        names = [self.names[lang]] if lang in self.names else []
        return names + expand(self.aliases.get(lang, ""))


def expand(aliases: str) -> list[str]:
    """`a;b {c|d|}` gives `a`, `b c`, `b d` and `b`."""
    found = []
    for alias in _SEPARATORS.findall(aliases):
        choices = [part.split("|") for part in _CHOICES.split(alias)]
        if prod(map(len, choices)) > MAX_WORDINGS:
            raise InputError(f"The alias {alias[:80]!r} stands for over {MAX_WORDINGS} wordings. Split it.")
        found += [" ".join("".join(parts).split()) for parts in product(*choices)]
    return list(filter(None, found))


@dataclass(frozen=True, eq=False)
class Catalogue:
    concepts: list[Concept]  # A concept's number is its place here.

    @staticmethod
    @cache
    def shipped() -> "Catalogue":
        concepts = []
        for path in shipped_files():
            with path.open(encoding="utf-8", newline="") as file:
                header, *rows = csv.reader(file)
            family = path.stem
            concepts += [_concept(dict(zip(header, row, strict=True)), family) for row in rows]
        return Catalogue(concepts)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {concept.id: number for number, concept in enumerate(self.concepts)}

    def labels(self, lang: str) -> Iterator[tuple[int, str]]:
        """Each concept's number with each of its names and aliases in a language."""
        for number, concept in enumerate(self.concepts):
            wordings = [*concept.wordings(code_of(lang)), *expand(concept.own)]
            labels = dict.fromkeys(text.lstrip(UNSURE) for text in wordings if text[0] != BLOCK)
            yield from ((number, label) for label in labels)

    def lineage(self, number: int) -> list[int]:
        """A concept and then all that are broader."""
        found = [number]
        for narrower in found:
            broader = map(self.numbers.__getitem__, self.concepts[narrower].broader)
            found += [other for other in broader if other not in found]
        return found

    def extended(self, rows: Iterable[Row], source: object = "the concepts") -> "Catalogue":
        """With a user's rows. One with a known id adds its aliases, and its other cells replace the old."""
        concepts = {concept.id: concept for concept in self.concepts}
        for line, row in enumerate(rows, 2):
            cells = {
                column.strip().lower(): unicodedata.normalize("NFC", cell).strip()
                for column, cell in row.items()
            }
            if any(cells.values()):
                new = _users_concept(cells, concepts, f"Row {line} of {source}")
                concepts[new.id] = new
        for concept in concepts.values():
            for broader in concept.broader:
                if broader not in concepts:
                    raise InputError(f"In {source}, {concept.id} has the unknown broader id {broader!r}.")
        return Catalogue(list(concepts.values()))


def shipped_files() -> list[Path]:
    return sorted((HOME / "concepts").glob("*.csv"))


def read_rows(path: Path) -> list[Row]:
    """A user's concepts, from CSV in UTF-8."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            delimiter = max(",;\t", key=file.readline().count)
            file.seek(0)
            rows = list(csv.DictReader(file, delimiter=delimiter, restval="", strict=True))
    except (OSError, UnicodeError, csv.Error) as error:
        raise InputError(
            f"Cannot read the concepts in {path}, which must be CSV in UTF-8: {error}"
        ) from error
    if not rows:
        raise InputError(f"{path} has no concepts under its header.")
    for line, row in enumerate(rows, 2):
        if None in row:
            raise InputError(f"Row {line} of {path} has more cells than the header. Quote its aliases.")
    return list(rows)


@cache
def families() -> dict[str, dict[str, str]]:
    """Each family's names by language."""
    with (HOME / "families.csv").open(encoding="utf-8", newline="") as file:
        return {row.pop("id"): row for row in csv.DictReader(file)}


def _concept(row: Row, family: str) -> Concept:
    return Concept(
        row["id"],
        row["type"],
        family,
        {code: row[code] for code in CODES if row.get(code)},
        {code: row.get(f"aliases_{code}", "") for code in CODES},
        tuple(row["broader"].replace(";", " ").split()),
        row["digital"].lower() in _YES,
        row["green"].lower() in _YES,
        row["esco"],
        row["isced"],
    )


def _users_concept(cells: dict[str, str], known: dict[str, Concept], where: str) -> Concept:
    given = {column: cell for column, cell in cells.items() if cell}
    new = _concept(dict.fromkeys(Concept._fields, "") | given, given.get("family", ""))
    names = new.names | ({OTHER: given["name"]} if "name" in given else {})
    aliases = [cell for column, cell in given.items() if column.startswith("aliases")]
    if any(mark in _CHOICES.sub("", alias) for alias in aliases for mark in "{}"):
        raise InputError(f"{where} has a brace that is unpaired or nested.")
    if new.type.lower() not in ("", *TYPES):
        raise InputError(f"{where} has the type {new.type!r}. Choose from: {', '.join(TYPES)}.")
    identifier = new.id or "-".join(phrase_words(next(iter(names.values()), ""), OTHER))
    old = known.get(identifier)
    if not identifier or not (old or names):
        raise InputError(
            f"{where} needs the id of a known concept, or a name under one of: name, {', '.join(CODES)}. "
            f"Its columns are: {', '.join(cells)}."
        )
    old = old or Concept(identifier, DEFAULT_TYPE, "", {}, {})
    changes = {field: getattr(new, field) for field in Concept._fields if field in given}
    # A name that the user's replaces stays a wording.
    kept = {code: f"{name};{old.aliases.get(code, '')}" for code, name in old.names.items()}
    # A name that is already a wording keeps its need for evidence.
    wordings = {text.lstrip(UNSURE).lower() for code in CODES for text in old.wordings(code)}
    added = [name for name in names.values() if name.lower() not in wordings]
    return old._replace(**changes)._replace(
        type=new.type.lower() or old.type,
        names=names if OTHER in names else old.names | names,
        aliases=old.aliases | kept,
        own=";".join(filter(None, [old.own, *added, *aliases])),
    )
