"""Docs, or plain lists of tokens, as the arrays that terms are counted from and matched in."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import POS, TAG
from spacy.strings import get_string_id, hash_string  # type: ignore[attr-defined]
from spacy.tokens import Doc, Span

from ..docbins import SPANS_KEY
from ..errors import InputError
from ..offsets import offsets_of
from ..terms.patterns import TAGS, UNIVERSAL_OF
from ..terms.words import SPELLING, Words, cover
from ..text import layout
from .batch import Batch, read_batch
from .spellings import Spellings
from .term_tokens import IS_STOP, WIDTH, describer, find_ties, spell
from .tokens import spellings_of

SHARD_TOKENS = 500_000

_NO_ENTITIES = np.zeros((0, 2), np.int64)
_TAG_IDS = np.array([get_string_id(tag) for tag in TAGS], np.uint64)
_TAG_ORDER = _TAG_IDS.argsort().astype(np.uint8)


class Tied(NamedTuple):
    """The tokens that n-grams are made of."""

    kept: NDArray[np.int64]  # Which they are.
    ties: NDArray[np.uint8]
    forms: NDArray[np.int64]  # Their rows in `described`, and their numbers in `spellings`.
    described: NDArray[np.uint64]
    spellings: Spellings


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
    docs: Sequence[Doc], *, labels: Collection[str] | None, skip: Collection[str], tags: bool
) -> tuple[Words, NDArray[np.int64]]:
    """As `read_words`, with each word's `token.i`."""
    if len(languages := {vocab.lang for vocab in {doc.vocab for doc in docs}}) > 1:
        raise InputError(
            f"Terms are ranked one language at a time, and these are in {', '.join(sorted(languages))}."
        )
    lang = docs[0].lang_
    batch = read_batch(docs, lang)
    places, left_out = batch.tokens, None
    firsts = offsets_of(list(map(len, docs))).tolist()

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
        left_out = cover(noise[:, 0], noise[:, 1], len(places))
    entities = _NO_ENTITIES
    if labels is None or labels:
        entities = locate(
            (first + span.start, first + span.end)
            for doc, first in zip(docs, firsts, strict=False)
            for span in entities_of(doc)
            if labels is None or span.label_ in labels
        )
    tied = tie_words(batch, lang, left_out)
    found = read_tags(docs, places[tied.kept]) if tags else None
    return shard_of(tied, lang, batch.offsets, found, entities), batch.positions[tied.kept]


def tie_words(batch: Batch, lang: str, left_out: NDArray[np.bool_] | None = None) -> Tied:
    """The batch's words that count: no bullet, and none that is `left_out`."""
    breaks = batch.layout.breaks >= layout.SENTENCE
    if len(breaks) > layout.MAX_ITEM:  # The layout also cuts very long items, which says nothing of the text.
        cut = batch.bounds[1:-1][np.diff(batch.bounds[:-1]) == layout.MAX_ITEM]
        breaks[cut] = batch.layout.breaks[cut] > layout.SENTENCE
    bullets = batch.layout.roles == layout.MARKER
    left_out = bullets if left_out is None else bullets | left_out
    return _tie(batch.spellings, batch.forms, lang, breaks, batch.gaps == 0, left_out)


def read_tokens(ads: Sequence[Sequence[str]], lang: str) -> Words:
    """Read lists of tokens. Only punctuation and white space break them; they have no tags or entities."""
    tokens = list(chain.from_iterable(ads))
    texts = {hash_string(text): text for text in set(tokens)}
    spellings = spellings_of(lang)
    numbered = spellings.number(np.fromiter(texts, np.uint64), texts.__getitem__).tolist()
    numbers = dict(zip(texts.values(), numbered, strict=True))
    forms = np.fromiter(map(numbers.__getitem__, tokens), np.int64, len(tokens))
    offsets = offsets_of(list(map(len, ads)))
    breaks, never = np.zeros((2, len(tokens)), bool)
    breaks[offsets[offsets < len(tokens)]] = True
    tied = _tie(spellings, forms, lang, breaks, never, never)
    return shard_of(tied, lang, offsets)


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


def read_tags(docs: Sequence[Doc], tokens: NDArray[np.int64]) -> NDArray[np.uint8]:
    """The POS and TAG of some tokens, as places in TAGS. A fine tag that is not Penn's counts as none."""
    ids = np.concatenate([doc.to_array([POS, TAG]) for doc in docs], dtype=np.uint64)[tokens]
    tags = _TAG_ORDER.take(_TAG_IDS[_TAG_ORDER].searchsorted(ids), mode="clip")
    tags[_TAG_IDS[tags] != ids] = 0
    universal, fine = tags.T
    stand_in = UNIVERSAL_OF[fine]
    universal[:] = np.where(universal, universal, np.where(stand_in, stand_in, fine))
    fine[stand_in == 0] = 0
    return tags


def _tie(spellings: Spellings, forms: NDArray[np.int64], lang: str, *marks: NDArray[np.bool_]) -> Tied:
    table = spellings.table(describer(lang), np.uint64)
    described = table.values[: table.size * WIDTH].reshape(-1, WIDTH)
    kept, ties = find_ties.run_on(len(forms) // 10, described, forms, *marks)
    return Tied(kept, ties, forms[kept], described, spellings)


def shard_of(
    tied: Tied,
    lang: str,
    offsets: NDArray[np.int64],
    tags: NDArray[np.uint8] | None = None,
    entities: NDArray[np.int64] = _NO_ENTITIES,
) -> Words:
    """With spellings of its own, in an order that does not depend on what the process has read before."""
    places = np.zeros(len(tied.described), np.int32)
    places[tied.forms] = 1
    used = places.nonzero()[0]
    used = used[tied.described[used, SPELLING].argsort()]
    places[used] = np.arange(len(used))
    described = tied.described[used].T
    ranges = tied.kept.searchsorted(entities).astype(np.int32)
    return Words(
        [spell(tied.spellings.texts[form], lang)[0] for form in used.tolist()],
        described[:IS_STOP].copy(),
        described[IS_STOP].astype(bool),
        places[tied.forms],
        tied.ties,
        np.zeros((len(tied.kept), 2), np.uint8) if tags is None else tags,
        ranges[ranges[:, 0] < ranges[:, 1]],
        tied.kept.searchsorted(offsets).astype(np.int32),
    )
