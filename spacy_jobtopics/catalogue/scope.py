"""Whether each part of an ad asks, prefers, denies, offers or describes the employer."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from .context import Flags
from .cues import (
    ADDRESSES,
    ANY_CUE,
    CUE_END,
    EMPLOYER,
    KNOWS,
    NAMED,
    NEGATES,
    NEGATES_AFTER,
    OFFERS,
    OFFERS_AFTER,
    OPENING,
    PREFERS,
    PREFERS_AFTER,
    REQUIRES,
    REQUIRES_AFTER,
    SEEKS,
    SELF,
    TURNS,
    WITHOUT,
)
from .pieces import (
    AND,
    CLOSE,
    COLON,
    COMMA,
    FILLER,
    FIRST,
    FUNCTION,
    GLUED,
    GRAMMAR,
    HEADING,
    ITEM,
    LINE,
    LISTED,
    MARK,
    OPEN,
    PAUSE,
    SEPARATOR,
    SIGNAL,
    SKIP,
    VAGUE,
)

ASKED, PREFERRED, NEGATED, OFFERED, ABOUT_EMPLOYER, OWN_WORK = range(6)
NO_CUE = -1
MAX_TITLE_WORDS = 2  # Beside its cue, in a line that is a heading without a colon.
_BACKWARD = NEGATES_AFTER | PREFERS_AFTER | OFFERS_AFTER
_FORWARD = NEGATES | PREFERS | OFFERS
_SCOPING = _BACKWARD | _FORWARD | EMPLOYER | SELF | REQUIRES | SEEKS | ADDRESSES | TURNS | WITHOUT


@kernel()
def find_scopes(flags: Flags, marks: Flags) -> NDArray[np.int8]:
    """One of the scopes for each piece. A heading sets its section's, and a cue the rest of its item's."""
    scopes = np.zeros(len(flags), np.int8)
    section, start, in_list = ASKED, 0, False
    while start < len(flags):
        end = start + 1
        while end < len(flags) and not flags[end] & ITEM:
            end += 1
        # The marks that close `**Benefits**` start no item.
        last = end
        while (
            flags[start] & MARK and last < len(flags) and flags[last] & (MARK | GLUED | LINE) == MARK | GLUED
        ):
            last += 1
        end = last if last == len(flags) or flags[last] & LINE else end
        if flags[start] & LINE:
            # A list ends with its bullets.
            section = ASKED if flags[start] & FIRST or (in_list and not flags[start] & MARK) else section
            in_list = flags[start] & MARK != 0
        earlier, section = section, _read_item(flags, marks, scopes, start, end, section)
        in_list = in_list and section == earlier  # The mark before a heading is no bullet.
        start = end
    return scopes


@kernel(**NO_ALLOCATION)
def _read_item(
    flags: Flags, marks: Flags, scopes: NDArray[np.int8], start: int, end: int, section: int
) -> int:
    """Fill in an item's scopes, and give the section's after it."""
    is_heading = flags[end - 1] & (HEADING | COLON) != 0
    scope, said, clause, words, signal = section, NO_CUE, start, 0, False
    outer, denied_until, in_name = NO_CUE, start, True
    for place in range(start, end):
        this, cue = flags[place], marks[place]
        signal = signal or this & SIGNAL != 0
        if this & OPEN:
            outer = scope
        elif this & CLOSE and outer != NO_CUE:
            scope, outer = outer, NO_CUE
        elif this & PAUSE and scope == PREFERRED and not flags[place - 1] & COLON:
            scope = section
        if cue & KNOWS and not words and said == NO_CUE and scope >= OFFERED:
            scope = section = ASKED
        scopes[place] = NEGATED if place < denied_until else scope
        words += not (this & GRAMMAR or cue & ANY_CUE)
        # Whether all of the cue so far lies in a name.
        in_name = cue & NAMED != 0 and (
            in_name or marks[place - 1] & CUE_END != 0 or not marks[place - 1] & ANY_CUE
        )
        if not (cue & CUE_END and cue & _SCOPING) or (cue & OPENING and place > start):
            continue
        # `benefits` in `benefits administration` offers nothing.
        if in_name and cue & (OFFERS | OFFERS_AFTER | EMPLOYER | WITHOUT | NEGATES):
            words += 1
            continue
        if cue & _BACKWARD and not (cue & _FORWARD and _looks_ahead(flags, marks, clause, place, end)):
            meant = NEGATED if cue & NEGATES_AFTER else PREFERRED if cue & PREFERS_AFTER else OFFERED
            if not words and start and flags[start - 1] & COLON and not is_heading:
                _reach_back(flags, marks, scopes, 0, start - 1, meant)  # `Inglés: valorable`
            else:
                _reach_back(flags, marks, scopes, clause, place, meant)
                said = meant if not words or place + 1 == end or flags[place + 1] & COLON else said
        elif cue & WITHOUT and _is_answer(flags, start, end):
            _reach_back(flags, marks, scopes, 0, start - 1, NEGATED)  # `Is a licence needed? No.`
        elif cue & (NEGATES | WITHOUT):
            denied_until = _denied(flags, marks, place + 1, end, cue & NEGATES != 0)
            said = NEGATED if cue & NEGATES and place + 2 == end and not words else said
        elif cue & PREFERS:
            scope = said = PREFERRED if scope < OFFERED or not words else scope
        elif cue & OFFERS:
            scope = said = OFFERED
        elif cue & EMPLOYER:
            if not (this & LISTED and words):
                scope = said = ABOUT_EMPLOYER
        elif cue & SELF:
            scope = OWN_WORK if scope == ASKED else scope
        elif cue & REQUIRES:
            closes = place + 1 == end or flags[place + 1] & (MARK | FUNCTION) != 0
            if cue & REQUIRES_AFTER and closes and scope >= OFFERED:
                _reach_back(flags, marks, scopes, clause, place, ASKED)
            scope = said = ASKED
            section = ASKED if section != PREFERRED or not words else section
        elif (cue & SEEKS and scope >= OFFERED) or (cue & ADDRESSES and scope >= ABOUT_EMPLOYER):
            scope = said = ASKED
            section = ASKED if section == ABOUT_EMPLOYER or (cue & SEEKS and section == OFFERED) else section
        elif cue & TURNS and scope == PREFERRED:
            scope = section
        clause = place + 1 if cue & _SCOPING != ADDRESSES else clause
    # Marks on both sides make a heading: `**Benefits**`, `¿Quiénes somos?`.
    is_wrapped = flags[start] & (MARK | SKIP) == MARK == flags[end - 1] & (MARK | SKIP | SEPARATOR | CLOSE)
    is_bullet = flags[start] & MARK and not (is_wrapped and start + 1 < end and flags[start + 1] & GLUED)
    is_line = flags[start] & LINE and not is_bullet and (end == len(flags) or flags[end] & LINE)
    is_sentence = flags[end - 1] & (MARK | SKIP) == MARK | SKIP and words > 0
    if said != NO_CUE and (
        is_heading or (is_line and not is_sentence and words <= (MAX_TITLE_WORDS if said > NEGATED else 0))
    ):
        return said
    is_heading = is_heading or (is_line and flags[start] & MARK != 0)
    return ASKED if is_heading and (signal or is_line or section != OFFERED) else section


@kernel(**NO_ALLOCATION)
def _looks_ahead(flags: Flags, marks: Flags, clause: int, place: int, end: int) -> bool:
    """Whether a cue that can face either way, and ends at `place`, speaks of what follows."""
    if place + 1 == end or (flags[place + 1] & (MARK | SEPARATOR | PAUSE) and not flags[place + 1] & COLON):
        return False
    first = place
    while first > clause and marks[first - 1] & _FORWARD and not marks[first - 1] & CUE_END:
        first -= 1
    opens = first == clause or flags[first - 1] & (MARK | SEPARATOR) != 0
    return opens or not flags[place + 1] & FUNCTION or flags[place + 1] & SKIP != 0


@kernel(**NO_ALLOCATION)
def _reach_back(
    flags: Flags, marks: Flags, scopes: NDArray[np.int8], clause: int, last: int, scope: int
) -> None:
    """Give a scope to the list that ends at `last`. A comma is part of a list only before its `and`."""
    content, joined, depth = False, False, 0
    for place in range(last, clause - 1, -1):
        this = flags[place]
        depth += 1 if this & CLOSE else -1 if this & OPEN else 0
        parts = (this & COMMA and not joined) or (
            this & MARK and not this & (SEPARATOR | SKIP | CLOSE | COLON)
        )
        if content and depth <= 0 and (parts or (this & OPEN and depth < 0)):
            break
        depth = max(depth, 0)
        joined = joined or (content and this & AND != 0)
        content = content or not (this & GRAMMAR or marks[place] & (_BACKWARD | REQUIRES_AFTER))
        if scopes[place] != NEGATED:
            scopes[place] = scope
        if this & ITEM or (this & PAUSE and content):
            break


@kernel(**NO_ALLOCATION)
def _denied(flags: Flags, marks: Flags, start: int, end: int, reaches: bool) -> int:
    """Where a denial ends: after the first name or phrase, and those listed with it."""
    named, place = False, start
    while place < end:
        this, cue = flags[place], marks[place]
        if cue & (_SCOPING & ~WITHOUT) and not cue & (NAMED | OPENING):
            break
        if this & SEPARATOR:
            following = place + 1
            while following < end and flags[following] & (SEPARATOR | SKIP):
                following += 1
            if not named or following == end or not marks[following] & NAMED:
                break
        elif cue & NAMED:
            named = True
        elif (this & (MARK | PAUSE) and not this & SKIP) or not (
            this & (SKIP | FILLER) or (reaches and (cue & KNOWS or not named))
        ):
            break
        elif not this & (GRAMMAR | VAGUE) and not cue & ANY_CUE:
            named = True
        place += 1
    return place


@kernel(**NO_ALLOCATION)
def _is_answer(flags: Flags, start: int, end: int) -> bool:
    """Whether an item is one word, after a question or a field's name."""
    is_one_word = end == start + 1 or (end == start + 2 and flags[start + 1] & MARK != 0)
    return is_one_word and not flags[start] & FIRST and flags[start - 1] & (MARK | SKIP) == MARK
