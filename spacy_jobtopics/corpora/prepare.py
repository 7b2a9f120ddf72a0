"""Everything that the workflow trains on and analyses, written to one folder for each language.

train/ dev/ test/    a DocBin of labelled ads for each source
treebank/SPLIT/      DocBins with parts of speech
unlabelled.jsonl     text for word clusters and term tables, with no dev or test ad
ads.jsonl            ads to analyse
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Any

import srsly
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..progress import track
from ..storage import replacing
from ..text.tokenizer import blank
from . import published
from .bio import join_sentences
from .english import green_words, read_english
from .held_out import resembles
from .labelled import LabelledAd, to_doc, write_docs
from .offsets import read_offsets
from .own_labels import read_lines
from .parts_of_speech import drop_conflicts, read_tagged_ads
from .published import SPLITS
from .span_jsonl import read_span_jsonl
from .templates import fill_templates

NEEDS = {"es": ("peru-ads", "eures", "ud"), "en": ("skillspan", "green", "ud")}
_TEMPLATE_ADS = 250
_EURES_FOOTER = "Datos de contacto"  # What follows it is the employment office's, and alike in most ads.


@dataclass
class TrainingData:
    labelled: dict[tuple[str, str], list[LabelledAd]]  # By split and source.
    unlabelled: list[dict[str, str]]
    ads: list[dict[str, Any]]
    treebanks: dict[tuple[str, str], list[Doc]] = field(default_factory=dict)


def read_sample(lang: str, assets: Path) -> TrainingData:
    """The fictional ads. Those that are not for training are dealt to dev and test in turn."""
    path = assets / f"sample_{lang}.jsonl"
    lines = read_lines(path)
    train, held_out = (list(read_span_jsonl(lines, path, split)) for split in ("train", "dev"))
    parts = zip(SPLITS, (train, held_out[::2], held_out[1::2]), strict=True)
    ads = [
        {key: ad[key] for key in ("id", "title", "date", "sector", "text")} for ad in srsly.read_jsonl(path)
    ]
    return TrainingData(
        {(split, "sample"): part for split, part in parts}, _records("sample", _texts(train)), ads
    )


def read_real(lang: str, folder: Path, assets: Path, problems: Counter[str]) -> TrainingData:
    """The public corpora of a language, from a `folder` that holds those that it NEEDS."""
    corpus = _spanish(folder, assets, problems) if lang == "es" else _english(folder, assets, problems)
    corpus.treebanks = dict(_treebanks(lang, folder, assets, blank(lang).vocab))
    return corpus


def _spanish(folder: Path, assets: Path, problems: Counter[str]) -> TrainingData:
    rows = published.read_eures(folder)
    texts = [row["descripcion"] for row in rows]
    labelled = {}
    for split in SPLITS:
        labelled[split, "peru"] = list(published.read_peru(folder, split, problems))
        eures = read_offsets(assets / "labels/eures.jsonl", texts, split, published.SPANISH_LABELS)
        labelled[split, "eures"] = list(eures)
    templates = assets / "labels/spanish_templates.toml"
    labelled["train", "templates"] = list(fill_templates(templates, _TEMPLATE_ADS, published.SPANISH_LABELS))
    ads = [
        {"id": row["id"], "title": row["titulo"], "date": row["timestamp"], "text": row["descripcion"]}
        | {"occupation": row["ocupacion"], "province": row["provincia"]}
        for row in rows
    ]
    unlabelled = [
        *({"source": "eures", "title": ad["title"], "text": ad["text"]} for ad in ads),
        *_records("peru", _texts(labelled["train", "peru"])),
        *_records("peru-chunks", published.read_peru_unlabelled(folder)),
    ]
    return TrainingData(labelled, _without_held_out(unlabelled, labelled), ads)


def _english(folder: Path, assets: Path, problems: Counter[str]) -> TrainingData:
    labelled = read_english(folder, assets, problems)
    green = (join_sentences([[(word,) for word in words]], problems) for words in green_words(folder))
    unlabelled = [
        *_records("skillspan", _texts(labelled["train", "commas"])),
        *_records("green", _texts(green)),
    ]
    ads = [{"text": ad.text} for split in SPLITS for ad in labelled[split, "skillspan"]]
    return TrainingData(labelled, _without_held_out(unlabelled, labelled), ads)


def _treebanks(
    lang: str, folder: Path, assets: Path, vocab: Vocab
) -> Iterator[tuple[tuple[str, str], list[Doc]]]:
    def read(name: str) -> list[Doc]:
        return list(published.read_treebank(folder / f"ud/{name}.conllu", vocab))

    for split in ("train", "dev"):
        yield (
            (split, "ads"),
            list(read_tagged_ads(assets / f"labels/parts_of_speech_{lang}.jsonl", split, vocab)),
        )
    if lang == "en":
        yield from (((split, "ewt"), read(f"en_ewt-ud-{split}")) for split in SPLITS)
    else:
        # GSD's training file is not among the sources, so its dev file is shared between train and dev.
        gsd = read("es_gsd-ud-dev")
        train = [doc for number, doc in enumerate(gsd) if number % 10]
        yield ("train", "gsd"), train
        yield ("train", "pud"), list(drop_conflicts(read("es_pud-ud-test"), train))
        yield ("dev", "gsd"), gsd[::10]
        yield ("test", "gsd"), read("es_gsd-ud-test")


def _texts(ads: Iterable[LabelledAd]) -> list[str]:
    return [ad.text for ad in ads]


def _records(source: str, texts: Iterable[str]) -> list[dict[str, str]]:
    return [{"source": source, "text": text} for text in texts if text.strip()]


def _without_held_out(
    records: list[dict[str, str]], labelled: dict[tuple[str, str], list[LabelledAd]]
) -> list[dict[str, str]]:
    held_out = [ad.text for (split, _), ads in labelled.items() if split != "train" for ad in ads]
    bodies = (
        [text.partition(_EURES_FOOTER)[0] for text in texts]
        for texts in ([r["text"] for r in records], held_out)
    )
    return list(compress(records, ~resembles(*bodies)))


def write_corpus(corpus: TrainingData, lang: str, output: Path, problems: Counter[str]) -> dict[str, int]:
    """Write the files, and return the number of records in each."""
    nlp, sizes = blank(lang), {}
    for (split, source), ads in track(corpus.labelled.items(), "Converting", len(corpus.labelled)):
        name = f"{split}/{source}.spacy"
        sizes[name] = write_docs((to_doc(nlp, ad, problems) for ad in ads), output / name)
    for (split, source), docs in corpus.treebanks.items():
        name = f"treebank/{split}/{source}.spacy"
        sizes[name] = write_docs(docs, output / name)
    for name, records in (("unlabelled.jsonl", corpus.unlabelled), ("ads.jsonl", corpus.ads)):
        with replacing(output / name) as scratch:
            srsly.write_jsonl(scratch, records)
        sizes[name] = len(records)
    return sizes
