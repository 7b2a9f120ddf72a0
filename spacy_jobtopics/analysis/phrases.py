"""Cutting a recognised span into the phrases that it asks for: `Manejo de Excel y SAP` gives two."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from spacy.strings import hash_string

from ..text.words import fold, plain, stop_words, word_key
from . import phrase_words

STOP, SEPARATOR, CONJUNCTION, OPENER, WEAK_OPENER, CLOSER, SILENT, VAGUE = (1 << bit for bit in range(8))


class Phrase(NamedTuple):
    text: str
    words: tuple[
        int, ...
    ]  # Hashes of the content words, the same for case, accent, gender and plural variants.
    whole: bool  # Whether it can name an item: `planificar` in `planificar y organizar eventos` cannot.


@cache
def _roles(lang: str, kind: str) -> dict[str, int]:
    roles: dict[str, int] = {}
    lists = {
        OPENER: phrase_words.OPENERS.get(kind, {}),
        WEAK_OPENER: phrase_words.WEAK_OPENERS,
        CLOSER: phrase_words.CLOSERS,
        SILENT: phrase_words.SILENT,
        VAGUE: phrase_words.VAGUE,
    }
    for role, words in lists.items():
        for word in words.get(lang, "").split():
            roles[word_key(word, lang)] = roles.get(word_key(word, lang), 0) | role
    return roles


@cache
def _pairs(lang: str) -> set[tuple[int, ...]]:
    pairs = phrase_words.PAIRS.get(lang, "").split(",")
    return {tuple(_word(word, lang, "")[1] for word in pair.split()) for pair in pairs}


@cache
def _spellings(lang: str) -> dict[str, str]:
    spellings = phrase_words.SPELLINGS.get(lang, {})
    return {word_key(rare, lang): word_key(usual, lang) for rare, usual in spellings.items()}


@lru_cache(maxsize=200_000)
def _word(token: str, lang: str, kind: str) -> tuple[int, int, str]:
    """A token's roles, hash and spelling. `token` has its trailing space."""
    word = token.strip()
    if word in ("", "-", "'", "’"):
        return (SEPARATOR if token == "- " else STOP), 0, token if word else " "
    key = word_key(word, lang)
    roles = _roles(lang, kind).get(key, 0)
    if fold(word) in phrase_words.SEPARATORS.get(lang, "").split():
        roles = SEPARATOR | CONJUNCTION
    elif not any(map(str.isalnum, word)) or word in ("EMAIL", "PHONE", "[EMAIL]", "[PHONE]"):
        roles = SEPARATOR
    elif fold(word) in stop_words(lang) and word != "IT":
        roles = STOP
    elif not any(map(str.isalpha, word)):
        roles = OPENER | VAGUE
    return roles, hash_string(_spellings(lang).get(key, key)), plain(word) + token[len(token.rstrip()) :]


def content_words(tokens: Sequence[str], lang: str) -> tuple[int, ...]:
    words = (_word(token, lang, "") for token in tokens)
    return tuple(key for roles, key, _ in words if not roles & (STOP | SEPARATOR | SILENT))


@lru_cache(maxsize=20_000)
def cut(tokens: tuple[str, ...], lang: str, kind: str) -> list[Phrase]:
    """The phrases in a span, given as tokens with their trailing spaces. `kind` is `skill` or `task`."""
    words = [_word(token, lang, kind) for token in tokens]
    phrases: list[Phrase] = []
    start, joined = 0, False
    for end, (roles, _, _) in enumerate([*words, (SEPARATOR, 0, "")]):
        if not roles & SEPARATOR:
            continue
        if (
            roles & CONJUNCTION
            and 0 < end < len(words) - 1
            and (words[end - 1][1], words[end + 1][1]) in _pairs(lang)
        ):
            continue
        if phrase := _trim(words[start:end]):
            if joined and len(phrase.words) > 1 and _shares_its_end(phrases[-1]):
                phrases[-1] = phrases[-1]._replace(whole=False)
            phrases.append(phrase)
        start, joined = end + 1, bool(phrase and roles & CONJUNCTION)
    return phrases


def _shares_its_end(phrase: Phrase) -> bool:
    """One common word before a longer phrase is usually the first of two verbs or adjectives."""
    return len(phrase.words) == 1 and phrase.text.islower()


def _trim(words: list[tuple[int, int, str]]) -> Phrase | None:
    start, end = 0, len(words)
    while start < end and (
        words[start][0] & (STOP | OPENER)
        or (words[start][0] & WEAK_OPENER and start + 1 < end and words[start + 1][0] & OPENER)
    ):
        start += 1
    while start < end and words[end - 1][0] & (STOP | CLOSER):
        end -= 1
    content = [word for word in words[start:end] if not word[0] & (STOP | SEPARATOR | SILENT)]
    if not content:
        return None
    text = " ".join("".join(spelling for _, _, spelling in words[start:end]).split())
    return Phrase(
        text, tuple(key for _, key, _ in content), not all(roles & VAGUE for roles, _, _ in content)
    )


def sentence_case(text: str) -> str:
    """For display. Capitals with no long word may be an acronym, and stay."""
    words = text.split()
    if text.isupper() and any(len(word) > 5 and word.isalpha() for word in words):
        stops = stop_words("es") | stop_words("en")
        words = [
            w if (len(w) < 4 and w.lower() not in stops) or not w.isalpha() else w.lower() for w in words
        ]
    if words and words[0].islower():
        words[0] = words[0][0].upper() + words[0][1:]
    return " ".join(words)
