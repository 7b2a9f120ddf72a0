"""Which ads ask for which skill, task and major.

An item is a phrase that ads write by itself. An ad asks for it when one of its spans of that kind holds the
phrase, so `atención al cliente en tienda` counts towards `atención al cliente`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..shards.executor import Map
from ..shards.workspace import unpack
from ..terms.variants import Aliases, merge_variants
from .mentions import KINDS, Mentions
from .phrases import sentence_case, shouts

# A phrase that nearly always needs more words, such as `sistemas`, is no item by itself.
MIN_SHARE_ALONE = 0.15
# An item is a fragment of a longer one that accounts for this share of its ads.
FRAGMENT_SHARE = 0.6


class Item(NamedTuple):
    kind: str
    name: str  # The commonest spelling.
    label: str  # For display: not in capitals, unless ads nearly always write it so.
    ads: int
    fragment: bool  # Whether it mostly stands inside one longer item, and so is left out of rankings.


@dataclass(frozen=True)
class Demand:
    items: list[Item]  # By kind, and then the most asked for first.
    asked: sparse.csr_array  # (ads, items): one more than the position of the first span that asks.


class _Matches(NamedTuple):
    asked: sparse.csr_array  # (ads in the shard, candidates)
    spellings: Counter[tuple[int, int, str]]  # By candidate, kind and text.
    inside: set[tuple[int, int]]  # Candidates that are part of another.


def min_ads(total: int) -> int:
    """The ads that must name a phrase for it to be listed. It grows, so that the table stays bounded."""
    return 1 if total < 100 else max(2, total // 10_000)


def count_demand(shards: Callable[[], Iterable[bytes]], total: int, aliases: Aliases, mapper: Map) -> Demand:
    """`shards()` gives the packed `Mentions` of `total` ads, and is read twice."""
    keys, alone = np.unique(np.concatenate(list(mapper(_named_alone, shards()))), return_counts=True)
    keys, alone = keys[alone >= min_ads(total)], alone[alone >= min_ads(total)]
    blocks, inside = [], set()
    spellings: dict[int, Counter[str]] = defaultdict(Counter)
    kinds = np.zeros(len(keys), np.int64)
    for matches in mapper(partial(_match, keys), shards()):
        blocks.append(matches.asked)
        inside |= matches.inside
        for (candidate, kind, text), count in matches.spellings.items():
            spellings[candidate][text] += count
            kinds[candidate] = kind
    asked = sparse.vstack(blocks, format="csr")
    del blocks
    ads = np.bincount(asked.indices, minlength=len(keys))
    kept = alone >= MIN_SHARE_ALONE * ads
    fragments = {part for part, whole in inside if kept[whole] and ads[whole] >= FRAGMENT_SHARE * ads[part]}
    names = {
        n: next(iter(merge_variants(spellings[n], aliases).values())) for n in np.flatnonzero(kept).tolist()
    }
    order = sorted(names, key=lambda n: (kinds[n], -ads[n], names[n]))
    items = [
        Item(KINDS[kinds[n]], names[n], _label(names[n], spellings[n]), int(ads[n]), n in fragments)
        for n in order
    ]
    return Demand(items, asked[:, np.array(order, np.int64)])


def _label(name: str, spellings: Counter[str]) -> str:
    if shouts(name):
        quiet = {text: count for text, count in spellings.items() if not shouts(text)}
        if sum(quiet.values()) >= 0.15 * spellings.total():
            name = min(quiet, key=lambda text: (-quiet[text], text))
    return sentence_case(name)


def _named_alone(shard: bytes) -> NDArray[np.uint64]:
    """The key of each phrase that could be an item, once for each ad that has it."""
    mentions = Mentions(**unpack(shard))
    keys, phrases, alone = map(np.concatenate, zip(*mentions.windows(), strict=True))
    keys = keys[alone]
    return keys[np.unique(keys ^ mentions.ads[phrases[alone]].astype(np.uint64), return_index=True)[1]]


def _match(candidates: NDArray[np.uint64], shard: bytes) -> _Matches:
    mentions = Mentions(**unpack(shard))
    keys, phrases, alone = map(np.concatenate, zip(*mentions.windows(), strict=True))
    found = np.searchsorted(candidates, keys)
    hits = np.flatnonzero(found < len(candidates))
    hits = hits[candidates[found[hits]] == keys[hits]]
    hits = hits[np.argsort(phrases[hits], kind="stable")]
    found, phrases, alone = found[hits], phrases[hits], alone[hits]
    _, first = np.unique(mentions.ads[phrases].astype(np.int64) * len(candidates) + found, return_index=True)
    cells = (mentions.ads[phrases[first]], found[first].astype(np.int32))
    asked = sparse.csr_array(
        (mentions.spans[phrases[first]] + 1, cells), shape=(mentions.size, len(candidates))
    )
    texts = [mentions.texts[phrase] for phrase in phrases[alone].tolist()]
    spellings = Counter(
        zip(found[alone].tolist(), mentions.kinds[phrases[alone]].tolist(), texts, strict=True)
    )
    wholes = np.full(len(mentions.texts), -1)
    wholes[phrases[alone]] = found[alone]
    parts = (wholes[phrases] >= 0) & (wholes[phrases] != found)
    return _Matches(
        asked, spellings, set(zip(found[parts].tolist(), wholes[phrases[parts]].tolist(), strict=True))
    )
