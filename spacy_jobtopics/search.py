"""Looking hashes up among sorted ones."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .compiled import kernel


def _find_plainly(keys: NDArray[Any], wanted: NDArray[Any]) -> NDArray[np.int64]:
    places = keys.searchsorted(wanted.astype(keys.dtype))
    return np.where(keys.take(places, mode="clip") == wanted if len(keys) else False, places, -1)


@kernel(plain=_find_plainly)
def find_keys(keys: NDArray[Any], wanted: NDArray[Any]) -> NDArray[np.int64]:
    """The first place of each wanted key, or -1. The searches go in step, so their cache misses overlap."""
    places, size = np.zeros(len(wanted), np.int64), len(keys)
    while size > 1:
        half = size // 2
        for query in range(len(wanted)):
            places[query] += half * (keys[np.uint64(places[query] + half - 1)] < wanted[query])
        size -= half
    for query in range(len(wanted)):
        if not size or keys[places[query]] != wanted[query]:
            places[query] = -1
    return places
