"""Text as arrays of word hashes, blind to case, accents, punctuation and numbers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ..compiled import kernel
from ..offsets import offsets_of
from ..text.words import fold

# What stands between a word and the one before it. `CAPITAL` is for a capital followed by a small letter.
SENTENCE, COLON, LINE, PARAGRAPH, BULLET, CAPITAL = 1, 2, 4, 8, 16, 32
_DIGIT = 1
_FOLDED = 0x3040  # Every character past this, up to the private ones, counts as a letter.


class Words(NamedTuple):
    """One entry for each word without a digit. Text `i` has those from `offsets[i]` to `offsets[i + 1]`."""

    hashes: np.ndarray  # uint32
    starts: np.ndarray  # Characters, within the word's own text.
    ends: np.ndarray
    marks: np.ndarray  # uint8 flags
    offsets: np.ndarray


def split_words(texts: Sequence[str]) -> Words:
    characters = np.frombuffer("\n".join([*texts, ""]).encode("utf-32-le", "replace"), np.uint32)
    limits = offsets_of([len(text) + 1 for text in texts])
    size = len(characters) // 2 + 1
    hashes, marks = np.empty(size, np.uint32), np.empty(size, np.uint8)
    starts, ends = np.empty((2, size), np.int32)
    offsets = np.zeros_like(limits)
    _split(characters, limits, _letters(), hashes, starts, ends, marks, offsets)
    count = offsets[-1]
    return Words(hashes[:count], starts[:count], ends[:count], marks[:count], offsets)


def without(text: str, ranges: Sequence[tuple[int, int]]) -> str:
    """The text with each range blanked, as a paragraph break of the same length."""
    pieces, position = [], 0
    for start, end in ranges:
        pieces += [text[position:start], "\n\n"[: end - start].rjust(end - start)]
        position = end
    return "".join(pieces) + text[position:]


@cache
def _letters() -> np.ndarray:
    """For each character: its folded letter, `_DIGIT`, or 0 if it parts words."""
    table = np.arange(_FOLDED, dtype=np.uint32)
    table[0x2000:] = 0
    for code in range(0x530):
        character = chr(code)
        table[code] = ord(fold(character)[0]) if character.isalpha() else character.isdecimal() * _DIGIT
    return table


@kernel()
def _split(
    characters: np.ndarray,
    limits: np.ndarray,
    letters: np.ndarray,
    hashes: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    marks: np.ndarray,
    offsets: np.ndarray,
) -> None:
    count = 0
    for text in range(len(limits) - 1):
        mark, start, state, numeric, before = PARAGRAPH | LINE | SENTENCE, -1, 0, False, 10
        for position in range(limits[text], limits[text + 1]):
            character = int(characters[position])
            letter = int(letters[character]) if character < _FOLDED else character * (character < 0xE000)
            if letter:
                if start < 0:
                    start, state, numeric = position, 0x811C9DC5, False
                    # A dot before a small letter or a digit is inside an address or an amount.
                    if before == 46 and (97 <= character <= 122 or letter == _DIGIT) and not mark & LINE:
                        mark &= ~SENTENCE
                    if 65 <= character <= 90 and characters[position + 1] >= 97:
                        mark |= CAPITAL
                state = ((state ^ letter) * 0x01000193) & 0xFFFFFFFF
                numeric |= letter == _DIGIT
            else:
                word = start >= 0
                if word and not numeric:
                    hashes[count] = ((state ^ (state >> 15)) * 0x2C1B3C6D) & 0xFFFFFFFF
                    starts[count], ends[count] = start - limits[text], position - limits[text]
                    marks[count], mark = mark, 0
                    count += 1
                start = -1
                if character == 10:
                    mark |= SENTENCE | LINE | (PARAGRAPH if before == 10 else 0)
                elif character == 46 or character == 33 or character == 63:  # . ! ?
                    mark |= SENTENCE
                elif character == 58 and not 48 <= before <= 57:
                    mark |= COLON
                elif character == 0x2022 or 0x25A0 <= character < 0x27C0:  # Dots, squares and ticks.
                    mark |= SENTENCE | BULLET
                elif (character == 45 or character == 42 or character == 0xB7) and not word:
                    mark |= SENTENCE | BULLET  # - * · unless they join two words
            before = character
        offsets[text + 1] = count
