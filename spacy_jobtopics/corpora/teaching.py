"""The two runs of the teacher, whose labels the English recogniser learns from."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..text.tokenizer import blank
from . import english, published
from .emscad import EMSCAD_LABELS, read_emscad, unrelated_rows
from .offsets import checksum
from .teacher import Teacher
from .teacher_ads import label_ads, tagged_passages
from .teacher_spans import label_sentences
from .training_data import held_out_texts, texts_of


def label_green(folder: Path) -> Iterator[dict[str, Any]]:
    """Green's sentences, in the scheme of SkillSpan."""
    teacher = Teacher("distilbert/distilbert-base-uncased", 6, len(published.SKILLSPAN_LABELS))
    teacher.fit([sentence for ad in published.read_skillspan(folder, "train") for sentence in ad])
    return label_sentences(english.green_words(folder), teacher.predict)


def label_emscad(folder: Path, assets: Path) -> Iterator[dict[str, Any]]:
    """The ads of EMSCAD that are unlabelled and unrelated to a dev or test ad, in the scheme of the rest."""
    nlp, ads = blank("en"), read_emscad(folder)
    labelled = english.labelled_emscad(ads, assets)
    train = labelled["train", "emscad"]
    teacher = Teacher("FacebookAI/roberta-base", 9, len(EMSCAD_LABELS))
    teacher.fit([passage for ad in train for passage in tagged_passages(nlp, ad, EMSCAD_LABELS)], 4, 1e-4)
    done = set(texts_of(train))
    rows = [row for row in unrelated_rows(ads, held_out_texts(labelled)) if ads[row].text not in done]
    found = label_ads([nlp(ads[row].text) for row in rows], EMSCAD_LABELS, teacher.predict)
    for row, spans in zip(rows, found, strict=True):
        yield {"row": row, "checksum": checksum(ads[row].text), "split": "train", "spans": spans}
