"""ESCO, ISCO-08, O*NET and Spain's SISPE titles, as training data. docs/workflow.md gives their credit."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile
from pathlib import Path

from ..ads.reading.tables import read_table
from .published import read_csv

# Only the first is required. ESCO's own download has the first two; the others stand in for what they hold.
SUPPLIED = tuple(
    f"esco-full/{name}"
    for name in ("skills_en.csv", "skills_es.csv", "skills_en_text.csv", "skill_labels_es.txt")
)
_SKILL_FILES = (
    "skills_en.csv",
    "skills_es.csv",
    "skillGroups_en.csv",
    "skillGroups_es.csv",
    "greenSkillsCollection_en.csv",
    "languageSkillsCollection_en.csv",
    *(f"{name}SkillsCollection_es.csv" for name in ("digital", "green", "language", "transversal")),
)
_LISTED = re.compile(r"^(?:\([a-z]\)|[-*])\s*")
_SENTENCE_END = re.compile(r"(?<=[a-z][.;])\s+")


@dataclass
class Entry:
    """One concept in all its languages. The first label is the preferred one; `code` is dotted ISCO."""

    labels: list[str] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    code: str = ""


def read_skills(folder: Path) -> dict[str, Entry]:
    """ESCO's skills and skill groups, by URI."""
    skills = _entries(folder, _SKILL_FILES)
    for row in _rows(folder, "skills_en_text.csv"):
        # The description follows the labels.
        entry, text = skills[row["id"]], row["description"]
        while label := max(filter(text.startswith, entry.labels), key=len, default=""):
            text = text.removeprefix(label).lstrip()
        entry.sentences += _sentences(text)
    return skills


def read_broader_skills(folder: Path) -> list[tuple[str, str]]:
    """The URIs of each skill and of a broader one."""
    return [
        (row["conceptUri"], row["broaderUri"]) for row in _rows(folder, "broaderRelationsSkillPillar_en.csv")
    ]


def read_unaligned_skills(folder: Path) -> list[str]:
    """The Spanish labels of ESCO's skills, which come without their URIs."""
    path = folder / "esco-full/skill_labels_es.txt"
    return path.read_text("utf8").splitlines() if path.exists() else []


def read_occupations(folder: Path) -> dict[str, Entry]:
    """ESCO's occupations by URI. Codes come from the English file: some Spanish ones lost a zero."""
    return _entries(folder, ("occupations_en.csv", "occupations_es.csv"))


def read_titles_by_language(folder: Path) -> dict[str, list[str]]:
    """All the official titles, without their codes."""
    titles = {
        lang: [
            label
            for entry in _entries(folder, (f"occupations_{lang}.csv",)).values()
            for label in entry.labels
        ]
        for lang in ("en", "es")
    }
    titles["en"] += [title for own in read_onet_titles(folder).values() for title in own]
    titles["es"] += [title for title, _, _ in read_sispe(folder)]
    return titles


def read_unit_groups(folder: Path) -> dict[str, Entry]:
    """ISCO-08's unit groups by code. Their examples are labels, and their tasks sentences."""
    groups: dict[str, Entry] = defaultdict(Entry)
    for row in (*_rows(folder, "ISCOGroups_en.csv"), *_rows(folder, "ISCOGroups_es.csv")):
        if len(code := row["conceptUri"].rpartition("/C")[2]) == 4:
            own = re.split("Some related occupations|Excluded from|Note", row["description"])[0]
            tasks, _, examples = own.partition("Examples of the occupations classified here")
            groups[code].code = code
            groups[code].labels += [row["preferredLabel"], *_items(examples)]
            groups[code].sentences += [*_sentences(tasks.partition("Tasks")[0]), *_items(tasks)]
    return dict(groups)


def read_sispe(folder: Path) -> Iterator[tuple[str, str, bool]]:
    """Each SISPE title, the URI of an ESCO occupation that it maps to, and whether they mean the same."""
    with (folder / "esco-full/ES_mapping_31.07.2021.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(dropwhile(lambda line: not line.startswith("Classification 1 URI"), file)):
            same = row["Mapping relation"] in ("skos:exactMatch", "skos:closeMatch")
            yield row["Classification 2 PrefLabel"], row["Classification 1 URI"], same


def read_onet_titles(folder: Path) -> dict[str, list[str]]:
    """The titles of each O*NET occupation, its own first."""
    titles: dict[str, list[str]] = {}
    for name, column in (
        ("Sample_of_Reported_Titles", "Reported Job Title"),
        ("Alternate_Titles", "Alternate Title"),
    ):
        for row in read_table(folder / f"onet/{name}.xlsx", [column]):
            forms = row[column].removesuffix(")").split(" (")  # `Registered Nurse (RN)`
            titles.setdefault(row["O*NET-SOC Code"], [row["Title"]]).extend(forms)
    return titles


def read_onet_crosswalk(folder: Path) -> dict[str, list[str]]:
    """The dotted codes of the ESCO occupations that each O*NET occupation maps to."""
    codes = defaultdict(list)
    for row in _rows(folder, "crosswalk_esco_onet_reverse.csv"):
        codes[row["O*NET-SOC 2019 Code"]].append(row["ESCO/ISCO Code"])
    return dict(codes)


def read_onet_tools(folder: Path) -> list[tuple[str, str]]:
    """Tools and software, each with its kind."""
    tables = (
        read_table(folder / f"onet/{name}.xlsx", ["Example"]) for name in ("Technology_Skills", "Tools_Used")
    )
    return list(dict.fromkeys((row["Example"], row["Commodity Title"]) for rows in tables for row in rows))


def _rows(folder: Path, name: str) -> list[dict[str, str]]:
    path = folder / "esco-full" / name
    return [] if f"esco-full/{name}" in SUPPLIED[1:] and not path.exists() else read_csv(path)


def _entries(folder: Path, names: tuple[str, ...]) -> dict[str, Entry]:
    entries: dict[str, Entry] = defaultdict(Entry)
    for name in names:
        for row in _rows(folder, name):
            entry = entries[row["conceptUri"]]
            cells = [row["preferredLabel"], row["altLabels"], row.get("hiddenLabels", "")]
            # A slash between words parts the two genders: `camarero/camarera`.
            parts = re.split(r"[|\n]|(?<=[a-z]{4})/(?=[a-zé]{4})", "\n".join(cells))
            entry.labels = list(dict.fromkeys([*entry.labels, *filter(None, map(str.strip, parts))]))
            entry.sentences += _sentences(row.get("description", ""))
            entry.code = entry.code or row.get("code", "")
    return entries


def _sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text.strip()) if " " in sentence]


def _items(text: str) -> list[str]:
    return [_LISTED.sub("", line).strip() for line in text.splitlines() if _LISTED.match(line)]
