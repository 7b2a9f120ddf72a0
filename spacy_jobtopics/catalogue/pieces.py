"""Text as pieces: words and marks that are the same whichever tokenizer cut it."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..lang import rules
from ..text.keys import WORD, bare
from ..text.words import fold, stop_words, word_key

(
    # What a piece is.
    SKIP,  # An article, `of` or a hyphen: a name is the same without it.
    AND,
    COMMA,
    OPEN,
    CLOSE,
    COLON,
    DASH,
    MARK,  # Any punctuation.
    FUNCTION,
    DETERMINER,
    FILLER,  # A modifier that may stand inside a name.
    VAGUE,  # It names nothing by itself.
    VERB,
    DERIVED,  # A noun or participle made from a verb.
    PLURAL,
    FEMININE,
    CAPITAL,
    UPPER,
    # Where it stands.
    FIRST,  # Of a text.
    LINE,
    ITEM,  # It starts a sentence or a list item.
    PAUSE,  # The layout suspects a lost break before it.
    GLUED,  # No space comes before it.
    HEADING,
    SIGNAL,  # It is the word that says what a heading's section is about.
    LISTED,  # In a section of duties or requirements.
    DUTIES,
    # What the recogniser made of it.
    IN_ASKED,
    IN_MAJOR,
    IN_OFFER,
    SPAN_START,  # Of a span that is asked for.
    SPAN_END,
) = (1 << bit for bit in range(32))
SEPARATOR = AND | COMMA
GRAMMAR = MARK | FUNCTION | SKIP | AND  # Any other piece is a content word.
AND_KEY = "&"
MIN_STEM = 3

# Job boards garble the apostrophe of `d'anglès` into other marks.
_PIECES = re.compile(rf"{WORD}|(?<!^\w)[?¿`]|[^\w\s'’?¿`]")
_ADDRESS = re.compile(r"\w@[\w-]{1,63}\.\w|://|^www\.|\[(?:EMAIL|PHONE)\]")
_NEVER_DOUBLED = "aeious"  # Other last letters double before an ending: `plan`, `planning`.
_MARKS = {
    **dict.fromkeys("&/+", AND),
    **dict.fromkeys("([", OPEN | SKIP),
    **dict.fromkeys(")]", CLOSE),
    **dict.fromkeys("-‐‑–", DASH | SKIP),
    **dict.fromkeys('."“”®™%', SKIP),
    ",": COMMA,
    ":": COLON,
}


class Piece(NamedTuple):
    key: str
    root: str  # The verb that the word is a form of, or else the key.
    flags: int


class Text(NamedTuple):
    """Pieces of texts in turn. Keys and roots are numbered by an index; 0 is unknown to it."""

    keys: NDArray[np.int64]
    roots: NDArray[np.int64]
    flags: NDArray[np.int64]


class Cutter:
    """Cuts text into the pieces of one language."""

    LIMIT = 60_000  # Words remembered.

    def __init__(self, lang: str) -> None:
        self.lang = lang
        words = rules(lang, "names")
        self._known: dict[str, Piece] = {}
        self._spelling = re.compile("|".join(f"({old})" for old, _ in words.SPELLING) or "(?!)")
        self._respelt = [new for _, new in words.SPELLING]
        self._same = {word_key(rare, lang): word_key(usual, lang) for rare, usual in _pairs(words.SAME)}
        self._endings = {old: (new, 0) for old, new in words.VERB_FORMS.items()}
        self._endings |= {old: (new, DERIVED) for old, new in words.DERIVED_FORMS.items()}
        self._ending = re.compile(rf"(?<=.{{{MIN_STEM}}})(?:{'|'.join(self._endings) or '(?!)'})$")
        self._verb_endings, self._adverb_endings = words.VERB_ENDINGS, words.ADVERB_ENDINGS
        self._feminine_endings = words.FEMININE_ENDINGS
        self._nouns: dict[str, str] = {}
        self._verbs = {self._root(self._key(verb))[0] for verb in words.VERBS.split()}
        self._nouns = {self._key(noun): self._root(self._key(verb))[0] for noun, verb in _pairs(words.NOUNS)}
        self._by_word = dict.fromkeys(stop_words(lang) - set(words.NAMES.split()), FUNCTION)
        for flag, listed in ((SKIP, words.SKIP), (AND, words.AND), (DETERMINER, words.DETERMINERS)):
            for word in listed.split():
                self._by_word[word] = self._by_word.get(word, 0) | flag | FUNCTION
        self._by_key: dict[str, int] = {}
        for flag, listed in ((FILLER | VAGUE, words.FILLERS), (VAGUE, words.VAGUE)):
            for key in map(self._key, fold(listed).split()):
                self._by_key[key] = self._by_key.get(key, 0) | flag

    def cut(self, text: str) -> list[Piece]:
        if text.isdecimal() and text.isascii():
            return [Piece(text, text, VAGUE)]
        if text.isalpha():
            return [self._piece(bare(text, self.lang))]
        if _ADDRESS.search(text) and " " not in text:
            return [Piece("", "", MARK)]
        return [self._piece(written) for written in _PIECES.findall(bare(text, self.lang))]

    def _piece(self, written: str) -> Piece:
        if piece := self._known.get(written):
            return piece
        lower = written.lower()
        if lower == written:
            piece = self._describe(lower)
        else:
            key, root, flags = self._piece(lower)
            if flags & PLURAL and written[:-1].isupper() and written[-1].islower():
                flags = flags & ~PLURAL | UPPER  # `KPIs`
            piece = Piece(key, root, flags | CAPITAL | (UPPER if written.isupper() else 0))
        if len(self._known) > self.LIMIT:
            self._known.clear()
        self._known[written] = piece
        return piece

    def _describe(self, word: str) -> Piece:
        if len(word) == 1 and not word.isalnum():
            flags = _MARKS.get(word, 0) | MARK
            key = AND_KEY if flags & SEPARATOR and word != "+" else word  # `C+E` is not `C and/or`.
            return Piece(key, key, flags)
        key, flags = self._key(word), self._by_word.get(word, 0)
        flags |= self._by_key.get(key, 0)
        if flags & FUNCTION or not word.isalpha():
            # No other word may have the key of a function word, as Catalan `tala` would that of `tal`.
            key = AND_KEY if flags & AND else f"_{word}" if flags & FUNCTION else word
            return Piece(key, key, flags | (VAGUE if word[0].isdigit() else 0))
        root, derived = self._root(key)
        if root in self._verbs or root.endswith(self._verb_endings):
            flags |= VERB
        if word.endswith(self._adverb_endings) and not flags & VERB:
            flags |= FILLER
        flags |= FEMININE if word.endswith(self._feminine_endings) else 0
        return Piece(key, root, flags | derived | (PLURAL if word[-1] == "s" != key[-1] else 0))

    def _key(self, word: str) -> str:
        key = word if word.endswith("ss") else word_key(word, self.lang)  # `Sass` is not a plural.
        if self._spelling.search(key):
            key = self._spelling.sub(lambda found: self._respelt[(found.lastindex or 1) - 1], key)
        return self._same.get(key, key)

    def _root(self, key: str) -> tuple[str, int]:
        if key in self._nouns:
            return self._nouns[key], DERIVED
        ending = self._ending.search(key)
        new, derived = self._endings[ending[0]] if ending else ("", 0)
        root = key[: ending.start()] + new if ending else key
        return (root[:-1] if root[-1:] == root[-2:-1] not in _NEVER_DOUBLED else root), derived


def _pairs(listed: str) -> list[list[str]]:
    return [pair.split(":") for pair in fold(listed).split()]


cutter = cache(Cutter)
