"""Quicker equivalents of the functions that spaCy calls for every new word."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any

from spacy.lang import lex_attrs
from spacy.vocab import Vocab

Getter = Callable[[str], Any]


class _Shortcut(partial[Any]):
    """Answers for common words, and asks spaCy's function about the rest.

    It is pickled as that function, so that a pickled Doc opens without this package.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return itemgetter(0), (self.args,)


def _unless_plain(stock: Getter, text: str) -> bool:
    return not text.isalnum() and stock(text)


def _shape(stock: Getter, text: str) -> str:
    """spaCy keeps four of each run of characters of one kind."""
    if 4 < len(text) < 100:
        if text.isdigit():
            return "dddd"
        if text.isalpha() and text[1:].islower():
            return "Xxxxx" if text[0].isupper() else "xxxx"
        if text.isalpha() and text.isascii() and text.isupper():
            return "XXXX"
    return stock(text)


_NEED_MARKS = lex_attrs.like_url, lex_attrs.like_email, lex_attrs.is_punct, lex_attrs.is_currency
_QUICKER: dict[Getter, Getter] = {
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
    lex_attrs.word_shape: _Shortcut(_shape, lex_attrs.word_shape),
    **{stock: _Shortcut(_unless_plain, stock) for stock in _NEED_MARKS},
}


def quicken(vocab: Vocab) -> None:
    """The functions of a language or a user stay."""
    getters = vocab.lex_attr_getters  # type: ignore[attr-defined]
    getters.update({attribute: _QUICKER.get(getter, getter) for attribute, getter in getters.items()})
