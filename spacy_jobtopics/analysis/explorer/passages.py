"""The passage of an ad around the words that matter."""

import re
from collections.abc import Sequence

BEFORE, LENGTH = 80, 240  # Characters before the first highlight, and in all.
MAX_WORD = 30  # A longer run of characters is cut anywhere.
_BEFORE_BULLET = re.compile(r"\n(?=[-•*·])")
_LINE_BREAKS = re.compile(r"\n+")

Range = tuple[int, int]


def passage(text: str, ranges: Sequence[Range]) -> list[str]:
    """Pieces of text that alternate between plain and highlighted, around the stretch with most `ranges`."""
    ranges = sorted(ranges)

    def words_after(first: Range) -> int:
        return len({text[a:b].lower() for a, b in ranges if first[0] <= a < first[0] + LENGTH - BEFORE})

    anchor, anchor_end = max(ranges[:LENGTH], key=words_after, default=(0, 0))
    start = max(anchor - BEFORE, 0)
    end = min(start + LENGTH, len(text))
    if start:
        start = text.find(" ", start, min(start + MAX_WORD, anchor)) + 1 or start
    if end < len(text) and (space := text.rfind(" ", max(end - MAX_WORD, anchor_end), end)) > 0:
        end = space
    cuts = [start]
    for first, last in ranges:
        if cuts[-1] <= first < end:
            cuts += first, min(last, end)
    parts = [
        _LINE_BREAKS.sub(" · ", _BEFORE_BULLET.sub(" ", text[a:b]))
        for a, b in zip(cuts, [*cuts[1:], end], strict=True)
    ]
    parts[0] = "… " * (start > 0) + parts[0]
    parts[-1] += " …" * (end < len(text))
    return parts
