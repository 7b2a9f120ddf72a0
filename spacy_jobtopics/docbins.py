"""Reading DocBins, and making those with span groups quick to read and write."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import catalogue
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab
from srsly import msgpack

from .errors import InputError

SPANS_KEY = "jobtopics"  # The span group of entities, both gold and recognised.
_REGISTRIES = (msgpack.msgpack_encoders, msgpack.msgpack_decoders)
_lock = threading.Lock()


class QuickDocBin(DocBin):
    """srsly searches all installed entry points for its codecs on every call: several times a Doc.

    While one of these adds or gives a Doc, and no longer, srsly remembers what it found.
    """

    def add(self, doc: Doc) -> None:
        with _remembered_codecs():
            super().add(doc)

    def get_docs(self, vocab: Vocab) -> Iterator[Doc]:
        docs = super().get_docs(vocab)
        for _ in range(len(self)):
            with _remembered_codecs():
                doc = next(docs)
            yield doc


def read_docbin(path: str | Path) -> DocBin:
    try:
        return QuickDocBin(store_user_data=True).from_disk(path)
    except (ValueError, KeyError) as error:
        raise InputError(f"Cannot read {path}: it is truncated, damaged or not a DocBin.") from error


@contextmanager
def _remembered_codecs() -> Iterator[None]:
    with _lock:
        for registry in _REGISTRIES:
            registry.get_all = _codecs(registry, len(catalogue.REGISTRY)).copy
        try:
            yield
        finally:
            for registry in _REGISTRIES:
                del registry.get_all


@lru_cache(4)
def _codecs(registry: catalogue.Registry, registered: int) -> dict[str, Any]:
    """`registered` makes it search again once something new has been registered."""
    return registry.get_all()
