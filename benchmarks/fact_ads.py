"""The ads that the facts are scored on: each corpus as plain texts, title first, and the seeded draw."""

import csv
import hashlib
import json
import random
import re
import zipfile
from pathlib import Path

from spacy_jobtopics.ads.cleaning.markup import strip_markup
from spacy_jobtopics.corpora.emscad import read_emscad
from spacy_jobtopics.corpora.published import read_eures

DRAWN = {"eures": 100, "peru": 50, "emscad": 75, "nhs": 30, "teachers": 25, "hahu": 20}
LANGUAGES = {name: "es" if name in ("eures", "peru") else "en" for name in DRAWN}
SEED = 12
CHARACTERS = range(150, 2600)


def read_rows(mirror: Path, corpus: str) -> list[tuple[str, str]]:
    """Each row's title and text, as they are in the file."""
    if corpus == "eures":
        return [(row["titulo"], row["descripcion"]) for row in read_eures(mirror)]
    if corpus == "emscad":
        return [(ad.title, ad.text) for ad in read_emscad(mirror)]
    if corpus == "peru":
        with zipfile.ZipFile(mirror / "peru-ads/annotated_data.zip") as archive:
            files = [
                archive.read(name).decode() for name in sorted(archive.namelist()) if name.endswith(".tsv")
            ]
        words = ([line.split("\t")[0].strip() or "\n" for line in file.split("\n")] for file in files)
        return [("", re.sub(r" ?\n ?", "\n", " ".join(ad))) for ad in words]
    if corpus == "nhs":
        with (mirror / "nhs/nhs_jobs.jsonl").open(encoding="utf8") as file:
            return [(row["title"], row["description"]) for row in map(json.loads, file)]
    path = {"teachers": "teachers/linkedin_jobs.csv", "hahu": "hahu/redacted_hahu_test_with_id.csv"}[corpus]
    with (mirror / path).open(encoding="utf8", newline="") as file:
        return [(row["title"], row["description"]) for row in csv.DictReader(file)]


def plain(title: str, text: str) -> str:
    return f"{title}\n{strip_markup(text)}".strip()


def checksum(title: str, text: str) -> str:
    return hashlib.sha256(f"{title}\n{text}".encode()).hexdigest()[:12]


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
