"""Model-labelled ISCO-08 unit groups of job titles and ads, joined back to the corpora's texts."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import srsly

from ..errors import InputError
from .emscad import read_emscad
from .labelled import LabelledAd
from .offsets import checksum
from .published import AD_FILES, SPLITS, read_csv, read_peru
from .titled_ads import read_eures_ads, read_title_list

WRITTEN = "titles_written.csv"
_CHECKSUM_DIGITS = 8


class CodedTitle(NamedTuple):
    """`corpus` is `written` for a title that a model wrote. A title's code does not rest on the text."""

    corpus: str
    row: int
    lang: str
    title: str
    text: str  # Of one ad with this title, if the corpus has texts.
    isco: str


class CodedAd(NamedTuple):
    """For measuring only. `text` is as in the file, markup included."""

    corpus: str
    row: int
    lang: str
    split: str
    title: str
    text: str
    codes: tuple[str, ...]  # Any of them is right, and the first is the best.


def read_coded_titles(folder: Path, assets: Path) -> list[CodedTitle]:
    """The titles to train on: the real ones, and then the written ones."""
    titles = [
        CodedTitle(label["corpus"], int(label["row"]), path.stem[-2:], title, text, label["isco"])
        for path in sorted(assets.glob("labels/titles_??.csv"))
        for label, title, text in _joined(folder, path)
    ]
    return titles + [
        CodedTitle("written", row, label["lang"], label["title"], "", label["isco"])
        for row, label in enumerate(read_csv(assets / "labels" / WRITTEN))
    ]


def read_coded_texts(folder: Path, assets: Path) -> list[CodedTitle]:
    """Ads without a title to train on, each coded by reading its opening."""
    return [
        CodedTitle(label["corpus"], int(label["row"]), label["lang"], title, text, label["isco"])
        for label, title, text in _joined(folder, assets / "labels/occupations_untitled.csv")
    ]


def read_coded_ads(folder: Path, assets: Path, corpora: Collection[str] | None = None) -> list[CodedAd]:
    """The ads that occupations are scored on, from `corpora` if given.

    Keep them and their near-duplicates out of training.
    """
    return [
        CodedAd(
            label["corpus"],
            int(label["row"]),
            label["lang"],
            label["split"],
            title,
            text,
            tuple(label["isco"].split()),
        )
        for label, title, text in _joined(folder, assets / "labels/occupations_ads.csv", corpora)
    ]


def read_titled_rows(folder: Path, corpus: str) -> list[tuple[str, str]]:
    """Each row's title and text. Labels name a row by its position here, so the order may not change."""
    if corpus == "eures":
        return [(ad.title, ad.text) for ad in read_eures_ads(folder)]
    if corpus == "emscad":
        return [(ad.title, ad.text) for ad in read_emscad(folder)]
    if corpus == "peru":
        return [(_first_job(ad), ad.text) for split in SPLITS for ad in read_peru(folder, split, Counter())]
    if corpus == "nhs":
        return [(row["title"], row["description"]) for row in srsly.read_jsonl(folder / AD_FILES[corpus])]
    if corpus == "teachers":
        return [(row["title"].strip(), row["description"]) for row in read_csv(folder / AD_FILES[corpus])]
    return [(title, "") for title in read_title_list(folder, corpus)]


def row_checksum(title: str, text: str = "") -> str:
    return checksum(title or text)[:_CHECKSUM_DIGITS]


def _joined(
    folder: Path, path: Path, corpora: Collection[str] | None = None
) -> Iterator[tuple[dict[str, str], str, str]]:
    rows_of = cache(partial(read_titled_rows, folder))
    for label in read_csv(path):
        if corpora is not None and label["corpus"] not in corpora:
            continue
        rows, row = rows_of(label["corpus"]), int(label["row"])
        if row >= len(rows) or row_checksum(*rows[row]) != label["checksum"]:
            raise InputError(
                f"Row {row} of {label['corpus']} is not the one that {path.name} labels. "
                "Fetch the corpus again."
            )
        yield label, *rows[row]


def _first_job(ad: LabelledAd) -> str:
    return next((ad.text[start:end] for start, end, label in sorted(ad.spans) if label == "JOB"), "")
