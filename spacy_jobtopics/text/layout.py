"""Recovers lines, list items, sentences and sections from tokens, with or without line breaks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from .lexicon import (
    ABBREVIATION,
    BLANK_LINE,
    BULLET,
    BULLETED,
    CLOSE,
    COLON,
    COMMA,
    CONJUNCTION,
    DASH,
    ELIDED,
    FUNCTION,
    HEADING_LEAD,
    LINK,
    LOWER,
    NEWLINE,
    OPEN,
    OPENER,
    ORDINAL,
    SECTIONS,
    SEMICOLON,
    SLASH,
    STOP,
    TITLE,
    UPPER,
    WORD,
)

# What comes before a token. From SENTENCE up it starts an item, which no span or n-gram crosses.
NONE, HINT, SENTENCE, ITEM, LINE, START = range(6)
# What a token is for.
BODY, MARKER, HEADING = range(3)

MAX_HEADING = 7  # tokens
MAX_ITEM = 400  # Text with no structure at all is cut here, which keeps memory small.
_OTHER = SECTIONS.index("other")
_TIES = LINK | CONJUNCTION | COMMA | OPEN


class Layout(NamedTuple):
    """One value for each token that is not white space."""

    breaks: NDArray[np.int32]
    roles: NDArray[np.int32]
    sections: NDArray[np.int32]  # An index into SECTIONS.
    headings: NDArray[np.int32]  # The signal word of the last heading that names a section, or -1.
    captions: NDArray[np.int32]  # The main word of the last heading of any kind, or -1.


@kernel()
def find_layout(
    flags: NDArray[np.int32], signals: NDArray[np.int32], gaps: NDArray[np.int32], offsets: NDArray[np.int64]
) -> Layout:
    """`flags` and `signals` come from the lexicon, and `offsets` marks off the ads.

    `gaps` has the flags of the white space before each token: 0 where it touches the token before.
    """
    found = np.zeros((5, len(flags)), np.int32)
    breaks, roles, sections, headings, captions = found[0], found[1], found[2], found[3], found[4]
    for ad in range(len(offsets) - 1):
        first, end = offsets[ad], offsets[ad + 1]
        item = body = first  # Where the current item starts, and its text after any bullet.
        dashed = False  # Whether dashes in this line have served as bullets.
        for token in range(first, end):
            level = START
            if token > first:
                level = _break_before(flags, signals, gaps, roles, body, token, end)
                if flags[token] & (DASH | BULLETED) and dashed and level == HINT:
                    level = ITEM
            marker = _marker_length(flags, gaps, token, end) if token >= body else 0
            if (
                marker > 1
                and level < SENTENCE
                and gaps[token]
                and flags[token + 2] & (TITLE | UPPER | OPENER)
            ):
                # A number in mid-line may end its sentence or its bracket, unless the list has begun.
                listing = body > item and flags[item] & ORDINAL
                if flags[token + 1] & BULLET or listing or flags[token - 1] & COLON:
                    level = ITEM
            if token < body or (token == body > item and level < LINE):
                level = NONE
            elif level < SENTENCE and token - item >= MAX_ITEM:
                level = SENTENCE
            breaks[token] = level
            if level >= SENTENCE:
                item = body = token
                dashed = bool(flags[token] & (DASH | BULLETED) or dashed) and level != LINE
            if marker and token == body:
                body = token + marker
                roles[token:body] = MARKER
            closes = token + 1 == end or gaps[token + 1] & NEWLINE
            if token >= body and (flags[token] & COLON or closes or flags[token] & STOP):
                opening = _heading_start(flags, signals, gaps, body, token, breaks[item] >= LINE and closes)
                if opening >= 0:
                    roles[opening : token + 1] = HEADING
                    if opening > body:
                        breaks[opening] = SENTENCE
        section, heading, caption = 0, -1, -1
        for token in range(first, end):
            if roles[token] == HEADING and (breaks[token] >= SENTENCE or roles[token - 1] != HEADING):
                caption = _main_word(flags, signals, roles, breaks, token, end)
                if signals[caption]:
                    section, heading = signals[caption], caption
            sections[token], headings[token], captions[token] = section, heading, caption
    return Layout(breaks, roles, sections, headings, captions)


@kernel(**NO_ALLOCATION)
def _break_before(
    flags: NDArray[np.int32],
    signals: NDArray[np.int32],
    gaps: NDArray[np.int32],
    roles: NDArray[np.int32],
    body: int,
    token: int,
    end: int,
) -> int:
    before, this, gap = flags[token - 1], flags[token], gaps[token]
    if gap & NEWLINE:
        if gap & BLANK_LINE or roles[token - 1] != BODY or not this & WORD or this & BULLETED:
            return LINE
        if _marker_length(flags, gaps, token, end):
            return LINE
        # A line has wrapped if it stops in mid-phrase, or if a capitalised sentence goes on in lower case.
        tied = before & _TIES and not before & TITLE and (token - body > 2 or this & LOWER)
        goes_on = this & LOWER and before & WORD and token - body > 2 and flags[body] & (TITLE | UPPER)
        return NONE if (tied and not (before & COMMA and this & OPENER)) or goes_on else LINE
    if this & BULLET:
        return ITEM
    if this & (DASH | BULLETED):
        if before & (STOP | COLON | SEMICOLON):
            return ITEM
        following = this if this & BULLETED else flags[min(token + 1, end - 1)]
        return HINT if gap and following & (LOWER | TITLE | UPPER) else NONE
    if roles[token - 1] == HEADING:
        return SENTENCE
    if before & STOP:
        shortened = token - body > 1 and flags[token - 2] & (ABBREVIATION | SLASH)
        goes_on = this & LOWER and flags[body] & TITLE and gap
        inner = (shortened or goes_on) and not this & OPENER
        return HINT if inner or this & (STOP | COMMA | CLOSE | COLON | SEMICOLON | SLASH) else SENTENCE
    if before & (WORD | ELIDED) == WORD and this & (TITLE | UPPER) and not gap:
        return SENTENCE  # Two words that the tokenizer found glued together.
    if before & (COLON | SEMICOLON):
        return HINT
    if this & TITLE and before & (LOWER | CLOSE) and not before & (FUNCTION | _TIES):
        return SENTENCE if this & OPENER else HINT
    return NONE


@kernel(**NO_ALLOCATION)
def _marker_length(flags: NDArray[np.int32], gaps: NDArray[np.int32], token: int, end: int) -> int:
    """How many tokens of bullet or list number would start here."""
    if flags[token] & (BULLET | DASH):
        return 1
    numbered = flags[token] & ORDINAL and token + 2 < end and not gaps[token + 1]
    if numbered and flags[token + 1] & (STOP | CLOSE | BULLET | DASH) and not flags[token + 2] & ORDINAL:
        return 2
    return 0


@kernel(**NO_ALLOCATION)
def _heading_start(
    flags: NDArray[np.int32],
    signals: NDArray[np.int32],
    gaps: NDArray[np.int32],
    body: int,
    last: int,
    whole_line: bool,
) -> int:
    """Where the heading that ends at `last` starts, or -1 if none ends there."""
    short = last - body <= MAX_HEADING
    if not flags[last] & COLON:
        # Without a colon, a heading is a signal word and little else, on a line or in a sentence of its own.
        words = named = 0
        for token in range(max(body, last - MAX_HEADING), last + 1):
            named += signals[token] != 0
            words += flags[token] & (WORD | FUNCTION | HEADING_LEAD) == WORD and not signals[token]
        spare = 1 if whole_line and last - body < 2 and signals[body] == 1 else 0
        return body if short and named and words <= spare else -1
    if last == body or (flags[last - 1] & ORDINAL and not gaps[last]):
        return -1
    start = -1
    for token in range(last - 1, max(body, last - MAX_HEADING) - 1, -1):
        led = flags[token] & (HEADING_LEAD | TITLE) == HEADING_LEAD | TITLE
        if flags[token] & (COLON | COMMA | STOP) or (led and start >= 0):
            break
        in_phrase = token > body and flags[token - 1] & (LINK | CONJUNCTION)
        if signals[token] and (not in_phrase or (start < 0 and last - token <= 2)):
            start = token
    if start < 0:
        return body if last - body < MAX_HEADING - 2 else -1
    while start > body:
        linked = start > body + 1 and flags[start - 1] & FUNCTION and flags[start - 2] & HEADING_LEAD
        if not (linked or flags[start - 1] & HEADING_LEAD):
            break
        start -= 1
    # A signal inside a phrase ("con las siguientes funciones:") makes the whole phrase the heading.
    return body if start > body and short and not flags[start] & (TITLE | UPPER) else start


@kernel(**NO_ALLOCATION)
def _main_word(
    flags: NDArray[np.int32],
    signals: NDArray[np.int32],
    roles: NDArray[np.int32],
    breaks: NDArray[np.int32],
    start: int,
    end: int,
) -> int:
    """A heading's most telling word: its signal, or else its first content word."""
    main, rank = start, 0
    for token in range(start, end):
        if roles[token] != HEADING or (token > start and breaks[token] >= SENTENCE):
            break
        content = flags[token] & (WORD | FUNCTION) == WORD
        value = int(content) + (0 if not signals[token] else 2 if signals[token] == _OTHER else 4)
        # Of signals that are function words the last counts: "What you will do".
        if value > rank or value == rank == 4:
            main, rank = token, value
    return main
