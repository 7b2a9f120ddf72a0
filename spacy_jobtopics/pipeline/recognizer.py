"""`jobtopics_recognizer`: labelled spans from one chain of states for each label."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ENT_IOB, ENT_TYPE
from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.training import Example
from spacy.vocab import Vocab

from ..compiled import kernel
from ..errors import InputError
from ..sequence.perceptron import UNKNOWN
from ..sequence.schemes import SCHEMES, Scheme, find_spans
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

_LOOSE = LINK | CONJUNCTION | COMMA
_BY_CLAIM = itemgetter(1, 2, 3)
_ENTITY: Any = (int(ENT_IOB), int(ENT_TYPE))
_OUTSIDE = np.array([Token.iob_strings().index("O"), 0], np.uint64).tobytes()


@kernel()
def _spans(
    scheme: Scheme,
    trim: bool,
    path: NDArray[np.int32],
    leads: NDArray[np.int32],
    flags: NDArray[np.int32],
    offsets: NDArray[np.int64],
    positions: NDArray[np.int64],
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Rows of (first token, -words, -evidence, chain, end token), and how many each Doc has.

    Where spans overlap, the longer takes the entity, and of two as long the one with more evidence.
    """
    spans = find_spans(scheme, path)
    rows, counts = np.empty((len(spans), 5), np.int64), np.zeros(len(offsets) - 1, np.int64)
    size = doc = 0
    for chain, start, end in spans:
        # No span ends in a preposition, an article or a conjunction. The `A` of `licence A` is none.
        while trim and end - start > 1 and flags[end - 1] & _LOOSE and not flags[end - 1] & TITLE:
            end -= 1
        # Training ads have few contact details, so "Write to ..." reads as a task and `[PHONE]` as a tool.
        inside = 0
        for word in range(start, end):
            inside |= flags[word]
        if inside & CONTACT:
            continue
        while offsets[doc + 1] <= start:
            doc += 1
        rows[size, 0], rows[size, 1] = positions[start], start - end
        rows[size, 2] = -leads[start, chain] - leads[end - 1, chain]
        rows[size, 3], rows[size, 4] = chain, positions[end - 1] + 1
        counts[doc] += 1
        size += 1
    return rows[:size], counts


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
        design = self.design
        arrays = path, leads, batch.field("flags"), batch.offsets, batch.positions
        table, counts = _spans.run_on(
            len(path) // 20, SCHEMES[design["scheme"]], bool(design.get("trim_ends")), *arrays
        )
        rows = iter(table.tolist())
        vocab, labels = None, []
        for doc, count in zip(docs, counts.tolist(), strict=False):
            if doc.vocab is not vocab:
                vocab, labels = doc.vocab, list(map(doc.vocab.strings.add, design["labels"]))
            own = sorted(islice(rows, count))
            for row in own:
                row.append(Span(doc, row[0], row[4], labels[row[3]]))
            doc.spans[self.spans_key] = [row[5] for row in own]
            self._set_entities(doc, [row[5] for row in sorted(own, key=_BY_CLAIM)])

    def _set_entities(self, doc: Doc, spans: Iterable[Span]) -> None:
        """Add each span that overlaps no entity so far."""
        taken = bytearray(len(doc))
        entities = []
        for span in (*(() if self.overwrite_ents else doc.ents), *spans):
            start, end = span.start, span.end
            if taken.find(1, start, end) < 0:
                taken[start:end] = b"\1" * (end - start)
                entities.append(span)
        # Faster than leaving the other tokens to `set_ents`.
        outside: Any = np.frombuffer(_OUTSIDE * len(doc), np.uint64).reshape(-1, 2)
        doc.from_array(_ENTITY, outside)
        doc.set_ents(entities, default="unmodified")

    def feature_counts(self) -> dict[str, int]:
        """The number of weights that are not zero, for each label."""
        counts = sum(
            np.count_nonzero(table.weights, axis=0).reshape(len(self.labels), -1).sum(axis=1)
            for table in self.learnt.tables
        )
        return dict(zip(self.labels, np.asarray(counts).tolist(), strict=True))

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        return spacy_scores(examples, self.spans_key, self.labels)
