"""What the search for reposts and boilerplate needs to know of each ad."""

import re
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import kernel
from .employers import employer_key
from .records import Ad
from .title_codes import TITLE_WORDS, title_codes
from .words import split_words, without

UNDATED = np.iinfo(np.int32).max
NO_SERIAL = np.iinfo(np.uint64).max
BATCH = 500  # Texts hashed at once, which bounds the scratch arrays.
_STOCK_TEXT = 120  # Characters of prose. Two employers may well write the same, in less than this.
_SHORT_WORD = 3  # Letters. Towns' names have such words, and so has any text.
_NOT_DIGITS, _SERIAL_DIGITS = re.compile("[^0-9]+"), 15
_NAMED_WORDS = 24  # Of a title and a place.


class Signatures(NamedTuple):
    """A row for each ad. One that is empty or refused has no words. A hash of nothing is 0."""

    words: np.ndarray  # uint16 codes, ad after ad
    lengths: np.ndarray  # int32 [ads]
    titles: np.ndarray  # uint16 [ads, TITLE_WORDS]
    days: np.ndarray  # int32 [ads]: ordinal, or UNDATED
    vacancies: np.ndarray  # uint32 [ads]: a hash of the source's id
    employers: np.ndarray  # uint32 [ads]: a hash of the employer, if the text is too slight to tell
    bodies: np.ndarray  # uint32 [ads]: a hash of the text's words, but for those of the title and place
    contents: np.ndarray  # uint32 [ads]: a hash of the title and text
    serials: np.ndarray  # uint64 [ads]: the order of the source's ids, or NO_SERIAL


_TYPES = (np.uint16, np.int32, np.uint16, np.int32, *[np.uint32] * 4, np.uint64)


def sign(ads: Sequence[Ad]) -> Signatures:
    """The signatures of cleaned ads. Each ad's depends on that ad alone."""
    return join(_sign(ads[start : start + BATCH]) for start in range(0, len(ads), BATCH))


def word_codes(hashes: np.ndarray) -> np.ndarray:
    return (hashes >> 16).astype(np.uint16)


def _sign(ads: Sequence[Ad]) -> Signatures:
    words = split_words([_own_text(ad) for ad in ads])
    named = split_words([f"{ad.title} {ad.place}" for ad in ads])
    bodies = np.zeros(len(ads), np.uint32)
    _hash_bodies(words.hashes, words.ends - words.starts, words.offsets, named.hashes, named.offsets, bodies)
    return Signatures(
        word_codes(words.hashes),
        np.diff(words.offsets).astype(np.int32),
        np.array([title_codes(ad.title, ad.place) for ad in ads], np.uint16),
        np.array([ad.date.toordinal() if ad.date else UNDATED for ad in ads], np.int32),
        _hashes(ad.vacancy for ad in ads),
        _hashes(employer_key(ad.employer) if ad.employer and _is_slight(ad) else "" for ad in ads),
        bodies,
        _hashes(f"{ad.title} {ad.text}" for ad in ads),
        np.array([_serial(ad.vacancy) for ad in ads], np.uint64),
    )


def _serial(identifier: str) -> int:
    """Sites number their ads upwards: a longer id is later, and so is one with greater digits."""
    digits = _NOT_DIGITS.sub("", identifier)[-_SERIAL_DIGITS:]
    return len(identifier) * 10**_SERIAL_DIGITS + int(digits or 0) if identifier else NO_SERIAL


def _own_text(ad: Ad) -> str:
    """All of an employer's ads have the same asides."""
    return without(ad.text, ad.aside_ranges()) if ad.status == "ok" else ""


def _hashes(texts: Iterable[str]) -> np.ndarray:
    return np.array([zlib.crc32(text.encode(errors="replace")) for text in texts], np.uint32)


def _is_slight(ad: Ad) -> bool:
    return len(ad.text) - sum(end - start for start, end in (*ad.lists, *ad.aside_ranges())) < _STOCK_TEXT


@kernel()
def _hash_bodies(
    hashes: np.ndarray,
    sizes: np.ndarray,
    offsets: np.ndarray,
    named: np.ndarray,
    named_offsets: np.ndarray,
    bodies: np.ndarray,
) -> None:
    for ad in range(len(bodies)):
        first = named_offsets[ad]
        last = min(named_offsets[ad + 1], first + _NAMED_WORDS)
        for position in range(offsets[ad], offsets[ad + 1]):
            counts = sizes[position] > _SHORT_WORD
            for other in range(first, last):
                counts &= named[other] != hashes[position]
            bodies[ad] += hashes[position] * counts


def join(shards: Iterable[Signatures]) -> Signatures:
    """Shards end to end. The buffers grow in place, so the words are never held twice."""
    buffers = [bytearray() for _ in Signatures._fields]
    for shard in shards:
        for buffer, array in zip(buffers, shard, strict=True):
            buffer += array.tobytes()
    joined = Signatures(*map(np.frombuffer, buffers, _TYPES))
    return joined._replace(titles=joined.titles.reshape(-1, TITLE_WORDS))
