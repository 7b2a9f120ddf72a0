"""The public ads that concepts are scored on. A label names its ad by source and row."""

import csv
import json
from collections import Counter
from pathlib import Path

from spacy_jobtopics.corpora.emscad import read_emscad
from spacy_jobtopics.corpora.published import SPLITS, read_eures, read_peru


def read_source(corpora: Path, source: str) -> list[str]:
    """Each ad's description, as a user's file would hold it."""
    if source == "eures":
        return [ad["descripcion"] or "" for ad in read_eures(corpora)]
    if source == "peru":
        return [ad.text for split in SPLITS for ad in read_peru(corpora, split, Counter())]
    if source == "emscad":
        return [f"{ad.company_profile}\n\n{ad.text}".strip() for ad in read_emscad(corpora)]
    if source == "nhs":
        return [record["description"] for record in _lines(corpora / "nhs/nhs_jobs.jsonl")]
    if source == "skillspan":
        ads: dict[tuple[str, int], list[str]] = {}
        for sentence in _lines(corpora / "skillspan/dev.json"):
            ads.setdefault((sentence["source"], sentence["idx"]), []).append(" ".join(sentence["tokens"]))
        return ["\n".join(sentences) for sentences in ads.values()]
    name = {"hahu": "hahu/redacted_hahu_test_with_id.csv", "teachers": "teachers/linkedin_jobs.csv"}[source]
    with (corpora / name).open(encoding="utf-8", newline="") as file:
        return [row["description"] for row in csv.DictReader(file)]


def _lines(path: Path) -> list[dict]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]
