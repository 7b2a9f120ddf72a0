"""Real titles and ads that the encoder and the occupation coder may learn from."""

from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import srsly

from ..meaning.words import split
from .emscad import read_emscad
from .held_out import resembles
from .published import read_csv, read_eures

EURES_PLACEHOLDER = "WORK/LOCATION"
HELD_OUT_EVERY = 5  # Every fifth row of `eures` is kept for scoring occupations.
SET_ASIDE_EVERY = 8
TITLE_LISTS = {"title_list": "title", "mexico_2018": "offer", "mexico_2020": "offer"}  # With their columns.


class TitledAd(NamedTuple):
    title: str  # Empty if the ad has none.
    text: str


def read_title_list(folder: Path, name: str) -> list[str]:
    return [row[TITLE_LISTS[name]].strip() for row in read_csv(folder / f"titles/{name}.csv")]


def read_titles(folder: Path) -> list[list[str]]:
    """The distinct titles of each list."""
    return [list(dict.fromkeys(read_title_list(folder, name))) for name in TITLE_LISTS]


def read_eures_ads(folder: Path) -> list[TitledAd]:
    return [
        TitledAd("" if row["titulo"] == EURES_PLACEHOLDER else row["titulo"], row["descripcion"])
        for row in read_eures(folder)
    ]


def read_training_ads(folder: Path, assets: Path) -> dict[str, list[TitledAd]]:
    """The ads of `eures` and `emscad`, less those that anything is scored on and their near-duplicates."""
    corpora = {
        "eures": read_eures_ads(folder),
        "emscad": [TitledAd(ad.title, ad.text) for ad in read_emscad(folder)],
    }
    coded = read_csv(assets / "labels/occupations_ads.csv")
    for name, ads in corpora.items():
        spans = srsly.read_jsonl(assets / f"labels/{name}.jsonl")
        held = {label["row"] for label in spans if label["split"] == "test"}
        held |= {int(label["row"]) for label in coded if label["corpus"] == name}
        alike = resembles([ad.text for ad in ads], [ads[row].text for row in sorted(held)])
        if name == "eures":
            alike[::HELD_OUT_EVERY] = True
        corpora[name] = [ad for ad, left_out in zip(ads, alike, strict=True) if not left_out]
    return corpora


def is_set_aside(title: str) -> bool:
    """Whether a labelled title is kept from the encoder, so that the coder can be tuned on it."""
    return crc32(" ".join(split(title)).encode()) % SET_ASIDE_EVERY == 0
