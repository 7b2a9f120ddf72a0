"""Teaching a pipeline's recogniser from a user's corrected ads, without a config."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.training import Example
from spacy.training.corpus import walk_corpus
from spacy.util import fix_random_seed, minibatch

from ..docbins import SPANS_KEY, read_docbin
from ..errors import InputError
from ..progress import track
from .recognizer import Recognizer
from .retype import create_augmenter

RETYPING = {"bullets": 0.5, "no_stops": 0.2, "one_line": 0.3, "spaced_line": 0.4, "upper": 0.3}
DROPOUT = 0.2


def read_gold(path: Path, nlp: Language) -> list[Doc]:
    """The Docs of a DocBin or a folder of them. A label that no ad has counts as not annotated."""
    docs = [doc for file in walk_corpus(path, ".spacy") for doc in read_docbin(file).get_docs(nlp.vocab)]
    for doc in docs:
        doc.spans.setdefault(SPANS_KEY, SpanGroup(doc, spans=doc.ents))
    labels = sorted({span.label_ for doc in docs for span in doc.spans[SPANS_KEY]})
    if not labels:
        raise InputError(f"{path} holds no labelled ads in a .spacy file. Make one with `jobtopics convert`.")
    for doc in docs:
        doc.spans[SPANS_KEY].attrs.setdefault("labels", labels)
    return docs


def find_recognizer(nlp: Language) -> Recognizer | None:
    return next((pipe for _, pipe in nlp.pipeline if isinstance(pipe, Recognizer)), None)


def retrain(nlp: Language, docs: Sequence[Doc], *, epochs: int = 10, seed: int = 0) -> None:
    """Train on gold `docs` and a retyped copy of each, from the current weights if there are any."""
    recognizer: Any = find_recognizer(nlp) or nlp.add_pipe(Recognizer.factory)
    fix_random_seed(seed)
    augment = create_augmenter(1, RETYPING)
    examples = [copy for doc in docs for copy in augment(nlp, Example(nlp.make_doc(doc.text), doc))]
    recognizer.initialize(lambda: examples, nlp=nlp, resume=bool(recognizer.labels))
    for _ in track(range(epochs), "Training", epochs):
        random.shuffle(examples)
        for batch in minibatch(examples, 128):
            recognizer.update(batch, drop=DROPOUT)
