"""What the words around a match say about it: whether it is a major, or a common word meant as a name."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .cues import (
    ANY_CUE,
    CUE_END,
    DESCRIBES,
    FOLLOWS,
    GROUP,
    KNOWS,
    LEVEL,
    NAMED,
    NAMED_DIGITAL,
    NAMED_MAJOR,
    NAMED_TOOL,
    OTHERS,
    OTHERS_AFTER,
    PREFERS,
    PREFERS_AFTER,
    REQUIRES,
    SEEKS,
    STUDIED,
    STUDY,
    STUDY_AFTER,
    TRAINED,
    TRAINING,
    USES,
)
from .matching import CONCEPT, DROPPED, END, FLAGS, START, STRETCHED, WORDS, Matches
from .pieces import (
    CAPITAL,
    COLON,
    DASH,
    DETERMINER,
    DUTIES,
    FILLER,
    FIRST,
    FUNCTION,
    GLUED,
    GRAMMAR,
    HEADING,
    IN_ASKED,
    IN_MAJOR,
    ITEM,
    LISTED,
    MARK,
    NO_ALLOCATION,
    PAUSE,
    SEPARATOR,
    SKIP,
    SPAN_END,
    SPAN_START,
    UPPER,
    VERB,
)
from .wordings import (
    ACRONYM,
    BLOCKS,
    CAPITALISED,
    CONDITION,
    CUE,
    DIGITAL,
    MAJOR,
    NEEDS_EVIDENCE,
    SOFT,
    TOOL,
    WORDLIKE,
)

REACH = 4  # Pieces between a name and the word that speaks for it.
STUDY_REACH = 2  # Other content words between a word for a degree and a major.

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
def find_studies(flags: Flags, marks: Flags) -> None:
    """Mark the pieces that are listed after a word for a degree, or before one."""
    state, spare = 0, 0
    for place in range(len(flags)):
        this, cue = flags[place], marks[place]
        listing = place > 0 and (flags[place - 1] & (COLON | HEADING) or (this & MARK or cue & NAMED_MAJOR))
        if this & FIRST or (this & ITEM and not listing):
            state = 0
        if cue & (STUDY | TRAINING):
            state, spare = (STUDIED if cue & STUDY or state == STUDIED else TRAINED), STUDY_REACH
        elif state and cue & (KNOWS | OTHERS | SEEKS | USES) and not this & GRAMMAR and not cue & NAMED_MAJOR:
            state = 0
        elif cue & NAMED_MAJOR:
            spare = STUDY_REACH
        elif state and not this & (GRAMMAR | FILLER) and not cue & (LEVEL | STUDY_AFTER):
            spare -= 1
            state = state if spare >= 0 else 0
        # A list that goes on into the next item may be one of skills by now.
        state = (
            TRAINED
            if state and this & ITEM and not flags[place - 1] & (COLON | HEADING) and not cue & STUDY
            else state
        )
        marks[place] |= state
        if cue & STUDY_AFTER and not this & ITEM:
            for earlier in range(place - 1, -1, -1):
                if marks[earlier] & STUDY_AFTER or not (
                    marks[earlier] & NAMED_MAJOR or flags[earlier] & (SEPARATOR | SKIP)
                ):
                    break
                marks[earlier] |= STUDIED if cue & STUDY else TRAINED
                if flags[earlier] & ITEM:
                    break


@kernel(**NO_ALLOCATION)
def weigh(flags: Flags, marks: Flags, matches: Matches) -> None:
    """Drop the matches that their context speaks against, or does not speak for."""
    for match in range(len(matches)):
        start, end, own = matches[match, START], matches[match, END], matches[match, FLAGS]
        if own & (CUE | BLOCKS | DROPPED):
            continue
        if own & WORDLIKE and start + 1 == end and not flags[start] & UPPER:
            matches[match, FLAGS] |= NEEDS_EVIDENCE
        if own & MAJOR:
            context = marks[start] | marks[end - 1]
            stands = context & (STUDIED | TRAINED) or (
                flags[start] & flags[end - 1] & IN_MAJOR and not is_others(flags, marks, start, end)
            )
            if marks[start] & marks[end - 1] & (LEVEL | TRAINING | STUDY):
                stands = stands and _is_listed_field(flags, marks, start, end)
        else:
            is_major = marks[start] & marks[end - 1] & (STUDIED | NAMED_MAJOR) == STUDIED | NAMED_MAJOR
            if own & SOFT:
                stands = not is_major and not _describes_group(flags, marks, start, end)
            else:
                stands = not is_major and (
                    own & (TOOL | CONDITION) or not is_others(flags, marks, start, end)
                )
        if not stands:
            matches[match, FLAGS] |= DROPPED
        elif own & MAJOR and not (own & ACRONYM and own & NEEDS_EVIDENCE):
            matches[match, FLAGS] &= ~NEEDS_EVIDENCE
        if not matches[match, FLAGS] & (DROPPED | NEEDS_EVIDENCE):
            mark(marks, matches, match, _named(own))
    # A name that has found evidence speaks for its neighbours in a list, on either side.
    for turn in range(2 * len(matches)):
        match = turn if turn < len(matches) else 2 * len(matches) - 1 - turn
        own = matches[match, FLAGS]
        if own & (NEEDS_EVIDENCE | DROPPED | BLOCKS) != NEEDS_EVIDENCE:
            continue
        if _is_meant(flags, marks, matches[match, START], matches[match, END], own):
            matches[match, FLAGS] &= ~NEEDS_EVIDENCE
            mark(marks, matches, match, _named(own))
        elif turn >= len(matches):
            matches[match, FLAGS] |= DROPPED


@kernel(**NO_ALLOCATION)
def _is_listed_field(flags: Flags, marks: Flags, start: int, end: int) -> bool:
    """Whether a word such as `education` is what is studied, and not the studies themselves."""
    if flags[start] & ITEM or flags[start] & HEADING:
        return False
    follows = (
        flags[start - 1] & (FUNCTION | SEPARATOR) == FUNCTION and marks[start - 1] & (STUDIED | TRAINED) != 0
    )
    precedes = end < len(flags) and marks[end] & STUDY != 0 and not flags[end] & ITEM
    return (
        follows
        or precedes
        or before(flags, marks, start, SEPARATOR | SKIP, NAMED_MAJOR)
        or after(flags, marks, end, SEPARATOR, NAMED_MAJOR)
    )


@kernel(**NO_ALLOCATION)
def _named(own: int) -> int:
    return NAMED | (NAMED_TOOL if own & TOOL else 0) | (NAMED_DIGITAL if own & DIGITAL else 0)


@kernel(**NO_ALLOCATION)
def is_others(flags: Flags, marks: Flags, start: int, end: int) -> bool:
    """Whether it names a department, a colleague or a firm: `the marketing team`."""
    if before(flags, marks, start, SKIP, OTHERS) and not marks[start] & OTHERS:
        return not flags[start - 1] & (MARK | HEADING)
    return end < len(flags) and marks[end] & OTHERS_AFTER != 0 and not flags[end] & (ITEM | PAUSE)


@kernel(**NO_ALLOCATION)
def _describes_group(flags: Flags, marks: Flags, start: int, end: int) -> bool:
    """Whether a quality is the team's or the firm's: `a friendly and dynamic team`, `un entorno creativo`."""
    first, last = start, end
    while first > start - REACH and not flags[first] & ITEM and _is_modifier(flags[first - 1]):
        first -= 1
    if flags[first] & ITEM or not flags[first - 1] & DETERMINER:
        return False
    if first < start and marks[first] & GROUP:
        return True
    while last < min(end + REACH + 1, len(flags)) and _is_modifier(flags[last]) and not flags[last] & ITEM:
        if marks[last] & GROUP and (last + 1 == len(flags) or flags[last + 1] & (GRAMMAR | ITEM)):
            return True
        last += 1
    return False


@kernel(**NO_ALLOCATION)
def _is_modifier(piece: int) -> bool:
    return not piece & GRAMMAR or piece & (SEPARATOR | DASH) != 0


@kernel(**NO_ALLOCATION)
def _is_meant(flags: Flags, marks: Flags, start: int, end: int, own: int) -> bool:
    first = flags[start]
    left = ITEM if first & ITEM else flags[start - 1]
    right = ITEM if end == len(flags) or flags[end] & ITEM else flags[end]
    if _is_hyphenated(flags, start, end) and not (
        own & TOOL
        and (before(flags, marks, start, DASH, NAMED_TOOL) or after(flags, marks, end, DASH, NAMED_TOOL))
    ):
        return False
    opens = first & (ITEM | PAUSE) != 0 or left & (MARK | SEPARATOR) != 0
    closes = right == ITEM or right & (MARK | SEPARATOR | PAUSE) != 0
    led = before(flags, marks, start, SKIP | FILLER | COLON, KNOWS | DESCRIBES | REQUIRES | PREFERS)
    followed = after(flags, marks, end, SKIP, FOLLOWS | PREFERS_AFTER)
    like = NAMED_TOOL if own & TOOL else NAMED
    listed = (
        left & (SEPARATOR | MARK) != 0 and before(flags, marks, start, SEPARATOR | SKIP | FILLER, like)
    ) or (right & (SEPARATOR | MARK) != 0 and after(flags, marks, end, SEPARATOR | SKIP | FILLER, like))
    is_span = first & SPAN_START and flags[end - 1] & SPAN_END  # The recogniser marked just this.
    if own & SOFT and first & DUTIES and flags[end - 1] & VERB and not (led or followed):
        return False  # Among duties, `planificación` is something to do.
    if is_span and not first & (HEADING | FUNCTION) and (closes or (own & CAPITALISED and first & CAPITAL)):
        return True
    if not own & CAPITALISED:
        if first & HEADING:
            return False
        if followed and not right & GRAMMAR:
            return opens or led or left & (FUNCTION | FILLER) != 0
        if led or (listed and opens):
            return closes or followed or right & FUNCTION != 0
        return opens and closes and first & (IN_ASKED | LISTED) != 0
    if not first & (UPPER if own & ACRONYM else CAPITAL):
        if own & WORDLIKE and first & IN_ASKED and opens and closes:
            return True
        return (
            not first & FUNCTION
            and (closes or followed)
            and (listed or (led and (own & WORDLIKE != 0 or not own & ACRONYM)))
        )
    if first & FUNCTION and (left | right) & UPPER:
        return False
    if (listed and (closes or followed or opens)) or ((led or opens) and followed):
        return True
    # Beside another capital it may be part of some other name, or the text may all be in capitals.
    alone = (opens or not left & CAPITAL or left & GRAMMAR or marks[start - 1] & ANY_CUE) and (
        closes or right & GRAMMAR or not right & CAPITAL
    )
    if led:
        return bool(alone)
    if before(flags, marks, start, 0, USES):
        return bool(alone) and (closes or first & IN_ASKED != 0) and not left & UPPER
    return bool(alone) and (opens and closes and (first & (IN_ASKED | LISTED) != 0 or left == right == ITEM))


@kernel(**NO_ALLOCATION)
def _is_hyphenated(flags: Flags, start: int, end: int) -> bool:
    """Whether it is part of a word such as `go-to` or `C-level`."""
    joined = DASH | GLUED
    if flags[start] & (GLUED | ITEM) == GLUED and flags[start - 1] & (joined | ITEM) == joined:
        return True
    return end + 1 < len(flags) and flags[end] & (joined | ITEM) == joined and flags[end + 1] & GLUED != 0
