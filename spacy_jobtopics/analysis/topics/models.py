"""The topic model in a folder that `topics` or `analyze` wrote."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...topics.model import TopicModel
from .. import saved
from ..results import COUNTED
from .input import TopicInput

MODEL_FILE = "model.bin"
_RECORDS = "ads.jsonl"


def load_run(path: Path) -> saved.SavedRun | None:
    """None if `path` is not from `analyze`."""
    is_run = (path / saved.FILE).is_file() if path.is_dir() else path.suffix == Path(saved.FILE).suffix
    return saved.SavedRun.load(path) if is_run and path.exists() else None


def load_model(path: Path, lang: str = "auto", documents: bool = False) -> TopicModel:
    """`path` is a folder or its model's file. Of a run's languages, `auto` is the commonest.

    With `documents`, a run's model has the shares of that run's counted ads, each of length 1.
    """
    if not (run := load_run(path)):
        file = path / MODEL_FILE if path.is_dir() else path
        if not file.exists():
            raise InputError(
                f"There is no topic model at {path}: give a folder that `topics` or `analyze` wrote."
            )
        return TopicModel.load(file)
    model = run.topics.get(next(iter(run.topics), "") if lang == "auto" else lang)
    if model is None:
        held = f"topics in {', '.join(run.topics)}, not in {lang}" if run.topics else "no topics"
        raise InputError(f"{path} has {held}.")
    return _with_documents(model, (path if path.is_dir() else path.parent) / _RECORDS) if documents else model


def open_with_model(
    path: Path, inputs: Sequence[Path], lang: str, vocabulary: Path | None
) -> tuple[TopicModel, TopicInput]:
    """A model, and new documents read as its own were. Of a run's languages, `auto` is the documents'."""
    model, run = load_model(path, lang), load_run(path)
    if run is None:
        return model, TopicInput(inputs, model.meta.get("lang"), vocabulary)
    wanted = lang if len(run.topics) > 1 else model.meta["lang"]
    documents = TopicInput(inputs, wanted, vocabulary, earlier=run)
    return load_model(path, documents.lang or lang), documents


def _with_documents(model: TopicModel, path: Path) -> TopicModel:
    own, none = slice(model.numbers.start, model.numbers.stop), np.zeros(model.n_topics, np.float32)
    with path.open("rb") as lines:
        rows = [
            np.array(record["topic_shares"][own], np.float32) if record["topic_shares"] else none
            for record in map(json.loads, lines)
            if record["status"] in COUNTED and record["lang"] == model.meta["lang"]
        ]
    shares = np.array(rows, np.float64).reshape(-1, model.n_topics)
    lengths = np.array(shares.any(axis=1), np.int64)
    shares[lengths == 0] = 1
    return replace(model, doc_topic=shares / shares.sum(axis=1, keepdims=True), lengths=lengths)
