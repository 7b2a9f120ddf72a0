"""What each token is to an n-gram: one of its words, a tie between two, or the end of it."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..compiled import kernel
from ..lang import rules
from ..terms.words import BREAK, HYPHEN, POSSESSIVE, SPACE, TOUCH
from ..text.words import fold, plain, stop_words, word_key

# A token's description is its three `Words.hashes`, and then these.
IS_STOP, KIND, WIDTH = 3, 4, 5
# Up to BULLETED, a kind is a word. SLASH and CLOSE matter only as in `técnico/a` and `técnico(a)`.
WORD, TITLE, NUMBER, BULLETED, DASH, GENITIVE, SLASH, CLOSE, OTHER = range(9)
_KIND_BITS, _OPEN_MARK, _ENDING = 15, 16, 32  # Flags beside the kind: `técnico(a`, and `a`.
_KINDS = {
    **dict.fromkeys("-‐‑", DASH),
    **dict.fromkeys(("'s", "’s", "'S", "’S"), GENITIVE),
    "/": SLASH,
    ")": CLOSE,
}
_BULLET = re.compile(r"(?:[^\w.'’<\[]{1,3}|\d{1,2}\.-)(?=[^\W\d])")
# Addresses and phone numbers, for pipelines that tag no noise, and the placeholders of masked text.
_PRIVATE = re.compile(r"@|://|^(?i:www)\.|\d(?:[-.]?\d){6}|^[<\[].*[>\]]$")


def spell(text: str, lang: str) -> tuple[str, int]:
    """A token as terms write it, which is empty unless it is a word, and its kind."""
    kind = TITLE if text.istitle() else WORD
    text = unicodedata.normalize("NFC", text)
    if text.isalpha() or (text == "&" and rules(lang, "words").AND):
        return text, kind
    if text in _KINDS or not any(map(str.isalnum, text)) or _PRIVATE.search(text):
        return "", _KINDS.get(text, OTHER)
    if bullet := _BULLET.match(text):
        kind, text = BULLETED, text[bullet.end() :]
    elif text.isdigit() and len(text) > 1:
        kind = NUMBER
    # A tokenizer has split off the closing bracket.
    if "(" in text and not plain(f"{text})", lang).endswith(")"):
        return f"{text})", kind | _OPEN_MARK
    return text, kind


@cache
def describer(lang: str) -> Callable[[str], tuple[int, ...]]:
    words, stops = rules(lang, "words"), stop_words(lang)
    endings = words.SPLIT_ENDINGS.split()

    def describe(token: str) -> tuple[int, ...]:
        text, kind = spell(token, lang)
        if not text:
            return 0, 0, 0, False, kind if endings or kind != CLOSE else OTHER
        folded = fold(plain(words.AND if text == "&" else text, lang))
        kind |= _ENDING if token.lower() in endings else 0
        return (
            hash_string(text),
            hash_string(folded),
            hash_string(word_key(folded, lang)),
            folded in stops,
            kind,
        )

    return describe


@kernel()
def find_ties(
    described: NDArray[np.uint64],
    forms: NDArray[np.int64],
    breaks: NDArray[np.bool_],
    touches: NDArray[np.bool_],
    left_out: NDArray[np.bool_],
) -> tuple[NDArray[np.int64], NDArray[np.uint8]]:
    """Which tokens are words, and what ties each word to the one before. `forms` are rows of `described`."""
    kept, ties, size = np.empty(len(forms), np.int64), np.empty(len(forms), np.uint8), 0
    before = earlier = OTHER  # The last two tokens' kinds, with their flags.
    after_word = after_two = False  # Whether each could be a word.
    for token in range(len(forms)):
        flags = int(np.int64(described[forms[token], KIND]))
        kind, mark = flags & _KIND_BITS, before & _KIND_BITS
        is_word = is_kept = kind <= BULLETED and not left_out[token]
        tie = BREAK if token and not after_word else TOUCH if touches[token] else SPACE
        if after_two and touches[token - 1]:
            is_tied = size > 0 and kept[size - 1] == token - 2 and not breaks[token - 1]
            # In `caja-Atención` the dash is the bullet of an item whose line break was lost.
            is_bullet = earlier & _KIND_BITS == WORD and kind == TITLE
            if mark == DASH and is_tied and touches[token] and not is_bullet:
                tie = HYPHEN
            elif mark == GENITIVE and is_tied:
                tie = POSSESSIVE
            # A phrase goes on over what spaCy's own tokenizer splits off `técnico(a)` and `técnico/a`.
            elif mark == CLOSE and earlier & _OPEN_MARK:
                tie = SPACE
            elif mark == SLASH and touches[token] and flags & _ENDING:
                is_kept = False
        # Two numbers are the groups of a phone number.
        if breaks[token] or kind == BULLETED or kind == mark == NUMBER:
            tie = BREAK
        if is_kept:
            kept[size], ties[size] = token, tie
            size += 1
        earlier, before, after_two, after_word = before, flags, after_word, is_word
    return kept[:size], ties[:size]
