"""What one language's pipeline learns from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from spacy.tokens import Doc

from ..pipeline.word_classes import WordClasses
from .labelled import LabelledAd

Labelled = dict[tuple[str, str], list[LabelledAd]]  # By split and source.
Treebanks = dict[tuple[str, str], list[Doc]]


@dataclass
class TrainingData:
    labelled: Labelled
    unlabelled: list[dict[str, str]]
    ads: list[dict[str, Any]]
    treebanks: Treebanks = field(default_factory=dict)
    translation: WordClasses | None = None  # For a pipeline that starts from another language's weights.


def texts_of(ads: Iterable[LabelledAd]) -> list[str]:
    return [ad.text for ad in ads]


def held_out_texts(labelled: Labelled) -> list[str]:
    return [ad.text for (split, _), ads in labelled.items() if split != "train" for ad in ads]


def records(source: str, texts: Iterable[str]) -> list[dict[str, str]]:
    return [{"source": source, "text": text} for text in texts if text.strip()]
