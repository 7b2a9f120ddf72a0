"""Count matrices in the LDA-C and Matrix Market formats."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from scipy import sparse

from ..errors import InputError
from ..offsets import offsets_of
from .corpus import Corpus

SUFFIXES = (".dat", ".ldac", ".lda-c", ".blei", ".mm", ".mtx")
MAX_COUNT = 1_000_000  # Of one word in one document.
MAX_MATRIX_SIZE = 200_000_000  # Rows or tokens that are expanded at once.
_BATCH_LINES = 10_000
_LINE = re.compile(r"\d{1,9}(?:[ \t]++\d{1,9}:\d{1,7}(?:\.0*+)?)*+")
_PAIR = re.compile(r"\s(\d+):(\d+)")


def read_matrix(path: Path, vocabulary_path: Path | None = None) -> Iterator[Corpus]:
    """The documents, in batches. The vocabulary has one word a line, and by default lies beside them."""
    with path.open("rb") as file:
        market = b"%%matrixmarket" in file.read(20).lower()
    vocabulary_path = vocabulary_path or _find_vocabulary(path)
    for needed in (path, vocabulary_path):
        if not needed.stat().st_size:
            raise InputError(f"{needed} is empty.")
    vocabulary = _read_vocabulary(vocabulary_path)
    return _read_market(path, vocabulary) if market else _read_ldac(path, vocabulary)


def _find_vocabulary(path: Path) -> Path:
    names = (f"{path.name}.vocab", f"{path.stem}.vocab", "vocab.dat", "vocab.txt")
    for name in names:
        if path.with_name(name).is_file():
            return path.with_name(name)
    raise InputError(
        f"{path} has no vocabulary beside it ({', '.join(names)}). Name the file with --vocabulary."
    )


def _read_vocabulary(path: Path) -> list[str]:
    try:
        return [word.strip() for word in path.read_text("utf-8-sig").rstrip().split("\n")]
    except UnicodeDecodeError as error:
        raise InputError(
            f"Cannot read {path}: save the vocabulary as UTF-8, with one word a line."
        ) from error


def _read_ldac(path: Path, vocabulary: list[str]) -> Iterator[Corpus]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        # Blank lines are no documents: an empty document is the line `0`.
        lines = ((number, line) for number, line in enumerate(map(str.strip, file), 1) if line)
        while batch := list(islice(lines, _BATCH_LINES)):
            yield _parse_ldac(batch, path, vocabulary)


def _parse_ldac(lines: Iterable[tuple[int, str]], path: Path, vocabulary: list[str]) -> Corpus:
    pairs, numbers, sizes = [], [], []
    for number, line in lines:
        found = _PAIR.findall(line) if _LINE.fullmatch(line) else None
        if found is None or int(line.split(None, 1)[0]) != len(found):
            raise InputError(
                f"{path}, line {number}: expected a number, then so many word:count pairs of whole numbers."
            )
        pairs += found
        numbers.append(number)
        sizes.append(len(found))
    words, counts = np.array([int(value) for pair in pairs for value in pair], np.int64).reshape(-1, 2).T
    for wrong, problem in (
        (
            words >= len(vocabulary),
            f"a word number is beyond the vocabulary of {len(vocabulary):,} words, counted from 0",
        ),
        (counts > MAX_COUNT, f"a count is over {MAX_COUNT:,}"),
    ):
        if wrong.any():
            raise InputError(f"{path}, line {np.repeat(numbers, sizes)[wrong.argmax()]}: {problem}.")
    return _expand(
        sparse.csr_array((counts, words, offsets_of(sizes)), (len(sizes), len(vocabulary))), path, vocabulary
    )


def _read_market(path: Path, vocabulary: list[str]) -> Iterator[Corpus]:
    from scipy import io

    try:
        rows, columns, entries = io.mminfo(path)[:3]
        if max(rows, columns) > MAX_MATRIX_SIZE or entries > path.stat().st_size:
            raise ValueError("its header gives a size that the file cannot hold")
        matrix = sparse.csr_array(io.mmread(path))
    except (ValueError, OverflowError) as error:
        raise InputError(f"Cannot read {path} as Matrix Market: {error}") from error
    if columns != len(vocabulary) and rows == len(vocabulary):  # A term-document matrix, as R writes it.
        matrix = matrix.T.tocsr()
    if matrix.shape[1] > len(vocabulary):
        raise InputError(
            f"{path} is {rows:,} by {columns:,}, and its vocabulary has {len(vocabulary):,} words."
        )
    for first in range(0, matrix.shape[0], _BATCH_LINES):
        yield _expand(matrix[first : first + _BATCH_LINES], path, vocabulary)


def _expand(counts: sparse.csr_array, path: Path, vocabulary: list[str]) -> Corpus:
    if counts.data.sum(dtype=np.float64) > MAX_MATRIX_SIZE:
        raise InputError(f"{path} has over {MAX_MATRIX_SIZE:,} tokens in {counts.shape[0]:,} documents.")
    try:
        return Corpus.from_counts(counts, vocabulary)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
