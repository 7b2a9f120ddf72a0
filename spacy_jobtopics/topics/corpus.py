"""Documents as flat arrays of word numbers."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, compress, pairwise
from tempfile import TemporaryFile
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from ..errors import InputError
from ..offsets import offsets_of

PART_TOKENS = 1_000_000
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    vocabulary: list[str]
    words: NDArray[np.int32]  # (tokens,): places in `vocabulary`. It may be a memory map.
    offsets: NDArray[np.int64]  # (documents + 1,): where each document's words start

    def __post_init__(self) -> None:
        # Kernels do not check their indexes.
        words, offsets = (
            np.ascontiguousarray(self.words, np.int32),
            np.ascontiguousarray(self.offsets, np.int64),
        )
        if not len(offsets) or offsets[0] != 0 or offsets[-1] != len(words) or (np.diff(offsets) < 0).any():
            raise InputError("A corpus's offsets must rise from 0 to its number of tokens.")
        if len(words) and not 0 <= words.min() <= words.max() < len(self.vocabulary):
            raise InputError(f"A word number lies outside the vocabulary of {len(self.vocabulary):,} words.")
        object.__setattr__(self, "words", words)
        object.__setattr__(self, "offsets", offsets)

    @classmethod
    def of(cls, documents: "Documents") -> "Corpus":
        """From lists of words, numbered as they first occur. A corpus is returned as it is."""
        if isinstance(documents, Corpus):
            return documents
        numbers = _Numbers()
        lengths = [0]

        def measured(document: Sequence[str]) -> Sequence[str]:
            if isinstance(document, str) or not hasattr(document, "__len__"):
                raise InputError(f"Each document must be a list of words, not {document!r:.60}.")
            lengths.append(len(document))
            return document

        words = np.fromiter(map(numbers.__getitem__, chain.from_iterable(map(measured, documents))), np.int32)
        return cls(list(numbers), words, np.cumsum(lengths))

    @classmethod
    def from_counts(cls, counts: Any, vocabulary: Sequence[str]) -> Self:
        """From a (documents, words) matrix of whole numbers, sparse or dense."""
        matrix = sparse.csr_array(counts)
        if not np.isfinite(matrix.data).all() or (matrix.data < 0).any() or (matrix.data % 1).any():
            raise InputError("Topics are fitted on counts: whole numbers, not weights such as tf-idf.")
        times = matrix.data.astype(np.int64)
        return cls(list(vocabulary), np.repeat(matrix.indices, times), offsets_of(times)[matrix.indptr])

    @classmethod
    def joined(cls, parts: Iterable["Corpus"], on_disk: bool = False) -> Self:
        """In turn, with their vocabularies united. `on_disk` keeps the words in a temporary file."""
        numbers = _Numbers()
        lengths = [np.zeros(0, np.int64)]
        with TemporaryFile() if on_disk else BytesIO() as file:
            for part in parts:
                places = np.fromiter(map(numbers.__getitem__, part.vocabulary), np.int32)
                file.write(places[part.words].tobytes())
                lengths.append(part.lengths)
            file.flush()
            if isinstance(file, BytesIO):
                words = np.frombuffer(file.getvalue(), np.int32).copy()
            else:
                words = np.memmap(file, np.int32, "c") if file.tell() else np.zeros(0, np.int32)
        return cls(list(numbers), words, offsets_of(np.concatenate(lengths)))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __iter__(self) -> Iterator[list[str]]:
        for start, end in pairwise(self.offsets.tolist()):
            yield [self.vocabulary[word] for word in self.words[start:end].tolist()]

    def __repr__(self) -> str:
        return f"Corpus({len(self):,} documents, {len(self.words):,} tokens, {len(self.vocabulary):,} words)"

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.offsets)

    def counts(self) -> sparse.csr_array:
        """(documents, words), with int32 entries."""
        shape = len(self), len(self.vocabulary)
        offsets = self.offsets.astype(np.int32 if len(self.words) < 2**31 else np.int64)
        matrix = sparse.csr_array((np.ones(len(self.words), np.int32), self.words.copy(), offsets), shape)
        matrix.sum_duplicates()
        return matrix

    def parts(self) -> Iterator["Corpus"]:
        """Runs of whole documents, small enough to work on in memory."""
        cuts = self.offsets.searchsorted(np.arange(PART_TOKENS, len(self.words), PART_TOKENS))
        for first, last in pairwise(sorted({0, *cuts.tolist(), len(self)})):
            offsets = self.offsets[first : last + 1]
            yield Corpus(self.vocabulary, self.words[offsets[0] : offsets[-1]], offsets - offsets[0])

    def word_frequencies(self) -> NDArray[np.int64]:
        size = len(self.vocabulary)
        return sum(
            (np.bincount(part.words, minlength=size) for part in self.parts()), np.zeros(size, np.int64)
        )

    def document_frequencies(self) -> NDArray[np.int64]:
        size = len(self.vocabulary)
        found = (np.bincount(part.counts().indices, minlength=size) for part in self.parts())
        return sum(found, np.zeros(size, np.int64))

    def fingerprints(self, seed: int = 0) -> NDArray[np.uint64]:
        """A hash of each document's words. Sorted by it, documents have one order however they came."""
        hashes = np.array([zlib.crc32(word.encode(errors="replace")) for word in self.vocabulary], np.uint64)
        found = [np.zeros(0, np.uint64)]
        for part in self.parts():
            positions = np.arange(len(part.words)) - np.repeat(part.offsets[:-1], part.lengths)
            mixed = (hashes[part.words] + (positions.astype(np.uint64) << 32) + np.uint64(seed)) * _MIXER
            sums = np.concatenate((np.zeros(1, np.uint64), ((mixed ^ mixed >> 29) * _MIXER).cumsum()))
            found.append(np.diff(sums[part.offsets]))
        return np.concatenate(found)

    def content_order(self) -> NDArray[np.int64]:
        return np.argsort(self.fingerprints(), kind="stable")

    def tokens_of(self, documents: ArrayLike) -> NDArray[np.int64]:
        """Where the tokens of some documents are, by the documents' places or by a mask."""
        starts, lengths = self.offsets[:-1][np.asarray(documents)], self.lengths[np.asarray(documents)]
        offsets = offsets_of(lengths)
        return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])

    def select(self, documents: ArrayLike) -> "Corpus":
        """Some documents, by their places or by a mask, with the same vocabulary."""
        rows = np.arange(len(self))[np.asarray(documents)]
        groups = np.array_split(rows, len(self.words) // PART_TOKENS + 1)  # Places take more room than words.
        words = np.concatenate([self.words[self.tokens_of(group)] for group in groups])
        return Corpus(self.vocabulary, words, offsets_of(self.lengths[rows]))

    def keep_tokens(self, kept: NDArray[np.bool_]) -> "Corpus":
        return Corpus(self.vocabulary, self.words[kept], offsets_of(kept)[self.offsets])

    def keep_words(self, kept: NDArray[np.bool_]) -> "Corpus":
        return self.renumber(np.where(kept, kept.cumsum() - 1, -1), list(compress(self.vocabulary, kept)))

    def renumber(self, numbers: ArrayLike, vocabulary: list[str]) -> "Corpus":
        """Give each word its place in another vocabulary, or drop it with -1."""
        words = np.asarray(numbers, np.int32)[self.words]
        kept = words >= 0
        return Corpus(vocabulary, words[kept], offsets_of(kept)[self.offsets])

    def translate(self, vocabulary: list[str]) -> "Corpus":
        """Into another vocabulary, without the words that it lacks."""
        if vocabulary == self.vocabulary:
            return self
        places = {word: place for place, word in enumerate(vocabulary)}
        return self.renumber([places.get(word, -1) for word in self.vocabulary], vocabulary)


Documents = Corpus | Iterable[Sequence[str]]


class _Numbers(dict[str, int]):
    def __missing__(self, word: str) -> int:
        if not isinstance(word, str):
            raise InputError(f"Words must be strings, not {type(word).__name__} ({word!r:.60}).")
        self[word] = len(self)
        return len(self) - 1
