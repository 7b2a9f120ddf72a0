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
from . import layout_words
from .words import GENDER_MARK, NOT_A_HOST, TOP_DOMAINS

CACHE_SIZE = 300_000

_LOWER = "[a-zß-öø-ÿ\u0300-\u036f]"
_UPPER = "[A-ZÀ-ÖØ-Þ]"
_LETTER = r"[^\W\d_]"
_PART = r"(?:[^\W_]|[\u0300-\u036f\u00ad])"
# Names whose marks or inner capitals would otherwise split them.
_NAMES = r"""c\+\+\d{0,2} [cf]\# (?:asp|vb|ado|ml)\.net (?<!\w)\.net [a-z\d]{2,12}\.js ci/cd pl/sql tcp/ip
    ui/ux ux/ui i/o a/b as/400 s/4hana r/3 i\+d(?:\+i)? [a-z]{1,2}&[a-z] y/o and/or [etx]-[a-z]{3,12} cl@ve
    micro(?:strategy|station|services) cloudformation successfactors businessobjects opentelemetry"""
_CLITICS = r"(?i:[a-z]{2,6}(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b)"


def _pattern(lang: str) -> str:
    signals = [*layout_words.HEADINGS.get(lang, {}).values(), layout_words.OPENERS.get(lang, "")]
    openers = "|".join(word.title() for word in " ".join(signals).split() if 3 < len(word) < 7) or "(?!)"
    rules = [
        # A shortcut for what most runs hold: a plain word and its punctuation.
        rf"(?:{_UPPER}?{_LOWER}{{2,}}+|{_UPPER}{{2,}}+|\d++)(?=[,;:)]|\.?\Z)(?![,:][\d/])|[,;:()]|\.\Z",
        r"(?i:https?://|www\.)\S*[\w/=]",
        rf"\w[\w.+-]{{0,63}}+@(?!{NOT_A_HOST})[\w-]{{1,63}}+(?:\.[a-z\d-]{{2,63}}|(?<![a-z])\.[A-Z]{{2,4}}\b){{1,4}}",
        r"\[(?:EMAIL|PHONE)\]",
        rf"(?i:{'|'.join(_NAMES.split())})(?!{_PART})",
        rf"(?:[a-z\d-]{{1,63}}+\.){{1,5}}(?<=\w\w\.)(?<![-\d]\.)(?:{TOP_DOMAINS})(?![\w@])(?:/\S*[\w/=])?",
        rf"(?:{_LETTER}\.){{1,6}}{_LETTER}(?![\w+#])(?:\.(?!\.))?",  # E.S.O, e.g.
        r"\d+(?:[.,:'/]\d+)+(?:[a-z]{1,3}\b)?",
        # Words glued where a line break was lost. `PowerPoint` and `PostgreSQL` end too soon to be split.
        rf"{_LOWER}{{3,}}+(?={_UPPER}{_LOWER}{{2}}|{_UPPER}{{3}})",
        rf"{_UPPER}{_LOWER}{{2,}}+(?={_UPPER}{_LOWER}{{6}}|{_UPPER}{{6}}|(?:{openers})(?!{_LOWER}))",
        rf"(?:{_UPPER}{_LOWER}{{8,}}+|{_LOWER}{{5,}}+|{openers})(?={_UPPER}{_LOWER})",
        rf"{_LOWER}{{2}}(?={_UPPER}{_LOWER}{{7}})|{_UPPER}{{4,20}}?(?={_UPPER}{_LOWER}{{3}})",
        rf"{_PART}{{1,20}}?(?:(?<={_UPPER}{{3}})(?={_UPPER}{_LOWER}{{4}})|(?<=\w\w{_LOWER})(?={_UPPER}{_LOWER}{{7}}))",
        *([_CLITICS] if lang == "en" else []),
        # The dot of Catalan `l·l` is no bullet.
        rf"{_PART}++(?:(?<=[lL])·[lL]{_PART}++)?(?:(?<=\w\w){GENDER_MARK}(?!{_PART}))?",
        r"\.-(?!-)|\.{2,}|-+|\*+|_+|=+|\++|\S",
    ]
    return "|".join(rules)


class AdTokenizer(Tokenizer):
    """spaCy's tokenizer, keeping its large cache when pickled for another process."""

    def __init__(self, vocab: Vocab, pattern: str) -> None:
        super().__init__(vocab, infix_finditer=re.compile(pattern).finditer, max_cache_size=CACHE_SIZE)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.vocab, self.infix_finditer.__self__.pattern)


def create_tokenizer(nlp: Language) -> Tokenizer:
    return AdTokenizer(nlp.vocab, _pattern(nlp.lang or ""))


def blank(lang: str) -> Language:
    """An empty pipeline with this tokenizer."""
    try:
        return spacy.blank(lang, config={"nlp": {"tokenizer": {"@tokenizers": "jobtopics.Tokenizer.v1"}}})
    except ImportError as error:
        raise InputError(f"spaCy has no language {lang!r}. Give a code such as es, en or pt.") from error
