"""Makes DocBins with span groups quick to read and write."""

from functools import cache, lru_cache, partial
from typing import Any

import catalogue
from srsly import msgpack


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
