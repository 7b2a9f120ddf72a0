"""What a shard's ads ask for: each ad's concepts, and its phrases outside the catalogue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.strings import get_string_id

from ...catalogue import unnamed
from ...catalogue.loader import Catalogue
from ...catalogue.pieces import VERB, cutter
from ...lang import rules
from ...pipeline.linker import NO_CONCEPT, Linker, Mention
from ...pipeline.roles import Roles
from ...text.keys import phrase_key
from ...text.noise import MASK
from ..shards.annotation import Annotated

KINDS = ("skill", "task", "major")
# A key is a concept's number, or a hash with this bit set and the phrase's kind in its two lowest.
PHRASE = 1 << 62
KIND_BITS = 3


class Asked(NamedTuple):
    """One mention of a concept, or of a narrower one, by characters of the ad's text."""

    concept: int
    start: int
    end: int
    preferred: bool


class Found(NamedTuple):
    concepts: list[Asked]
    phrases: list[tuple[int, int, str, bool]]  # Kind, start, text and whether it is only preferred.


class Mentions(NamedTuple):
    """One entry for each ad and each thing that it asks for."""

    size: int  # In ads.
    ads: NDArray[np.int32]
    keys: NDArray[np.int64]
    starts: NDArray[np.int32]  # Of the first mention.
    preferred: NDArray[np.bool_]  # Whether every mention is.
    is_name: NDArray[np.bool_]  # Whether a phrase looks like a product's name.
    texts: list[str]  # Empty for a concept.

    @classmethod
    def of(cls, ads: Sequence[Found], lang: str) -> "Mentions":
        rows: dict[tuple[int, int], tuple[int, bool, bool, str]] = {}
        for ad, found in enumerate(ads):
            for key, start, preferred, is_name, text in _entries(found, lang):
                first = rows.setdefault((ad, key), (start, preferred, is_name, text))
                if first[1] and not preferred:
                    rows[ad, key] = (first[0], False, *first[2:])
        numbers, keys = np.array(list(rows), np.int64).reshape(-1, 2).T
        starts, wished, named = np.array([row[:3] for row in rows.values()], np.int32).reshape(-1, 3).T
        texts = [row[3] for row in rows.values()]
        return cls(
            len(ads), numbers.astype(np.int32), keys.copy(), starts.copy(), wished > 0, named > 0, texts
        )


def _entries(found: Found, lang: str) -> Iterator[tuple[int, int, bool, bool, str]]:
    for asked in found.concepts:
        yield asked.concept, asked.start, asked.preferred, False, ""
    for kind, start, text, preferred in found.phrases:
        is_name = kind == unnamed.NEW_NAME
        key = get_string_id(phrase_key(text, lang)) % PHRASE & ~KIND_BITS | PHRASE
        yield key | (unnamed.SKILL if is_name else kind), start, preferred, is_name, text


def find_demands(ads: Sequence[Annotated], nlp: Language, catalogue: Catalogue) -> list[Found]:
    """Nothing is taken from a title or from boilerplate."""
    linker = Linker.of(nlp)
    mentions = linker.find([ad.doc for ad in ads], [ad.spans for ad in ads], Roles.of(nlp), catalogue)
    return [_found(ad, own, catalogue, linker.lang) for ad, own in zip(ads, mentions, strict=True)]


def describe_concepts(
    ads: Sequence[list[Asked]], languages: Sequence[str | None], catalogue: Catalogue
) -> dict[str, dict[str, tuple[str, str, str]]]:
    """By language and number, the id, name and type of each concept that these ads ask for."""
    described: dict[str, dict[str, tuple[str, str, str]]] = {}
    used = {(lang, asked.concept) for own, lang in zip(ads, languages, strict=True) if lang for asked in own}
    for lang, number in sorted(used):
        concept = catalogue.concepts[number]
        described.setdefault(lang, {})[str(number)] = concept.id, concept.name(lang), concept.type
    return described


def _found(ad: Annotated, mentions: list[Mention], catalogue: Catalogue, lang: str) -> Found:
    concepts: dict[Asked, None] = {}
    phrases = []
    for first, last, concept, preferred, kind, _ in mentions:
        if ad.unread.find(1, first, last) >= 0:
            continue
        span = ad.doc[first:last]
        start, end = span.start_char - ad.start, span.end_char - ad.start
        if concept != NO_CONCEPT:
            concepts |= dict.fromkeys(Asked(n, start, end, preferred) for n in catalogue.lineage(concept))
        elif not MASK.search(text := " ".join(span.text.split())):
            phrases.append((_kind(text, kind, lang), start, text, preferred))
    return Found(list(concepts), phrases)


def _kind(text: str, kind: int, lang: str) -> int:
    """Where one label covers `order parts` and `a steady hand`, only what opens with a verb is a task."""
    if kind == unnamed.TASK and rules(lang, "names").HEAD_LAST and not cutter(lang).cut(text)[0].flags & VERB:
        return unnamed.SKILL
    return kind
