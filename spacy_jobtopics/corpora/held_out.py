"""Keeping evaluation ads out of unlabelled training text, reposted or in fragments too."""

import re
from collections.abc import Hashable, Iterable, Sequence, Set

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..text.words import fold

SHARED_TRIGRAMS = 0.5  # Of the shorter text's.
SHARED_WORDS = 0.9  # Of a fragment's: its phrases may be too short to have trigrams.
MIN_FRAGMENT = 5  # words
_WORD = re.compile(r"\b(?!xx)[a-z]+\b")  # `xx` opens the placeholders of `read_peru_unlabelled`.


def resembles(
    texts: Sequence[str], held_out: Sequence[str], share: float = SHARED_TRIGRAMS
) -> NDArray[np.bool_]:
    """For each of `texts`: whether it is a near-duplicate or a fragment of one of `held_out`."""
    words = [_WORD.findall(fold(text)) for text in (*held_out, *texts)]
    trigrams = (set(zip(row, row[1:], row[2:], strict=False)) or {tuple(row)} for row in words)
    shared, sizes, held_sizes = _overlaps(trigrams, len(held_out))
    duplicate = shared >= share * np.minimum(sizes, held_sizes)
    shared, sizes, _ = _overlaps(map(set, words), len(held_out))
    fragment = (shared >= SHARED_WORDS * sizes) & (sizes >= MIN_FRAGMENT)
    return np.any(duplicate | fragment, axis=1)


def _overlaps(sets: Iterable[Set[Hashable]], n_held: int) -> tuple[NDArray[np.int32], ...]:
    """The members that each later set shares with each of the first `n_held`, and the sizes of both."""
    numbers: dict[Hashable, int] = {}
    columns, offsets, sizes = [], [0], []
    for row, members in enumerate(sets):
        if row < n_held:
            columns += [numbers.setdefault(member, len(numbers)) for member in members]
        else:
            columns += [numbers[member] for member in members if member in numbers]
        offsets.append(len(columns))
        sizes.append(len(members))
    matrix = sparse.csr_array((np.ones(len(columns), np.int32), columns, offsets), (len(sizes), len(numbers)))
    shared = (matrix[n_held:] @ matrix[:n_held].T).toarray()
    return shared, np.array(sizes[n_held:], np.int32)[:, None], np.array(sizes[:n_held], np.int32)
