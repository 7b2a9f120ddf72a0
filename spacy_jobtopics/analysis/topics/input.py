"""What the topic commands read: DocBins, files of ads, or count matrices."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.tokens import Doc

from ...ads.reading.cells import column_key
from ...ads.records import SEPARATOR
from ...catalogue.search import major_names
from ...docbins import SPANS_KEY
from ...errors import InputError
from ...pipeline.roles import Roles
from ...topics import formats
from ...topics.corpus import Corpus
from ...topics.reference import Reference
from ..groups import BLANK, Column
from ..shards.docs import open_docs
from .vocabulary import to_keys, topic_key
from .words import Selection, TopicWords, read_topic_words

MAJOR = "major"
INDEX_SUFFIX = ".index"


class TopicInput:
    """Documents that can be read again and again, one file at a time.

    Files of ads are annotated as by `extract` or, without `annotate`, only tokenised, as a stream.
    `lang` is None for count matrices.
    """

    def __init__(
        self,
        inputs: Sequence[Path],
        lang: str | None = "auto",
        vocabulary: Path | None = None,
        annotate: bool = True,
        **reading: Any,
    ) -> None:
        self.paths, self._vocabulary = inputs, vocabulary
        self.ids: list[str] = []  # Of the documents last read; empty for matrices.
        self.groups: list[list[str]] = []
        counts = [bool(vocabulary) or path.suffix.lower() in formats.SUFFIXES for path in inputs]
        if any(counts) and not all(counts):
            raise InputError("Give DocBins, count matrices or files of ads, not a mix of them.")
        self._source = None if all(counts) else open_docs(inputs, annotate, lang=lang or "auto", **reading)
        self.lang = self._source.lang if self._source else None

    def parts(self, *selections: Selection, group_by: str | None = None) -> Iterator[list[TopicWords]]:
        """Batches of documents, once for each selection. It fills `ids` and, by `group_by`, `groups`."""
        self.ids, self.groups = [], []
        if self._source is None or self.lang is None:
            if group_by or any(
                selection.terms or selection.labels or selection.by_job for selection in selections
            ):
                raise InputError(
                    "A count matrix has no titles, entities, key terms or columns: leave out those options."
                )
            for path in self.paths:
                yield from (
                    [TopicWords(Selection(), part, np.zeros(0, np.uint8), [])] * len(selections)
                    for part in formats.read_matrix(path, self._vocabulary)
                )
            return
        matcher: Any = None
        names: set[str] = set()
        for shard in self._source.batches():
            if any(selection.terms for selection in selections):
                matcher = matcher or spacy.blank(self.lang).add_pipe("jobtopics_collocations")
                list(matcher.pipe(doc for doc in shard if "terms" not in doc.spans))
            self.ids += [
                str(doc.user_data.get("id", number)) for number, doc in enumerate(shard, len(self.ids) + 1)
            ]
            if group_by:
                names.update(name for doc in shard for name in doc.user_data if isinstance(name, str))
                self.groups += [_groups(doc, group_by, self.lang) for doc in shard]
            yield [read_topic_words(shard, selection, self.lang) for selection in selections]
        if group_by:
            if not any(self.groups):
                choices = ", ".join(sorted({*names, MAJOR}))
                raise InputError(f"No document has a value for {group_by!r}. Choose from: {choices}.")
            self.groups = _merged(self.groups)

    def batches(self, selection: Selection | None, group_by: str | None = None) -> Iterator[TopicWords]:
        return (words for (words,) in self.parts(selection or Selection(), group_by=group_by))

    def index(self, path: Path | None = None) -> Reference:
        """The whole text, indexed into a file or else in memory."""
        parts = (to_keys(words.corpus, self.lang) for words in self.batches(Selection("whole")))
        if path:
            return Reference.write(path, parts, self.lang is not None, self.lang)
        return Reference.of(Corpus.joined(parts), self.lang is not None, self.lang)


def read_reference(inputs: Sequence[Path], lang: str | None) -> Reference:
    """An index as `jobtopics index` wrote it, or documents to index now."""
    if not any(path.suffix == INDEX_SUFFIX for path in inputs):
        return TopicInput(inputs, lang, annotate=False).index()
    if len(inputs) > 1:
        raise InputError("Give one index as the reference; `jobtopics index` makes one from several files.")
    reference = Reference.load(inputs[0])
    if lang and reference.lang not in (lang, None):
        raise InputError(f"{inputs[0]} indexes text in {reference.lang}, and the topics are in {lang}.")
    if reference.lang:  # The first indexes had `node.js` for `node_js`.
        marked = {word: number for word, number in reference.numbers.items() if not word.isalpha()}
        for word, number in marked.items():
            reference.numbers.setdefault(topic_key(word, reference.lang), number)
    return reference


def read_groups(path: Path) -> list[list[str]]:
    """One line for each document, with its groups between commas."""
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise InputError(f"Cannot read {path}: save it as UTF-8.") from error
    return _merged([[name for name in line.split(",") if name.strip()] for line in lines])


def _groups(doc: Doc, column: str, lang: str) -> list[str]:
    wanted = column_key(column)
    for name, value in doc.user_data.items():
        if isinstance(name, str) and column_key(name) == wanted:
            values: Any = value if isinstance(value, list | tuple) else [value]
            return [str(value) for value in values if value is not None and str(value).strip()]
    spans = doc.spans.get(SPANS_KEY, doc.ents) if wanted == MAJOR else ()
    return [
        name
        for span in spans
        if span.label_ == Roles.shipped(lang).major
        for name in major_names(span.text, lang)
    ]


def _merged(groups: list[list[str]]) -> list[list[str]]:
    """Each document's groups, with their spellings merged as `analyze` does it."""
    column = Column("")
    column.extend(list(map(SEPARATOR.join, groups)))
    grouping = column.grouping(np.arange(len(groups)))
    rows = grouping.members.T.tolil().rows
    return [sorted({grouping.values[group] for group in row} - {BLANK}) for row in rows]
