"""The tokens of many Docs as flat arrays, read once for all the components of a pipeline."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from .distinct import number_hashes

_last = threading.local()


class Tokens:
    """Every token, white space included. Docs follow one another."""

    def __init__(self, array: NDArray[Any], lengths: list[int], stores: list[Any]) -> None:
        self.offsets = np.cumsum([0, *lengths])  # Where each Doc starts.
        self.spaces = array[:, 1].astype(np.int32)  # 1 where a space follows.
        self.orths, self.forms = number_hashes(array[:, 0])  # Distinct hashes, and each token's among them.
        self.derived: dict[Any, Any] = {}  # What others have worked out from these tokens.
        self._stores = stores
        self.text_of: Callable[[int], str] = self._search if stores[1:] else stores[0].__getitem__

    def _search(self, orth: int) -> str:
        return next(store[orth] for store in self._stores if orth in store)

    @cached_property
    def spellings(self) -> list[str]:
        """The text of each of `orths`."""
        return list(map(self.text_of, self.orths.tolist()))

    @cached_property
    def texts(self) -> list[str]:
        """Each Doc's `text`, which spaCy would build from a new object for every token."""
        spelt = np.array([*self.spellings, *[f"{text} " for text in self.spellings]], object)
        pieces = spelt[self.forms + self.spaces * len(self.orths)].tolist()
        return ["".join(pieces[start:end]) for start, end in pairwise(self.offsets.tolist())]


def read_tokens(docs: Sequence[Doc]) -> Tokens:
    """Components get the same Docs in turn. These are known by their content, since tokens can be merged."""
    array = np.concatenate([doc.to_array([ORTH, SPACY]) for doc in docs])
    stores: list[Any] = list({id(doc.vocab): doc.vocab.strings for doc in docs}.values())
    lengths = list(map(len, docs))
    key = lengths, list(map(id, stores)), array.tobytes()
    if getattr(_last, "key", None) != key:
        _last.tokens, _last.key = Tokens(array, lengths, stores), key
    return _last.tokens
