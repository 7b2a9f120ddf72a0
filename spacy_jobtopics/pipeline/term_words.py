"""Docs, or plain lists of tokens, as the arrays that terms are counted from and matched in."""

import re
import struct
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import POS, TAG
from spacy.strings import get_string_id, hash_string  # type: ignore[attr-defined]
from spacy.tokens import Doc, Span

from ..docbins import SPANS_KEY
from ..errors import InputError
from ..lang import rules
from ..terms.patterns import TAGS, UNIVERSAL_OF
from ..terms.words import BREAK, HYPHEN, POSSESSIVE, SPACE, TOUCH, Words, cover
from ..text import layout
from ..text.words import fold, plain, stop_words, word_key
from .batch import read_batch

SHARD_TOKENS = 500_000

# What a token is to an n-gram: one of its words (up to BULLETED), a possible tie, or the end of it.
WORD, TITLE, NUMBER, BULLETED, DASH, GENITIVE, OTHER, GENDER = range(8)
_KINDS = {"-": DASH, "‐": DASH, "‑": DASH, "'s": GENITIVE, "’s": GENITIVE, "'S": GENITIVE, "’S": GENITIVE}
_KINDS |= {"/": GENDER, ")": GENDER}  # Only as in `técnico/a` and `técnico(a)`.
_BULLET = re.compile(r"(?:[^\w.'’<\[]{1,3}|\d{1,2}\.-)(?=[^\W\d])")
# Addresses and phone numbers, for pipelines that tag no noise, and the placeholders of masked text.
_PRIVATE = re.compile(r"@|://|^(?i:www)\.|\d(?:[-.]?\d){6}|^[<\[].*[>\]]$")
_TAG_IDS = np.array([get_string_id(tag) for tag in TAGS], np.uint64)
_TAG_ORDER = _TAG_IDS.argsort().astype(np.uint8)
_NUMBERS = struct.Struct("5Q")


@lru_cache(1 << 17)
def _describe(text: str, lang: str) -> tuple[str, bytes]:
    """A token's spelling and, packed, its three `Words.hashes`, whether it is a stop word, and its kind."""
    kind = TITLE if text.istitle() else WORD
    word = text = unicodedata.normalize("NFC", text)
    if not text.isalpha():
        if text == "&" and rules(lang, "words").AND:
            word = rules(lang, "words").AND
        elif text in _KINDS or not any(map(str.isalnum, text)) or _PRIVATE.search(text):
            return "", _NUMBERS.pack(0, 0, 0, False, _KINDS.get(text, OTHER))
        elif bullet := _BULLET.match(text):
            kind = BULLETED
            word = text = text[bullet.end() :]
        elif text.isdigit() and len(text) > 1:
            kind = NUMBER
        if _has_open_mark(text, lang):
            word = text = text + ")"
    folded = fold(plain(word, lang))
    hashes = hash_string(text), hash_string(folded), hash_string(word_key(folded, lang))
    return text, _NUMBERS.pack(*hashes, folded in stop_words(lang), kind)


def _has_open_mark(text: str, lang: str) -> bool:
    """As in `técnico(a`, where a tokenizer has split off the closing bracket."""
    return "(" in text and not plain(f"{text})", lang).endswith(")")


def read_words(
    docs: Sequence[Doc],
    *,
    labels: Collection[str] | None = None,
    skip: Collection[str] = ("noise", "boilerplate"),
    tags: bool = True,
) -> Words:
    """Read Docs of one language, from any pipeline.

    Entities are the spans with one of `labels` (by default, any) in the recogniser's group or else in
    `doc.ents`. The span groups in `skip` are left out, but for their bare numbers, as in `Level 3 diploma`.
    """
    return locate_words(docs, labels=labels, skip=skip, tags=tags)[0] if docs else read_tokens([], "xx")


def locate_words(
    docs: Sequence[Doc],
    *,
    labels: Collection[str] | None,
    skip: Collection[str],
    tags: bool,
    lang: str | None = None,
) -> tuple[Words, NDArray[np.int64]]:
    """As `read_words`, with each word's `token.i`."""
    if len(languages := {vocab.lang for vocab in {doc.vocab for doc in docs}}) > 1:
        raise InputError(
            f"Terms are ranked one language at a time, and these are in {', '.join(sorted(languages))}."
        )
    lang = lang or docs[0].lang_
    batch = read_batch(docs, lang)
    places = batch.kept.nonzero()[0]
    texts = list(map(batch.text_of, batch.orths.tolist()))

    breaks = batch.layout.breaks >= layout.SENTENCE
    items = breaks.nonzero()[0]
    # The layout also cuts very long items, which says nothing about the text.
    cut = items[1:][items[1:] - items[:-1] == layout.MAX_ITEM]
    breaks[cut] = batch.layout.breaks[cut] > layout.SENTENCE
    touches = batch.gaps == 0
    left_out = batch.layout.roles == layout.MARKER
    firsts = np.cumsum([0, *map(len, docs)]).tolist() if skip or labels is None or labels else []

    def locate(spans: Iterable[tuple[int, int]]) -> NDArray[np.int64]:
        return places.searchsorted(np.fromiter(chain.from_iterable(spans), np.int64)).reshape(-1, 2)

    if skip:
        noise = locate(
            (first + span.start, first + span.end)
            for doc, first in zip(docs, firsts, strict=False)
            for key, group in doc.spans.data.items()
            if key in skip
            for span in group
            if span.label_ != "NUMBER"
        )
        left_out |= cover(noise[:, 0], noise[:, 1], len(places))
    entities = np.zeros((0, 2), np.int64)
    if labels is None or labels:
        entities = locate(
            (first + span.start, first + span.end)
            for doc, first in zip(docs, firsts, strict=False)
            for span in entities_of(doc)
            if labels is None or span.label_ in labels
        )
    found = np.zeros((len(places), 2), np.uint8)
    if tags:
        found = _tags(np.concatenate([doc.to_array([POS, TAG]) for doc in docs], dtype=np.uint64)[places])
    words, kept = _assemble(
        texts, batch.forms, lang, batch.offsets, breaks, touches, left_out, found, entities
    )
    return words, batch.positions[kept]


def read_tokens(ads: Sequence[Sequence[str]], lang: str) -> Words:
    """Read lists of tokens. Only punctuation and white space break them; they have no tags or entities."""
    tokens = list(chain.from_iterable(ads))
    numbers = {text: number for number, text in enumerate(dict.fromkeys(tokens))}
    forms = np.fromiter(map(numbers.__getitem__, tokens), np.int32, len(tokens))
    offsets = np.cumsum([0, *map(len, ads)])
    breaks, never = np.zeros((2, len(tokens)), bool)
    breaks[offsets[offsets < len(tokens)]] = True
    tags = np.zeros((len(tokens), 2), np.uint8)
    return _assemble(
        list(numbers), forms, lang, offsets, breaks, never, never, tags, np.zeros((0, 2), np.int64)
    )[0]


def in_shards(docs: Iterable[Any]) -> Iterator[list[Any]]:
    """Group a stream of Docs or token lists, so that few are in memory at once."""
    shard, tokens = [], 0
    for doc in docs:
        shard.append(doc)
        tokens += len(doc) + 10
        if tokens >= SHARD_TOKENS:
            yield shard
            shard, tokens = [], 0
    if shard:
        yield shard


def entities_of(doc: Doc) -> Iterable[Span]:
    """Our recogniser's whole record where there is one: in `doc.ents` a host's entities displace it."""
    group = doc.spans.get(SPANS_KEY)
    return doc.ents if group is None else group


def _tags(ids: NDArray[np.uint64]) -> NDArray[np.uint8]:
    """spaCy's POS and TAG as places in TAGS. A fine tag that is not Penn's counts as none."""
    tags = _TAG_ORDER.take(_TAG_IDS[_TAG_ORDER].searchsorted(ids), mode="clip")
    tags[_TAG_IDS[tags] != ids] = 0
    universal, fine = tags.T
    stand_in = UNIVERSAL_OF[fine]
    universal[:] = np.where(universal, universal, np.where(stand_in, stand_in, fine))
    fine[stand_in == 0] = 0
    return tags


def _assemble(
    texts: list[str],
    forms: NDArray[Any],
    lang: str,
    offsets: NDArray[np.int64],
    breaks: NDArray[np.bool_],
    touches: NDArray[np.bool_],
    left_out: NDArray[np.bool_],
    tags: NDArray[np.uint8],
    entities: NDArray[np.int64],
) -> tuple[Words, NDArray[np.int64]]:
    """From a value for each token: the words, with what lay between them, and which tokens they were."""
    described = list(map(_describe, texts, repeat(lang)))
    table = np.frombuffer(b"".join([numbers for _, numbers in described]), np.uint64).reshape(-1, 5).T
    kinds = table[4].astype(np.uint8)[forms]
    usable = (kinds <= BULLETED) & ~left_out
    ties = np.where(touches, np.uint8(TOUCH), np.uint8(SPACE))
    ties[1:][~usable[:-1]] = BREAK
    if rules(lang, "words").SPLIT_ENDINGS:
        _pass_gender_marks(lang, texts, forms, kinds, touches, usable, ties)
    marks = ((kinds[1:-1] - np.uint8(DASH) <= GENITIVE - DASH) & usable[:-2]).nonzero()[0] + 1
    if len(marks):
        marks = marks[touches[marks] & ~breaks[marks]]
        # In `caja-Atención` the dash is the bullet of an item whose line break was lost.
        bullet = (kinds[marks - 1] == WORD) & (kinds[marks + 1] == TITLE)
        ties[marks[(kinds[marks] == DASH) & touches[marks + 1] & ~bullet] + 1] = HYPHEN
        ties[marks[kinds[marks] == GENITIVE] + 1] = POSSESSIVE
    numbers = kinds == NUMBER
    ties[1:][numbers[1:] & numbers[:-1]] = BREAK  # The groups of a phone number.
    ties[breaks | (kinds == BULLETED)] = BREAK
    kept = usable.nonzero()[0]
    entities = kept.searchsorted(entities).astype(np.int32)
    words = Words(
        [spelling for spelling, _ in described],
        table[:3].copy(),
        table[3].astype(bool),
        forms[kept].astype(np.int32),
        ties[kept],
        tags.take(kept, axis=0),
        entities[entities[:, 0] < entities[:, 1]],
        kept.searchsorted(offsets).astype(np.int32),
    )
    return words, kept


def _pass_gender_marks(
    lang: str,
    texts: list[str],
    forms: NDArray[Any],
    kinds: NDArray[np.uint8],
    touches: NDArray[np.bool_],
    usable: NDArray[np.bool_],
    ties: NDArray[np.uint8],
) -> None:
    """Let a phrase go on over what spaCy's own tokenizer splits off `técnico/a` and `técnico(a)`."""
    endings = rules(lang, "words").SPLIT_ENDINGS.split()
    for mark in (((kinds[1:-1] == GENDER) & touches[1:-1] & usable[:-2]).nonzero()[0] + 1).tolist():
        text = texts[forms[mark]]
        if text == ")" and _has_open_mark(texts[forms[mark - 1]], lang):
            ties[mark + 1] = SPACE
        elif text == "/" and touches[mark + 1] and texts[forms[mark + 1]].lower() in endings:
            usable[mark + 1] = False
