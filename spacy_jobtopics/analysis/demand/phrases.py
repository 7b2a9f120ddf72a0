"""Cutting a recognised span into the phrases that it asks for: `Manejo de Excel y SAP` gives two."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from spacy.strings import get_string_id

from ...text.words import fold, plain, stop_words, word_key
from . import phrase_words

STOP, SEPARATOR, CONJUNCTION, OPENER, WEAK_OPENER, CLOSER, SILENT, VAGUE, ADJUNCT = (
    1 << bit for bit in range(9)
)
_LETTERS = re.compile(r"(?:[^\W\d]|-)+")
_VERB_ENDING = re.compile(r"(?<=...)(?:(?<=([gmnpt]))\1)?(?:ing|e)$")

Word = tuple[int, int, str]  # Roles, hash and spelling.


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
        WEAK_OPENER: phrase_words.WEAK_OPENERS.get(kind, {}),
        CLOSER: phrase_words.CLOSERS,
        SILENT: phrase_words.SILENT,
        VAGUE: phrase_words.VAGUE,
        ADJUNCT: phrase_words.ADJUNCTS if kind == "task" else {},
    }
    for role, words in lists.items():
        for word in words.get(lang, "").split():
            key = word_key(word, lang)
            is_adjective = lang == "es" and word.endswith(("imo", "io", "do", "lto", "eto", "eno"))
            for variant in (key, key[:-1] + "a") if is_adjective else (key,):
                roles[variant] = roles.get(variant, 0) | role
    return roles


@cache
def _pairs(lang: str, kind: str) -> set[tuple[int, ...]]:
    pairs = phrase_words.PAIRS.get(lang, "").split(",")
    return {tuple(_word(word, lang, kind)[1] for word in pair.split()) for pair in pairs}


@cache
def _spellings(lang: str) -> dict[str, str]:
    spellings = phrase_words.SPELLINGS.get(lang, {})
    return {word_key(rare, lang): word_key(usual, lang) for rare, usual in spellings.items()}


@lru_cache(maxsize=200_000)
def _word(token: str, lang: str, kind: str) -> Word:
    """A token's roles, hash and spelling. `token` has its trailing space."""
    word = token.strip()
    if word in ("", "-", "'", "’"):
        return (SEPARATOR if token == "- " else STOP), 0, token if word else " "
    key = word_key(word, lang)
    roles = _roles(lang, kind).get(key, 0)
    if fold(word) in phrase_words.SEPARATORS.get(lang, "").split():
        roles = STOP if kind == "job" and len(word) < 4 else SEPARATOR | CONJUNCTION
    elif not any(map(str.isalnum, word)) or word in ("EMAIL", "PHONE", "[EMAIL]", "[PHONE]"):
        roles = SEPARATOR
    elif fold(word) in stop_words(lang) and word != "IT":
        roles = STOP | roles & ADJUNCT
    elif not any(map(str.isalpha, word)):
        roles = OPENER | VAGUE
    if lang == "en" and kind == "task":
        key = _VERB_ENDING.sub("", key)
    return roles, get_string_id(_spellings(lang).get(key, key)), plain(word) + token[len(token.rstrip()) :]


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
            and (words[end - 1][1], words[end + 1][1]) in _pairs(lang, kind)
        ):
            continue
        head, rest = _without_adjunct(words[start:end])
        if phrase := _trim(head):
            if lang == "en" and kind == "task" and len(phrase.words) == 1 and phrase.text[-3:] != "ing":
                phrase = phrase._replace(whole=False)  # A bare verb or object.
            if phrases and _continues(phrases[0], phrase):
                phrase = phrase._replace(whole=False)
            if joined and len(phrase.words) > 1 and _shares_its_end(phrases[-1]):
                phrases[-1] = phrases[-1]._replace(whole=False)
            phrases.append(phrase)
        if adjunct := rest and _trim(rest):
            phrases.append(adjunct._replace(whole=False))
        start, joined = end + 1, bool(phrase and not rest and roles & CONJUNCTION)
    return phrases


def _without_adjunct(words: list[Word]) -> tuple[list[Word], list[Word]]:
    """`provide clinical supervision` and `to junior staff`."""
    content = 0
    for place, (roles, _, _) in enumerate(words):
        if roles & ADJUNCT and content > 1:
            return words[:place], words[place:]
        content += not roles & (STOP | OPENER | WEAK_OPENER | VAGUE)
    return words, []


def _continues(first: Phrase, phrase: Phrase) -> bool:
    """One word after a phrase with a preposition is its second object: `limpieza de aulas y oficinas`."""
    is_name = len(phrase.text) > 1 and (not phrase.text[0].islower() and calm(phrase.text) == phrase.text)
    return len(phrase.words) == 1 and not is_name and len(first.text.split()) > len(first.words) > 1


def _shares_its_end(phrase: Phrase) -> bool:
    """One common word before a longer phrase is usually the first of two verbs or adjectives."""
    return len(phrase.words) == 1 and phrase.text.islower()


def _trim(words: list[Word]) -> Phrase | None:
    start, end = 0, len(words)
    while start < end and (
        words[start][0] & (STOP | OPENER)
        or (words[start][0] & WEAK_OPENER and start + 1 < end and words[start + 1][0] & (OPENER | STOP))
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


def shouts(text: str) -> bool:
    """Whether it is in capitals, but for the accented letters that some systems leave small."""
    return text.encode("ascii", "ignore").isupper()


def calm(text: str) -> str:
    """In lower case if it shouts. Capitals with no long word may be an acronym, and stay."""
    words, stops = text.split(), stop_words("es") | stop_words("en")
    if shouts(text) and sum(len(word) for word in words if len(word) > 3 and _LETTERS.fullmatch(word)) > 5:
        words = [
            w.lower() if w.lower() in stops or (len(w) > 3 and _LETTERS.fullmatch(w)) else w for w in words
        ]
    return " ".join(words)


def sentence_case(text: str) -> str:
    text = calm(text)
    return text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text
