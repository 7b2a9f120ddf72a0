"""The input of the term commands: files of ads, or the DocBins that `jobtopics extract` writes."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import spacy
from spacy.tokens import Doc, DocBin

from ...docbins import read_docbin
from ...errors import InputError
from ...pipeline.term_words import in_shards, read_words
from ...progress import track
from ...terms.words import Words
from ..shards.annotation import Pipelines
from ..shards.docs import extract
from .ranking import term_labels


class TermCorpus:
    """Annotated ads in one language. `reading` has the options of `options.Reading`."""

    def __init__(self, inputs: Sequence[Path], **reading: Any) -> None:
        self.columns: list[dict[str, Any]] = []
        self.left_out: dict[str, int] = {}
        self._model = reading.get("model")
        if all(path.suffix == ".spacy" for path in inputs):
            self._bins = [read_docbin(path) for path in inputs]
            self.lang = _language(self._bins, reading.get("lang", "auto"))
        else:
            extracted = extract(list(inputs), **reading)
            self._bins, self.lang = [extracted.docs], extracted.lang
            self.columns, self.left_out = extracted.columns, extracted.left_out
        self.ads = sum(map(len, self._bins))

    @property
    def labels(self) -> list[str] | None:
        """The pipeline's labels for what employers ask for; None, for all, if the Docs have only others."""
        nlp = Pipelines.choose("auto", self._model).load(self.lang)
        labels = term_labels(nlp) or () if nlp else ()
        return [label for label in labels if any(label in docs.strings for docs in self._bins)] or None

    def words(self, labels: Collection[str] | None, *, tags: bool, boilerplate: bool) -> Iterator[Words]:
        """With `tags`, the shipped tagger fills in those that the pipeline did not give."""
        nlp = spacy.blank(self.lang)
        docs: Iterable[Doc] = chain.from_iterable(docs.get_docs(nlp.vocab) for docs in self._bins)
        if tags:
            nlp.add_pipe("jobtopics_tagger")
        skip = ("noise",) if boilerplate else ("noise", "boilerplate")
        for shard in in_shards(track(docs, "Reading words", self.ads)):
            if tags:
                list(nlp.pipe(doc for doc in shard if not doc.has_annotation("POS")))
            yield read_words(shard, labels=labels, skip=skip, tags=tags)


def _language(bins: Sequence[DocBin], chosen: str) -> str:
    firsts = (next(docs.get_docs(spacy.blank("xx").vocab)) for docs in bins if len(docs))
    named = {doc.user_data.get("lang") for doc in firsts} | {chosen}
    named -= {None, "auto"}
    if len(named) != 1:
        problem = f"are in {' and '.join(sorted(map(str, named)))}" if named else "do not say their language"
        raise InputError(f"The Docs {problem}. Give files in one language, and name it with --lang.")
    return str(named.pop())
