"""The encoder's view of a text: folded words, and the hashes that stand for them in its weights.

Trained weights depend on every line here, so none of it follows the word lists in `lang/`.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..offsets import offsets_of

PIECE_LENGTHS = (3, 4, 5)
MAX_WORD_BYTES = 30  # Pieces are taken from this much of a word.
WORD = re.compile(r"[^\W_]+[+#]{0,2}")
_WORD_BYTES = bytes(ord(chr(byte).lower()) if bytes([byte]).isalnum() else ord(" ") for byte in range(256))
# Accents, invisible characters, and marks that sit inside a word, as in `instal·lar`.
_SILENT = re.compile("[\u0300-\u036f\u00ad\u00b7\u200b-\u200d\ufeff]")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


class Runs(NamedTuple):
    """Lists of numbers, end to end: list `n` is `values[offsets[n] : offsets[n + 1]]`."""

    values: NDArray[np.int64]
    offsets: NDArray[np.int64]

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> "Runs":
        return cls(np.fromiter(chain.from_iterable(lists), np.int64), offsets_of(list(map(len, lists))))

    @property
    def lengths(self) -> NDArray[np.int64]:
        return self.offsets[1:] - self.offsets[:-1]

    @property
    def owners(self) -> NDArray[np.int64]:
        """The list that each value belongs to."""
        return np.repeat(np.arange(len(self.offsets) - 1), self.lengths)

    def take(self, chosen: NDArray[np.int64]) -> "Runs":
        return self.slices(self.offsets[chosen], self.offsets[chosen + 1])

    def slices(self, starts: NDArray[np.int64], ends: NDArray[np.int64]) -> "Runs":
        """A list for each stretch of `values`."""
        offsets = offsets_of(ends - starts)
        places = np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], ends - starts)
        return Runs(self.values[places], offsets)

    def where(self, kept: NDArray[np.bool_]) -> "Runs":
        """The same lists with only the values that are `kept`."""
        return Runs(self.values[kept], offsets_of(kept)[self.offsets])


def split(text: str) -> list[str]:
    """The words of a text, without case or accents."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _plain(found[0]), text)
    if "+" in text or "#" in text or not text.isascii():
        return WORD.findall(text.lower())
    return text.encode().translate(_WORD_BYTES).decode().split()  # The same, three times as fast.


@lru_cache(4096)
def _plain(character: str) -> str:
    """What is no part of a word becomes a space, which leaves most texts in ASCII."""
    parts = _SILENT.sub("", unicodedata.normalize("NFKD", character))
    return "".join(part if part.isalnum() or part.isascii() else " " for part in parts)


def number_words(texts: Sequence[Sequence[str]]) -> tuple[list[str], Runs]:
    """The distinct words of split texts, and each text as numbers among them."""
    words = list(chain.from_iterable(texts))
    numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
    values = np.fromiter(map(numbers.__getitem__, words), np.int64, len(words))
    return list(numbers), Runs(values, offsets_of(list(map(len, texts))))


def word_hashes(words: Iterable[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32)


def piece_hashes(word: str) -> list[int]:
    """A word's character n-grams, with its two ends marked."""
    marked = b"<%b>" % word.encode()[:MAX_WORD_BYTES]
    return [
        crc32(marked[start : start + length])
        for length in PIECE_LENGTHS
        for start in range(len(marked) - length + 1)
    ]
