"""Ads as flat arrays of words: the compact form that n-grams are counted from."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..offsets import offsets_of

# What ties a word to the one before it. No n-gram crosses a BREAK.
SPACE, TOUCH, HYPHEN, POSSESSIVE, BREAK = range(5)
JOINERS = (" ", "", "-", "'s ")
# The rows of `Words.hashes`: a spelling as it is, without case and accents, and without inflection too.
SPELLING, FOLDED, BASE = range(3)


@dataclass(frozen=True)
class Words:
    """A shard of ads. Words are compared by hashes, so shards need no vocabulary in common."""

    spellings: list[str]
    hashes: NDArray[np.uint64]  # (3, spellings)
    is_stop: NDArray[np.bool_]  # (spellings,)
    forms: NDArray[np.int32]  # (words,): an index into `spellings`
    ties: NDArray[np.uint8]  # (words,): an ad's first word has BREAK
    tags: NDArray[np.uint8]  # (words, 2): places in `patterns.TAGS`, Universal and Penn; 0 for none
    entities: NDArray[np.int32]  # (entities, 2): start and end; they may overlap
    offsets: NDArray[np.int32]  # (ads + 1,): where each ad's words start

    @property
    def ads(self) -> NDArray[np.int32]:
        """Each word's ad."""
        return np.repeat(np.arange(len(self.offsets) - 1, dtype=np.int32), np.diff(self.offsets))

    def repeat(self, times: NDArray[Any]) -> Self:
        """Keep each word so many times. The words around one that goes become neighbours, breaks apart."""
        places = offsets_of(times).astype(np.int32)
        source = np.repeat(np.arange(len(times)), times)
        ties = self.ties[source]
        after_gap = places[1:][times == 0]
        after_gap = after_gap[after_gap < len(ties)]
        ties[after_gap] = SPACE
        breaks = places[:-1][self.ties == BREAK]
        ties[breaks[breaks < len(ties)]] = BREAK
        entities = places[self.entities]
        return replace(
            self,
            forms=self.forms[source],
            ties=ties,
            tags=self.tags.take(source, axis=0),
            entities=entities[entities[:, 0] < entities[:, 1]],
            offsets=places[self.offsets],
        )

    def without_stop_words(self) -> Self:
        return self.repeat(~self.is_stop[self.forms])

    def inside_entities(self) -> Self:
        """Keep the words of entities, with a break before each entity."""
        starts, ends = self.entities.T
        ties = np.where(cover(starts + 1, ends, len(self.ties)), self.ties, np.uint8(BREAK))
        return replace(self, ties=ties).repeat(cover(starts, ends, len(ties)))._compact()

    def _compact(self) -> Self:
        used = np.zeros(len(self.spellings), bool)
        used[self.forms] = True
        return replace(
            self,
            spellings=[self.spellings[form] for form in np.flatnonzero(used).tolist()],
            hashes=self.hashes[:, used],
            is_stop=self.is_stop[used],
            forms=(np.cumsum(used, dtype=np.int32) - 1)[self.forms],
        )

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def cover(starts: NDArray[Any], ends: NDArray[Any], length: int) -> NDArray[np.bool_]:
    """Which of `length` places lie in at least one of the ranges."""
    steps = np.bincount(starts, minlength=length + 1) - np.bincount(ends, minlength=length + 1)
    return np.cumsum(steps[:length]) > 0
