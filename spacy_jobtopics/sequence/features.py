"""Feature templates, and the hashing of token attributes into feature keys.

A template joins up to three attributes of nearby tokens: `word[-1]|word[0]`. `bias` is on everywhere.
"""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..errors import InputError
from .index import LOW_BITS

MAX_PARTS = 3
_PART = re.compile(r"(\w+)(?:\[([+-]?\d)\])?")
_BEYOND = 0x5BD1E995  # The value of every attribute past either end of a sequence.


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
    templates: Templates, columns: NDArray[np.int32], start: int, end: int, keys: NDArray[np.int64]
) -> None:
    """Fill `keys` (tokens, templates) for one sequence of `columns` (attributes, tokens)."""
    parts, members, seeds = templates
    values = np.zeros(len(parts) + 1, np.int64)
    for token in range(start, end):
        for part in range(len(parts)):
            source = token + parts[part, 1]
            inside = start <= source < end
            values[part] = columns[np.uint64(parts[part, 0]), np.uint64(source)] if inside else _BEYOND
        row = keys[token - start]
        for template in range(len(seeds)):
            # Values have 31 bits and the multipliers 30, so the sum stays inside int64.
            mixed = (
                seeds[template]
                + values[members[template, 0]] * 0x2545F491
                + values[members[template, 1]] * 0x1E3779B1
                + values[members[template, 2]] * 0x3C6EF373
            )
            row[template] = (mixed + (mixed >> 29)) & LOW_BITS
