"""The places in a text where a cue may start, and the rules to try at each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...compiled import kernel

Rule = TypeVar("Rule")
_SPACE = ord(" ")
_KEY_BYTES = 8  # Of an opening, read as one number.
_BYTES_PER_TOKEN = 100  # Read in the time that Python takes to put a token through a kernel.
_REMEMBERED_WORDS = 1 << 13


class Triggers(Generic[Rule]):
    def __init__(self, rules: Iterable[tuple[str, str, Rule]]) -> None:
        """From each rule's `openings`, with its group."""
        self._by_opening: dict[bytes, list[tuple[str, Rule]]] = defaultdict(list)
        for opening, group, rule in rules:
            self._by_opening[opening.encode()].append((group, rule))
        self._numbers = [opening for opening in self._by_opening if opening.isdigit()]
        self._longest = max(map(len, self._by_opening), default=0)
        starts: list[bytes] = []  # None starts with another, so their ranges of keys lie apart.
        for start in sorted(self._by_opening):
            if not starts or not start.startswith(starts[-1]):
                starts.append(start[:_KEY_BYTES])
        self._lows, self._highs = (
            np.array([int.from_bytes(start.ljust(_KEY_BYTES, filler)) for start in starts], np.int64)
            for filler in (b"\0", b"\x7f")
        )
        self._rules_at = lru_cache(_REMEMBERED_WORDS)(self._opened_by)

    def find(self, letters: bytes, text: bytes) -> dict[str, list[tuple[int, list[Rule]]]]:
        """By group. `letters` is `text` with spaces for all but its letters, and one more at each end."""
        groups = defaultdict(list)
        words = _words.run_on(1 + len(letters) // _BYTES_PER_TOKEN, letters, self._lows, self._highs)
        for start, end in words.tolist():
            for group, tried in self._rules_at(letters[start : min(end + 1, start + self._longest)]):
                groups[group].append((start - 1, tried))
        for number in self._numbers:
            start = -1
            while (start := text.find(number, start + 1)) >= 0:
                for group, rule in self._by_opening[number]:
                    groups[group].append((start, [rule]))
        return groups

    def _opened_by(self, word: bytes) -> list[tuple[str, list[Rule]]]:
        found = defaultdict(list)
        for length in range(1, len(word) + 1):
            for group, rule in self._by_opening.get(word[:length], ()):
                found[group].append(rule)
        return list(found.items())


@kernel()
def _words(letters: bytes, lows: NDArray[np.int64], highs: NDArray[np.int64]) -> NDArray[np.int64]:
    """Rows of the start and end of each word whose key is in one of the ranges."""
    found, count, start = np.empty((len(letters) // 2, 2), np.int64), 0, 0
    for end in range(len(letters)):
        if letters[end] != _SPACE:
            continue
        if start < end:
            key = 0
            for place in range(start, start + _KEY_BYTES):
                key = key << 8 | letters[min(place, end)]
            nearest = np.searchsorted(highs, key)
            if nearest < len(lows) and lows[nearest] <= key:
                found[count, 0], found[count, 1] = start, end
                count += 1
        start = end + 1
    return found[:count]
