"""The ads that the facts are scored on: each corpus as plain texts, title first, and the seeded draw."""

import random
import re
import zipfile
from pathlib import Path

from spacy_jobtopics.ads.cleaning.markup import strip_markup
from spacy_jobtopics.corpora import offsets
from spacy_jobtopics.corpora.published import read_csv, read_eures
from spacy_jobtopics.corpora.titles import read_titled_rows

DRAWN = {"eures": 100, "peru": 50, "emscad": 75, "nhs": 30, "teachers": 25, "hahu": 20}
LANGUAGES = {name: "es" if name in ("eures", "peru") else "en" for name in DRAWN}
SEED = 12
CHARACTERS = range(150, 2600)


def read_rows(mirror: Path, corpus: str) -> list[tuple[str, str]]:
    """Each row's title and text, as they are in the file."""
    if corpus == "eures":
        return [(row["titulo"], row["descripcion"]) for row in read_eures(mirror)]
    if corpus in ("emscad", "nhs"):
        return read_titled_rows(mirror, corpus)
    if corpus == "peru":
        with zipfile.ZipFile(mirror / "peru-ads/annotated_data.zip") as archive:
            files = [
                archive.read(name).decode() for name in sorted(archive.namelist()) if name.endswith(".tsv")
            ]
        words = ([line.split("\t")[0].strip() or "\n" for line in file.split("\n")] for file in files)
        return [("", re.sub(r" ?\n ?", "\n", " ".join(ad))) for ad in words]
    path = {"teachers": "teachers/linkedin_jobs.csv", "hahu": "hahu/redacted_hahu_test_with_id.csv"}[corpus]
    return [(row["title"], row["description"]) for row in read_csv(mirror / path)]


def plain(title: str, text: str) -> str:
    return f"{title}\n{strip_markup(text)}".strip()


def checksum(title: str, text: str) -> str:
    return offsets.checksum(f"{title}\n{text}")


def draw(rows: list[tuple[str, str]], count: int) -> list[int]:
    """Row numbers at random, without very short or long ads, and without two that open alike."""
    order = random.Random(SEED).sample(range(len(rows)), len(rows))
    drawn: dict[str, int] = {}
    for row in order:
        text = plain("", rows[row][1])
        if len(text) in CHARACTERS:
            drawn.setdefault(text[:150], row)
        if len(drawn) == count:
            break
    return sorted(drawn.values())
