"""What the layout and the features need to know about each distinct word, worked out once."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..lang import rules
from .words import fold, plain, stem, stop_words

(
    SPACE,
    NEWLINE,
    BLANK_LINE,
    BULLET,
    DASH,
    BULLETED,  # A word with its bullet attached, as stock tokenizers leave it.
    ORDINAL,
    STOP,
    COLON,
    COMMA,
    OPEN,
    CLOSE,
    WORD,
    LOWER,
    TITLE,
    UPPER,
    CONJUNCTION,
    LINK,
    FUNCTION,
    ABBREVIATION,
    OPENER,
    HEADING_LEAD,
    SEMICOLON,
    SLASH,
    CONTACT,  # An e-mail address, or the mask of an address or a phone number.
    ELIDED,  # Touches the next word by an apostrophe.
) = (1 << bit for bit in range(26))

SECTIONS = ("none", "tasks", "requirements", "offer", "contact", "other")
FIELDS = (
    "flags",
    "signal",
    "lower",
    "stem",
    "prefix",
    "suffix",
    "suffix1",
    "suffix2",
    "suffix4",
    "shape",
    "kind",
)
LONG_WORD = 12
FORMS_KEPT = 1 << 15
HASH_BITS = 0x7FFFFFFF

_BULLETS = "•·*▪■□●○◦►▶➢➤➔→✓✔☑❖◆♦‣⁃>\uf0b7\uf0a7\uf0d8\uf0fc"
_DASHES = "-–—‒"
_ENUMERATOR = re.compile(r"(?:\d{1,2}|[a-zA-Z])(?:\.?\)|\.-)|\d{1,2}[.º°]?-|\d{1,2}\.")
_ATTACHED = re.compile(rf"(?:[{_DASHES}{_BULLETS}]{{1,3}}|\d{{1,2}}\.-)(?=[^\W\d])")
_CONTACT = re.compile(r"\w@[\w-]{1,63}\.\w|\[(?:EMAIL|PHONE|PERSON)\]")
_DIGITS = str.maketrans("123456789", "0" * 9)
_MARKS = {
    **dict.fromkeys((".", "!", "?", "...", "..", "…"), STOP),
    **dict.fromkeys("([{", OPEN),
    **dict.fromkeys(")]}", CLOSE),
    ":": COLON,
    ",": COMMA,
    ";": SEMICOLON,
    "/": SLASH,
    ".-": BULLET,
}


def hash_text(text: str) -> int:
    """31 bits that are the same in every process and release."""
    return hash_string(text) & HASH_BITS


_hash_class = lru_cache(1024)(hash_text)


def orthography(word: str) -> str:
    """The word's class, after Bikel et al. (1999) and Carreras et al. (2002)."""
    if word.isalpha():
        case = (
            "lower"
            if word.islower()
            else "upper"
            if word.isupper()
            else "title"
            if word.istitle()
            else "mixed"
        )
        return case + ("-initial" if len(word) == 1 else "-long" if len(word) >= LONG_WORD else "")
    if word.isdigit():
        return {1: "single-digit", 2: "two-digits", 4: "four-digits"}.get(len(word), "digits")
    letters, digits = any(map(str.isalpha, word)), any(map(str.isdigit, word))
    if not letters and not digits:
        return word[:2]
    mark = next((mark for mark in "@/.-:,+#'" if mark in word), "")
    return ("title" if word[0].isupper() else "letters") * letters + "digits" * digits + mark


@cache
def describer(lang: str) -> Callable[[str], tuple[int, ...]]:
    """A function from a token's text to its FIELDS."""
    layout = rules(lang, "layout")
    known = dict.fromkeys(stop_words(lang), FUNCTION)
    for flag, listed in (
        (CONJUNCTION, layout.CONJUNCTIONS),
        (LINK, layout.LINKS),
        (ABBREVIATION, layout.ABBREVIATIONS),
        (ELIDED, layout.ELIDED),
        (OPENER, layout.OPENERS),
        (HEADING_LEAD, layout.HEADING_LEADS),
    ):
        for word in listed.split():
            known[word] = known.get(word, 0) | flag
    signals = {
        word: SECTIONS.index(section) for section, words in layout.HEADINGS.items() for word in words.split()
    }
    endings = tuple(layout.VERB_ENDINGS.split())
    small = dict.fromkeys(map(ord, rules(lang, "words").SMALL_IN_CAPITALS))

    @lru_cache(FORMS_KEPT)
    def forms(lower: str) -> tuple[int, ...]:
        """From `signal` to `suffix4`, which a word shares with its other cases."""
        texts = lower, stem(lower, lang), lower[:3], lower[-3:], lower[-1:], lower[-2:], lower[-4:]
        return signals.get(lower, 0), *[hash_string(text) & HASH_BITS for text in texts]

    def work_out(text: str) -> tuple[int, ...]:
        flags = 0
        if small and not text.isascii() and text.translate(small).isupper():
            text = text.upper()
        if not text.isalpha():
            flags = _mark_flags(text) | (CONTACT if _CONTACT.search(text) else 0)
            if attached := _ATTACHED.match(text):
                flags, text = BULLETED | WORD | flags & CONTACT, text[attached.end() :]
            elif flags & BULLET:
                text = "•"
            text = plain(text, lang)
        lower = fold(text)
        if text[:1].isalpha() and not flags & BULLET:
            flags |= WORD | known.get(lower, 0)
            flags |= LOWER if text[0].islower() else UPPER if text.isupper() and len(text) > 1 else TITLE
            flags |= OPENER if len(lower) > 4 and lower.endswith(endings) else 0
        shape = orthography(text)
        if not text.isalpha() and ("@" in text[1:] or "://" in text or lower.startswith("www.")):
            lower = "<address>"
        caseless = shape if text.islower() else orthography(text.lower())
        return flags, *forms(lower), _hash_class(shape), _hash_class(caseless)

    remembered = lru_cache(FORMS_KEPT)(work_out)

    def describe(text: str) -> tuple[int, ...]:
        """Digits are read as zeros, so most new codes, dates and amounts are like an earlier one."""
        return work_out(text) if text.isalpha() else remembered(text.translate(_DIGITS))

    return describe


def _mark_flags(text: str) -> int:
    if text.isspace():
        lines = len(f"{text}.".splitlines()) - 1
        return SPACE | (NEWLINE if lines else 0) | (BLANK_LINE if lines > 1 else 0)
    if text in _MARKS:
        return _MARKS[text]
    if not text.strip(_DASHES):
        return DASH
    if not text.strip(_BULLETS + _DASHES) or _ENUMERATOR.fullmatch(text):
        return BULLET
    if text.isdigit() and len(text) < 3:
        return WORD | ORDINAL
    return WORD if any(map(str.isalnum, text)) else 0
