"""The tokens of many Docs as flat arrays, read once for all the components of a pipeline."""

import threading
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from .spellings import Spellings

_ATTRIBUTES: Any = (int(ORTH), int(SPACY))
_spellings: dict[str, Spellings] = {}  # By language.
_last = threading.local()


class Tokens:
    """Every token, white space included. Docs follow one another."""

    def __init__(self, docs: Sequence[Doc], array: NDArray[Any]) -> None:
        self.offsets = list(accumulate(map(len, docs), initial=0))  # Where each Doc starts.
        self.spaces = array[:, 1].astype(np.int64)  # 1 where a space follows.
        stores: list[Any] = [vocab.strings for vocab in {doc.vocab for doc in docs}]

        def search(orth: int) -> str:
            return next(store[orth] for store in stores if orth in store)

        self.spellings = spellings_of(docs[0].lang_)
        hashes = array[:, 0].copy()  # A read-only column would need a compiled kernel of its own.
        self.forms = self.spellings.number(hashes, search if stores[1:] else stores[0].__getitem__)
        self.derived: dict[Any, Any] = {}  # What others have worked out from these tokens.

    @cached_property
    def texts(self) -> list[str]:
        """Each Doc's `text`, which spaCy would build from a new object for every token."""
        pieces = self.spellings.table(_spaced, object).values.take(2 * self.forms + self.spaces).tolist()
        return ["".join(pieces[start:end]) for start, end in pairwise(self.offsets)]


def _spaced(text: str) -> tuple[str, str]:
    return text, f"{text} "


def spellings_of(lang: str) -> Spellings:
    spellings = _spellings.get(lang)
    if spellings is None or spellings.is_full:
        spellings = _spellings[lang] = Spellings()
    return spellings


def forget() -> None:
    """Give back the memory of the words met so far."""
    _spellings.clear()
    vars(_last).clear()


def read_tokens(docs: Sequence[Doc]) -> Tokens:
    """Components get the same Docs in turn. These are known by their content, since tokens can be merged."""
    key = [doc.to_array(_ATTRIBUTES).tobytes() for doc in docs]
    if getattr(_last, "key", None) != key:
        _last.tokens = Tokens(docs, np.frombuffer(b"".join(key), np.uint64).reshape(-1, len(_ATTRIBUTES)))
        _last.key = key
    return _last.tokens
