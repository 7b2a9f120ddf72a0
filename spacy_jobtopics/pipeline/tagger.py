"""`jobtopics_tagger`: part-of-speech tags from the recogniser's sequence learner."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import POS, TAG
from spacy.language import Language
from spacy.parts_of_speech import IDS, NAMES
from spacy.scorer import Scorer
from spacy.strings import get_string_id
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab

from ..sequence.perceptron import UNKNOWN
from ..sequence.viterbi import Chain, Graph, join_chains
from .batch import Batch, read_batch
from .feature_groups import TAGGER_FEATURES, expand
from .gold import character_ranges
from .sequence_pipe import SequenceModel, SequencePipe

MIN_TAG_COUNT = 1e-4  # Rarer pairs of tags, as a share of tokens, are mostly slips and only slow decoding.
_ATTRIBUTES: Any = (int(POS), int(TAG))


@cache
def _tag_values(labels: tuple[str, ...]) -> tuple[NDArray[np.uint64], list[str]]:
    """spaCy's POS and TAG for each label and then for white space, and the text of each TAG."""
    pairs = [label.partition("|")[::2] for label in (*labels, "SPACE|_SP")]
    strings = [tag or pos for pos, tag in pairs]
    values = [(IDS[pos], get_string_id(tag or pos)) for pos, tag in pairs]
    return np.array(values, np.uint64), strings


class Tagger(SequencePipe):
    """One chain whose states pair a Universal and a fine tag, as in `NOUN|NNS`, so that the two agree."""

    factory = "jobtopics_tagger"

    def __init__(self, vocab: Vocab, name: str, *, overwrite: bool, learning: dict[str, Any]) -> None:
        super().__init__(vocab, name, learning)
        self.overwrite = overwrite

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        features: list[str] | None = None,
        fine_tags: bool = True,
        min_count: int = 2,
        brown: str | Path | None = None,
        vectors: str | Path | None = None,
        start_from: str | Path | None = None,
        translation: str | Path | None = None,
    ) -> None:
        """Start training afresh; see `Recognizer.initialize`. Examples without tags change nothing."""
        examples = list(get_examples())
        if not any(example.reference.has_annotation("POS") for example in examples):
            return
        batch = read_batch([example.predicted for example in examples])
        if start_from:
            self._borrow(start_from, translation)
            self._know_words(batch, min_count)
            return
        tags = self._gold_tags(examples, batch, fine_tags)
        counts = Counter(filter(None, tags))
        labels = sorted(tag for tag, count in counts.items() if count >= MIN_TAG_COUNT * counts.total())
        design = {"labels": labels, "fine_tags": fine_tags, "templates": expand(features or TAGGER_FEATURES)}
        self.learnt = SequenceModel(
            self.vocab.lang, design, self._graph(design), self._word_classes(batch, min_count, brown, vectors)
        )

    def _graph(self, design: dict[str, Any]) -> Graph:
        every = np.ones(len(design["labels"]), bool)
        return join_chains([Chain(np.outer(every, every), every, every)])

    def _gold_tags(self, examples: Sequence[Example], batch: Batch, fine_tags: bool) -> list[str]:
        """Each word's label; empty where it has no tag or is not a gold token."""
        tags = []
        for example, first, end in zip(examples, batch.offsets, batch.offsets[1:], strict=False):
            tokens, gold_tokens = character_ranges(example)
            strings = example.reference.vocab.strings
            gold = {
                (start, stop): f"{NAMES[pos]}|{strings[tag]}" if fine_tags and tag else NAMES[pos]
                for (start, stop), (pos, tag) in zip(
                    gold_tokens.tolist(), example.reference.to_array([POS, TAG]).tolist(), strict=True
                )
                if pos
            }
            tags += [
                gold.get((start, stop), "") for start, stop in tokens[batch.positions[first:end]].tolist()
            ]
        return tags

    def _gold(self, examples: Sequence[Example], batch: Batch) -> NDArray[np.int32]:
        states = {label: state for state, label in enumerate(self.design["labels"])}
        tags = self._gold_tags(examples, batch, self.design["fine_tags"])
        return np.array([states.get(tag, UNKNOWN) for tag in tags], np.int32).reshape(-1, 1)

    def set_annotations(self, docs: Iterable[Doc], scores: Any) -> None:
        if scores is None:
            return
        batch, path, _ = scores
        docs = list(docs)
        labels = self.labels
        values, strings = _tag_values(labels)
        states = np.full(sum(map(len, docs)), len(labels))
        states[batch.tokens] = path[:, 0]
        used = set(states.tolist())
        for vocab in {doc.vocab for doc in docs}:
            for state in used:
                vocab.strings.add(strings[state])
        start = 0
        for doc in docs:
            tags: Any = values.take(states[start : start + len(doc)], axis=0)
            start += len(doc)
            if not self.overwrite and np.count_nonzero(present := doc.to_array(_ATTRIBUTES)):
                tags = np.where(present, present, tags)
            doc.from_array(_ATTRIBUTES, tags)

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        examples = list(examples)
        return {**Scorer.score_token_attr(examples, "pos"), **Scorer.score_token_attr(examples, "tag")}
