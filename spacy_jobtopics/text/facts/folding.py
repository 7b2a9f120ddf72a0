"""An ad's text made regular for patterns, with the way back to its own offsets."""

import re
import string
import unicodedata
from bisect import bisect_right
from functools import lru_cache

_UNUSUAL = re.compile(r"[^ -~\n]")
_DROPPED = "\0"
_KEPT = "¿¡½"
_PLAIN = {
    **dict.fromkeys("’‘´ʼ", "'"),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\r\ufe0f", _DROPPED),
    "\t": " ",
    "¤": "€",  # What the euro sign of Latin-9 becomes when read as Latin-1.
    "\x80": "€",  # The same, of Windows-1252.
    "\x96": "-",
    "°": "o",
}
_SHAPES = bytes.maketrans(
    (string.ascii_lowercase + string.ascii_uppercase + string.digits).encode(),
    b"a" * 26 + b"A" * 26 + b"0" * 10,
)
# Where a shape is found, the place in it of a line break that a scraper lost, or of a character to drop.
_GLUED = ((b"aaA", 2), (b"AAAaa", 2), (b"aaaa0", 4), (b"0Aaa", 1), (b"0aAa", 2))
_SURPLUS = ((b"  ", 1), (b"\n\n\n", 2), (_DROPPED.encode(), 0))


class Folded:
    """`cased` has no accents or runs of spaces, and its glued items are parted. `text` is its lower case."""

    def __init__(self, original: str) -> None:
        cased = _UNUSUAL.sub(lambda found: _plain(found[0]), original)
        shapes = cased.encode("ascii", "replace").translate(_SHAPES)
        edits = []
        for kinds, change in ((_GLUED, 1), (_SURPLUS, -1)):
            for shape, offset in kinds:
                place = -1
                while (place := shapes.find(shape, place + 1)) >= 0:
                    edits.append((place + offset, change))
        self._places, self._shifts = [0], [0]
        if edits:
            pieces, done = [], 0
            for place, change in sorted(edits):
                pieces += [cased[done:place], "\n" * change]
                done = place + (change < 0)
                self._shifts.append(self._shifts[-1] + change)
                self._places.append(done + self._shifts[-1])
            cased = "".join([*pieces, cased[done:]])
        self.cased, self.text = cased, cased.lower()

    def original(self, start: int, end: int) -> tuple[int, int]:
        first, last = (
            place - self._shifts[bisect_right(self._places, place) - 1] for place in (start, end - 1)
        )
        return first, last + 1


@lru_cache(4096)
def _plain(character: str) -> str:
    """Always one character. Symbols that are not currencies serve as bullets."""
    if character in _PLAIN or character in _KEPT:
        return _PLAIN.get(character, character)
    category = unicodedata.category(character)
    if category in ("Mn", "Cf"):
        return _DROPPED
    base = unicodedata.normalize("NFKD", character)[0]
    if category == "Sc" or " " <= base <= "~":
        return base
    return "-" if category == "Pd" else "x" if category[0] == "L" else "•"
