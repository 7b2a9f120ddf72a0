"""What the search for reposts and boilerplate needs to know of each ad."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from .records import Ad
from .title_codes import TITLE_WORDS, title_codes
from .words import split_words

UNDATED = np.iinfo(np.int32).max
BATCH = 500  # Texts hashed at once, which bounds the scratch arrays.


class Signatures(NamedTuple):
    """A row for each ad. One that is empty or refused has no words."""

    words: np.ndarray  # uint16 codes, ad after ad
    lengths: np.ndarray  # int32 [ads]
    titles: np.ndarray  # uint16 [ads, TITLE_WORDS]
    days: np.ndarray  # int32 [ads]: ordinal, or UNDATED


def sign(ads: Sequence[Ad]) -> Signatures:
    """The signatures of cleaned ads. Each ad's depends on that ad alone."""
    return join(_sign(ads[start : start + BATCH]) for start in range(0, len(ads), BATCH))


def word_codes(hashes: np.ndarray) -> np.ndarray:
    return (hashes >> 16).astype(np.uint16)


def _sign(ads: Sequence[Ad]) -> Signatures:
    words = split_words([ad.text if ad.status == "ok" else "" for ad in ads])
    return Signatures(
        word_codes(words.hashes),
        np.diff(words.offsets).astype(np.int32),
        np.array([title_codes(ad.title) for ad in ads], np.uint16),
        np.array([ad.date.toordinal() if ad.date else UNDATED for ad in ads], np.int32),
    )


def join(shards: Iterable[Signatures]) -> Signatures:
    """Shards end to end. The buffers grow in place, so the words are never held twice."""
    words, lengths, titles, days = buffers = [bytearray() for _ in Signatures._fields]
    for shard in shards:
        for buffer, array in zip(buffers, shard, strict=True):
            buffer += array.tobytes()
    return Signatures(
        np.frombuffer(words, np.uint16),
        np.frombuffer(lengths, np.int32),
        np.frombuffer(titles, np.uint16).reshape(-1, TITLE_WORDS),
        np.frombuffer(days, np.int32),
    )
