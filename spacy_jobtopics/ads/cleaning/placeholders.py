"""What sites and scrapers write where an ad's text should be."""

import re

from ...lang import EVERY, rules
from ...text.words import fold, stop_words

_LONGEST_NOTICE = 300  # Characters.
_OTHER_WORDS = 2  # That a notice may have, beside its phrase and the words that notices use.
_WORD = re.compile(r"[^\W_]+")
_NO_VALUE = frozenset(rules(EVERY, "ads").NO_VALUE.split())
_LONGEST_VALUE = max(map(len, _NO_VALUE)) + 8
_NO_TEXT = re.compile(f"_(?:{'|'.join(rules(EVERY, 'ads').NO_TEXT.split())})_")
_NOTICE_WORDS = frozenset(rules(EVERY, "ads").NOTICE_WORDS.split())


def is_blank(text: str) -> bool:
    """Whether it only says that there is no value."""
    return len(text) <= _LONGEST_VALUE and "_".join(_WORD.findall(fold(text))) in _NO_VALUE


def is_placeholder(text: str) -> bool:
    """Whether it is blank, or a notice such as `Please enable JavaScript` with next to nothing else."""
    if len(text) > _LONGEST_NOTICE:
        return False
    joined = f"_{'_'.join(_WORD.findall(fold(text)))}_"
    if not _NO_TEXT.search(joined):
        return joined[1:-1] in _NO_VALUE
    rest = set(_NO_TEXT.sub("_", joined).split("_")) - _NOTICE_WORDS - stop_words(EVERY) - {""}
    return len(rest) <= _OTHER_WORDS
