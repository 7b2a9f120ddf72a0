"""What the recogniser and the tagger share: a perceptron behind spaCy's trainable interface."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import srsly
from numpy.typing import NDArray
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import noop

from .. import storage
from ..errors import InputError
from ..lang import freeze, thaw, version1
from ..sequence.features import compile_templates, hash_features
from ..sequence.perceptron import Learning, Perceptron
from ..sequence.viterbi import Graph
from ..sequence.weights import Factor, WeightTable, decode, make_table, pack_table, unpack_rows, unpack_table
from ..text.layout import BODY, MARKER, SENTENCE
from ..text.lexicon import FUNCTION, LOWER, TITLE, UPPER
from .attributes import ATTRIBUTES, TRANSLATION, Row, read_attributes
from .batch import FILES, Batch, read_batch
from .batch_pipe import Batching
from .feature_groups import TRANSITION
from .shipped import LANGUAGES, MODELS
from .word_classes import WordClasses

FORMAT_VERSION = 2
ONE_AD = 1500  # Words. A process that tags no more than that once need not unpack all the weights.


class SequenceModel:
    """Everything that was learnt. `design` is plain data: labels, templates and what shapes the graph.

    `lang` stands for the word lists that it was learnt with. Saved tables stay `packed` until needed.
    """

    def __init__(
        self,
        lang: str,
        design: dict[str, Any],
        graph: Graph,
        classes: dict[str, WordClasses],
        tables: Sequence[WeightTable] = (),
        packed: Sequence[dict[str, Any]] = (),
    ) -> None:
        self.lang, self.design, self.graph, self.classes = lang, design, graph, classes
        self.templates = sorted(design["templates"], key=lambda template: template.startswith(TRANSITION))
        bare = [template.removeprefix(TRANSITION) for template in self.templates]
        split = sum(not template.startswith(TRANSITION) for template in self.templates)
        self._compiled = [compile_templates(part, ATTRIBUTES) for part in (bare[:split], bare[split:])]
        self._tables, self._packed, self._is_unused = list(tables), packed, True

    @property
    def tables(self) -> list[WeightTable]:
        packed = self._packed  # Read first, since another thread may be unpacking.
        if not self._tables:
            self._tables = list(map(unpack_table, packed)) or [
                make_table(np.zeros(0, np.uint32), np.zeros((0, width), np.int16))
                for width in (len(self.graph.can_start), len(self.graph.sources))
            ]
            self._packed = ()
        return self._tables

    @tables.setter
    def tables(self, tables: list[WeightTable]) -> None:
        self._tables, self._packed = tables, ()

    @property
    def factors(self) -> list[Factor]:
        return list(map(Factor, self._compiled, self.tables))

    def columns(self, batch: Batch, hidden: NDArray[np.intp] | None = None) -> NDArray[np.int32]:
        return read_attributes(batch, self.classes, hidden)

    def decode(self, batch: Batch) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        columns, size = self.columns(batch), len(batch.positions)
        packed, is_first, self._is_unused = self._packed, self._is_unused, False
        if packed and is_first and 0 < size <= ONE_AD:
            factors = [
                Factor(part, unpack_rows(table, hash_features.interpret(part, columns, batch.bounds)))
                for part, table in zip(self._compiled, packed, strict=True)
            ]
        else:
            factors = self.factors
        return decode.run_on(size, self.graph, *factors, columns, batch.bounds)


def _hide_names(batch: Batch, share: float) -> NDArray[np.intp] | None:
    """A random share of the words that have a capital in the middle of an item in small letters."""
    if not share:
        return None
    flags = batch.field("flags")
    small = np.repeat(np.bitwise_or.reduceat(flags, batch.bounds[:-1]) & LOWER, np.diff(batch.bounds))
    inner = (batch.layout.breaks < SENTENCE) & (np.roll(batch.layout.roles, 1) != MARKER)
    plain = (batch.layout.roles == BODY) & (flags & FUNCTION == 0)
    names = np.flatnonzero((flags & (TITLE | UPPER) != 0) & (small != 0) & inner & plain)
    return names[np.random.random(len(names)) < share]


class SequencePipe(Batching, TrainablePipe):
    """Learns in `update`, without gradients. Until trained or loaded, it has the shipped weights."""

    factory: ClassVar[str]

    def __init__(self, vocab: Vocab, name: str, learning: Mapping[str, Any]) -> None:
        super().__init__(vocab, noop(), name)
        if unknown := set(learning).difference(Learning._fields):
            raise InputError(
                f"Unknown learning setting {min(unknown)!r}. Choose from: {', '.join(Learning._fields)}."
            )
        self.learning = Learning(**learning)
        self._learnt: SequenceModel | None = None
        self._perceptron: Perceptron | None = None
        self._unpublished = False

    def _graph(self, design: dict[str, Any]) -> Graph:
        raise NotImplementedError

    def _gold(self, examples: Sequence[Example], batch: Batch) -> NDArray[np.int32]:
        """The right state of each word in each chain, as (words, chains)."""
        raise NotImplementedError

    def _learns(self, model: SequenceModel) -> NDArray[np.bool_]:
        """Which templates each state uses, as (templates, states)."""
        return np.ones((len(model.templates), len(model.graph.can_start)), bool)

    @property
    def _shipped(self) -> Path:
        return MODELS / self.vocab.lang / self.factory

    @cached_property
    def _shipped_labels(self) -> tuple[str, ...]:
        """Kept apart from the weights, because spaCy asks for labels before it loads a pipeline's own."""
        return tuple(srsly.read_json(self._shipped / "labels.json")) if self._shipped.is_dir() else ()

    @property
    def labels(self) -> tuple[str, ...]:
        return self._shipped_labels if self._learnt is None else tuple(self._learnt.design["labels"])

    @property
    def design(self) -> dict[str, Any]:
        return (self._learnt or self.learnt).design

    @property
    def label_data(self) -> list[str]:
        return list(self.labels)

    @property
    def learnt(self) -> SequenceModel:
        """The model with its averaged weights up to date: spaCy never calls `use_params` for us."""
        if self._learnt is None:
            if not self._shipped.is_dir():
                raise InputError(
                    f"{self.factory} ships no weights for the language {self.vocab.lang!r}. Train it first, "
                    f"or use it in one of these languages: {', '.join(LANGUAGES)}."
                )
            self.from_disk(self._shipped)
        assert self._learnt is not None
        if self._unpublished and self._perceptron is not None:
            self._learnt.tables = list(self._perceptron.average())
            self._unpublished = False
        return self._learnt

    @learnt.setter
    def learnt(self, model: SequenceModel) -> None:
        self._learnt, self._perceptron, self._unpublished = model, None, False

    def _word_classes(
        self, batch: Batch, min_count: int, brown: str | Path | None, vectors: str | Path | None
    ) -> dict[str, WordClasses]:
        words, counts = np.unique(batch.field("lower"), return_counts=True)
        files = {
            name: WordClasses.load(path) for name, path in (("brown", brown), ("vector", vectors)) if path
        }
        return {"known": WordClasses.from_words(words[counts >= min_count]), **files}

    def _borrow(self, source: str | Path, translation: str | Path | None) -> None:
        """Take the model of a shipped language or a pipeline's folder, with this language's lists."""
        self.from_disk((MODELS / source if source in LANGUAGES else Path(source)) / self.factory)
        self.learnt.lang = self.vocab.lang
        if translation:
            self.learnt.classes[TRANSLATION] = WordClasses.load(translation)

    def _know_words(self, batch: Batch, min_count: int) -> None:
        """Add the common words of more training data to those that the model knows."""
        words, counts = np.unique(self.learnt.columns(batch)[Row.lower], return_counts=True)
        known = np.union1d(words[counts >= min_count], self.learnt.classes["known"].words)
        self.learnt.classes["known"] = WordClasses.from_words(known)

    def _annotate(self, docs: Sequence[Doc]) -> None:
        self.set_annotations(docs, self.predict(docs))

    def predict(self, docs: Iterable[Doc]) -> Any:
        docs = list(docs)
        if not docs:
            return None
        batch = read_batch(docs, self.learnt.lang)
        return batch, *self.learnt.decode(batch)

    def update(
        self, examples: Iterable[Example], *, drop: float = 0.0, sgd: Any = None, losses: Any = None
    ) -> dict[str, float]:
        """Learn from each item once. `drop` is the share of features hidden; the loss counts wrong states."""
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        examples = list(examples)
        validate_examples(examples, f"{type(self).__name__}.update")
        if not examples:
            return losses
        batch = read_batch([example.predicted for example in examples], (self._learnt or self.learnt).lang)
        gold = self._gold(examples, batch)
        if self._perceptron is None:
            model = self.learnt
            states, arcs = model.factors
            # spaCy seeds numpy's global generator from the config.
            self._perceptron = Perceptron(
                model.graph, states, arcs, self._learns(model), self.learning, np.random.randint(1 << 31)
            )
        assert self._learnt is not None
        columns = self._learnt.columns(batch, _hide_names(batch, self.design.get("name_dropout", 0)))
        losses[self.name] += self._perceptron.update(columns, batch.bounds, gold, drop)
        self._unpublished = True
        return losses

    def finish_update(self, sgd: Any) -> None:
        """There is no gradient to apply."""

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        model = self.learnt
        content = {
            "lists": freeze(model.lang, FILES),
            "design": model.design,
            "classes": {name: table.to_dict() for name, table in model.classes.items()},
            "tables": [pack_table(table) for table in model.tables],
        }
        return storage.pack(self.factory, FORMAT_VERSION, content)

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore(
            storage.unpack(bytes_data, self.factory, FORMAT_VERSION, f"the {self.name} data")
        )

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        with storage.replacing(Path(path) / "model") as scratch:
            scratch.write_bytes(self.to_bytes())
        srsly.write_json(Path(path) / "labels.json", self.labels)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore(storage.load(Path(path) / "model", self.factory, FORMAT_VERSION))

    def _restore(self, content: dict[str, Any]) -> Self:
        classes = {name: WordClasses(**table) for name, table in content["classes"].items()}
        lang = thaw(content.get("lists") or version1(self.vocab.lang))
        self.learnt = SequenceModel(
            lang, content["design"], self._graph(content["design"]), classes, packed=content["tables"]
        )
        return self
