"""A trie of all the wordings of one language, as flat arrays."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..lang import CODES, rules
from .cache import cached
from .cues import cue_phrases
from .loader import Catalogue
from .pieces import Text, cutter
from .wordings import (
    BLOCKS,
    BORROWED,
    CUE,
    MAJOR,
    NEEDS_EVIDENCE,
    PLURAL,
    PRODUCT,
    ROOT,
    USERS,
    WRITTEN,
    Path,
    Wording,
    catalogue_wordings,
    path_of,
)

FILES = ("names", "cues")  # The files of `lang` that an index depends on, besides `words`.
PIECE_WIDTH = len(Text._fields)


class Trie(NamedTuple):
    """Node 0 is the top, and its edge for word `n` leads to node `n`."""

    first_edges: NDArray[np.int32]  # (nodes + 1,)
    words: NDArray[np.int32]  # Of each edge; a node's are in order.
    targets: NDArray[np.int32]
    first_entries: NDArray[np.int32]  # (nodes + 1,): the wordings that end at each node.
    concepts: NDArray[np.int32]  # Of each entry; for a cue, its lists.
    flags: NDArray[np.int32]


class NameIndex:
    def __init__(self, lang: str, content: dict[str, Any]) -> None:
        self.lang, self.head_last = lang, bool(rules(lang, "names").HEAD_LAST)
        words = content["words"].split("\n")
        self.numbers = dict(zip(words, range(1, len(words) + 1), strict=True))
        self.trie = Trie(*(np.array(array) for array in content["trie"]))

    @staticmethod
    def of(catalogue: Catalogue, lang: str) -> "NameIndex":
        return (
            _shipped(lang) if catalogue is Catalogue.shipped() and lang in CODES else _built(catalogue, lang)
        )

    def describe(self, word: str) -> list[int]:
        """The key, root and flags of each of a word's pieces in turn, as a `Text` holds them."""
        known = self.numbers.get
        values: list[int] = []
        for key, root, flags in cutter(self.lang).cut(word):
            values += known(key, 0), known(ROOT + root, 0), flags
        return values


@cache
def _shipped(lang: str) -> NameIndex:
    return NameIndex(
        lang, cached(f"names-{lang}", lambda: _build(catalogue_wordings(Catalogue.shipped(), lang), lang))
    )


@lru_cache(maxsize=8)
def _built(catalogue: Catalogue, lang: str) -> NameIndex:
    return NameIndex(lang, _build(catalogue_wordings(catalogue, lang), lang))


def rivals(found: Iterable[Wording]) -> dict[tuple[Path, int], list[Wording]]:
    """The best-ranked wordings of each path. A major and a block compete only with their like."""
    best: dict[tuple[Path, int], list[Wording]] = {}
    for wording in found:
        group = -1 - wording.concept if wording.flags & BLOCKS else wording.flags & MAJOR
        group |= wording.flags & PLURAL if wording.flags & PRODUCT else 0  # `Canvas` and `Canva`
        others = best.setdefault((wording.path, group), [])
        if others and wording.rank < others[0].rank:
            others.clear()
        if not others or wording.rank == others[0].rank:
            others.append(wording)
    return best


def _entries(found: Iterable[Wording], lang: str) -> dict[Path, list[tuple[int, int]]]:
    entries: dict[Path, list[tuple[int, int]]] = defaultdict(list)
    for (path, _), (first, *others) in rivals(found).items():
        is_written = first.rank in (USERS, WRITTEN) or first.rank % BORROWED == 0
        if is_written or all(other.concept == first.concept for other in others):
            flags = first.flags
            for other in others:
                flags |= other.flags & NEEDS_EVIDENCE if other.concept == first.concept else 0
            entries[path].append((first.concept, flags))
    cues: dict[Path, int] = defaultdict(int)
    for lists, phrase in cue_phrases(lang):
        cues[tuple([piece.key for piece in path_of(cutter(lang).cut(phrase))])] |= lists
    for path, lists in cues.items():
        entries[path].append((lists, CUE))
    return entries


def _build(found: Iterable[Wording], lang: str) -> dict[str, Any]:
    entries = _entries(found, lang)
    words = sorted({word for path in entries for word in path})
    numbers = dict(zip(words, range(1, len(words) + 1), strict=True))
    edges: dict[tuple[int, int], int] = {}
    ends = []
    for path, listed in entries.items():
        node = numbers[path[0]]
        for word in path[1:]:
            node = edges.setdefault((node, numbers[word]), len(words) + 1 + len(edges))
        ends += [(node, *entry) for entry in listed]
    nodes = np.arange(len(words) + len(edges) + 2)
    links = np.array(sorted((*edge, target) for edge, target in edges.items()), np.int32).reshape(-1, 3).T
    named = np.array(sorted(ends), np.int32).reshape(-1, 3).T
    arrays = (links[0].searchsorted(nodes), *links[1:], named[0].searchsorted(nodes), *named[1:])
    return {"words": "\n".join(words), "trie": [np.ascontiguousarray(array, np.int32) for array in arrays]}
