"""A user's taxonomy, such as ESCO: the concepts that a text names, or else means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from ...catalogue import loader
from ...lang import rules
from ...meaning.encoder import Encoder
from ...meaning.index import ConceptIndex
from ...text.keys import phrase_key, phrase_words
from .files import Concept, read_concepts

SEPARATOR = " | "
STEM, ENDING = 3, 3  # Letters that the two genders of a word share at least, and that one may add.
PREFERRED, UNQUALIFIED, ALTERNATIVE = range(3)
_QUALIFIER = re.compile(r" \([^()]*\)$")

Paths = str | Path | Iterable[str | Path]


class Taxonomy:
    """Concepts, each with its alternative labels. A concept's number is its place in `concepts`."""

    def __init__(self, lang: str, concepts: Iterable[tuple[Concept, Iterable[str]]]) -> None:
        self.lang = lang
        numbers: dict[Concept, int] = {}
        # For each key: the rank, text and concept of each label that has it.
        self._keyed: dict[str, list[tuple[int, str, int]]] = defaultdict(list)
        self._labels: list[tuple[int, str]] = []
        for concept, alternatives in concepts:
            number = numbers.setdefault(concept, len(numbers))
            preferred = genders(concept.label)
            # ESCO writes `Python (computer programming)`, and no ad does.
            ranked = [(UNQUALIFIED, _QUALIFIER.sub("", label)) for label in preferred]
            ranked += [(PREFERRED, label) for label in preferred]
            ranked += [(ALTERNATIVE, half) for label in alternatives for half in genders(label)]
            own_key = phrase_key(concept.label, lang)
            for rank, label in ranked:
                key = phrase_key(label, lang)
                # ESCO lists inflections as labels, even `security` for `securities`.
                if key and (key != own_key or self._same_sense(phrase_words(label, lang), concept.label)):
                    self._keyed[key].append((rank, label, number))
                    self._labels.append((number, label))
        self.concepts = list(numbers)
        self._by_uri = {concept.uri: [number] for concept, number in reversed(numbers.items()) if concept.uri}

    @cached_property
    def index(self) -> ConceptIndex:
        return ConceptIndex.of(Encoder.shipped(), self._labels or [(0, "")])

    @cached_property
    def _known_wordings(self) -> dict[str, list[int]]:
        """The keys of the catalogue's wordings for those of its concepts whose ESCO URI is here."""
        return {
            phrase_key(wording, self.lang): self._by_uri[ours.esco]
            for ours in loader.Catalogue.shipped().concepts
            if ours.esco in self._by_uri
            for wording in self._plain_wordings(ours)
        }

    def named(self, text: str) -> list[int]:
        """The concept that has a variant of `text` as a label; several if they are equally good.

        A label with the same words beats an inflection of them, and then a preferred label beats the others.
        """
        key = phrase_key(text, self.lang)
        if not (labels := self._keyed.get(key)):
            return self._known_wordings.get(key, [])
        words = phrase_words(text, self.lang)
        same = [entry for entry in labels if phrase_words(entry[1], self.lang) == words]
        labels = same or [entry for entry in labels if self._same_sense(words, entry[1])]
        best = min((rank for rank, _, _ in labels), default=0)
        return sorted({number for rank, _, number in labels if rank == best}, key=self.concepts.__getitem__)

    def link_all(
        self, texts: Sequence[str], own: Sequence[loader.Concept | None] = ()
    ) -> list[list[Concept]]:
        """For each text: the concepts that it names, or else the one that it surely means, or none.

        `own` has the catalogue's concept for each text that is the name of one. Its ESCO URI comes first.
        """
        own = own or [None] * len(texts)
        numbers = [
            (ours and self._by_uri.get(ours.esco)) or self.named(text)
            for text, ours in zip(texts, own, strict=True)
        ]
        if unnamed := [place for place, found in enumerate(numbers) if not found]:
            nearest = self.index.nearest([texts[place] for place in unnamed])
            for place, (number,), sure in zip(unnamed, nearest.concepts.tolist(), nearest.sure, strict=True):
                if sure or self._has_alias(own[place], number):
                    numbers[place] = [number]
        return [[self.concepts[number] for number in found] for found in numbers]

    def columns_of(
        self, texts: Sequence[str], own: Sequence[loader.Concept | None] = ()
    ) -> list[dict[str, str]]:
        """The links as cells of a table."""
        return [_cells(concepts) for concepts in self.link_all(texts, own)]

    def missing(self, ads: Mapping[str, int], min_ads: int = 2) -> list[tuple[str, int]]:
        """From each text's number of ads, the frequent ones that link to nothing, commonest first."""
        texts = [text for text, count in ads.items() if count >= min_ads]
        lacking = [
            (text, ads[text]) for text, found in zip(texts, self.link_all(texts), strict=True) if not found
        ]
        return sorted(lacking, key=lambda pair: (-pair[1], pair[0]))

    def _has_alias(self, ours: loader.Concept | None, number: int) -> bool:
        """An alias may be narrower than its concept, so it only confirms what is nearest in meaning."""
        return ours is not None and any(number in self.named(alias) for alias in self._plain_wordings(ours))

    def _plain_wordings(self, ours: loader.Concept) -> list[str]:
        return [text for text in ours.wordings(self.lang) if text[0] not in (loader.BLOCK, loader.UNSURE)]

    def _same_sense(self, words: list[str], label: str) -> bool:
        least = rules(self.lang, "linking").SAME_SENSE
        if len(words) > 1 or not least:  # Other words settle the sense.
            return True
        ours, theirs = Encoder.shipped().encode([words[0], " ".join(phrase_words(label, self.lang))])
        return bool(ours @ theirs >= least)


def genders(label: str) -> list[str]:
    """A label, after its two halves if it is like `camarero/camarera`. `import/export` stays whole."""
    halves = [half.strip() for half in label.split("/")]
    if len(halves) != 2 or not all(halves):
        return [label]
    first, second = (half.lower().split() for half in halves)
    one_word = first[0][:STEM] == second[0][:STEM] and abs(len(first[0]) - len(second[0])) <= ENDING
    return [*halves, label] if one_word or (first[1:] and first[1:] == second[1:]) else [label]


def read_taxonomy(paths: Paths, lang: str) -> Taxonomy:
    """Read one or more tables."""
    return Taxonomy(lang, (concept for path in as_paths(paths) for concept in read_concepts(path)))


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]


def _cells(concepts: list[Concept]) -> dict[str, str]:
    return {
        "concept": SEPARATOR.join(concept.label for concept in concepts),
        "concept_uri": SEPARATOR.join(concept.uri for concept in concepts if concept.uri),
    }
