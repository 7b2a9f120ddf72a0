"""Splitting CSV text into rows so that a broken row costs only itself."""

import csv
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from .. import limits
from ..records import BadRow
from .files import TOO_LONG, too_long

SEPARATORS = (",", ";", "\t", "|")
csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.ROW_CHARACTERS))


def split_line(line: str, separator: str) -> list[str]:
    """One line on its own, forgiving stray quotes."""
    return next(csv.reader([line.rstrip("\n")], delimiter=separator, skipinitialspace=True), [])


class _Lines:
    """Lines, of which those of the current row can be given back."""

    def __init__(self, lines: Iterator[str]) -> None:
        self.lines = lines
        self.again: deque[str] = deque()
        self.row: list[str] = []
        self.row_size = 0
        self.credit = 100_000  # Lines that may be read again; bounding them keeps time linear.

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        if self.row_size > limits.ROW_CHARACTERS:
            raise csv.Error
        self.credit += -1 if self.again else 4
        line = self.again.popleft() if self.again else next(self.lines)
        self.row.append(line)
        self.row_size += len(line)
        return line

    def keep(self, count: int) -> None:
        self.again.extendleft(reversed(self.row[count:]))
        del self.row[count:]
        self.row_size = 0


def split_rows(
    lines: Iterator[str], separator: str, width: int, number: int
) -> Iterator[tuple[int, list[str] | BadRow]]:
    """(line number, cells) for each row under a header of `width` cells, from line `number` on."""
    source = _Lines(lines)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    while source.credit > 0:
        number += len(source.row)
        source.row, source.row_size = [], 0
        try:
            cells = next(reader)
            yield number, too_long(number) if TOO_LONG in source.row else cells
        except StopIteration:
            return
        except csv.Error:
            broken = BadRow(f"line {number} has a quote that is not closed or not doubled")
            yield number, _mend(source, separator, width) or broken
    raise csv.Error(f"too many quotes are never closed, by line {number}")


def _mend(source: _Lines, separator: str, width: int) -> list[str]:
    """Find where a row with a stray quote ends, and read it if its cells then add up."""
    # Quotes escaped with a backslash, as databases and PHP write them.
    if '\\"' in source.row[-1]:
        source.keep(0)
        with suppress(csv.Error):
            cells = next(csv.reader(source, delimiter=separator, escapechar="\\", strict=True))
            if len(cells) == width:
                return cells
    # A quote that is never closed has swallowed the next rows: give them back.
    source.keep(1)
    line = source.row[0]
    for cells in (split_line(line, separator), line.rstrip("\n").split(separator)):
        if len(cells) == width:
            return cells
    return []
