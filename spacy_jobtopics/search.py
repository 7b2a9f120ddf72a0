"""Looking a key up among sorted ones, inside a kernel."""

from typing import Any

from numpy.typing import NDArray

from .compiled import kernel


@kernel(_nrt=False)
def find_key(keys: NDArray[Any], key: Any) -> int:
    """The first place of `key`, or -1. Hashes would defeat branch prediction, so the search has no branch."""
    place, size = 0, len(keys)
    while size > 1:
        half = size // 2
        place += half * int(keys[place + half - 1] < key)
        size -= half
    return place if size and keys[place] == key else -1
