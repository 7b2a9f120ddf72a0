"""`jobtopics_linker`: the concept of each skill, task and major that an ad asks for."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from ..catalogue import index, unnamed, wordings
from ..catalogue.index import NameIndex
from ..catalogue.loader import Catalogue, Concept, read_rows
from ..catalogue.matching import CONCEPT, END, FLAGS, START
from ..catalogue.nearest import meaning_index
from ..catalogue.pieces import IN_OFFER, Text
from ..catalogue.scope import ASKED, OFFERED, OWN_WORK, PREFERRED
from ..catalogue.search import read_names
from ..compiled import kernel
from ..docbins import SPANS_KEY
from ..lang import OTHER, freeze, thaw
from ..meaning.encoder import Encoder
from . import batch as batches
from .batch import Batch, read_batch
from .batch_pipe import BatchPipe
from .linker_text import read_text
from .roles import Roles

NO_CONCEPT = -1
KINDS = {"skill": unnamed.SKILL, "task": unnamed.TASK, "major": unnamed.MAJOR}


class Mention(NamedTuple):
    """Something that an ad asks for. Without a concept, it is a phrase outside the catalogue."""

    start: int  # In tokens.
    end: int
    concept: int
    preferred: bool
    kind: int  # Of a phrase, as in `catalogue.unnamed`.
    score: float  # 1 for a name.


class Linker(BatchPipe):
    """Writes `doc.spans[spans_key]`, with each span's `preferred` and `scores` in the group's `attrs`.

    Until it is loaded it has the shipped catalogue, extended by the CSV file `concepts`.
    """

    factory, format_version = "jobtopics_linker", 1

    def __init__(
        self, nlp: Language, name: str, *, spans_key: str, concepts: str | Path | None, meaning: bool
    ) -> None:
        self.name, self.spans_key, self.meaning = name, spans_key, meaning
        self.lang = nlp.lang or OTHER
        self.roles = Roles.of(nlp) if nlp.meta.get("jobtopics") else Roles.shipped(self.lang)
        self._file = concepts
        self._catalogue: Catalogue | None = None
        self._encoder: Encoder | None = None

    @classmethod
    def of(cls, nlp: Language) -> "Linker":
        """The pipeline's own, or else the one that it would get."""
        own = (component for _, component in nlp.pipeline if isinstance(component, cls))
        return next(own, None) or cls(nlp, cls.factory, spans_key="concepts", concepts=None, meaning=True)

    @property
    def catalogue(self) -> Catalogue:
        if self._catalogue is None and self._file:
            self._catalogue = Catalogue.shipped().extended(read_rows(Path(self._file)), self._file)
        return self._catalogue or Catalogue.shipped()

    def find(
        self,
        docs: Sequence[Doc],
        spans: Iterable[Iterable[Span]] | None = None,
        roles: Roles | None = None,
        catalogue: Catalogue | None = None,
    ) -> list[list[Mention]]:
        """Each Doc's mentions in text order. `spans` are its recognised ones, whose labels have `roles`."""
        catalogue = catalogue or self.catalogue
        names, batch = NameIndex.of(catalogue, self.lang), read_batch(docs, self.lang)
        spans = (doc.spans.get(SPANS_KEY, ()) for doc in docs) if spans is None else spans
        text, words, ranges = read_text(batch, names, _span_rows(spans, roles or self.roles))
        table = _mentions.run_on(len(words), text, names.trie, names.head_last, ranges, words)
        scores = (table[:, 2] != NO_CONCEPT).astype(float)
        if self.meaning:
            self._link_by_meaning(batch, table, scores, catalogue)
        cuts = table[:, 0].searchsorted(batch.offsets).tolist()
        table[:, :2] = batch.positions[table[:, :2]]
        table[:, 1] += 1
        starts, ends, concepts, preferred, kinds = table.T.tolist()
        mentions = list(map(Mention, starts, ends, concepts, map(bool, preferred), kinds, scores.tolist()))
        return [mentions[first:last] for first, last in pairwise(cuts)]

    def _link_by_meaning(
        self,
        batch: Batch,
        table: NDArray[np.int64],
        scores: NDArray[np.float64],
        catalogue: Catalogue,
    ) -> None:
        # One word that matches no name is either a new one or has failed for lack of evidence.
        is_open = (table[:, 2] == NO_CONCEPT) & (table[:, 4] <= unnamed.TASK) & (table[:, 1] > table[:, 0])
        if not len(rows := is_open.nonzero()[0]):
            return
        spelt, forms = batch.spellings.texts.__getitem__, batch.forms
        texts = [
            " ".join(map(spelt, forms[first : last + 1].tolist())) for first, last in table[rows, :2].tolist()
        ]
        found = meaning_index(catalogue, self.lang, self._encoder or Encoder.shipped()).nearest(texts)
        table[rows[found.sure], 2] = found.concepts[found.sure, 0]
        scores[rows[found.sure]] = found.scores[found.sure, 0].round(3)

    def _annotate(self, docs: Sequence[Doc]) -> None:
        concepts = self.catalogue.concepts
        for doc, mentions in zip(docs, self.find(docs), strict=True):
            linked = [mention for mention in mentions if mention.concept != NO_CONCEPT]
            spans = [
                Span(doc, start, end, concepts[number].type, kb_id=concepts[number].id)
                for start, end, number, *_ in linked
            ]
            attrs = {
                "preferred": [each.preferred for each in linked],
                "scores": [each.score for each in linked],
            }
            doc.spans[self.spans_key] = SpanGroup(doc, name=self.spans_key, attrs=attrs, spans=spans)

    def _content(self) -> dict[str, Any]:
        encoder = self._encoder or Encoder.shipped()
        return {
            "lists": freeze(self.lang, (*batches.FILES, *index.FILES)),
            "concepts": [concept._asdict() for concept in self.catalogue.concepts],
            "encoder": encoder.to_bytes(),
        }

    def _restore(self, content: dict[str, Any]) -> None:
        self.lang, self._file = thaw(content["lists"]), None
        concepts = [
            Concept(**fields | {"broader": tuple(fields["broader"])}) for fields in content["concepts"]
        ]
        # What equals the shipped data shares its indexes.
        self._catalogue = None if concepts == Catalogue.shipped().concepts else Catalogue(concepts)
        encoder = Encoder.from_bytes(content["encoder"])
        self._encoder = None if encoder.fingerprint == Encoder.shipped().fingerprint else encoder


def _span_rows(spans: Iterable[Iterable[Span]], roles: Roles) -> NDArray[np.int64]:
    kinds: dict[int, int | None] = {}
    rows: list[int] = []
    for number, own in enumerate(spans):
        for span in own:
            if span.label not in kinds:
                is_offer = span.label_ in roles.offered
                kinds[span.label] = KINDS.get(
                    roles.kind(span.label_) or "", unnamed.OFFER if is_offer else None
                )
            if (kind := kinds[span.label]) is not None:
                rows += (number, span.start, span.end, kind)
    return np.array(rows, np.int64).reshape(-1, 4)


@kernel()
def _mentions(
    text: Text, trie: index.Trie, head_last: bool, spans: NDArray[np.int64], words: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Rows of (first word, last word, concept, preferred, kind), in order."""
    matches, marks, scopes = read_names(text, trie, head_last)
    phrases = unnamed.find_unnamed(text.flags, marks, scopes, spans)
    table, count = np.empty((len(matches) + len(phrases), 5), np.int64), 0
    for row in range(len(table)):
        if row < len(matches):
            start, end, concept, kind = matches[row, START], matches[row, END], matches[row, CONCEPT], 0
            scope = max(scopes[start], scopes[end - 1])
            if scope == OWN_WORK and matches[row, FLAGS] & wordings.TOOL:
                scope = ASKED  # `We use Docker` names what the job is done with.
            # Shifts and travel are demands, although ads list them among the terms on offer.
            if matches[row, FLAGS] & wordings.CONDITION:
                scope = ASKED if scope in (OFFERED, OWN_WORK) else scope
            elif text.flags[start] & text.flags[end - 1] & IN_OFFER:
                continue
        else:
            phrase = phrases[row - len(matches)]
            start, end, concept, kind, scope = phrase[0], phrase[1], NO_CONCEPT, phrase[2], scopes[phrase[0]]
        if scope <= PREFERRED:
            table[count, 0], table[count, 1], table[count, 2] = words[start], words[end - 1], concept
            table[count, 3], table[count, 4] = scope, kind
            count += 1
    return table[np.argsort(table[:count, 0], kind="mergesort")]
