"""Which ads ask for which concept, and for which phrase outside the catalogue."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...catalogue.loader import Catalogue
from ...text.casing import sentence_case, shouts
from ..shards.executor import Map
from ..shards.workspace import unpack
from .mentions import KIND_BITS, KINDS, PHRASE, Mentions

# A phrase needs one ad for each this many, so that the table stays bounded; a name needs fewer.
ADS_A_PHRASE, ADS_A_NAME = 10_000, 50_000
FEW_ADS = 100  # From here a phrase needs two ads.


class Item(NamedTuple):
    kind: str  # `skill`, `task` or `major`.
    name: str
    ads: int
    concept: str  # Its id; empty for a phrase outside the catalogue, which has no type either.
    type: str


@dataclass(frozen=True)
class Demand:
    items: list[Item]  # Concepts and then phrases; each by kind, the most asked for first.
    asked: sparse.csr_array  # (ads, items): one more than the character at which the first mention starts.
    preferred: sparse.csr_array  # (ads, items): true where the ad only prefers it.

    def reordered(self, ads: NDArray[np.int64]) -> "Demand":
        return Demand(self.items, self.asked[ads], self.preferred[ads])


def count_demand(
    shards: Callable[[], Iterable[bytes]], total: int, catalogue: Catalogue, lang: str, mapper: Map
) -> Demand:
    """`shards()` gives the packed `Mentions` of `total` ads, and is read twice. Names are in `lang`."""
    keys, ads = _listed(mapper(_keys, shards()), total)
    blocks, wishes = [], []
    spellings: dict[int, Counter[str]] = defaultdict(Counter)
    for asked, preferred, written in mapper(partial(_rows, keys), shards()):
        blocks.append(asked)
        wishes.append(preferred)
        for (column, text), count in written.items():
            spellings[column][text] += count
    items = []
    for column, (key, count) in enumerate(zip(keys.tolist(), ads.tolist(), strict=True)):
        if key & PHRASE:
            kind = KINDS[key & KIND_BITS]
            items.append(Item(kind, _name(spellings[column], kind), count, "", ""))
        else:
            concept = catalogue.concepts[key]
            items.append(Item(concept.kind, concept.name(lang), count, concept.id, concept.type))
    order = sorted(range(len(items)), key=lambda n: (list_of(items[n]), -items[n].ads, items[n].name))
    matrices = (
        sparse.vstack(parts, format="csr")[:, np.array(order, np.int64)] for parts in (blocks, wishes)
    )
    return Demand([items[n] for n in order], *matrices)


def list_of(item: Item) -> int:
    """The place of the ranking that an item is part of."""
    return KINDS.index(item.kind) + (0 if item.concept else len(KINDS))


def _keys(shard: bytes) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    mentions = Mentions(**unpack(shard))
    return *np.unique(mentions.keys, return_counts=True), np.unique(mentions.keys[mentions.is_name])


def _listed(
    shards: Iterable[tuple[NDArray[np.int64], ...]], total: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The keys that get a row, in order, and their numbers of ads."""
    found, counts, names = map(np.concatenate, zip(*shards, strict=True))
    keys, places = np.unique(found, return_inverse=True)
    ads = np.bincount(places, counts, len(keys)).astype(np.int64)
    for_phrases = 1 if total < FEW_ADS else max(2, total // ADS_A_PHRASE)
    kept = (keys < PHRASE) | (ads >= np.where(np.isin(keys, names), total // ADS_A_NAME, for_phrases))
    return keys[kept], ads[kept]


def _rows(
    keys: NDArray[np.int64], shard: bytes
) -> tuple[sparse.csr_array, sparse.csr_array, Counter[tuple[int, str]]]:
    mentions = Mentions(**unpack(shard))
    listed = np.flatnonzero(np.isin(mentions.keys, keys))
    ads, columns = mentions.ads[listed], keys.searchsorted(mentions.keys[listed]).astype(np.int32)
    shape, wished = (mentions.size, len(keys)), mentions.preferred[listed]
    texts = (mentions.texts[row] for row in listed.tolist())
    return (
        sparse.csr_array((mentions.starts[listed] + 1, (ads, columns)), shape=shape),
        sparse.csr_array((wished[wished], (ads[wished], columns[wished])), shape=shape),
        Counter(pair for pair in zip(columns.tolist(), texts, strict=True) if pair[1]),
    )


def _name(spellings: Counter[str], kind: str) -> str:
    """The commonest spelling, and not in capitals if there is another."""
    name = min(spellings, key=lambda text: (shouts(text), -spellings[text], text))
    return sentence_case(name.lower() if kind == "task" and shouts(name) else name)
