"""CSV files that a spreadsheet opens rightly, with users' text kept as text."""

import csv
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from numbers import Integral, Real
from pathlib import Path
from types import NoneType
from typing import Any

from ..storage import replacing

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def cell(value: object) -> str:
    """Numbers to six significant digits; an apostrophe before text that would be run as a formula."""
    return _writer(type(value))(value)  # type: ignore[arg-type]


@cache
def _writer(kind: type) -> Callable[[Any], str]:
    """Chosen once for each type: tables have millions of cells, and asking `numbers` is slow."""
    if kind is NoneType:
        return lambda _: ""
    if issubclass(kind, Integral):
        return str
    if issubclass(kind, Real):
        return lambda number: "" if math.isnan(number) else f"{float(number):.6g}"
    return _text if kind is str else lambda value: _text(str(value))


@lru_cache(4096)
def _text(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text[:1] in ("\t", "\r") else text


def write_csv(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write UTF-8 with the byte order mark that Excel needs to read accents. Replaces `path` on success."""
    with replacing(Path(path)) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        # With every cell quoted, a spreadsheet that splits at `;` finds no formula inside a cell either.
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(map(cell, header))
        writer.writerows(map(cell, row) for row in rows)
