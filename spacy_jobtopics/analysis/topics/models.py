"""Topic models of the commands' input: fitted, loaded, and applied to new documents."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import InputError
from ...topics.corpus import Corpus
from ...topics.fit import fit_lda
from ...topics.model import Floats, TopicModel
from ...topics.quality import stability
from ...topics.search import Setting
from .documents import Selection
from .input import TopicInput
from .vocabulary import match_words

MODEL_FILE = "model.bin"


class Shares(NamedTuple):
    """Of a batch of documents."""

    shares: Floats
    lengths: NDArray[np.int64]


def fit_model(
    corpus: Corpus, setting: Setting, selection: Selection, lang: str | None, seeds: range, threads: int
) -> tuple[TopicModel, Floats | None]:
    """The first seed's model, which remembers how its words were read, and its stability over the rest."""
    # The online engine is for corpora whose shares would not fit in memory either.
    model = fit_lda(corpus, *setting, seed=seeds[0], threads=threads, shares=setting.method != "online")
    others = (
        fit_lda(corpus, *setting, seed=seed, threads=threads, shares=False).topic_word for seed in seeds[1:]
    )
    model = replace(model, meta={"lang": lang, "selection": asdict(selection)})
    return model, stability(model.topic_word, others) if len(seeds) > 1 else None


def load_model(path: Path) -> TopicModel:
    """`path` is a model's file, or the folder that `jobtopics topics` wrote."""
    file = path / MODEL_FILE if path.is_dir() else path
    if not file.exists():
        raise InputError(f"There is no topic model at {path}: give a folder that `jobtopics topics` wrote.")
    return TopicModel.load(file)


def fitted_shares(model: TopicModel, corpus: Corpus, threads: int) -> Iterator[Shares]:
    if len(model.lengths):
        yield Shares(model.doc_topic, model.lengths)
    else:
        yield from (Shares(model.infer(part, threads), part.lengths) for part in corpus.parts())


def new_shares(
    model: TopicModel, documents: TopicInput, group_by: str | None, threads: int
) -> Iterator[Shares]:
    """Words are chosen as they were for fitting, and matched to the model's in any spelling."""
    selection = Selection(**model.meta.get("selection", {})) if documents.lang else Selection()
    for (part,) in documents.parts(selection, group_by=group_by):
        known = match_words(part, model.vocabulary, documents.lang)
        yield Shares(model.infer(known, threads), known.lengths)
