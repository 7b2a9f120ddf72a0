"""The phrases that an ad asks for and that hold no name of the catalogue."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from .context import Flags, before, is_others
from .cues import (
    ANY_CUE,
    DESCRIBES,
    KNOWS,
    LEVEL,
    NAMED,
    NAMED_DIGITAL,
    NAMED_MAJOR,
    NAMED_TOOL,
    STUDIED,
    USES,
)
from .pieces import (
    CAPITAL,
    CLOSE,
    FILLER,
    FUNCTION,
    GRAMMAR,
    HEADING,
    ITEM,
    MARK,
    OPEN,
    SEPARATOR,
    SKIP,
    UPPER,
    VAGUE,
    VERB,
)
from .scope import PREFERRED

# What a recognised span is. `NEW_NAME` is a skill that looks like a product.
SKILL, TASK, MAJOR, NEW_NAME, OFFER = range(5)
MAX_WORDS = 6  # Content words. No second ad repeats a longer phrase, but by copying it.


@kernel()
def find_unnamed(
    flags: Flags, marks: Flags, scopes: NDArray[np.int8], spans: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Rows of (start, end, kind), from `spans` of that form and from the names that stand like tools."""
    found, count = np.empty((len(spans) + len(flags) // 2 + 1, 3), np.int64), 0
    is_new = np.zeros(len(flags), np.bool_)
    for place in range(1, len(flags)):
        if flags[place] & (CAPITAL | GRAMMAR | VAGUE | ITEM) == CAPITAL and scopes[place] <= PREFERRED:
            end = _new_name(flags, marks, place)
            if end:
                found[count, 0], found[count, 1], found[count, 2] = place, end, NEW_NAME
                is_new[place] = True
                count += 1
    for span in range(len(spans)):
        start, end, kind = spans[span, 0], spans[span, 1], spans[span, 2]
        # `experience in` and a degree's level frame a phrase, as they do a name.
        frames = ANY_CUE if kind == MAJOR else 0 if kind == TASK else KNOWS | DESCRIBES
        while start < end and (flags[start] & GRAMMAR or marks[start] & frames) and not marks[start] & NAMED:
            start += 1
        while start < end and flags[end - 1] & GRAMMAR and not flags[end - 1] & CLOSE:
            end -= 1
        if kind == OFFER or start == end or is_new[start] or scopes[start] > PREFERRED:
            continue
        if _says_something(flags, marks, start, end, kind) and not is_others(flags, marks, start, end):
            cases = flags[start] & flags[end - 1] & (CAPITAL | UPPER)
            shouts = cases & UPPER and start and flags[start - 1] & UPPER
            is_product = kind == SKILL and end - start < 3 and cases and not shouts
            found[count, 0], found[count, 1], found[count, 2] = start, end, NEW_NAME if is_product else kind
            count += 1
    return found[:count]


@kernel(**NO_ALLOCATION)
def _says_something(flags: Flags, marks: Flags, start: int, end: int, kind: int) -> bool:
    words, verbs, telling, depth = 0, 0, 0, 0
    for place in range(start, end):
        this = flags[place]
        if marks[place] & NAMED or this & HEADING:
            return False
        depth += 1 if this & OPEN else -1 if this & CLOSE else 0
        if not this & GRAMMAR:
            words += 1
            verbs += this & (VERB | FILLER) != 0
            telling += not (this & VAGUE or marks[place] & ANY_CUE)
    if kind == MAJOR and marks[start] & marks[end - 1] & NAMED_MAJOR:  # Its context has spoken against it.
        return False
    if kind == SKILL and marks[start] & (LEVEL | STUDIED):
        return False
    is_bare = (kind == TASK and words < 2) or (
        verbs == words and (kind == TASK or not flags[start] & CAPITAL)
    )
    return telling > 0 and words <= MAX_WORDS and depth == 0 and not is_bare


@kernel(**NO_ALLOCATION)
def _new_name(flags: Flags, marks: Flags, start: int) -> int:
    """The end of a capitalised name that is listed after a product, or that digital work is done in; or 0."""
    if not flags[start - 1] & GRAMMAR or marks[start] & (NAMED | ANY_CUE):
        return 0
    earlier = start - 1
    while earlier and flags[earlier] & GRAMMAR and start - earlier < 3:
        earlier -= 1
    if flags[start] & flags[earlier] & UPPER and flags[start - 1] & (UPPER | MARK):
        return 0  # The text may all be in capitals.
    listed = (
        flags[start - 1] & SEPARATOR
        and flags[earlier] & CAPITAL
        and before(flags, marks, start, SEPARATOR, NAMED_TOOL)
    )
    used = marks[start - 1] & USES and before(flags, marks, start - 1, SKIP, NAMED_DIGITAL)
    end = start + 1
    if end < len(flags) and flags[end] & (CAPITAL | GRAMMAR | ITEM) == CAPITAL and not marks[end] & NAMED:
        end += 1
    closes = end == len(flags) or flags[end] & (MARK | FUNCTION | ITEM) != 0
    return end if (listed or used) and closes else 0
