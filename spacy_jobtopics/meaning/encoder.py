"""A static encoder: a text's vector is the sum of its words' vectors, in any of the trained languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from .. import storage
from .vectors import Quantised, Vectors, sum_rows, unit
from .words import Runs, find, number_words, piece_hashes, split, word_hashes

SHIPPED = Path(__file__).parents[1] / "models/shared/encoder.bin"
KIND, VERSION = "encoder", 1
BATCH = 4096  # Texts, or unknown words, at a time: it bounds the memory.
# The length of the vector that an unknown word gets from its hash. Without it `Metabase reports` would be
# just `reports`, and two unknown names would be the same.
IDENTITY = 0.3
SPELLING = 2.0  # N-grams disagree, so their mean is short; this brings it near a known word's length.
FUNCTION_WORD = 0.25  # A vector that is shorter than this belongs to a word like `of`.
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False)
class Encoder:
    """Sorted hashes of words and of character n-grams, with a vector for each.

    A word's length is its weight. A word that training never saw is the mean of its n-grams.
    """

    word_keys: NDArray[np.uint32]
    words: Quantised
    piece_keys: NDArray[np.uint32]
    pieces: Quantised

    @staticmethod
    @cache
    def shipped() -> "Encoder":
        return Encoder.from_bytes(SHIPPED.read_bytes(), SHIPPED)

    @property
    def dimensions(self) -> int:
        return 2 * self.words.codes.shape[1]

    @cached_property
    def fingerprint(self) -> str:
        """Differs between trainings, so that cached vectors can be told apart."""
        return f"{crc32(self.words.scales.tobytes()):08x}"

    def encode(self, texts: Sequence[str]) -> Vectors:
        """(texts, dimensions) vectors of length one; zeros for a text without words."""
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        for start in range(0, len(texts), BATCH):
            words, runs = number_words([split(text) for text in texts[start : start + BATCH]])
            vectors[start : start + BATCH] = unit(sum_rows(self.word_vectors(words), runs))
        return vectors

    def word_vectors(self, words: Sequence[str]) -> Vectors:
        """A vector for each word that `split` gave."""
        hashes = word_hashes(words)
        places, known = find(self.word_keys, hashes)
        vectors = self.words.rows(places)
        unknown = np.flatnonzero(~known)
        vectors[unknown] = 0
        # An unknown number is an amount or a reference, and means nothing.
        spelled = [number for number in unknown.tolist() if not words[number].isdigit()]
        for start in range(0, len(spelled), BATCH):
            chosen = spelled[start : start + BATCH]
            vectors[chosen] = SPELLING * self._from_pieces([words[n] for n in chosen])
            vectors[chosen] += self._identities(hashes[chosen])
        return vectors

    def _from_pieces(self, words: list[str]) -> Vectors:
        hashes = Runs.of([piece_hashes(word) for word in words])
        places, known = find(self.piece_keys, hashes.values)
        rows = Runs(known.cumsum() - 1, hashes.offsets).where(known)
        sums = sum_rows(self.pieces.rows(places[known]), rows)
        sums /= hashes.lengths[:, None]
        return sums

    def _identities(self, hashes: NDArray[np.uint32]) -> Vectors:
        bits: NDArray[Any] = (
            hashes[:, None].astype(np.uint64) + np.arange(self.dimensions, dtype=np.uint64)
        ) * _MIXER
        bits = (bits ^ (bits >> np.uint64(29))) * _MIXER
        size = np.float32(IDENTITY / self.dimensions**0.5)
        return np.where(bits >> np.uint64(63), size, -size)

    def to_bytes(self) -> bytes:
        content = {"words": [self.word_keys, *self.words], "pieces": [self.piece_keys, *self.pieces]}
        return storage.pack(KIND, VERSION, content, level=0)

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "the encoder") -> "Encoder":
        content = storage.unpack(data, KIND, VERSION, source)
        (word_keys, *words), (piece_keys, *pieces) = content["words"], content["pieces"]
        return cls(word_keys, Quantised(*words), piece_keys, Quantised(*pieces))
