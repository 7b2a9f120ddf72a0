"""The case that a phrase is shown in, however the ads typed it."""

import re

from ..lang import EVERY
from .words import stop_words

_LETTERS = re.compile(r"(?:[^\W\d]|-)+")
_ACRONYM_LETTERS = 3  # A word of this length may be an acronym, whatever stands around it.
_LONGEST_ACRONYM = 5


def shouts(text: str) -> bool:
    """Whether it is in capitals, but for the accented letters that some systems leave small."""
    return text.encode("ascii", "ignore").isupper()


def calm(text: str) -> str:
    """In lower case if it shouts. Capitals with no long word may be an acronym, and stay."""
    words = text.split()
    if shouts(text):
        long = [word for word in words if len(word) > _ACRONYM_LETTERS and _LETTERS.fullmatch(word)]
        if sum(map(len, long)) > _LONGEST_ACRONYM:
            stops = stop_words(EVERY)
            words = [word.lower() if word in long or word.lower() in stops else word for word in words]
    return " ".join(words)


def sentence_case(text: str) -> str:
    text = calm(text)
    return text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text
