"""Built-in equivalents of the Python functions that spaCy calls for every new word.

A pickled Doc holds these, so none may be our own: it must open without this package.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from spacy.lang import lex_attrs
from spacy.vocab import Vocab

_BUILT_IN: dict[Any, Callable[[str], Any]] = {
    lex_attrs.lower: str.lower,
    lex_attrs.prefix: itemgetter(0),
    lex_attrs.suffix: itemgetter(slice(-3, None)),
    lex_attrs.is_alpha: str.isalpha,
    lex_attrs.is_ascii: str.isascii,
    lex_attrs.is_digit: str.isdigit,
    lex_attrs.is_lower: str.islower,
    lex_attrs.is_space: str.isspace,
    lex_attrs.is_title: str.istitle,
    lex_attrs.is_upper: str.isupper,
}


def quicken(vocab: Vocab) -> None:
    """The functions of a language or a user stay."""
    getters = vocab.lex_attr_getters  # type: ignore[attr-defined]
    getters.update({attribute: _BUILT_IN.get(getter, getter) for attribute, getter in getters.items()})
