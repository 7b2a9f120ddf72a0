"""The one key for a phrase: the same for its variants of case, accent, gender, number and hyphens."""

import re
import unicodedata
from functools import cache, lru_cache

from ..lang import rules
from .words import plain, strip_accents, word_key

# `+` and `#` tell C, C++ and C# apart, and a dot tells .NET from net. Other marks only separate words.
WORD = r"(?:(?<![\w.])\.(?=(?i:net)\b))?[^\W_]++(?:[+#]{1,2}+(?![^\W\d_]))?"
_WORDS = re.compile(rf"{WORD}|&")
_AT_FOR_VOWEL = re.compile(r"(?<!\w)\w{2,40}+@[sS]?(?!\w)")


@cache
def _endings(lang: str) -> re.Pattern[str]:
    return re.compile(rf"(?<=\w\w)(?:{rules(lang, 'words').GENDER_MARK}|['’´`][sS])(?!\w)|(?<=[lL])·(?=[lL])")


def bare(text: str, lang: str) -> str:
    """In its own case, but without accents, styled letters such as `𝗦𝗤𝗟`, gender marks or possessives."""
    if text.isalpha():
        return text if text.isascii() else strip_accents(unicodedata.normalize("NFKC", text))
    if "@" in text:
        text = _AT_FOR_VOWEL.sub(lambda word: plain(word[0], lang), text)
    return _endings(lang).sub("", strip_accents(unicodedata.normalize("NFKC", text.replace("´", "'"))))


def phrase_words(text: str, lang: str) -> list[str]:
    """The `bare` words of a phrase, in lower case."""
    words = _WORDS.findall(bare(text, lang).lower())
    return [rules(lang, "words").AND or word if word == "&" else word for word in words]


@lru_cache(1 << 16)
def phrase_key(text: str, lang: str) -> str:
    """The same string for all of a phrase's variants. It is empty for a text without words."""
    return " ".join([word_key(word, lang) for word in phrase_words(text, lang)])
