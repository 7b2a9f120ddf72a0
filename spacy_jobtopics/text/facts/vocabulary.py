"""A language's `facts.py` as patterns, each compiled when an ad first needs it."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from ...lang import rules
from .openings import openings
from .triggers import Triggers

CUED = ("EDUCATION", "EXPERIENCE", "WORKPLACE", "CONTRACT", "HOURS", "MONEY", "SECTIONS", "PLACES")
WORD_END = r"(?:(?![a-z])|(?<![a-z]))"
_NUMBER_START = r"(?<![\d.,])"
_BEFORE_STATE = r"(?:, ?| (?=[A-Z]{2} \d{5}\b))"  # A comma, unless a postal code follows.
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


class Rule:
    """One pattern of a cue. Its key in the language's file is its value, followed by its conditions."""

    def __init__(self, key: str, source: str, expand: Callable[[str], str]) -> None:
        self.value, *conditions = key.split() or [""]
        self.conditions = frozenset(conditions)
        self.currencies = set(filter(str.isupper, conditions))
        self._lead, _, self.source = source.rpartition(">")
        self._expand = expand

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(
            f"{_NUMBER_START * self.source[0].isdigit()}(?:{self._expand(self.source)}){WORD_END}"
        )

    @cached_property
    def lead(self) -> re.Pattern[str] | None:
        return re.compile(rf"(?<![a-z]){self._expand(self._lead + '_')}\Z") if self._lead else None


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
        self.triggers = Triggers(
            (opening, group, rule)
            for group in CUED
            for rule in self.rules_of(group)
            for opening in dict.fromkeys(openings(rule.source))
        )

    @cached_property
    def state_codes(self) -> re.Pattern[str]:
        """`, TX` in an address, in the text's own case. The group's name is the currency."""
        codes = (
            f"(?P<{currency}>{'|'.join(some.split())})" for currency, some in self.lists.STATE_CODES.items()
        )
        return re.compile(rf"{_BEFORE_STATE}(?:{'|'.join(codes) or '(?!)'})(?![A-Za-z]| [A-Z]{{2}})")

    def rules_of(self, group: str) -> list[Rule]:
        cues = getattr(self.lists, group).items()
        return [Rule(key, source, self.expand) for key, patterns in cues for source in _listed(patterns)]

    def expand(self, pattern: str) -> str:
        return _SIGN.sub(lambda sign: self._signs.get(sign[0], sign[0]), pattern)

    def choice(self, patterns: str) -> str:
        """A regular expression for any of `patterns`, as whole words."""
        return f"(?:{self.expand('|'.join(_listed(patterns))) or '(?!)'}){WORD_END}"

    def source(self, name: str) -> str:
        patterns = getattr(self.lists, name)
        if isinstance(patterns, str):
            return self.choice(patterns)
        return (
            f"(?:{'|'.join(f'(?P<{key}>{self.choice(some)})' for key, some in patterns.items()) or '(?!)'})"
        )


@cache
def vocabulary(lang: str) -> Vocabulary:
    return Vocabulary(lang)


def _listed(patterns: str) -> list[str]:
    """Without repeats. A pattern goes on after a line that ends in `|`."""
    return list(dict.fromkeys(re.sub(r"\|\s+", "|", patterns).split()))
