"""Tokenizer rules for ads: one pattern that tiles each run of non-space characters with tokens.

It has no special cases, because spaCy stops caching a text at the first one that it meets.
"""

import re
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.vocab import Vocab

from ..errors import InputError
from ..lang import rules
from .lexemes import quicken
from .noise_patterns import TOP_DOMAINS

CACHE_SIZE = 300_000

_LOWER = "[a-zß-öø-ÿ\u0300-\u036f]"
_UPPER = "[A-ZÀ-ÖØ-Þ]"
_LETTER = r"[^\W\d_]"
_PART = r"(?:[^\W_]|[\u0300-\u036f\u00ad])"


def _pattern(lang: str) -> str:
    layout, tokens = rules(lang, "layout"), rules(lang, "tokens")
    gender_mark = rules(lang, "words").GENDER_MARK
    signals = [*layout.HEADINGS.values(), layout.OPENERS]
    openers = "|".join(word.title() for word in " ".join(signals).split() if 3 < len(word) < 7) or "(?!)"
    pieces = [
        # A shortcut for what most runs hold: a plain word and its punctuation.
        rf"(?:{_UPPER}?{_LOWER}{{2,}}+|{_UPPER}{{2,}}+|\d++)(?=[,;:)]|\.?\Z)(?![,:][\d/])|[,;:()]|\.\Z",
        r"(?i:https?://|www\.)\S*[\w/=]",
        rf"\w[\w.+-]{{0,63}}+@(?!{tokens.NOT_A_HOST})[\w-]{{1,63}}+(?:\.[a-z\d-]{{2,63}}|(?<![a-z])\.[A-Z]{{2,4}}\b){{1,4}}",
        r"\[(?:EMAIL|PHONE|PERSON)\]",
        rf"(?i:{'|'.join(tokens.NAMES.split())})(?!{_PART})",
        rf"(?:[a-z\d-]{{1,63}}+\.){{1,5}}(?<=\w\w\.)(?<![-\d]\.)(?:{TOP_DOMAINS})(?![\w@])(?:/\S*[\w/=])?",
        rf"(?:{_LETTER}\.){{1,6}}{_LETTER}(?![\w+#])(?:\.(?!\.))?",  # E.S.O, e.g.
        r"\d+(?:[.,:'/]\d+)+(?:[a-z]{1,3}\b)?",
        # Words glued where a line break was lost. `PowerPoint` and `PostgreSQL` end too soon to be split.
        rf"{_LOWER}{{3,}}+(?={_UPPER}{_LOWER}{{2}}|{_UPPER}{{3}})",
        rf"{_UPPER}{_LOWER}{{2,}}+(?={_UPPER}{_LOWER}{{6}}|{_UPPER}{{6}}|(?:{openers})(?!{_LOWER}))",
        rf"(?:{_UPPER}{_LOWER}{{8,}}+|{_LOWER}{{5,}}+|{openers})(?={_UPPER}{_LOWER})",
        rf"{_LOWER}{{2}}(?={_UPPER}{_LOWER}{{7}})|{_UPPER}{{4,20}}?(?={_UPPER}{_LOWER}{{3}})",
        rf"{_PART}{{1,20}}?(?:(?<={_UPPER}{{3}})(?={_UPPER}{_LOWER}{{4}})|(?<=\w\w{_LOWER})(?={_UPPER}{_LOWER}{{7}}))",
        *([rf"{_PART}{{2,30}}?(?={tokens.GLUED})"] if tokens.GLUED else []),
        *filter(None, [tokens.CLITICS]),
        # The dot of Catalan `l·l` is no bullet.
        rf"{_PART}++(?:(?<=[lL])·[lL]{_PART}++)?(?:(?<=\w\w){gender_mark}(?!{_PART}))?",
        r"\.-(?!-)|\.{2,}|-+|\*+|_+|=+|\++|\S",
    ]
    return "|".join(pieces)


class AdTokenizer(Tokenizer):
    """spaCy's tokenizer, keeping its large cache when pickled for another process."""

    def __init__(self, vocab: Vocab, pattern: str) -> None:
        super().__init__(vocab, infix_finditer=re.compile(pattern).finditer, max_cache_size=CACHE_SIZE)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.vocab, self.infix_finditer.__self__.pattern)


def create_tokenizer(nlp: Language) -> Tokenizer:
    quicken(nlp.vocab)
    return AdTokenizer(nlp.vocab, _pattern(nlp.lang or ""))


def blank(lang: str) -> Language:
    """An empty pipeline with this tokenizer."""
    try:
        return spacy.blank(lang, config={"nlp": {"tokenizer": {"@tokenizers": "jobtopics.Tokenizer.v1"}}})
    except ImportError as error:
        raise InputError(f"spaCy has no language {lang!r}. Give a code such as es, en or pt.") from error
