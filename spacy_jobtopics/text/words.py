"""Forms of a word: without case and accents, without gender and number, and its stem."""

import re
import unicodedata
from functools import cache, lru_cache

from ..lang import OTHER, code_of, rules

MIN_INFLECTED = 4  # Shorter words keep their endings.
STEM_LETTERS = 7
KEYS_KEPT = 1 << 16
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_INITIALS = re.compile(r"(?:[a-z]\.){1,6}[a-z]\.?")


class _Inflection:
    def __init__(self, lang: str) -> None:
        words = rules(lang, "words")
        self.steps = [(letters, re.compile(rule).sub, new) for letters, rule, new in words.INFLECTION]
        self.irregular = dict(pair.split(":") for pair in words.IRREGULAR.split())
        self.invariable = frozenset(words.INVARIABLE.split())
        self.suffix = re.compile(rf"(?<=....){words.SUFFIX}$")
        self.gender_mark = re.compile(rf"(?<=\w\w){words.GENDER_MARK}$")
        self.at_vowels = words.AT_VOWELS


_inflection = cache(_Inflection)


def strip_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def fold(text: str) -> str:
    """Without case or accents. The tilde goes too, since many ads are typed without it."""
    return strip_accents(text.lower())


def plain(word: str, lang: str = OTHER) -> str:
    """Without a gender or number mark: `Técnico/a` gives `Técnico`."""
    if word.isalpha() or not (mark := _inflection(lang).gender_mark.search(word)):
        return word
    base = word[: mark.start()]
    if mark[0][0] != "@":
        return base
    vowels = _inflection(lang).at_vowels
    vowel = next(vowel for ending, vowel in vowels.items() if base.lower().endswith(ending))
    return base + (vowel.upper() if base.isupper() else vowel) + mark[0][1:] if vowel else base


def word_key(word: str, lang: str) -> str:
    """The same string for a word's case, accent, gender and plural variants. It need not be a word."""
    key = word.lower() if word.isascii() and word.isalpha() else fold(plain(word, lang))
    if not key.isalpha():
        return key.replace(".", "") if _INITIALS.fullmatch(key) else key
    return _uninflected(key, lang)


@lru_cache(KEYS_KEPT)
def _uninflected(key: str, lang: str) -> str:
    """Several components ask for each new word."""
    inflection = _inflection(lang)
    if len(key) < MIN_INFLECTED or key in inflection.invariable:
        return key
    for letters, replace, new in inflection.steps:
        if key in inflection.irregular:
            return inflection.irregular[key]
        if key[-1] in letters:
            key = replace(new, key)
    return key


def stem(word: str, lang: str) -> str:
    """A coarse stem, for features only."""
    return _inflection(lang).suffix.sub("", word_key(word, lang))[:STEM_LETTERS]


@cache
def stop_words(lang: str) -> frozenset[str]:
    """Folded function words; spaCy's list for a language that has none here."""
    if words := rules(lang, "words").STOP_WORDS:
        return frozenset(words.split())
    from spacy.util import get_lang_class

    return frozenset(map(fold, get_lang_class(code_of(lang)).Defaults.stop_words))
