"""Splitting CSV text into rows so that a broken row costs only itself."""

import csv
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from .. import limits
from ..records import BadRow
from .files import TOO_LONG, too_long

SEPARATORS = (",", ";", "\t", "|")
_MODELS = 5  # Sound rows that show what the next should look like.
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
    sound: deque[list[str]] = deque(maxlen=_MODELS)
    while source.credit > 0:
        number += len(source.row)
        source.row, source.row_size = [], 0
        try:
            cells = next(reader)
            sound.append(cells)
            yield number, too_long(number) if TOO_LONG in source.row else cells
        except StopIteration:
            return
        except csv.Error:
            models = [row for row in sound if len(row) == width]
            yield (
                number,
                _unescaped(source, separator, width) or _mend(source, separator, width, models, number),
            )
    raise csv.Error(f"too many quotes are never closed, by line {number}")


def _unescaped(source: _Lines, separator: str, width: int) -> list[str]:
    """The row, if its quotes are escaped with a backslash, as databases and PHP write them."""
    if '\\"' in source.row[-1]:
        source.keep(0)
        with suppress(csv.Error):
            cells = next(csv.reader(source, delimiter=separator, escapechar="\\", strict=True))
            if len(cells) == width:
                return cells
    return []


def _mend(
    source: _Lines, separator: str, width: int, models: list[list[str]], number: int
) -> list[str] | BadRow:
    """Find where a row with a stray quote ends, and read it if it is whole and its cells add up."""
    # A quote that is never closed has swallowed the next rows: give them back.
    source.keep(1)
    first = source.row[0]
    is_open = first.count('"') % 2
    models = models or [split_line(first, separator)]
    # The lines of its own cell are no rows, even if their commas add up.
    with suppress(csv.Error):
        for line in source:
            if _opens_row(line, separator, width, models) and (width > 1 or not is_open or line[0] == '"'):
                source.keep(len(source.row) - 1)
                break
        else:
            if "".join(source.row).count('"') % 2:
                return BadRow(f"the file is cut short, inside the quoted cell of line {number}")
    if not any(line.strip() for line in source.row[1:]):
        for cells in (split_line(first, separator), first.rstrip("\n").split(separator)):
            if len(cells) == width:
                return cells
    return BadRow(f"line {number} has a quote that is not closed or not doubled")


def _opens_row(line: str, separator: str, width: int, models: list[list[str]]) -> bool:
    """Whether a line is like the start of the sound rows, rather than like prose."""
    cells = split_line(line, separator)
    is_open = line.count('"') % 2
    if len(cells) > width or (f'{separator}"' not in separator + line if is_open else len(cells) < width):
        return False
    numbered = [
        place
        for place in range(len(cells))
        if all(row[place:] and row[place][:1].isdigit() for row in models)
    ]
    if any(cells[place] and not cells[place][0].isdigit() for place in numbered):
        return False
    is_spaced = line.count(f"{separator} ") >= max(line.count(separator), 1)
    return not is_spaced or (0 in numbered and " " not in cells[0])
