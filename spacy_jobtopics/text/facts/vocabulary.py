"""A language's `facts.py` as patterns, each compiled when an ad first needs it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from ...lang import rules

CUED = ("EDUCATION", "EXPERIENCE", "WORKPLACE", "CONTRACT", "HOURS", "MONEY", "SECTIONS", "PLACES")
WORD_END = r"(?:(?![a-z])|(?<![a-z]))"
_REMEMBERED_WORDS = 200_000
# The shorthand that `lang/xx/facts.py` explains. Every repeat is bounded, so a match takes bounded time.
_SHORTHAND = {
    "_": r"(?:[ \n-]{1,3})",
    ":": r"(?:[ \n:•*(,=-]{1,6})",
    "~": r"(?:[^.;\n•]{1,40}?(?<![a-z]))",
    "#": r"(?:\d{1,3}(?:[.,]\d{1,2})?)",
    ";": r"(?: [a-z0-9&'/-]{1,25}(?![a-z]))",
    "(": "(?:",
}
_SIGN = re.compile(r"\\.|\[[^]]*\]|\(\?|[_:~#;(@]")
_BRACKETS = re.compile(r"\\.|\[[^]]*\]|[(|)]")
_OPENING = re.compile(r"([a-z]+|\d+)(?![?*])($|[_:~](?!\?))?")


class Rule:
    """One pattern of a cue. Its key in the language's file is its value, followed by its conditions."""

    def __init__(self, key: str, source: str, expand: Callable[[str], str]) -> None:
        self.value, *conditions = key.split() or [""]
        self.conditions = frozenset(conditions)
        self.currency = next(filter(str.isupper, conditions), None)
        self._source, self._expand = source, expand

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self._expand(self._source)}){WORD_END}")


class Patterns(dict[str, re.Pattern[str]]):
    def __init__(self, source: Callable[[str], str]) -> None:
        self._source = source

    def __missing__(self, name: str) -> re.Pattern[str]:
        self[name] = re.compile(self._source(name))
        return self[name]


class Vocabulary:
    """Cues are found by their first word. The other lists are only tried beside a cue."""

    def __init__(self, lang: str) -> None:
        self.lists: Any = rules(lang, "facts")
        self._signs = _SHORTHAND | {"@": f"(?:{'|'.join(self.lists.ENDINGS.split())})?"}
        # Each list by its name: anywhere, straight after a place, and straight before one.
        self.anywhere = Patterns(lambda name: f"(?<![a-z]){self.source(name)}")
        self.opening = Patterns(lambda name: rf"[ \n,:()'/-]{{0,4}}?{self.source(name)}")
        self.closing = Patterns(lambda name: rf"(?<![a-z]){self.source(name)}[ \n,:.(*•-]{{0,5}}\Z")
        self.abbreviations = frozenset(self.lists.ABBREVIATIONS.encode().split())
        self._seen: set[bytes] = set()
        self._triggers: dict[bytes, dict[str, list[Rule]]] = {}
        self._by_opening: dict[bytes, list[tuple[str, Rule]]] = defaultdict(list)
        for group in CUED:
            for key, patterns in getattr(self.lists, group).items():
                for opening, source in _openings(patterns):
                    self._by_opening[opening].append((group, Rule(key, source, self.expand)))
        self._numbers = [opening for opening in self._by_opening if opening.isdigit()]
        self._longest_opening = max(map(len, self._by_opening), default=0)

    @cached_property
    def state_codes(self) -> re.Pattern[str]:
        """`, TX` in an address, in the text's own case. The group's name is the currency."""
        codes = (
            f"(?P<{currency}>{'|'.join(some.split())})" for currency, some in self.lists.STATE_CODES.items()
        )
        return re.compile(rf", ?(?:{'|'.join(codes) or '(?!)'})(?![A-Za-z]| [A-Z]{{2}})")

    def expand(self, pattern: str) -> str:
        return _SIGN.sub(lambda sign: self._signs.get(sign[0], sign[0]), pattern)

    def choice(self, patterns: str) -> str:
        """A regular expression for any of `patterns`, as whole words."""
        return f"(?:{self.expand('|'.join(dict.fromkeys(patterns.split()))) or '(?!)'}){WORD_END}"

    def source(self, name: str) -> str:
        patterns = getattr(self.lists, name)
        if isinstance(patterns, str):
            return self.choice(patterns)
        return (
            f"(?:{'|'.join(f'(?P<{key}>{self.choice(some)})' for key, some in patterns.items()) or '(?!)'})"
        )

    def triggered(self, letters: bytes, text: bytes) -> dict[str, list[tuple[bytes, list[Rule]]]]:
        """For each group of cues, the words and numbers that may open one, with the rules to try there."""
        words = set(letters.split())
        if len(self._seen) > _REMEMBERED_WORDS:
            self._seen, self._triggers = set(), {}
        triggers = self._triggers
        if new := words - self._seen:
            for word in new:
                ended, found = word + b" ", defaultdict(list)
                for length in range(1, min(len(ended), self._longest_opening) + 1):
                    for group, rule in self._by_opening.get(ended[:length], ()):
                        found[group].append(rule)
                if found:
                    triggers[word] = found
            self._seen |= new
        groups = defaultdict(list)
        for word in triggers.keys() & words:
            for group, tried in triggers[word].items():
                groups[group].append((word, tried))
        for number in self._numbers:
            if number in text:
                for group, rule in self._by_opening[number]:
                    groups[group].append((number, [rule]))
        return groups


@cache
def vocabulary(lang: str) -> Vocabulary:
    return Vocabulary(lang)


def _openings(patterns: str) -> Iterator[tuple[bytes, str]]:
    """Each pattern with the letters that it must open with, and a space if those are a whole word."""
    for pattern in dict.fromkeys(patterns.split()):
        if pattern[0] == "(":
            yield from _openings(" ".join(_spelt_out(pattern)))
        elif opening := _OPENING.match(pattern):
            yield (opening[1] + " " * (opening[2] is not None and opening[1].isalpha())).encode(), pattern
        else:
            raise ValueError(f"The cue {pattern!r} must open with a letter or a digit.")


def _spelt_out(pattern: str) -> list[str]:
    """`(a|b)c` as `ac` and `bc`."""
    depth, marks = 0, [0]
    for sign in _BRACKETS.finditer(pattern):
        depth += (sign[0] == "(") - (sign[0] == ")")
        if not depth or (depth == 1 and sign[0] == "|"):
            marks.append(sign.start())
        if not depth:
            break
    choices, rest = [pattern[start + 1 : end] for start, end in pairwise(marks)], pattern[marks[-1] + 1 :]
    return (
        [first + rest[1:] for first in (*choices, "")]
        if rest[:1] == "?"
        else [first + rest for first in choices]
    )
