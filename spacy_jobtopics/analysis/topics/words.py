"""Docs, from any pipeline, as the words that topics are made of."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from spacy.tokens import Doc, Span

from ...errors import InputError
from ...lang import OTHER, rules
from ...offsets import offsets_of
from ...pipeline.normalizer import Normalizer
from ...pipeline.roles import Roles
from ...pipeline.term_words import entities_of, locate_words
from ...terms.words import BREAK, Words, cover
from ...text.noise import MASK
from ...topics.corpus import Corpus
from ..options import SOURCES
from .vocabulary import listed, topic_key

# Where a word stands. TEXT is anywhere but the title, LOCATED is where a town or an employer would be, and
# ALONE is as a whole entity.
TITLE, TEXT, ENTITY, JOB, OPENING, LOCATED, ALONE = (1 << bit for bit in range(7))
OPENING_WORDS = 20
_ROLES = Roles.shipped(OTHER)
_INITIALS = set(ascii_lowercase) - {"c", "r"}  # And what a lost apostrophe leaves.


@dataclass(frozen=True)
class Selection:
    """Which words of a Doc to take."""

    source: str = "entities"
    labels: Collection[str] | None = None  # By default, all but benefits, pay and places.
    titles: bool = True  # The words of `doc.spans["title"]`, for either source.
    terms: bool = False  # Each of `doc.spans["terms"]` as one word.
    by_job: bool = False  # Drop the terms of employment, and weigh the words that name the job.
    opening: bool = False  # With `by_job`, an ad with no title adds its first words, which name the job.

    def __post_init__(self) -> None:
        if self.source not in SOURCES:
            raise InputError(f"--source is {self.source!r}; choose entities or whole.")

    @classmethod
    def for_analyze(cls, source: str, roles: Roles) -> "Selection":
        """A pipeline that does not say which labels feed topics is taken at its word."""
        return cls(source, roles.topics, by_job=True, opening=roles.topics is not None)

    @property
    def body(self) -> int:
        """The place of the words taken from outside the title."""
        return ENTITY if self.source == "entities" else TEXT

    def takes(self, label: str) -> bool:
        return label in self.labels if self.labels else label not in _ROLES.offered


@dataclass(frozen=True)
class TopicWords:
    """Some ads' words, in their own spellings. With `by_job` it has the unchosen words too, as evidence."""

    selection: Selection
    corpus: Corpus
    places: NDArray[np.uint8]  # For each token.
    jobs: list[str]  # With `by_job`, each ad's title and job names, one a line.

    @classmethod
    def joined(cls, parts: Sequence["TopicWords"]) -> "TopicWords":
        corpus, places = Corpus.joined(part.corpus for part in parts), [part.places for part in parts]
        return cls(parts[0].selection, corpus, np.concatenate(places), [j for p in parts for j in p.jobs])

    def select(self, ads: NDArray[np.int64]) -> "TopicWords":
        corpus = self.corpus.select(ads)
        corpus = corpus.keep_words(corpus.word_frequencies() > 0)
        places = self.places[self.corpus.tokens_of(ads)]
        return replace(self, corpus=corpus, places=places, jobs=[self.jobs[ad] for ad in ads.tolist()])

    def fingerprints(self, seed: int) -> NDArray[np.uint64]:
        """A hash of each ad's words and of where they stand."""
        places = Corpus(list(map(str, range(256))), self.places.astype(np.int32), self.corpus.offsets)
        return self.corpus.fingerprints(seed) + places.fingerprints()

    def matrix(self, place: int, numbers: ArrayLike, size: int, without: int = 0) -> sparse.csr_array:
        """(ads, size), with a one for each word in `place`. `numbers` has each spelling's column, or -1."""
        found = self.corpus.keep_tokens((self.places & place > 0) & (self.places & without == 0)).renumber(
            numbers, [""] * size
        )
        return found.counts().sign().astype(np.float32)

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "selection": asdict(self.selection), "corpus": vars(self.corpus)}

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> "TopicWords":
        selection, corpus = Selection(**content["selection"]), Corpus(**content["corpus"])
        return cls(selection, corpus, content["places"], content["jobs"])


def read_topic_words(
    docs: Sequence[Doc],
    selection: Selection,
    lang: str,
    located: tuple[Words, NDArray[np.int64]] | None = None,
) -> TopicWords:
    """One document for each Doc. `located` is what `locate_words` gives for them, if that is at hand.

    A token counts once, however many entities hold it. Noise and boilerplate never count;
    a Doc that lacks `doc.spans["noise"]` is given it.
    """
    for doc in docs:
        if "noise" not in doc.spans:  # From a pipeline without our normalizer.
            Normalizer("noise", spans_key="noise")(doc)
    words, positions = located or locate_words(docs, labels=(), skip=("noise", "boilerplate"), tags=False)
    firsts = offsets_of(list(map(len, docs)))
    tokens = firsts[words.ads] + positions

    def locate(groups: Iterable[Iterable[Span]]) -> NDArray[np.int64]:
        """(2, spans): where each starts and ends among the words."""
        bounds = [
            (first + span.start, first + span.end)
            for first, spans in zip(firsts.tolist(), groups, strict=False)
            for span in spans
        ]
        return tokens.searchsorted(np.array(bounds, np.int64).reshape(-1, 2).T)

    def inside(groups: Iterable[Iterable[Span]]) -> NDArray[np.bool_]:
        starts, ends = locate(groups)
        return cover(starts, ends, len(tokens))

    entities = [list(entities_of(doc)) for doc in docs]
    labels = np.array([span.label_ for spans in entities for span in spans], str)
    bounds = locate(entities)

    def labelled(wanted: Iterable[str]) -> NDArray[np.bool_]:
        starts, ends = bounds[:, np.isin(labels, list(wanted))]
        return cover(starts, ends, len(tokens))

    titles = [list(doc.spans.get("title", ())) for doc in docs]
    # A title with contact details is an office's letterhead, not a job.
    named = [[span for span in spans if selection.titles and not MASK.search(span.text)] for spans in titles]
    taken = list(filter(selection.takes, set(labels.tolist())))
    places = np.where(inside(titles), TITLE * inside(named), TEXT + ENTITY * labelled(taken)).astype(np.uint8)
    chosen = places & (TITLE | selection.body) > 0
    kept = _is_telling(words, lang, selection.by_job)[words.forms] & (
        places > 0 if selection.by_job else chosen
    )

    # A number that is not noise belongs to the name before it, as in `ISO 9001`.
    numerals = [word[:1].isdigit() and not any(map(str.isalpha, word)) for word in words.spellings]
    numbers = np.array(numerals, bool)[words.forms] & (words.ties != BREAK)
    numbers &= ~inside(doc.spans["noise"] for doc in docs)
    phrases = [(name, name + 2) for name in np.flatnonzero(kept[:-1] & numbers[1:]).tolist()]
    if selection.terms:
        whole = chosen & (kept | numbers | words.is_stop[words.forms])
        terms = locate(doc.spans.get("terms", ()) for doc in docs).T.tolist()
        phrases += [(start, end) for start, end in terms if end - start > 1 and whole[start:end].all()]

    jobs = []
    if selection.by_job:
        jobs = [
            "\n".join(span.text for span in (*title, *(span for span in spans if span.label_ == _ROLES.job)))
            for title, spans in zip(named, entities, strict=True)
        ]
        places[labelled({_ROLES.job}.intersection(taken))] |= JOB
        places[labelled(_ROLES.offered) | _after_place_cue(words, lang)] |= LOCATED
        places[bounds[0, np.isin(labels, taken) & (bounds[1] - bounds[0] == 1)]] |= ALONE
        in_text = np.flatnonzero(kept & (places & TEXT > 0))
        ads = words.ads[in_text]
        places[in_text[np.arange(len(ads)) - ads.searchsorted(ads) < OPENING_WORDS * selection.opening]] |= (
            OPENING
        )

    forms, vocabulary, free = words.forms.copy(), list(words.spellings), 0
    for start, end in sorted(phrases, key=lambda phrase: (phrase[0], -phrase[1])):
        if start >= free:
            vocabulary.append(" ".join(words.spellings[form] for form in words.forms[start:end]))
            kept[start:end] = False
            forms[start], kept[start], free = len(vocabulary) - 1, True, end
    corpus = Corpus(vocabulary, forms, words.offsets.astype(np.int64)).keep_tokens(kept)
    return TopicWords(selection, corpus.keep_words(corpus.word_frequencies() > 0), places[kept], jobs)


def _is_telling(words: Words, lang: str, by_job: bool) -> NDArray[np.bool_]:
    """For each spelling. Stop words, bare numbers and stray letters are not; `R` and `S3` are."""
    capitals, dropped = rules(lang, "topics").NAMES_IN_CAPITALS.split(), _no_topic(lang)
    telling = [
        not is_stop
        and any(map(str.isalpha, word))
        and (word.isupper() or (len(word) > 1 and word.lower() not in capitals))
        and not (by_job and topic_key(word, lang) in dropped)
        for word, is_stop in zip(words.spellings, words.is_stop.tolist(), strict=True)
    ]
    return np.array(telling, bool)


@cache
def _no_topic(lang: str) -> frozenset[str]:
    return listed(lang, "NO_TOPIC") | _INITIALS


def _after_place_cue(words: Words, lang: str) -> NDArray[np.bool_]:
    """The word after `in`, and the next if both have a capital, as in `San Diego`."""
    cues = rules(lang, "topics").PLACE_CUES.split()
    is_cue = np.array([word.lower() in cues for word in words.spellings], bool)[words.forms]
    capital = np.array(list(map(str.istitle, words.spellings)), bool)[words.forms]
    found, tied = np.zeros(len(is_cue), bool), words.ties[1:] != BREAK
    found[1:] = is_cue[:-1] & tied
    found[1:] |= found[:-1] & capital[:-1] & capital[1:] & tied
    return found
