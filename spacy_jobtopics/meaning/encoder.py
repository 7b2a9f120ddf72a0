"""A static encoder: a text's vector is the sum of its words' vectors, in any of the trained languages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from .. import storage
from ..compiled import kernel
from .vectors import Numbers, Quantised, Vectors, add_known, sum_rows, unit
from .words import Runs, number_words, piece_hashes, split, word_hashes

SHIPPED = Path(__file__).parents[1] / "models/shared/encoder.bin"
KIND, VERSION = "encoder", 1
_WORDS_PER_TOKEN = 10  # Looked up in the time that Python takes to put a token through a kernel.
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
        return f"{crc32(self.words.to_list()[1].tobytes()):08x}"

    def encode(self, texts: Sequence[str]) -> Vectors:
        """(texts, dimensions) vectors of length one; zeros for a text without words."""
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        for start in range(0, len(texts), BATCH):
            words, runs = number_words([split(text) for text in texts[start : start + BATCH]])
            vectors[start : start + BATCH] = unit(sum_rows(self.word_vectors(words), runs))
        return vectors

    def word_vectors(self, words: Sequence[str], hashes: NDArray[np.uint32] | None = None) -> Vectors:
        """A vector for each word that `split` gave. `hashes` are theirs, if the caller has them."""
        hashes = word_hashes(words) if hashes is None else hashes
        vectors, unknown = _known.run_on(len(words) // _WORDS_PER_TOKEN, self.word_keys, self.words, hashes)
        # An unknown number is an amount or a reference, and means nothing.
        spelled = [number for number in unknown.tolist() if not words[number].isdigit()]
        for start in range(0, len(spelled), BATCH):
            chosen = spelled[start : start + BATCH]
            pieces = Runs.of([piece_hashes(words[number]) for number in chosen])
            _spell.run_on(
                len(chosen), vectors, np.array(chosen), hashes, self.piece_keys, self.pieces, *pieces
            )
        return vectors

    def to_bytes(self) -> bytes:
        content = {
            "words": [self.word_keys, *self.words.to_list()],
            "pieces": [self.piece_keys, *self.pieces.to_list()],
        }
        return storage.pack(KIND, VERSION, content, level=0)

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "the encoder") -> "Encoder":
        content = storage.unpack(data, KIND, VERSION, source)
        (word_keys, *words), (piece_keys, *pieces) = content["words"], content["pieces"]
        return cls(word_keys, Quantised.from_list(*words), piece_keys, Quantised.from_list(*pieces))


@kernel()
def _known(keys: NDArray[np.uint32], table: Quantised, hashes: NDArray[np.uint32]) -> tuple[Vectors, Numbers]:
    """The vector of each word, and which words have none and get zeros."""
    vectors = np.zeros((len(hashes), 2 * table.codes.shape[1]), np.float32)
    rows = add_known(vectors, keys, table, hashes, np.arange(len(hashes) + 1))
    return vectors, (rows < 0).nonzero()[0]


@kernel()
def _spell(
    vectors: Vectors,
    chosen: Numbers,
    hashes: NDArray[np.uint32],
    keys: NDArray[np.uint32],
    table: Quantised,
    pieces: Numbers,
    offsets: Numbers,
) -> None:
    """Fill in the `chosen` words' vectors, from their `pieces` and their own hashes."""
    dimensions = np.arange(vectors.shape[1], dtype=np.uint64)
    size = np.float32(IDENTITY / len(dimensions) ** 0.5)
    sums = np.zeros((len(chosen), len(dimensions)), np.float32)
    add_known(sums, keys, table, pieces, offsets)
    for number, word in enumerate(chosen):
        bits = (dimensions + np.uint64(hashes[word])) * _MIXER
        bits = (bits ^ (bits >> np.uint64(29))) * _MIXER >> np.uint64(63)
        for place in range(len(dimensions)):
            mean = sums[number, place] / np.float32(offsets[number + 1] - offsets[number])
            vectors[word, place] = np.float32(SPELLING) * mean + (size if bits[place] else -size)
