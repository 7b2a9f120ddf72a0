"""Every place where a wording stands in a text: whole, with words between its own, or in a coordination."""

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from . import wordings
from .index import Trie
from .pieces import (
    AND,
    CAPITAL,
    COMMA,
    DASH,
    DERIVED,
    DETERMINER,
    FEMININE,
    FILLER,
    FIRST,
    FUNCTION,
    GLUED,
    GRAMMAR,
    ITEM,
    MARK,
    PAUSE,
    PLURAL,
    SEPARATOR,
    SKIP,
    VAGUE,
    VERB,
    Text,
)
from .wordings import BLOCKS, BY_ROOT, CUE, JOINED, MAJOR, RIGID, SINGULAR, SOFT

# The columns of a table of matches. Bit `n` of WORDS is set if piece `START + n` is one of the name's.
START, END, WORDS, CONCEPT, FLAGS = range(5)
# What a match passed over. These are added to its wording's flags.
GAP = 1 << 24  # `manage [several] projects`
SHARED_END = 1 << 25  # `install [and repair] boilers`
SHARED_START = 1 << 26  # `comunicación [oral y] escrita`
NO_VERBS = 1 << 27  # The first parts that share an end are not all verbs.
DROPPED = 1 << 28
STRETCHED = GAP | SHARED_END | SHARED_START

WINDOW = 24  # Pieces that one match may reach over.
MAX_SKIPPED = 6
MAX_MODIFIERS = 2
MAX_CONJUNCT = 3  # Content words.
MAX_CONJUNCTS = 4
MAX_STATES = 64  # From one start: a bound for hostile text.

Matches = NDArray[np.int64]


@kernel()
def find_matches(text: Text, trie: Trie, head_last: bool) -> Matches:
    """All matches in order of their start, overlaps included."""
    # A state is a node, the place of the last word read, the words read, and what was passed over.
    states = np.empty((MAX_STATES, 4), np.int64)
    matches = np.empty((len(text.keys) + MAX_STATES, 5), np.int64)
    count = _fill(text, trie, head_last, states, matches)
    if count > len(matches):
        matches = np.empty((count, 5), np.int64)
        _fill(text, trie, head_last, states, matches)
    return matches[:count]


@kernel(**NO_ALLOCATION)
def _fill(text: Text, trie: Trie, head_last: bool, states: NDArray[np.int64], matches: Matches) -> int:
    """Write the matches that there is room for, and count them all.

    Growing the table here would make numba count references at every word, which is five times slower.
    """
    keys, roots, flags = text
    first_edges, first_entries, count = trie.first_edges, trie.first_entries, 0
    for start in range(len(keys)):
        size = 0
        for node in (keys[start], roots[start]):
            if first_edges[node] < first_edges[node + 1] or first_entries[node] < first_entries[node + 1]:
                size = _push(states, size, node, start, 1, 0)
        done = 0
        while done < size:
            node, last, words, passed = states[done, 0], states[done, 1], states[done, 2], states[done, 3]
            done += 1
            for entry in range(first_entries[node], first_entries[node + 1]):
                if not _fits(flags, start, last, trie.flags[entry], passed, head_last):
                    continue
                if count < len(matches):
                    matches[count, START], matches[count, END], matches[count, WORDS] = start, last + 1, words
                    matches[count, CONCEPT] = trie.concepts[entry]
                    matches[count, FLAGS] = trie.flags[entry] | passed
                count += 1
            if first_edges[node] < first_edges[node + 1]:
                size = _extend(text, trie, states, size, done - 1, start, head_last)
    return count


@kernel(**NO_ALLOCATION)
def _push(states: NDArray[np.int64], size: int, node: int, last: int, words: int, passed: int) -> int:
    if size == MAX_STATES:
        return size
    states[size, 0], states[size, 1], states[size, 2], states[size, 3] = node, last, words, passed
    return size + 1


@kernel(**NO_ALLOCATION)
def _extend(
    text: Text, trie: Trie, states: NDArray[np.int64], size: int, state: int, start: int, head_last: bool
) -> int:
    """Push the states that can follow one."""
    flags, last, passed = text.flags, states[state, 1], states[state, 3]
    end = min(start + WINDOW, len(flags))
    after_verb = last == start and flags[start] & VERB != 0
    size = _read_on(text, trie, states, size, state, start, last + 1, passed, after_verb, head_last)
    if flags[last] & SEPARATOR:
        return size
    # Other first parts may come before the part that they share.
    place, joined = last + 1, False
    for _ in range(0 if passed & SHARED_END or flags[last] & GRAMMAR else MAX_CONJUNCTS):
        if place >= end or not flags[place] & SEPARATOR:
            break
        while place < end and flags[place] & (SEPARATOR | ITEM) in (AND, COMMA):
            joined = joined or flags[place] & AND != 0
            place += 1
        if place >= end or flags[place] & (GRAMMAR | ITEM):
            break
        verbs = after_verb and flags[place] & VERB != 0
        place += 1
        shared = passed | SHARED_END | (0 if verbs else NO_VERBS)
        if verbs or (joined and head_last):
            size = _read_on(text, trie, states, size, state, start, place, shared, verbs, head_last)
        if head_last and not verbs and place < end and flags[place] & (DASH | GLUED) == DASH | GLUED:
            place += 1  # `problem-solving`
        if head_last and not verbs and place < end and not flags[place] & (GRAMMAR | ITEM):
            place += 1  # `organisational and problem solving skills`
            if joined:
                size = _read_on(text, trie, states, size, state, start, place, shared, verbs, head_last)
    # Other last parts may come after the part that they share.
    place, most = last + 1, (MAX_CONJUNCT if not head_last else 2 if after_verb else 1)
    for _ in range(0 if passed & (SHARED_START | GAP) else MAX_CONJUNCTS):
        content = 0
        while place < end and not flags[place] & ITEM and content <= most:
            if flags[place] & GRAMMAR and not flags[place] & SKIP:
                break
            content += not flags[place] & GRAMMAR
            place += 1
        if not 0 < content <= most or place >= end or flags[place] & (SEPARATOR | ITEM) not in (AND, COMMA):
            break
        while place < end and flags[place] & (SEPARATOR | ITEM) in (AND, COMMA):
            place += 1
        after_verb = place == start + 1  # Never, but a constant would make numba compile a copy.
        size = _read_on(
            text, trie, states, size, state, start, place, passed | SHARED_START, after_verb, head_last
        )
    return size


@kernel(**NO_ALLOCATION)
def _read_on(
    text: Text,
    trie: Trie,
    states: NDArray[np.int64],
    size: int,
    state: int,
    start: int,
    first: int,
    passed: int,
    after_verb: bool,
    head_last: bool,
) -> int:
    """Push a state for each word from `first` on that continues a wording, past what can be skipped."""
    keys, _, flags = text
    node, words, modifiers = states[state, 0], states[state, 2], 0
    end = min(first + MAX_SKIPPED + 1, start + WINDOW, len(keys))
    for place in range(first, end):
        this = flags[place]
        # A tokenizer may have taken `JavaScript` for two glued sentences.
        if this & ITEM and (
            this & FIRST or not this & GLUED or flags[place - 1] & MARK or place != start + 1
        ):
            break
        target = _follow(trie, node, keys[place])
        if target:
            size = _push(states, size, target, place, words | 1 << (place - start), passed)
        after_verb = after_verb or (head_last and this & DETERMINER != 0)  # `as part of a [small sales] team`
        if this & SKIP or (this & flags[place - 1] & SEPARATOR) or (this & AND and flags[place - 1] & COMMA):
            if modifiers and head_last and not this & MARK:
                break
            continue
        if not this & FILLER:
            # The verb's object may have any modifiers before it, or its noun an adjective after it.
            is_adjective = place == first and place + 1 < end and flags[place + 1] & SKIP != 0
            modifiers += 1
            if not after_verb or this & GRAMMAR or modifiers > MAX_MODIFIERS:
                break
            if not (head_last or (is_adjective and flags[start] & DERIVED)):
                break
        passed |= GAP
    return size


@kernel(**NO_ALLOCATION)
def _follow(trie: Trie, node: int, word: int) -> int:
    """The node that a word leads to, or 0."""
    low, end = trie.first_edges[node], trie.first_edges[node + 1]
    high = end if word else low
    while low < high:
        middle = (low + high) // 2
        if trie.words[middle] < word:
            low = middle + 1
        else:
            high = middle
    return trie.targets[low] if low < end and trie.words[low] == word else 0


@kernel(**NO_ALLOCATION)
def _fits(
    flags: NDArray[np.int64], start: int, last: int, wording: int, passed: int, head_last: bool
) -> bool:
    """Whether a wording may be read in the way that it was."""
    if wording & (SINGULAR if flags[last] & PLURAL else wordings.PLURAL):
        return False
    if wording & (wordings.MASCULINE if flags[last] & FEMININE else wordings.FEMININE):
        return False
    if wording & wordings.SOLID and (flags[start] & MARK or not flags[start + 1] & flags[last] & GLUED):
        return False
    if wording & (CUE | BLOCKS):
        return not passed & (SHARED_END | SHARED_START) and not (passed and wording & BLOCKS)
    following = flags[last + 1] if last + 1 < len(flags) else ITEM
    if wording & RIGID and passed and (passed != SHARED_START or not flags[last] & CAPITAL):
        return False
    if (wording & BY_ROOT or (passed & GAP and flags[start] & VERB)) and start < last:
        # `the design team` and `management team` hold no verb, but `the design of` and `manage a team` do.
        is_noun = flags[start] & DERIVED or (
            start and flags[start - 1] & DETERMINER and not flags[start] & ITEM
        )
        is_noun = is_noun or (
            start and flags[start] & GLUED and flags[start - 1] & (DASH | GLUED) == DASH | GLUED
        )
        if is_noun and not flags[start + 1] & (FUNCTION | SEPARATOR) and (head_last or not passed & GAP):
            return False
    if wording & BY_ROOT and (passed & NO_VERBS or (start == last and flags[start] & DERIVED)):
        return False
    goes_on = not following & (GRAMMAR | ITEM | PAUSE | FILLER)
    # The last of several parts is whole, and no act with an object of its own.
    is_part = (goes_on and head_last) or (flags[last] & VERB and following & (SKIP | MARK | ITEM) == SKIP)
    if passed & SHARED_START and (head_last if wording & MAJOR else is_part):
        return False
    # The verb's object is the word after: `deal with customer data`.
    is_doubtful = passed & GAP or (
        wording & wordings.ENDS_PLURAL and not flags[last] & PLURAL and start < last
    )
    return not (head_last and goes_on and is_doubtful and flags[start] & VERB and not following & VAGUE)


@kernel(**NO_ALLOCATION)
def keep_longest(matches: Matches, cues: bool) -> None:
    """Drop the cues, or else the names, whose words are all part of a longer or plainer one."""
    first = 0
    for this in range(len(matches)):
        own = matches[this, FLAGS]
        if own & (DROPPED | BLOCKS) or (own & CUE != 0) != cues:
            continue
        while matches[first, START] + WINDOW <= matches[this, START]:
            first += 1
        for other in range(first, len(matches)):
            shift = matches[this, START] - matches[other, START]
            if shift < 0:
                break
            theirs, words = matches[other, FLAGS], matches[this, WORDS] << shift
            if (
                other == this
                or theirs & DROPPED
                or (theirs & CUE != 0) != cues
                or words & ~matches[other, WORDS]
            ):
                continue
            # `creative problem solver` and `train and supervise staff` each ask for two things.
            is_both = theirs & own & SOFT or (
                theirs & (SOFT | JOINED) and matches[this, WORDS] > 1 and not own & MAJOR
            )
            if theirs & BLOCKS:
                beaten = matches[other, CONCEPT] == matches[this, CONCEPT]
            elif is_both and matches[other, CONCEPT] != matches[this, CONCEPT]:
                beaten = False
            elif (theirs ^ own) & MAJOR and (words == matches[other, WORDS] or theirs & STRETCHED):
                beaten = False  # The context has let both stand.
            else:
                beaten = words != matches[other, WORDS] or theirs & BY_ROOT <= own & BY_ROOT
            if beaten:
                matches[this, FLAGS] |= DROPPED
                break


@kernel()
def drop_straddling(matches: Matches, flags: NDArray[np.int64]) -> None:
    """Drop loose readings that start or end inside a name: `permiso de [conducir B y vehículo] propio`."""
    tied = np.zeros(len(flags) + 1, np.bool_)  # Whether a piece and the one before are in one plain name.
    opens = np.zeros(len(flags), np.bool_)
    for match in range(len(matches)):
        if not matches[match, FLAGS] & (CUE | BLOCKS | DROPPED | STRETCHED | BY_ROOT):
            opens[matches[match, START]] = True
            tied[matches[match, START] + 1 : matches[match, END]] = True
    for match in range(len(matches)):
        own, start, end = matches[match, FLAGS], matches[match, START], matches[match, END]
        starts_inside = (
            tied[start] and not opens[start] and own & (GAP | BY_ROOT | SHARED_START) and flags[start] & VERB
        )
        if not own & (CUE | MAJOR) and (starts_inside or (tied[end] and own & (STRETCHED | BY_ROOT))):
            matches[match, FLAGS] |= DROPPED
