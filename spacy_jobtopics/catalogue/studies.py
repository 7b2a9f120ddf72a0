"""Where an ad speaks of studies, since only there is `marketing` a major."""

from ..compiled import NO_ALLOCATION, kernel
from .context import Flags, after, before, is_others
from .cues import (
    ANY_CUE,
    KNOWS,
    LEVEL,
    NAMED_MAJOR,
    NAMED_SKILL,
    OTHERS,
    SEEKS,
    STUDIED,
    STUDY,
    STUDY_AFTER,
    TRAINED,
    TRAINING,
    USES,
)
from .pieces import (
    COLON,
    FILLER,
    FIRST,
    FUNCTION,
    GRAMMAR,
    HEADING,
    IN_MAJOR,
    ITEM,
    MARK,
    PAUSE,
    SEPARATOR,
    SKIP,
    VAGUE,
)

STUDY_REACH = 2  # Other content words between a word for a degree and a major.
ITEM_REACH = 30  # Pieces.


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
def is_studied(flags: Flags, marks: Flags, start: int, end: int, head_last: bool) -> bool:
    """Whether a major's name stands for one: near a word for studies, or where the recogniser says so."""
    if marks[start] & marks[end - 1] & (LEVEL | TRAINING | STUDY) and not _is_listed_field(
        flags, marks, start, end
    ):
        return False
    # In `special education teacher` it only modifies the next word.
    goes_on = end < len(flags) and not (
        flags[end] & (GRAMMAR | ITEM | PAUSE) or marks[end] & (ANY_CUE | NAMED_MAJOR)
    )
    if head_last and goes_on and not flags[end] & VAGUE:
        return False
    if (marks[start] | marks[end - 1]) & (STUDIED | TRAINED):
        return True
    if not flags[start] & flags[end - 1] & IN_MAJOR or is_others(flags, marks, start, end):
        return False
    is_skill_too = marks[start] & marks[end - 1] & NAMED_SKILL != 0
    return not (head_last and (goes_on or is_skill_too)) or _mentions_studies(flags, marks, start)


@kernel(**NO_ALLOCATION)
def _mentions_studies(flags: Flags, marks: Flags, place: int) -> bool:
    """Whether a word for studies stands anywhere in this piece's item."""
    first = place
    while first > place - ITEM_REACH and not flags[first] & ITEM:
        first -= 1
    for other in range(first, min(place + ITEM_REACH, len(flags))):
        if other > place and flags[other] & ITEM:
            break
        if marks[other] & (STUDY | STUDY_AFTER):
            return True
    return False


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
