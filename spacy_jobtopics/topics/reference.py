"""An index of where each word stands in a reference corpus, in memory or on disk."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from .. import storage
from ..compiled import kernel
from ..errors import InputError
from ..offsets import offsets_of
from .corpus import Corpus, Documents

Integers = NDArray[np.int32]

KIND, FORMAT_VERSION = "reference index", 1
_SIZE_BYTES = 8


class Segment(NamedTuple):
    """The index of a run of documents. Positions count tokens from its start."""

    words: Integers  # The words that it has, rising.
    starts: Integers  # (words + 1,): where each word's positions start
    positions: Integers
    offsets: Integers  # (documents + 1,)

    def find(self, word: int) -> Integers:
        place = int(self.words.searchsorted(np.int32(word)))
        if place == len(self.words) or self.words[place] != word:
            return self.positions[:0]
        return self.positions[self.starts[place] : self.starts[place + 1]]

    def find_phrase(self, words: Sequence[int]) -> Integers:
        """Where the words start to follow each other within a document."""
        found = self.find(words[0])
        for distance, word in enumerate(words[1:], 1):
            found = np.intersect1d(found, self.find(word) - distance, assume_unique=True)
        return found[found + len(words) <= self.offsets[self.offsets.searchsorted(found, "right")]]


@dataclass(frozen=True, eq=False, repr=False)
class Reference:
    numbers: dict[str, int]  # Of the words.
    segments: list[Segment]
    ordered: bool = True  # False for bags of words, whose only window is the document.
    lang: str | None = None  # For callers that reduce words to the keys of a language.

    def __len__(self) -> int:
        return sum(len(segment.offsets) - 1 for segment in self.segments)

    @classmethod
    def of(
        cls, documents: "Documents | Reference", ordered: bool = True, lang: str | None = None
    ) -> "Reference":
        """Index documents in memory. An index is returned as it is."""
        if isinstance(documents, Reference):
            return documents
        numbers: dict[str, int] = {}
        return cls(numbers, list(_segments([Corpus.of(documents)], numbers)), ordered, lang)

    @classmethod
    def write(
        cls, path: str | Path, parts: Iterable[Documents], ordered: bool = True, lang: str | None = None
    ) -> Self:
        """Index a stream of batches of documents into a file, holding only one batch and the vocabulary.

        The file is the segments' arrays, a header from `storage.pack`, and the header's size.
        """
        numbers: dict[str, int] = {}
        sizes = []
        with storage.replacing(Path(path)) as scratch, scratch.open("wb") as file:
            for segment in _segments(map(Corpus.of, parts), numbers):
                for array in segment:
                    file.write(array.astype("<i4").tobytes())
                    sizes.append(len(array))
            content = {"vocabulary": list(numbers), "sizes": sizes, "ordered": ordered, "lang": lang}
            header = storage.pack(KIND, FORMAT_VERSION, content)
            file.write(header + len(header).to_bytes(_SIZE_BYTES, "little"))
        return cls.load(path)

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Map the file; only the positions of the words asked for are ever read."""
        data = (
            np.asarray(np.memmap(path, np.uint8, "r")) if Path(path).stat().st_size else np.zeros(0, np.uint8)
        )
        size = int.from_bytes(data[-_SIZE_BYTES:].tobytes(), "little") + _SIZE_BYTES
        header = data[-size:-_SIZE_BYTES].tobytes() if size <= len(data) else b""
        content = storage.unpack(header, KIND, FORMAT_VERSION, path)
        bounds = offsets_of(content["sizes"]) * 4
        if bounds[-1] + size != len(data):
            raise InputError(f"Cannot read {path}: it is truncated or damaged.")
        arrays = [data[start:end].view("<i4") for start, end in pairwise(bounds)]
        segments = [Segment(*arrays[first : first + 4]) for first in range(0, len(arrays), 4)]
        numbers = {word: number for number, word in enumerate(content["vocabulary"])}
        return cls(numbers, segments, content["ordered"], content["lang"])

    def count(
        self, words: Sequence[str], pairs: NDArray[np.int64], window: int | None
    ) -> tuple[NDArray[np.int64], int]:
        """The windows that hold both words of each pair of places in `words`, and the number of all windows.

        A window slides one token at a time; a shorter document, or any if `window` is None, is one window.
        A word with spaces also stands wherever its parts follow each other.
        """
        size = window if window and self.ordered else 2**31
        together, windows = np.zeros(len(pairs), np.int64), 0
        for segment in self.segments:
            found = [self._find(segment, word) for word in words]
            offsets, positions = segment.offsets.astype(np.int64), np.concatenate(found)
            firsts = offsets_of(np.maximum(np.diff(offsets) - size + 1, 1))
            documents = offsets.searchsorted(positions, "right") - 1
            places = firsts[documents] + positions - offsets[documents]
            runs = np.stack(
                (
                    np.maximum(places - size + 1, firsts[documents]),
                    np.minimum(places + 1, firsts[documents + 1]),
                ),
                1,
            )
            _count_overlaps(runs, offsets_of(list(map(len, found))), pairs, together)
            windows += int(firsts[-1])
        return together, windows

    def _find(self, segment: Segment, word: str) -> Integers:
        found, parts = segment.find(self.numbers.get(word, -1)), word.split()
        if len(parts) > 1 and self.ordered:
            return np.union1d(found, segment.find_phrase([self.numbers.get(part, -1) for part in parts]))
        return found


def _segments(corpora: Iterable[Corpus], numbers: dict[str, int]) -> Iterator[Segment]:
    for corpus in corpora:
        places = np.array([numbers.setdefault(word, len(numbers)) for word in corpus.vocabulary], np.int64)
        for part in corpus.parts():
            entries = np.sort(places[part.words] << 32 | np.arange(len(part.words)))
            starts = np.flatnonzero(np.diff(entries >> 32, prepend=-1))
            arrays = (
                entries[starts] >> 32,
                np.append(starts, len(entries)),
                entries & 0xFFFFFFFF,
                part.offsets,
            )
            yield Segment(*(array.astype(np.int32) for array in arrays))


@kernel()
def _count_overlaps(runs: Any, bounds: Any, pairs: Any, together: Any) -> None:
    """`runs` are the windows around each occurrence, from and to, word after word."""
    ends = bounds[:-1].copy()
    for word in range(len(ends)):  # Join a word's runs where they touch.
        for run in range(bounds[word], bounds[word + 1]):
            if ends[word] == bounds[word] or runs[run, 0] > runs[ends[word] - 1, 1]:
                runs[ends[word], 0] = runs[run, 0]
                ends[word] += 1
            runs[ends[word] - 1, 1] = runs[run, 1]
    for pair in range(len(pairs)):
        one, one_end = np.uint64(bounds[pairs[pair, 0]]), np.uint64(ends[pairs[pair, 0]])
        other, other_end = np.uint64(bounds[pairs[pair, 1]]), np.uint64(ends[pairs[pair, 1]])
        shared = 0
        while one < one_end and other < other_end:
            one_to, other_to = runs[one, 1], runs[other, 1]
            shared += max(min(one_to, other_to) - max(runs[one, 0], runs[other, 0]), 0)
            one += np.uint64(one_to <= other_to)
            other += np.uint64(other_to <= one_to)
        together[pair] += shared
