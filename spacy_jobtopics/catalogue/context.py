"""Marks on the pieces of a text, and looking for them on either side of a name."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from .cues import (
    CUE_END,
    NAMED_MAJOR,
    NAMED_SKILL,
    OTHERS,
    OTHERS_AFTER,
)
from .matching import CONCEPT, DROPPED, END, FLAGS, START, STRETCHED, WORDS, Matches
from .pieces import (
    COLON,
    FIRST,
    HEADING,
    ITEM,
    MARK,
    PAUSE,
    SKIP,
)
from .wordings import (
    BLOCKS,
    CUE,
    MAJOR,
)

REACH = 4  # Pieces between a name and the word that speaks for it.

# One signature, since numba would compile a copy for each constant that it is called with.
_LOOK_AROUND = "boolean(int64[::1], int64[::1], int64, int64, int64)"

Flags = NDArray[np.int64]


@kernel(**NO_ALLOCATION)
def mark(marks: Flags, matches: Matches, match: int, value: int) -> None:
    start = matches[match, START]
    for place in range(start, matches[match, END]):
        if matches[match, WORDS] >> (place - start) & 1 or not matches[match, FLAGS] & STRETCHED:
            marks[place] |= value


@kernel()
def mark_cues(matches: Matches, size: int) -> Flags:
    """For each piece, the lists of the cues that it is part of."""
    marks = np.zeros(size, np.int64)
    for match in range(len(matches)):
        own = matches[match, FLAGS]
        if own & (CUE | DROPPED) == CUE:
            marks[matches[match, START] : matches[match, END]] |= matches[match, CONCEPT]
            marks[matches[match, END] - 1] |= CUE_END
        elif own & (MAJOR | BLOCKS) == MAJOR:
            mark(marks, matches, match, NAMED_MAJOR)
        elif not own & (CUE | BLOCKS):
            mark(marks, matches, match, NAMED_SKILL)
    return marks


@kernel(signature_or_function=_LOOK_AROUND, **NO_ALLOCATION)
def before(flags: Flags, marks: Flags, start: int, passing: int, wanted: int) -> bool:
    """Whether a piece with a `wanted` mark comes before, in the item, with only `passing` pieces between."""
    for place in range(start - 1, max(start - REACH - 1, -1), -1):
        if flags[place + 1] & FIRST or (flags[place + 1] & ITEM and not flags[place] & (COLON | HEADING)):
            break
        if marks[place] & wanted:
            return True
        if not flags[place] & passing:
            break
    return False


@kernel(signature_or_function=_LOOK_AROUND, **NO_ALLOCATION)
def after(flags: Flags, marks: Flags, end: int, passing: int, wanted: int) -> bool:
    for place in range(end, min(end + REACH, len(flags))):
        if flags[place] & ITEM:
            break
        if marks[place] & wanted:
            return True
        if not flags[place] & passing:
            break
    return False


@kernel(**NO_ALLOCATION)
def is_others(flags: Flags, marks: Flags, start: int, end: int) -> bool:
    """Whether it names a department, a colleague or a firm: `the marketing team`."""
    if before(flags, marks, start, SKIP, OTHERS) and not marks[start] & OTHERS:
        return not flags[start - 1] & (MARK | HEADING)
    return end < len(flags) and marks[end] & OTHERS_AFTER != 0 and not flags[end] & (ITEM | PAUSE)
