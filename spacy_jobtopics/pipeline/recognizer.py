"""`jobtopics_recognizer`: labelled spans from one chain of states for each label."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab

from ..errors import InputError
from ..sequence.perceptron import UNKNOWN
from ..sequence.schemes import SCHEMES
from ..sequence.viterbi import Graph, join_chains
from ..sequence.weights import widen
from ..text.lexicon import COMMA, CONJUNCTION, CONTACT, LINK, TITLE
from .batch import Batch, read_batch
from .feature_groups import DEFAULT_FEATURES, expand
from .gold import align_spans, gold_spans
from .name_classes import name_classes
from .scoring import spacy_scores
from .sequence_pipe import SequenceModel, SequencePipe
from .triggers import learn_triggers

logger = logging.getLogger("spacy")


def _trimmed(flags: NDArray[np.int32], starts: NDArray[Any], ends: NDArray[Any]) -> NDArray[Any]:
    """Ends moved back over prepositions, articles and conjunctions. The `A` of `licence A` is none."""
    while True:
        last = flags[ends - 1]
        loose = (last & (LINK | CONJUNCTION | COMMA) != 0) & (last & TITLE == 0) & (ends - starts > 1)
        if not loose.any():
            return ends
        ends = ends - loose


class Recognizer(SequencePipe):
    """Writes every span to `doc.spans[spans_key]`, and the longest of those that overlap to `doc.ents`."""

    factory = "jobtopics_recognizer"

    def __init__(
        self, vocab: Vocab, name: str, *, spans_key: str, overwrite_ents: bool, learning: dict[str, Any]
    ) -> None:
        super().__init__(vocab, name, learning)
        self.spans_key, self.overwrite_ents = spans_key, overwrite_ents
        self._added: list[str] = []
        self._open = True  # Whether `update` takes in new labels: not once training has been set up afresh.

    @property
    def key(self) -> str:
        """The name under which spaCy's commands look for a span component's group."""
        return self.spans_key

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
        features: list[str] | None = None,
        label_features: dict[str, list[str]] | None = None,
        scheme: str = "BILOU",
        min_count: int = 2,
        brown: str | Path | None = None,
        vectors: str | Path | None = None,
        catalogue: bool = False,
        name_dropout: float = 0,
        resume: bool = False,
        start_from: str | Path | None = None,
        translation: str | Path | None = None,
    ) -> None:
        """Start training afresh or, with `resume`, from the current weights and their features.

        `features` are the groups and templates of every label that has no entry in `label_features`. Words
        seen under `min_count` times are rare. `brown` and `vectors` are files of word classes. `catalogue`
        adds classes from its names, and `name_dropout` is the share of names to read as never seen.
        `start_from` resumes from another language's weights, through a `translation` table. Examples
        with no spans at all, such as spaCy's stand-ins, leave the weights as they are.
        """
        if scheme not in SCHEMES:
            raise InputError(f"Unknown tag scheme {scheme!r}. Choose from: {', '.join(SCHEMES)}.")
        examples = list(get_examples())
        seen = {span.label_ for example in examples for span in gold_spans(example.reference, self.spans_key)}
        labels = list(dict.fromkeys([*(labels or sorted(seen)), *self._added]))
        if not labels or not examples:
            return
        if start_from:
            self._borrow(start_from, translation)
            resume = True
        lang = self.learnt.lang if resume else self.vocab.lang
        batch = read_batch([example.predicted for example in examples], lang)
        problems: Counter[str] = Counter()
        spans = [
            span for span in align_spans(examples, batch, self.spans_key, labels, problems) if span.usable
        ]
        for problem, count in problems.items():
            logger.warning(
                f"{count} of {len(spans) + problems.total()} gold spans {problem}: left out of training."
            )
        if resume:
            self._know_words(batch, min_count)
            self._extend(labels)
            return
        chosen = {
            label: expand((label_features or {}).get(label, features or DEFAULT_FEATURES)) for label in labels
        }
        design = {
            "labels": labels,
            "scheme": scheme,
            "templates": list(dict.fromkeys(template for label in labels for template in chosen[label])),
            "label_templates": chosen,
            "name_dropout": name_dropout,
            "trim_ends": True,
        }
        classes = self._word_classes(batch, min_count, brown, vectors)
        if catalogue:
            classes["name"] = name_classes(lang)
        classes["trigger"] = learn_triggers(batch, spans, labels)
        self.learnt = SequenceModel(lang, design, self._graph(design), classes)
        self._open = False

    def add_label(self, label: str) -> int:
        if not isinstance(label, str) or not label:
            raise InputError(f"A label is a non-empty string, not {label!r}.")
        self._added.append(label)
        if label in self.labels:
            return 0
        if self.labels:
            self._extend([label])
        return 1

    def _extend(self, labels: Iterable[str]) -> None:
        """Add a chain, with every feature in use, for each label that has none."""
        if new := sorted(set(labels).difference(self.labels)):
            old = self.learnt
            design = {**old.design, "labels": [*self.labels, *new]}
            graph = self._graph(design)
            tables = map(widen, old.tables, (len(graph.can_start), len(graph.sources)))
            self.learnt = SequenceModel(old.lang, design, graph, old.classes, list(tables))

    def _graph(self, design: dict[str, Any]) -> Graph:
        return join_chains([SCHEMES[design["scheme"]].chain()] * len(design["labels"]))

    def _learns(self, model: SequenceModel) -> NDArray[np.bool_]:
        chosen = [model.design["label_templates"].get(label, model.templates) for label in self.labels]
        learns = np.array([[template in templates for templates in chosen] for template in model.templates])
        return np.repeat(learns, np.diff(model.graph.first_state), axis=1)

    def _gold(self, examples: Sequence[Example], batch: Batch) -> NDArray[np.int32]:
        if self._open:
            self._extend(
                span.label_ for example in examples for span in gold_spans(example.y, self.spans_key)
            )
        scheme = SCHEMES[self.design["scheme"]]
        gold = np.zeros((len(batch.positions), len(self.labels)), np.int32)
        chains = dict(zip(self.labels, gold.T, strict=True))
        spans = align_spans(examples, batch, self.spans_key, self.labels, Counter())
        # A chain holds one of two overlapping spans: the longer.
        for span in sorted(spans, key=lambda span: (not span.usable, span.start - span.end)):
            if span.label in chains:
                states = chains[span.label]
                if not span.usable:
                    states[span.start : span.end] = UNKNOWN
                elif not states[span.start : span.end].any():
                    scheme.encode(states, span.start, span.end)
        return gold

    def set_annotations(self, docs: Iterable[Doc], scores: Any) -> None:
        if scores is None:
            return
        batch, path, leads = scores
        chains, starts, ends = SCHEMES[self.design["scheme"]].decode(path)
        if self.design.get("trim_ends"):
            ends = _trimmed(batch.fields["flags"], starts, ends)
        # Training ads have few contact details, so "Write to ..." reads as a task and `[PHONE]` as a tool.
        contacts = (batch.fields["flags"] & CONTACT).nonzero()[0]
        if len(contacts):
            clean = contacts.searchsorted(starts) == contacts.searchsorted(ends)
            chains, starts, ends = chains[clean], starts[clean], ends[clean]
        # Where spans overlap, the longer takes the entity, and of two as long the one with more evidence.
        ranking = np.lexsort((-leads[starts, chains] - leads[ends - 1, chains], starts - ends))
        order = np.argsort(starts[ranking], kind="stable")
        ranks, order = order, ranking[order]
        cuts = np.searchsorted(starts[order], batch.offsets).tolist()
        columns = (batch.positions[starts], batch.positions[ends - 1] + 1, chains)
        rows = np.stack([*(column[order] for column in columns), ranks], axis=1).tolist()
        vocab, labels = None, []
        for doc, first, last in zip(docs, cuts, cuts[1:], strict=False):
            if doc.vocab is not vocab:
                vocab, labels = doc.vocab, list(map(doc.vocab.strings.add, self.labels))
            spans = {
                rank: Span(doc, start, end, labels[chain]) for start, end, chain, rank in rows[first:last]
            }
            doc.spans[self.spans_key] = spans.values()
            self._set_entities(doc, map(spans.__getitem__, sorted(spans)))

    def _set_entities(self, doc: Doc, spans: Iterable[Span]) -> None:
        """Add each span that overlaps no entity so far."""
        taken = bytearray(len(doc))
        entities = []
        for span in (*(() if self.overwrite_ents else doc.ents), *spans):
            if taken.find(1, span.start, span.end) < 0:
                taken[span.start : span.end] = b"\1" * len(span)
                entities.append(span)
        doc.set_ents(entities)

    def feature_counts(self) -> dict[str, int]:
        """The number of weights that are not zero, for each label."""
        counts = sum(
            np.count_nonzero(table.weights, axis=0).reshape(len(self.labels), -1).sum(axis=1)
            for table in self.learnt.tables
        )
        return dict(zip(self.labels, np.asarray(counts).tolist(), strict=True))

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        return spacy_scores(examples, self.spans_key, self.labels)
