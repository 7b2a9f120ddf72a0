"""CSV files that a spreadsheet opens rightly, with users' text kept as text."""

import csv
import math
from collections.abc import Iterable, Sequence
from numbers import Integral, Real
from pathlib import Path

from ..storage import replacing

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def cell(value: object) -> str:
    """Numbers to six significant digits; an apostrophe before text that would be run as a formula."""
    if value is None:
        return ""
    if isinstance(value, Integral):
        return str(value)
    if isinstance(value, Real):
        return "" if math.isnan(value) else f"{float(value):.6g}"
    text = str(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text[:1] in ("\t", "\r") else text


def write_csv(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write UTF-8 with the byte order mark that Excel needs to read accents. Replaces `path` on success."""
    with replacing(Path(path)) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        # With every cell quoted, a spreadsheet that splits at `;` finds no formula inside a cell either.
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(map(cell, header))
        writer.writerows(map(cell, row) for row in rows)
