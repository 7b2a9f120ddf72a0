"""The example ads behind each skill and topic, within a fixed budget of text."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..analysis.records import Records

MAX_CHARACTERS = 2500  # Of one ad.
BUDGET = 2_500_000  # Characters of all ads together.
MAX_SPANS = 80


def spread(values: NDArray[np.integer], count: int) -> NDArray[np.integer]:
    """Up to `count` of the values, evenly spaced, since neighbours in a file tend to be alike."""
    return values if len(values) <= count else values[(2 * np.arange(count) + 1) * len(values) // (2 * count)]


class Examples:
    def __init__(self) -> None:
        self.subjects: list[dict[str, Any]] = []
        self._wanted: dict[tuple[int, int], int] = {}

    def add(self, figures: dict[str, Any], ads: list[tuple[int, int]]) -> int:
        """Number a subject. `ads` are (place in the input, span to point at or -1)."""
        self.subjects.append(
            {**figures, "ads_shown": [self._wanted.setdefault(ad, len(self._wanted)) for ad in ads]}
        )
        return len(self.subjects) - 1

    def excerpts(self, records: Records, label_kinds: dict[str, dict[str, str]]) -> list[dict[str, Any]]:
        length = min(MAX_CHARACTERS, BUDGET // max(len(self._wanted), 1))
        found: dict[int, dict[str, Any]] = {}
        focuses: dict[int, list[int]] = {}
        for position, focus in self._wanted:
            focuses.setdefault(position, []).append(focus)
        for position, record in records.select(focuses):
            for focus in focuses[position]:
                found[self._wanted[position, focus]] = _excerpt(
                    record, focus, length, label_kinds[record["lang"]]
                )
        return [found[number] for number in range(len(found))]


def _excerpt(record: dict[str, Any], focus: int, length: int, kinds: dict[str, str]) -> dict[str, Any]:
    text, spans = record["text"], record["spans"]
    anchor = focus if focus >= 0 else spans[0]["start"] if spans else 0
    focus = next((n for n, span in enumerate(spans) if span["start"] <= focus < span["end"]), -1)
    start = max(min(anchor - length // 4, len(text) - length), 0)
    end = start + length
    if start:
        start = text.find(" ", start, anchor) + 1 or start
    if end < len(text):
        end = max(text.rfind(" ", start, end), end - 40)
    before, after = "… " * (start > 0), " …" * (end < len(text))
    shift = len(before) - start
    inside = [(n, span) for n, span in enumerate(spans) if start <= span["start"] < end]
    return {
        "id": record["id"][:200],
        "title": record["title"][:200],
        "text": before + text[start:end] + after,
        "spans": [
            [
                span["start"] + shift,
                min(span["end"], end) + shift,
                "focus" if n == focus else kinds.get(span["label"], ""),
            ]
            for place, (n, span) in enumerate(inside)
            if place < MAX_SPANS or n == focus
        ],
    }
