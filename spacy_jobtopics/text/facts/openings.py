"""The words that a pattern of `lang/*/facts.py` can open with, so that it is only tried at those."""

import re
from collections.abc import Iterator
from itertools import pairwise

TELLING = 7  # Letters. Few words share a longer start.
_LITERAL = re.compile(r"[a-z]+(?![?*+{])")
_ITEM = re.compile(r"\\.|\[[^]]*\]|.")
_FEW_LETTERS = re.compile(r"[a-z]|\[[a-z]+\]")
_SEPARATORS = {"_", ":", "~", ";", "/", "'", "&", ",", "-", r"\.", r"\d", r"\+", r"\:", r"\(", "#"}


def openings(pattern: str, start: str = "") -> Iterator[str]:
    """Whole words, each ending in a space, or the starts of words. For a number, its digits."""
    if not start and (number := re.match(r"\d+", pattern)):
        yield number[0]
        return
    if literal := _LITERAL.match(pattern):
        start, pattern = start + literal[0], pattern[literal.end() :]
    if not pattern or len(start) >= TELLING:
        yield start if pattern else f"{start} "
        return
    item, choices = _first_item(pattern)
    rest = pattern[len(item) :]
    if item.startswith("(?"):  # A look around takes no letters.
        yield from openings(rest, start)
        return
    if rest[:1] == "?":
        rest = rest[1:]
        yield from openings(rest, start)
    if item in _SEPARATORS and rest[:1] not in ("{", "*"):
        yield f"{start} "
    elif choices and rest[:1] not in ("{", "*", "+"):
        for choice in choices:
            yield from openings(choice + rest, start)
    else:
        yield start


def _first_item(pattern: str) -> tuple[str, list[str]]:
    """A bracket, a set or a sign, and what it may stand for if that can be listed."""
    depth, marks = 0, [0]
    for item in _ITEM.finditer(pattern):
        if not depth and item[0] != "(":
            return item[0], list(item[0].strip("[]")) if _FEW_LETTERS.fullmatch(item[0]) else []
        depth += (item[0] == "(") - (item[0] == ")")
        if not depth or (depth == 1 and item[0] == "|"):
            marks.append(item.start())
        if not depth:
            break
    return pattern[: marks[-1] + 1], [pattern[first + 1 : last] for first, last in pairwise(marks)]
