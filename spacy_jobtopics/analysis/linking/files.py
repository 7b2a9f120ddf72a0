"""A user's taxonomy as a table: ESCO's files, or any other with a column of labels."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...ads.reading.cells import column_key
from ...ads.reading.tables import read_table
from ...errors import InputError

# Column names, most telling first.
PREFERRED = (
    "preferredLabel",
    "prefLabel",
    "preferredTerm",
    "label",
    "name",
    "term",
    "skill",
    "etiqueta",
    "nombre",
)
ALTERNATIVE = (
    "altLabels",
    "altLabel",
    "alternativeLabels",
    "hiddenLabels",
    "aliases",
    "synonyms",
    "sinónimos",
)
IDENTIFIER = ("conceptUri", "uri", "id", "code", "código")


class Concept(NamedTuple):
    label: str
    uri: str


def read_concepts(path: Path) -> Iterator[tuple[Concept, list[str]]]:
    """Each row's concept and alternative labels. These share a cell, parted by `|`, `;` or line breaks."""
    columns: list[list[str]] = []
    found = False
    for row in read_table(path, expected=(*PREFERRED, *ALTERNATIVE, *IDENTIFIER)):
        if not columns:
            header = {column_key(name): name for name in row}
            columns = [
                [header[key] for key in map(column_key, names) if key in header]
                for names in (PREFERRED, ALTERNATIVE, IDENTIFIER)
            ]
        preferred, alternative, identifier = columns
        if not preferred:
            raise InputError(
                f"{path} needs a column of labels named preferredLabel. It has: {', '.join(row)}."
            )
        if label := " ".join(row[preferred[0]].split()):
            found = True
            labels = [label for column in alternative for label in re.split(r"[|;\r\n]", row[column])]
            yield Concept(label, row[identifier[0]] if identifier else ""), labels
    if not found:
        raise InputError(f"{path} has no preferred labels under its header.")
