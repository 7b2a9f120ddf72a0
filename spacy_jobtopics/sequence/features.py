"""Feature templates, and the hashing of token attributes into feature keys.

A template joins up to three attributes of nearby tokens: `word[-1]|word[0]`. `bias` is on everywhere.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..errors import InputError

MAX_PARTS = 3
_PART = re.compile(r"(\w+)(?:\[([+-]?\d)\])?")
_BEYOND = 0x5BD1E995  # The value of every attribute past either end of a sequence.

Values = NDArray[np.uint32]


class Templates(NamedTuple):
    """Templates compiled for the kernels."""

    parts: NDArray[np.int64]  # (parts, 2): attribute number and token offset
    members: NDArray[np.uint32]  # (templates, MAX_PARTS): part numbers; one past the last pads
    seeds: NDArray[np.int64]  # (templates,): from the template's text, so keys outlive reordering


def parse_template(template: str) -> list[tuple[str, int]]:
    """The (attribute, offset) pairs of a template."""
    if template == "bias":
        return []
    matches = [_PART.fullmatch(part) for part in template.split("|")]
    if len(matches) > MAX_PARTS or not all(matches):
        raise InputError(
            f"{template!r} is not a feature template. Join up to {MAX_PARTS} parts, as in 'word[-1]|stem[0]'."
        )
    return [(match[1], int(match[2] or 0)) for match in matches if match]


def compile_templates(templates: Sequence[str], attributes: Sequence[str]) -> Templates:
    parsed = [parse_template(template) for template in templates]
    parts = sorted({part for template in parsed for part in template})
    members = np.full((len(templates), MAX_PARTS), len(parts), np.uint32)
    for row, template in enumerate(parsed):
        members[row, : len(template)] = [parts.index(part) for part in template]
    return Templates(
        np.array([(attributes.index(name), offset) for name, offset in parts], np.int64).reshape(-1, 2),
        members,
        np.array([zlib.crc32(repr(template).encode()) for template in parsed], np.int64),
    )


@kernel()
def hash_features(
    templates: Templates, columns: NDArray[np.int32], bounds: NDArray[np.int64]
) -> NDArray[np.uint32]:
    """Keys (templates, tokens) for the sequences that `bounds` marks off in `columns` (attributes, tokens).

    Templates that read no token give a single column.
    """
    parts, members, seeds = templates
    first = bounds[0]
    length = bounds[-1] - first if len(parts) else 1
    values = np.empty((len(parts) + 1, length), np.uint32)
    values[-1] = 0
    for part in range(len(parts)):
        attribute, offset = parts[part, 0], parts[part, 1]
        low, high = max(-offset, 0), length - max(offset, 0)
        if low < high:
            _copy(values[part, low:high], columns[attribute, first + low + offset : first + high + offset])
        for sequence in range(len(bounds) - 1):
            start, end = bounds[sequence] - first, bounds[sequence + 1] - first
            low, high = (start, min(start - offset, end)) if offset < 0 else (max(end - offset, start), end)
            for token in range(low, high):
                values[part, token] = _BEYOND
    keys = np.empty((len(seeds), length), np.uint32)
    for template in range(len(seeds)):
        one, two, three = members[template]
        _mix(keys[template], seeds[template], values[one], values[two], values[three])
    return keys


@kernel(inline="always")
def _key(seed: int, one: Any, two: Any, three: Any) -> Any:
    # Values have 31 bits and the multipliers 30, so the sum stays inside int64.
    mixed = seed + np.int64(one) * 0x2545F491 + np.int64(two) * 0x1E3779B1 + np.int64(three) * 0x3C6EF373
    return (mixed + (mixed >> 29)) & 0xFFFFFFFF


@kernel(plain=lambda keys, *rest: np.copyto(keys, _key(*rest), "unsafe"), inline="always")
def _mix(keys: Values, seed: int, one: Values, two: Values, three: Values) -> None:
    for token in range(len(keys)):
        keys[token] = _key(seed, one[token], two[token], three[token])


@kernel(plain=lambda values, column: np.copyto(values, column, "unsafe"), inline="always")
def _copy(values: Values, column: NDArray[np.int32]) -> None:
    for token in range(len(values)):
        values[token] = column[token]
