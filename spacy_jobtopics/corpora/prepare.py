"""Everything that the workflow trains on and analyses, written to one folder for each language.

train/ dev/ test/    a DocBin of labelled ads for each source
treebank/SPLIT/      DocBins with parts of speech
unlabelled.jsonl     text for word clusters and term tables, with no dev or test ad
ads.jsonl            ads to analyse
translation.bin      another language's word for each word, if the pipeline starts from its weights
"""

from collections import Counter
from pathlib import Path

import srsly

from ..errors import InputError
from ..progress import track
from ..storage import replacing
from ..text.tokenizer import blank
from . import catalan, english, spanish
from .labelled import to_doc, write_docs
from .own_labels import read_lines
from .published import SPLITS
from .span_jsonl import read_span_jsonl
from .training_data import TrainingData, records, texts_of

# Each has `NEEDS`, the public corpora to fetch, and `read`, which makes its training data from them.
RECIPES = {"es": spanish, "en": english, "ca": catalan}


def read_sample(lang: str, assets: Path) -> TrainingData:
    """The fictional ads. Those that are not for training are dealt to dev and test in turn."""
    path = assets / f"sample_{lang}.jsonl"
    if not path.exists():
        raise InputError(f"There is no sample at {path}. Give the project's --assets, or choose `real`.")
    lines = read_lines(path)
    train, held_out = (list(read_span_jsonl(lines, path, split)) for split in ("train", "dev"))
    parts = zip(SPLITS, (train, held_out[::2], held_out[1::2]), strict=True)
    ads = [
        {key: ad[key] for key in ("id", "title", "date", "sector", "text")} for ad in srsly.read_jsonl(path)
    ]
    labelled = {(split, "sample"): part for split, part in parts}
    return TrainingData(labelled, records("sample", texts_of(train)), ads)


def write_corpus(corpus: TrainingData, lang: str, output: Path, problems: Counter[str]) -> dict[str, int]:
    """Write the files, and return the number of records in each."""
    nlp, sizes = blank(lang), {}
    for (split, source), ads in track(corpus.labelled.items(), "Converting", len(corpus.labelled)):
        name = f"{split}/{source}.spacy"
        sizes[name] = write_docs((to_doc(nlp, ad, problems) for ad in ads), output / name)
    for (split, source), docs in corpus.treebanks.items():
        name = f"treebank/{split}/{source}.spacy"
        sizes[name] = write_docs(docs, output / name)
    for name, lines in (("unlabelled.jsonl", corpus.unlabelled), ("ads.jsonl", corpus.ads)):
        with replacing(output / name) as scratch:
            srsly.write_jsonl(scratch, lines)
        sizes[name] = len(lines)
    if corpus.translation:
        corpus.translation.save(output / "translation.bin")
        sizes["translation.bin"] = len(corpus.translation.words)
    return sizes
