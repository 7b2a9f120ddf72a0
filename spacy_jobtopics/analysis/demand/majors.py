"""One name for each field of study: `Ing. de Sistemas` is `Ingeniería de sistemas`."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ...lang import OTHER, rules
from ...text.words import fold, stop_words, word_key
from . import major_words

_GENDER_MARK = re.compile(rf"(?<=\w\w){rules(OTHER, 'words').GENDER_MARK}(?!\w)")
_WORD = re.compile(r"[^\W\d_]{1,2}(?:\.[^\W\d_]{1,2}\b){1,3}|\w+|[,;/()]")

Name = list[str]


class _Words(NamedTuple):
    frames: set[str]
    levels: set[str]
    branches: set[str]
    abbreviations: dict[str, str]
    fields: dict[str, str]
    synonyms: dict[tuple[str, ...], str]


def _key(name: Sequence[str], lang: str) -> tuple[str, ...]:
    return tuple(
        word_key(word, lang) for word in name if len(name) == 1 or fold(word) not in stop_words(lang)
    )


@cache
def _words(lang: str) -> _Words:
    def keys(lists: dict[str, str]) -> set[str]:
        return {word_key(word, lang) for word in lists.get(lang, "").split()}

    def keyed(tables: dict[str, dict[str, str]]) -> dict[str, str]:
        return {word_key(word, lang): value for word, value in tables.get(lang, {}).items()}

    synonyms = {_key(name.split(), lang): value for name, value in major_words.SYNONYMS.get(lang, {}).items()}
    frames, levels, branches = map(keys, (major_words.FRAMES, major_words.LEVEL_ONLY, major_words.BRANCHES))
    return _Words(
        frames, levels, branches, keyed(major_words.ABBREVIATIONS), keyed(major_words.FIELDS), synonyms
    )


def major_names(text: str, lang: str) -> list[str]:
    """The majors that a span names, in order. `o afines` and `related field` name none."""
    return [name for names in listed_majors((text,), lang) for name in names]


@lru_cache(maxsize=20_000)
def listed_majors(texts: tuple[str, ...], lang: str) -> list[list[str]]:
    """The majors of each span in a list, where a branch may borrow `engineering` from a neighbour."""
    found = [[name for part in _split(text, lang) if (name := _tidy(part, lang))] for text in texts]
    names = [name for names in found for name in names]
    head, borrowing = major_words.ENGINEERING.get(lang), False
    for name in names if lang == "es" else reversed(names):
        if borrowing and head and len(name) == 1 and word_key(name[0], lang) in _words(lang).branches:
            name[:] = (
                [*name, head] if lang == "en" else [head, *["de"] * name[0].endswith(("s", "ware")), *name]
            )
        borrowing = head in name and len(name) > 1
    return [[_spell(name, lang) for name in names] for names in found]


def _split(text: str, lang: str) -> list[Name]:
    parts: list[Name] = [[]]
    head = major_words.ENGINEERING.get(lang, "")
    text = _GENDER_MARK.sub("", unicodedata.normalize("NFC", text)).replace(
        "&", " and " if lang == "en" else " y "
    )
    for written in _WORD.findall(text):
        word = written.lower()
        word = head if word_key(word, lang) == word_key(head, lang) else word
        if word in ",;/()" or word in major_words.ALTERNATIVES.get(lang, "").split():
            parts.append([])
            continue
        words = _words(lang).abbreviations.get(word_key(word, lang), word).split()
        if words == [head] and parts[-1] and parts[-1][-1] in major_words.CONJUNCTIONS.get(lang, "").split():
            parts.append([])
        is_acronym = written.isupper() and len(written) < 5 and words == [word] and not text.isupper()
        parts[-1] += [written] if is_acronym or written == "IT" else words
    return parts


def _tidy(name: Name, lang: str) -> Name:
    words = _words(lang)

    def is_frame(word: str) -> bool:
        return word != "IT" and (fold(word) in stop_words(lang) or word_key(word, lang) in words.frames)

    start, end = 0, len(name)
    while start < end and (is_frame(name[start]) or (start and word_key(name[start], lang) in words.levels)):
        start += 1
    # `Dibujo técnico` and `ingeniería técnica` keep their last word.
    while start < end and is_frame(name[end - 1]) and word_key(name[end - 1], lang) != "tecnico":
        end -= 1
    name = name[start:end]
    if name and (lang == "es" or len(name) == 1):
        name[0] = words.fields.get(word_key(name[0], lang), name[0])
    return name if any(map(str.isalpha, name)) else []


def _spell(name: Name, lang: str) -> str:
    if lang == "es" and name[0] == "ingeniería" and len(name) > 1:
        # The adjective agreed with `ingeniero` or `ingenieros`.
        name = [name[0], re.sub(r"(?<=ic|ri|om|er)os?$", "a", name[1]), *name[2:]]
    text = _words(lang).synonyms.get(_key(name, lang), " ".join(name))
    return text[0].upper() + text[1:]
