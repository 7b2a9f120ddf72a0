"""Linking terms and entities to the concepts of a user's taxonomy, such as ESCO, by their labels."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ...ads.reading.tables import column_key, read_table
from ...errors import InputError
from ...text.keys import phrase_key, phrase_words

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
SEPARATOR = " | "
_QUALIFIER = re.compile(r" \([^()]*\)$")


class Concept(NamedTuple):
    label: str
    uri: str


class Taxonomy:
    """Concepts, each with its alternative labels."""

    def __init__(self, lang: str, concepts: Iterable[tuple[Concept, Iterable[str]]]) -> None:
        self.lang = lang
        # For each key: the rank of each label that has it, that label's words, and its concept.
        self._labels: dict[str, list[tuple[int, list[str], Concept]]] = {}
        for concept, alternatives in concepts:
            # ESCO writes `Python (computer programming)`, and no ad does.
            ranked = [(0, concept.label), (1, _QUALIFIER.sub("", concept.label))]
            for rank, label in ranked + [(2, label) for label in alternatives]:
                if key := phrase_key(label, lang):
                    self._labels.setdefault(key, []).append((rank, phrase_words(label, lang), concept))

    def link(self, text: str) -> list[Concept]:
        """The concept that has a variant of `text` as a label; several if they are equally good.

        A label with the same words beats an inflection of them, and then a preferred label beats the others.
        """
        labels = self._labels.get(phrase_key(text, self.lang))
        if not labels:
            return []
        words = phrase_words(text, self.lang)
        merits = [(own != words, rank) for rank, own, _ in labels]
        best = min(merits)
        return sorted({concept for merit, (*_, concept) in zip(merits, labels, strict=True) if merit == best})

    def columns(self, text: str) -> dict[str, str]:
        """The link as cells of a table."""
        concepts = self.link(text)
        return {
            "concept": SEPARATOR.join(concept.label for concept in concepts),
            "concept_uri": SEPARATOR.join(concept.uri for concept in concepts if concept.uri),
        }

    def missing(self, ads: Mapping[str, int], min_ads: int = 2) -> list[tuple[str, int]]:
        """From each text's number of ads, the frequent ones that link to nothing, commonest first."""
        lacking = [(text, count) for text, count in ads.items() if count >= min_ads and not self.link(text)]
        return sorted(lacking, key=lambda pair: (-pair[1], pair[0]))


def read_taxonomy(paths: str | Path | Iterable[str | Path], lang: str) -> Taxonomy:
    """Read one or more tables. Alternative labels share a cell, parted by `|`, `;` or line breaks."""
    paths = [paths] if isinstance(paths, str | Path) else paths
    return Taxonomy(lang, (concept for path in paths for concept in _read_concepts(Path(path))))


def _read_concepts(path: Path) -> Iterator[tuple[Concept, list[str]]]:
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
