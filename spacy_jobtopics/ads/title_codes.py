"""Titles as small sets of word codes, to tell one job from another."""

import re
import zlib
from functools import cache, lru_cache

from ..lang import DEFAULT, EVERY, OTHER, rules
from ..text.words import fold, stop_words, word_key

TITLE_WORDS = 12
RANK = 0x8000  # Marks a word that makes another job of the same trade.

_WORDS = rules(EVERY, "ads")
_WORD = re.compile(r"[^\W_]++[+#]*+")
_ASIDE = re.compile("|".join(rules(OTHER, "ads").TITLE_ASIDES))
_STATES = " ".join(rules(EVERY, "facts").STATE_CODES.values()).split()
_TOWN_AND_STATE = re.compile(rf"[-–(|,] ?(?:[A-Z][\w.']{{1,20}} ?){{1,3}}, (?:{'|'.join(_STATES)})\b")
_KNOWN_PLACES = frozenset(rules(EVERY, "places").PLACES.split())
_PLACE_BREAK = re.compile(r"[,;/|()]| [-–] ")
_LONGEST_PLACE = 6  # Words.
_SHORT_NUMBER = 2  # Characters.


@lru_cache(16384)
def _code(word: str) -> int:
    # One language's inflection for all titles, since an ad's own is not known yet.
    key = word_key(word, DEFAULT)
    return zlib.crc32(key.encode()) % (RANK - 1) + 1 + RANK * (key in _vocabulary()[1])


@cache
def _vocabulary() -> tuple[frozenset[str], frozenset[str]]:
    noise = stop_words(EVERY).union(_WORDS.TITLE_NOISE.split()).difference(_WORDS.TITLE_WORDS.split())
    return noise, frozenset(word_key(rank, DEFAULT) for rank in _WORDS.RANKS.split())


@cache
def speciality_codes() -> list[int]:
    return list(map(_code, _WORDS.SPECIALITIES.split()))


@lru_cache(16384)
def title_codes(title: str, place: str = "") -> tuple[int, ...]:
    """`TITLE_WORDS` codes, largest first and padded with 0. Only short numbers count, as in `Band 5`.

    Large towns and the ad's own `place` are left out.
    """
    noise = _vocabulary()[0]
    words = _WORD.findall(_ASIDE.sub("", fold(_TOWN_AND_STATE.sub("", title))))
    kept = (
        word
        for word in _without_places(words, _place_names(place)) or words
        if word not in noise and (len(word) <= _SHORT_NUMBER or word.rstrip("+#").isalpha())
    )
    codes = list(dict.fromkeys(map(_code, kept)))[:TITLE_WORDS]
    return (*sorted(codes, reverse=True), *[0] * (TITLE_WORDS - len(codes)))


@lru_cache(4096)
def _place_names(place: str) -> frozenset[str]:
    return frozenset("_".join(_WORD.findall(name)) for name in _PLACE_BREAK.split(fold(place)))


@lru_cache(4096)
def _openings(names: frozenset[str]) -> frozenset[str]:
    return frozenset(name.partition("_")[0] for name in names)


def _without_places(words: list[str], own: frozenset[str]) -> list[str]:
    kept, start = [], 0
    known_openings, own_openings = _openings(_KNOWN_PLACES), _openings(own)
    while start < len(words):
        may_open = words[start] in known_openings or words[start] in own_openings
        for end in range(min(start + _LONGEST_PLACE, len(words)), start, -1) if may_open else ():
            if (name := "_".join(words[start:end])) in _KNOWN_PLACES or name in own:
                start = end
                break
        else:
            kept.append(words[start])
            start += 1
    return kept
