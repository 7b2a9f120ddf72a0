"""Reading DocBins, and making those with span groups quick to read and write."""

from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import catalogue
from spacy.tokens import DocBin
from srsly import msgpack

from .errors import InputError

SPANS_KEY = "jobtopics"  # The span group of entities, both gold and recognised.


def read_docbin(path: str | Path) -> DocBin:
    remember_codecs()
    try:
        return DocBin(store_user_data=True).from_disk(path)
    except (ValueError, KeyError) as error:
        raise InputError(f"Cannot read {path}: it is truncated, damaged or not a DocBin.") from error


@cache
def remember_codecs() -> None:
    """srsly searches all installed entry points for its codecs on every call: several times a Doc.

    From now on it searches only after something new has been registered.
    """
    for registry in (msgpack.msgpack_encoders, msgpack.msgpack_decoders):
        registry.get_all = partial(_get_all, registry)


def _get_all(registry: catalogue.Registry) -> dict[str, Any]:
    return dict(_search(registry, len(catalogue.REGISTRY)))


@lru_cache(4)
def _search(registry: catalogue.Registry, registered: int) -> dict[str, Any]:
    return catalogue.Registry.get_all(registry)
