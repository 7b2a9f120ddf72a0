"""Readers of the public corpora, from a folder that `sources.fetch` has filled."""

import csv
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import srsly
from spacy.tokens import Doc
from spacy.vocab import Vocab

from .bio import Sentence, join_sentences, read_conll
from .labelled import LabelledAd

SPLITS = ("train", "dev", "test")
SPANISH_LABELS = ("FUN", "REQ", "CARR", "JOB", "AREA", "BEN", "SAL", "LUG")
SKILLSPAN_LABELS = ("SKILL", "KNOWLEDGE")
EURES = "eures/empleos-espanoles-eures-2025.parquet"
# Whole ads, as a user would have them. The last two are for measuring only.
AD_FILES = {"eures": EURES, "nhs": "nhs/nhs_jobs.jsonl", "teachers": "teachers/linkedin_jobs.csv"}


def read_csv(path: Path) -> list[dict[str, str]]:
    """Every row and cell as published: labels point to them by position, so nothing may be mended."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_peru(folder: Path, split: str, problems: Counter[str]) -> Iterator[LabelledAd]:
    """The first paper's labelled ads. File numbers modulo 20 give the split: 0-13, 14-16 and 17-19."""
    with zipfile.ZipFile(folder / "peru-ads/annotated_data.zip") as archive:
        for name in sorted(archive.namelist()):
            number = re.search(r"/(\d+)\.tsv$", name)
            if number and SPLITS[(int(number[1]) % 20 > 13) + (int(number[1]) % 20 > 16)] == split:
                for sentences in read_conll(archive.read(name).decode().split("\n"), name):
                    yield join_sentences(sentences, problems, SPANISH_LABELS)


def read_peru_unlabelled(folder: Path) -> Iterator[str]:
    """The first paper's topic corpus: some whole ads, and the extracted chunks of the rest."""
    with zipfile.ZipFile(folder / "peru-ads/filtered_CHUNKS_TEXT_data.zip") as archive:
        for name in sorted(archive.namelist()):
            yield re.sub(
                r"<([A-Z_]+)>",
                lambda tag: "xx" + tag[1].replace("_", "").lower(),
                archive.read(name).decode(),
            )


def read_eures(folder: Path) -> list[dict[str, str]]:
    """Rows with `id`, `titulo`, `descripcion` and `ocupacion`, among others."""
    from pyarrow import parquet

    rows = parquet.read_table(folder / EURES).to_pylist()
    return [{name: "" if value is None else str(value) for name, value in row.items()} for row in rows]


def read_skillspan(folder: Path, split: str) -> Iterator[list[Sentence]]:
    """Each ad's sentences, with a SKILL and a KNOWLEDGE layer of tags."""
    rows = srsly.read_jsonl(folder / f"skillspan/{split}.json")
    for _, sentences in groupby(rows, lambda row: (row["source"], row["idx"])):
        yield [
            [
                (
                    word,
                    *(
                        tag if tag == "O" else f"{tag}-{label}"
                        for tag, label in zip(tags, SKILLSPAN_LABELS, strict=True)
                    ),
                )
                for word, *tags in zip(row["tokens"], row["tags_skill"], row["tags_knowledge"], strict=True)
            ]
            for row in sentences
        ]


def read_green(folder: Path) -> Iterator[Sentence]:
    """The sentences of both files. Their Skill spans cover both of SkillSpan's layers."""
    for name in ("train", "dev"):
        path = folder / f"green/{name}.conll"
        for sentences in read_conll(path.read_text("utf8").split("\n"), path):
            yield from sentences


def read_treebank(path: Path, vocab: Vocab) -> Iterator[Doc]:
    """A Doc for each sentence, with words as written: `del` stays one word, tagged like its first part."""
    english = vocab.lang == "en"
    for block in path.read_text("utf8").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if line[:1].isdigit()]
        words, written, last = [], [], 0
        for row in rows:
            first, _, end = row[0].partition("-")
            if end:  # One written word for the next few rows.
                written, last = row, int(end)
            elif "." not in first:
                if int(first) > last:
                    written, last = row, int(first)
                space = "SpaceAfter=No" not in written[9]
                if english:  # Its clitics are tokens of their own.
                    words.append((row[1], row[3], row[4], space and int(first) == last))
                elif written[0].partition("-")[0] == first:
                    words.append((written[1], row[3], row[4], space))
        if words:
            texts, universal, fine, spaces = map(list, zip(*words, strict=True))
            yield Doc(vocab, words=texts, spaces=spaces, pos=universal, tags=fine if english else None)
