"""What the English pipeline learns from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, pairwise
from pathlib import Path

import srsly

from ..text.tokenizer import blank
from . import published
from .bio import Sentence, join_sentences
from .emscad import EMSCAD_LABELS, EmscadAd, read_emscad, unrelated_rows
from .held_out import resembles
from .offsets import read_offsets
from .parts_of_speech import tagged_ads
from .published import SKILLSPAN_LABELS, SPLITS
from .templates import fill_templates
from .training_data import Labelled, TrainingData, held_out_texts, records, texts_of

NEEDS = ("skillspan", "green", "emscad", "ud")
MAJOR = "CARR"
LABELS = (*SKILLSPAN_LABELS, MAJOR)
WordSpan = tuple[int, int, str]
_TEMPLATE_ADS = 800
_GREEN_SENTENCES = 8  # In one ad.


def read(folder: Path, assets: Path, problems: Counter[str]) -> TrainingData:
    labelled = read_sentences(folder, assets, problems)
    green = (join_sentences([[(word,) for word in words]], problems) for words in green_words(folder))
    unlabelled = [
        *records("skillspan", texts_of(labelled["train", "commas"])),
        *records("green", texts_of(green)),
    ]
    texts = [record["text"] for record in unlabelled]
    unlabelled = list(compress(unlabelled, ~resembles(texts, held_out_texts(labelled))))
    ads = [{"text": ad.text} for split in SPLITS for ad in labelled[split, "skillspan"]]

    emscad = read_emscad(folder)
    emscad_labels = labelled_emscad(emscad, assets)
    free = [emscad[row] for row in unrelated_rows(emscad, held_out_texts(emscad_labels))]
    unlabelled += [{"source": "emscad", "title": ad.title, "text": ad.text} for ad in free]
    labelled |= emscad_labels
    taught = read_offsets(
        assets / "labels/emscad_taught.jsonl", [ad.text for ad in emscad], "train", EMSCAD_LABELS
    )
    labelled["train", "taught"] = list(taught)
    templates = assets / "labels/english_templates.toml"
    labelled["train", "templates"] = list(fill_templates(templates, _TEMPLATE_ADS, EMSCAD_LABELS))

    vocab = blank("en").vocab
    treebanks = tagged_ads(assets, vocab) | {
        (split, "ewt"): list(published.read_treebank(folder / f"ud/en_ewt-ud-{split}.conllu", vocab))
        for split in SPLITS
    }
    return TrainingData(labelled, unlabelled, ads, treebanks)


def labelled_emscad(ads: Sequence[EmscadAd], assets: Path) -> Labelled:
    path, texts = assets / "labels/emscad.jsonl", [ad.text for ad in ads]
    return {(split, "emscad"): list(read_offsets(path, texts, split, EMSCAD_LABELS)) for split in SPLITS}


def read_sentences(folder: Path, assets: Path, problems: Counter[str]) -> Labelled:
    """The corpora that were published as tokens. SkillSpan's dev and test ads stay as published."""
    majors: dict[str, dict[int, list[WordSpan]]] = defaultdict(dict)
    for record in srsly.read_jsonl(assets / "labels/english_majors.jsonl"):
        majors[record["file"]][record["row"]] = record["spans"]
    labelled = {}
    for split in SPLITS:
        spans, rows = majors[f"skillspan/{split}"], count()
        ads = [
            [_with_layer(sentence, spans.get(next(rows), ()), MAJOR) for sentence in ad]
            for ad in published.read_skillspan(folder, split)
        ]
        if split == "train":
            labelled[split, "skillspan"] = [join_sentences(ad, problems, LABELS) for ad in ads]
            labelled[split, "commas"] = [
                join_sentences(map(with_commas, ad), Counter(), LABELS) for ad in ads
            ]
        else:
            labelled[split, "skillspan"] = [join_sentences(ad, problems, SKILLSPAN_LABELS) for ad in ads]
            labelled[split, "majors"] = [join_sentences(ad, Counter(), (MAJOR,)) for ad in ads]
    green = list(_labelled_green(folder, assets, majors["green"]))
    labelled["train", "green"] = [
        join_sentences(green[start : start + _GREEN_SENTENCES], problems, LABELS)
        for start in range(0, len(green), _GREEN_SENTENCES)
    ]
    for ad in (ad for (split, _), ads in labelled.items() if split == "train" for ad in ads):
        ad.spans = [
            (start, start + len(text), label)
            for start, end, label in ad.spans
            if (text := trim(ad.text[start:end]))
        ]
        # A field of study is no knowledge as well, in the scheme that the pipeline follows.
        ad.spans = [span for span in ad.spans if span[2] == MAJOR or (*span[:2], MAJOR) not in ad.spans]
    return labelled


def trim(span: str) -> str:
    """A span's text without the punctuation that SkillSpan leaves attached to its last word."""
    return span.rstrip(".,:;!?" if "(" in span else ".,:;!?)")


def green_words(folder: Path) -> list[list[str]]:
    """The words of Green's sentences, whose files have a quotation mark for every comma."""
    return [
        ["," if word == '"' else word for word, _ in sentence] for sentence in published.read_green(folder)
    ]


def with_commas(sentence: Sentence) -> Sentence:
    """A SkillSpan sentence with a comma wherever two spans of one label touch."""
    restored = sentence[:1]
    for (_, *before), token in pairwise(sentence):
        tags = token[1:]
        if any(tag[0] == "B" and earlier != "O" for earlier, tag in zip(before, tags, strict=True)):
            restored.append((",", *(tag if tag[0] == "I" else "O" for tag in tags)))
        restored.append(token)
    return restored


def _labelled_green(folder: Path, assets: Path, majors: dict[int, list[WordSpan]]) -> Iterator[Sentence]:
    sentences = green_words(folder)
    for record in srsly.read_jsonl(assets / "labels/english_green.jsonl"):
        sentence: Sentence = [(word,) for word in sentences[record["row"]]]
        for label in LABELS:
            sentence = _with_layer(sentence, [*record["spans"], *majors.get(record["row"], ())], label)
        # Half lose their commas, as lists do when a scraper drops their markup.
        yield sentence if record["row"] % 2 else [token for token in sentence if token[0] != ","]


def _with_layer(sentence: Sentence, spans: Iterable[WordSpan], label: str) -> Sentence:
    tags = ["O"] * len(sentence)
    for start, end, _ in (span for span in spans if span[2] == label):
        tags[start:end] = [f"B-{label}", *[f"I-{label}"] * (end - start - 1)]
    return [(*token, tag) for token, tag in zip(sentence, tags, strict=True)]
