"""The words that the term commands count, from any source of Docs."""

from collections.abc import Collection, Iterator
from pathlib import Path

import spacy

from ...pipeline.roles import Roles
from ...pipeline.term_words import read_words
from ...terms.words import Words
from ..shards.annotation import Pipelines
from ..shards.docs import DocSource


def asked_labels(source: DocSource, model: str | Path | None) -> list[str] | None:
    """The pipeline's labels for what employers ask for; None, for all, if the Docs have only others."""
    nlp = Pipelines.choose("auto", model).load(source.lang)
    labels = Roles.of(nlp).asked if nlp else None
    return labels if labels and any(set(labels) & docs.strings for docs in source.bins()) else None


def source_words(
    source: DocSource, labels: Collection[str] | None, *, tags: bool, boilerplate: bool
) -> Iterator[Words]:
    """With `tags`, the shipped tagger fills in those that the pipeline did not give."""
    tagger = spacy.blank(source.lang).add_pipe("jobtopics_tagger") if tags else None
    skip = ("noise",) if boilerplate else ("noise", "boilerplate")
    for batch in source.batches():
        if tagger:
            list(tagger.pipe(doc for doc in batch if not doc.has_annotation("POS")))  # type: ignore[attr-defined]
        yield read_words(batch, labels=labels, skip=skip, tags=tags)
