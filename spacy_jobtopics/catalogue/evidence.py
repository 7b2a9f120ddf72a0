"""What the words around a match say about it: whether it is meant as a name at all."""

from ..compiled import NO_ALLOCATION, kernel
from .context import REACH, Flags, after, before, is_others, mark
from .cues import (
    ANY_CUE,
    DESCRIBES,
    FOLLOWS,
    GROUP,
    KNOWS,
    NAMED,
    NAMED_DIGITAL,
    NAMED_MAJOR,
    NAMED_TOOL,
    PREFERS,
    PREFERS_AFTER,
    REQUIRES,
    STUDIED,
    USES,
)
from .matching import DROPPED, END, FLAGS, START, Matches
from .pieces import (
    CAPITAL,
    COLON,
    DASH,
    DETERMINER,
    DUTIES,
    FILLER,
    FUNCTION,
    GLUED,
    GRAMMAR,
    HEADING,
    IN_ASKED,
    ITEM,
    LISTED,
    MARK,
    PAUSE,
    SEPARATOR,
    SKIP,
    SPAN_END,
    SPAN_START,
    UPPER,
    VERB,
)
from .studies import is_studied
from .wordings import (
    ACRONYM,
    BLOCKS,
    CAPITALISED,
    CONDITION,
    CUE,
    DIGITAL,
    LETTER,
    MAJOR,
    NEEDS_EVIDENCE,
    SOFT,
    TOOL,
    WORDLIKE,
)


@kernel(**NO_ALLOCATION)
def weigh(flags: Flags, marks: Flags, matches: Matches, head_last: bool) -> None:
    """Drop the matches that their context speaks against, or does not speak for."""
    for match in range(len(matches)):
        start, end, own = matches[match, START], matches[match, END], matches[match, FLAGS]
        if own & (CUE | BLOCKS | DROPPED):
            continue
        if own & WORDLIKE and start + 1 == end and not flags[start] & UPPER:
            matches[match, FLAGS] |= NEEDS_EVIDENCE
        if own & MAJOR:
            stands = is_studied(flags, marks, start, end, head_last)
        elif marks[start] & marks[end - 1] & (STUDIED | NAMED_MAJOR) == STUDIED | NAMED_MAJOR:
            stands = False
        elif own & SOFT:
            stands = not _describes_group(flags, marks, start, end)
        else:
            stands = own & (TOOL | CONDITION) != 0 or not is_others(flags, marks, start, end)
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
def _named(own: int) -> int:
    return NAMED | (NAMED_TOOL if own & TOOL else 0) | (NAMED_DIGITAL if own & DIGITAL else 0)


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
    if own & LETTER:
        is_used = before(flags, marks, start, 0, USES) or before(flags, marks, start, SKIP, KNOWS)
        is_listed = listed and (
            before(flags, marks, start, MARK | SEPARATOR, NAMED_DIGITAL)
            or after(flags, marks, end, MARK | SEPARATOR, NAMED_DIGITAL)
        )
        return first & UPPER != 0 and (
            is_listed or (is_used and (closes or followed)) or (opens and followed and not right & GRAMMAR)
        )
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
        is_trait = own & SOFT != 0 and right & FUNCTION != 0 and not right & SKIP and not first & VERB
        return opens and (closes or is_trait) and first & (IN_ASKED | LISTED) != 0
    if not first & (UPPER if own & ACRONYM else CAPITAL):
        led = led and (followed or not before(flags, marks, start, 0, DESCRIBES))  # Not `able to excel`.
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
