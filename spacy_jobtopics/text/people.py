"""People's names in the contact lines of an ad."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

from ..lang import EVERY, rules
from .words import fold, stop_words

Range = tuple[int, int]
_CAPITAL, _SMALL = "[A-ZÀ-ÖØ-Þ]", "[a-zß-öø-ÿ]"
_WORD = re.compile(
    rf"(?:Ma?c|O['’])?{_CAPITAL}(?:{_SMALL}{{1,20}}+(?:-{_CAPITAL}{_SMALL}{{1,20}}+)?"
    rf"|{_CAPITAL}{{1,20}}+(?!{_SMALL})|\.(?= ?{_CAPITAL})|ª)(?![\d@])"
)
_START = re.compile(rf"(?<![^\W\d_]){_CAPITAL}[^\W\d_]{{1,20}}+")
# Latin-1 letters without their accents, and a space for all else.
_LETTERS = bytes(ord(fold(chr(code))[0]) if chr(code).isalpha() else 32 for code in range(256))
_MOST_WORDS = 4
_BEFORE, _AFTER = 100, 50  # Characters around a phone or an address in which a name belongs to it.
_LEAD = 24  # Characters before a name that may show it to be a place.
# How much of a name it takes: any capitalised word, two of them, or a known first name.
_ANY, _TWO, _KNOWN = range(3)


def _spaced(phrase: str) -> str:
    return phrase.replace("_", " ")


def _around(anchor: str, cues: list[str]) -> str:
    """The rest of each cue that has `anchor`. Patterns that start with a literal are quicker."""
    parted = (cue.partition(anchor) for cue in sorted(cues, key=len, reverse=True) if anchor in cue)
    rests = [rf"(?<=\b{before}{anchor}){after}" for before, _, after in parted]
    return f"({'|'.join(rests) or '(?!)'})"


class _Words:
    def __init__(self) -> None:
        words = rules(EVERY, "people")
        self.first_names = frozenset(words.FIRST_NAMES.split())
        self.titles = frozenset(words.TITLES.split())
        self.sure_titles = frozenset(words.SURE_TITLES.split())
        self.titles |= self.sure_titles
        self.openings = frozenset(name.encode() for name in self.first_names | self.sure_titles)
        self.saints = frozenset(words.NAMED_AFTER.split())
        headings = " ".join(rules(EVERY, "layout").HEADINGS.values())
        months = fold(rules(EVERY, "noise").MONTHS)
        self.common = (
            stop_words(EVERY).union(f"{words.NOT_NAMES} {words.NAMED_AFTER} {headings} {months}".split())
            - self.first_names
        )
        tiers = [list(map(_spaced, tier.split())) for tier in (words.SURE, words.LIKELY, words.POSSIBLE)]
        after = rf"\b\.?[ :]{{0,3}}\n?(?:(?:{'|'.join(words.ARTICLES.split())}) )?"
        self.cues = {
            anchor: re.compile(f"{anchor}(?:{'|'.join(_around(anchor, tier) for tier in tiers)}){after}")
            for anchor in map(_spaced, words.ANCHORS.split())
        }
        self.gap = re.compile(rf" ?(?<=[ .])(?i:(?:{'|'.join(words.PARTICLES.split())}) ){{0,2}}")


_words = cache(_Words)
_fold = lru_cache(4096)(fold)


def find_people(text: str, lower: str, contacts: Sequence[Range]) -> list[Range]:
    """Names after a cue such as `ask for`, and known first names beside those or beside `contacts`."""
    words = _words()
    near = bytearray(len(text) + _AFTER) if contacts else b""
    for start, end in contacts:
        first = max(start - _BEFORE, 0)
        near[first : end + _AFTER] = b"\1" * (end + _AFTER - first)  # type: ignore[index]
    found = []
    for start, need in _cues(lower, words):
        # Capitals show nothing in a shouted line.
        if text[start : start + 2].isupper():
            need = _KNOWN if need > _ANY else need
        elif any(near[start : start + 1]):
            need = max(need - 1, _ANY)
        if end := _name_end(text, start, need, words):
            found.append((start, end))
    position = 0
    for first, last in sorted(chain(contacts, ((end + _BEFORE, end + _BEFORE) for _, end in found))):
        first = max(first - _BEFORE, position)
        written = lower[first : last + _AFTER].encode("latin-1", "replace").translate(_LETTERS).split()
        for word in () if words.openings.isdisjoint(written) else _START.finditer(text, first, last + _AFTER):
            if (name := _fold(word[0])) in words.first_names or (
                name in words.sure_titles and word[0].istitle()
            ):
                end = _name_end(text, word.start(), _KNOWN, words)
                if end and not _is_named_after(lower, word.start(), words):
                    found.append((word.start(), end))
        position = last + _AFTER
    return found


def _cues(lower: str, words: _Words) -> Iterator[tuple[int, int]]:
    """Where a name may start, and how much of one it takes."""
    for anchor, pattern in words.cues.items():
        if (first := lower.find(anchor)) >= 0:
            for cue in pattern.finditer(lower, first):
                yield cue.end(), (cue.lastindex or 1) - 1


def _name_end(text: str, start: int, need: int, words: _Words) -> int:
    """Where the name at `start` ends; 0 if there is none."""
    count, end, position = 0, 0, start
    while count < _MOST_WORDS and (word := _WORD.match(text, position)):
        name = _fold(word[0])
        position = word.end()
        if not end and name in words.titles:
            need, position = _ANY, position + text.startswith(".", position)
        elif name in words.common or (
            count and text.startswith(":", position) and name not in words.first_names and word[0].isupper()
        ):
            break
        else:
            if not count and name in words.first_names:
                need = _ANY
            count, end = count + (name[-1] != "."), position
        if not (gap := words.gap.match(text, position)):
            break
        position = gap.end()
    return end if need < _KNOWN and count > need else 0


def _is_named_after(lower: str, start: int, words: _Words) -> bool:
    """As in `St Mary's` or `calle Antonio Machado`."""
    before = re.findall(r"\w+", fold(lower[max(start - _LEAD, 0) : start]).rpartition("\n")[2])
    return not words.saints.isdisjoint([word for word in before if word not in stop_words(EVERY)][-1:])
