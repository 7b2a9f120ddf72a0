"""`jobtopics_collocations`: a table of key terms, fitted on a corpus and matched in each Doc."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import srsly
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example
from spacy.vocab import Vocab

from ..docbins import read_docbin
from ..errors import InputError
from ..lang import freeze, thaw, version1
from ..terms import patterns as pos
from ..terms.options import DEFAULT, Options
from ..terms.ranking import Term, rank_shards
from ..terms.windows import Keys, find_phrases
from ..terms.words import BASE
from .batch import FILES, read_batch
from .batch_pipe import BatchPipe
from .shipped import LANGUAGES, MODELS
from .term_words import in_shards, read_tags, read_words, shard_of, tie_words

FACTORY = "jobtopics_collocations"
LABEL = "TERM"
MAX_TERMS = 50_000


class TermTable(NamedTuple):
    """Terms as hashes and numbers: none of the corpus's text is kept."""

    keys: Keys  # In order.
    scores: NDArray[np.float32]
    sizes: list[int]
    level: int  # The row of `Words.hashes` that the keys were made from.
    lang: str  # Stands for the word lists that they were made with.


class Collocations(BatchPipe):
    """Writes matches to `doc.spans[spans_key]`, and their likelihood ratios to its `attrs["scores"]`.

    Until fitted or loaded, it has the shipped table. With `patterns`, a match's tags must fit one.
    """

    factory, format_version, file = FACTORY, 2, "table"

    def __init__(self, vocab: Vocab, name: str, *, spans_key: str, patterns: Sequence[str] | None) -> None:
        self.vocab, self.name, self.spans_key = vocab, name, spans_key
        self.patterns = Options(patterns=tuple(patterns or ())).patterns
        self._table: TermTable | None = None
        vocab.strings.add(LABEL)

    @property
    def table(self) -> TermTable:
        if self._table is None:
            shipped = MODELS / self.vocab.lang / FACTORY
            if not shipped.is_dir():
                raise InputError(
                    f"{FACTORY} ships no table for the language {self.vocab.lang!r}. Fit it first, with its "
                    f"fit(docs) method, or use it in one of these languages: {', '.join(LANGUAGES)}."
                )
            self.from_disk(shipped)
        assert self._table is not None
        return self._table

    def fit(
        self,
        docs: Iterable[Doc],
        *,
        labels: Collection[str] | None = None,
        limit: int = MAX_TERMS,
        **options: Any,
    ) -> list[Term]:
        """Replace the table with the best terms of `docs`, and return them. `options` are `Options`' fields.

        Where the Docs have entities (with one of `labels`), terms lie inside them. Where they have tags,
        a term fits the patterns or, unless patterns were configured, is often a whole entity.
        """
        shards = [read_words(group, labels=labels) for group in in_shards(docs)]
        tagged = any(shard.tags.any() for shard in shards)
        entities = options.get("entities", any(len(shard.entities) for shard in shards))
        patterns = self.patterns or (pos.default_patterns(self.vocab.lang) if tagged else ())
        phrases = replace(
            DEFAULT, **{"entities": entities, "whole_share": 0, "patterns": patterns, **options}
        )
        terms = rank_shards(shards, phrases, limit=limit)
        if entities and tagged and not self.patterns and "patterns" not in options:
            keys = {term.key for term in terms}
            whole = rank_shards(shards, replace(DEFAULT, **options), limit=limit)
            terms += [term for term in whole if term.key not in keys]
            terms = sorted(terms, key=attrgetter(phrases.order), reverse=True)[:limit]
        self.set_terms(terms, phrases.level)
        return terms

    def set_terms(self, terms: Iterable[Term], level: int = BASE) -> None:
        """Take ranked terms as the table. `level` is that of the `Options` they were ranked with."""
        terms = sorted(terms, key=lambda term: term.key)
        keys = np.array([term.key for term in terms], np.uint64)
        scores = np.array([term.likelihood_ratio for term in terms], np.float32)
        self._table = TermTable(keys, scores, sorted({term.size for term in terms}), level, self.vocab.lang)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        corpus: str | Path | None = None,
        entity_labels: list[str] | None = None,
        options: dict[str, Any] | None = None,
    ) -> None:
        """Fit on the examples' gold Docs, or on `corpus`: a DocBin, or JSONL with a `text` for each ad.

        Texts go through the components before this one. spaCy's stand-in examples leave the table as it is.
        """
        docs: Iterable[Doc]
        if corpus is None:
            docs = [example.reference for example in get_examples()]
            if [doc.text.split() for doc in docs] in ([], [["x", "y", "z"]]):
                return
        elif Path(corpus).suffix == ".spacy":
            docs = read_docbin(corpus).get_docs(self.vocab)
        elif nlp is None:
            raise InputError(f"Fitting on the texts of {corpus} needs the pipeline: pass nlp.")
        else:
            earlier = list(takewhile(self.name.__ne__, nlp.pipe_names))
            docs = nlp.pipe(_read_texts(corpus), disable=nlp.pipe_names[len(earlier) :])
        self.fit(docs, labels=entity_labels, **options or {})

    def _annotate(self, docs: Sequence[Doc]) -> None:
        table = self.table
        batch = read_batch(docs, table.lang)
        tied, fits = tie_words(batch, table.lang), None
        if self.patterns:
            words = shard_of(tied, table.lang, batch.offsets, read_tags(docs, batch.tokens[tied.kept]))
            pos.check_tags(words, self.patterns)
            fits = partial(pos.matches, words, patterns=self.patterns)
        hashes = tied.described[tied.forms, table.level]
        starts, sizes, terms = find_phrases(hashes, tied.ties, table.sizes, table.keys, fits).T
        firsts, lasts = tied.kept[starts], tied.kept[starts + sizes - 1]
        ranges = list(zip(batch.positions[firsts].tolist(), batch.positions[lasts].tolist(), strict=True))
        scores = table.scores[terms].tolist()
        for doc, (first, end) in zip(
            docs, pairwise(firsts.searchsorted(batch.offsets).tolist()), strict=True
        ):
            spans = [Span(doc, start, last + 1, LABEL) for start, last in ranges[first:end]]
            doc.spans[self.spans_key] = SpanGroup(
                doc, name=self.spans_key, attrs={"scores": scores[first:end]}, spans=spans
            )

    def _content(self) -> dict[str, Any]:
        table = self.table._asdict()
        return {"lists": freeze(table.pop("lang"), FILES), "table": table}

    def _restore(self, content: dict[str, Any]) -> None:
        lang = thaw(content.get("lists") or version1(self.vocab.lang))
        self._table = TermTable(**content["table"], lang=lang)


def _read_texts(path: str | Path) -> Iterator[str]:
    try:
        for number, record in enumerate(srsly.read_jsonl(path), 1):
            if not isinstance(record, dict) or not isinstance(record.get("text"), str):
                raise ValueError(f'Record {number} has no "text".')
            yield record["text"]
    except ValueError as error:
        raise InputError(f"Cannot read the ads in {path}. {error}") from error
