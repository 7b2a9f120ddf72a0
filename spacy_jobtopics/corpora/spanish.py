"""What the Spanish pipeline learns from."""

import re
from collections import Counter
from pathlib import Path

from ..text.tokenizer import blank
from . import published
from .eures import Eures
from .labelled import LabelledAd
from .marked import read_marked
from .parts_of_speech import drop_conflicts, tagged_ads
from .published import SPANISH_LABELS, SPLITS
from .templates import fill_templates
from .training_data import TrainingData, Treebanks, held_out_texts, records, texts_of

NEEDS = ("peru-ads", "eures", "ud")
_TEMPLATE_ADS = 700
_LICENCE = re.compile(
    r"\b(?:licencia de (?:conducir|manejo)|brevete)(?: (?:categor.a |clase )?A[- ]*[I123]+[abc]?\b)?", re.I
)


def read(folder: Path, assets: Path, problems: Counter[str]) -> TrainingData:
    eures = Eures(folder, assets)
    labelled = {(split, "peru"): list(published.read_peru(folder, split, problems)) for split in SPLITS}
    for ad in labelled["train", "peru"]:
        label_licences(ad)
    unlabelled = [
        *eures.unlabelled("es"),
        *records("peru", texts_of(labelled["train", "peru"])),
        *records("peru-chunks", published.read_peru_unlabelled(folder)),
    ]
    unlabelled = eures.without_held_out(unlabelled, held_out_texts(labelled))
    labelled |= eures.labelled("es")
    templates = assets / "labels/spanish_templates.toml"
    labelled["train", "templates"] = list(fill_templates(templates, _TEMPLATE_ADS, SPANISH_LABELS))
    labelled["train", "americas"] = list(read_marked(assets / "labels/americas.txt", SPANISH_LABELS))
    return TrainingData(labelled, unlabelled, eures.ads, _treebanks(folder, assets))


def label_licences(ad: LabelledAd) -> None:
    """The Peruvian corpus mostly leaves driving licences out, which would teach that none is asked for."""
    for start, end in (found.span() for found in _LICENCE.finditer(ad.text)):
        if not any(left < end and start < right for left, right, _ in ad.spans):
            ad.spans.append((start, end, "REQ"))


def _treebanks(folder: Path, assets: Path) -> Treebanks:
    vocab = blank("es").vocab
    gsd, test, pud = (
        list(published.read_treebank(folder / f"ud/es_{name}.conllu", vocab))
        for name in ("gsd-ud-dev", "gsd-ud-test", "pud-ud-test")
    )
    # GSD's training file is not among the sources, so its dev file is shared between train and dev.
    train = [doc for number, doc in enumerate(gsd) if number % 10]
    return tagged_ads(assets, vocab) | {
        ("train", "gsd"): train,
        ("train", "pud"): list(drop_conflicts(pud, train)),
        ("dev", "gsd"): gsd[::10],
        ("test", "gsd"): test,
    }
