"""Rows of CSV, TSV and XLSX files as people save them: any separator, titles above the header, empty rows."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError
from ...lang import EVERY, rules
from .. import limits
from ..names import read_name
from ..records import BadRow, Row
from .cells import cell_text, column_key
from .delimited import SEPARATORS, split_line, split_rows
from .files import File, open_text, read_lines
from .workbooks import read_sheets

Weight = Callable[[str], int]  # How strongly a name marks its row as the header.
_HEADER_REACH = 50  # Rows.
_FARTHEST = 10_000  # Lines above the header, and characters in one.
_LONGEST_NAME = 80
_SENTENCE_WORDS = 4
_FEW_VALUES = 20  # One name in this many may look like a value.
_VALUE = re.compile(r"[\d.,/: T-]{1,30}|https?://.*")
_TOTALS = [name.replace("_", " ") for name in rules(EVERY, "columns").TOTALS.split()]
_OPEN_CELL = re.compile(r'(?:^|[,;\t|]) ?"')


class HeadedRows(NamedTuple):
    """A CSV file, or one sheet. `named` is the weight of the expected names in its header."""

    sheet: str
    header: list[str]
    named: int
    rows: Iterator[Row]
    is_headed: bool  # False if what stands for the header is a record.


def read_table(path: str | Path, expected: Iterable[str] = ()) -> Iterator[dict[str, str]]:
    """Rows by their header's names. Any `expected` names find the header and the sheet."""
    keys, file = set(map(column_key, expected)), File(Path(path))

    def weight(name: str) -> int:
        return column_key(name) in keys

    named = [table.named for table in read_tables(file, weight)]
    for index, table in enumerate(read_tables(file, weight)):
        if index == named.index(max(named)):
            for row in table.rows:
                if isinstance(row, BadRow):
                    raise InputError(f"Cannot read {path}: {row.reason}.")
                yield {name: cell_text(value) for name, value in row.items()}


def read_tables(file: File, weight: Weight) -> Iterator[HeadedRows]:
    """The file's tables that are not empty. Use a CSV file's rows before asking for another table."""
    return _sheets(file, weight) if file.format == "workbook" else _delimited(file, weight)


def _sheets(file: File, weight: Weight) -> Iterator[HeadedRows]:
    for sheet, cells in read_sheets(file):
        rows = ((number, row) for number, row in enumerate(cells, 1) if any(map(cell_text, row)))
        if top := list(islice(rows, _HEADER_REACH)):
            merits = [_merit(row, weight) for _, row in top]
            index = merits.index(max(merits))
            header = _header(top[index][1], file)
            is_headed = _is_header([row for _, row in top[: index + 1]], weight)
            records = _records(chain(top[index + 1 :], rows), header)
            yield HeadedRows(sheet, header, merits[index][0], records, is_headed)


def _delimited(file: File, weight: Weight) -> Iterator[HeadedRows]:
    with open_text(file) as stream:
        lines = read_lines(stream)
        top: list[str] = []
        merits: dict[tuple[int, str], tuple[int, int]] = {}
        in_cell = False
        for line in lines:
            # The separator is the one that makes a header; the ads' own punctuation misleads sniffers.
            if line.strip(' \n",;\t|') and not in_cell and not line.lower().startswith(("sep=", '"sep=')):
                for separator in SEPARATORS:
                    merits[len(top), separator] = _merit(split_line(line, separator), weight)
            if line.count('"') % 2 and (in_cell or _OPEN_CELL.search(line)):
                in_cell = not in_cell
            top.append(line)
            if len(merits) >= _HEADER_REACH * len(SEPARATORS) or max(len(line), len(top)) > _FARTHEST:
                break
        if not merits:
            return
        index, separator = max(merits, key=merits.__getitem__)
        body = chain(top[index:], lines)
        try:
            cells = next(csv.reader(body, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"Cannot read {file}: its header has a quote that is never closed.") from error
        header = _header(cells, file)
        # With one name, the separator is not known.
        marks = separator if len(header) > 1 else SEPARATORS
        above = [split_line(top[number], mark) for number, mark in merits if number < index and mark in marks]
        # Unquoted commas belong to the only cell.
        rows = split_rows(body, separator if len(header) > 1 else "\0", len(header), index + 2)
        records = _records(rows, header, file)
        yield HeadedRows(
            "", header, merits[index, separator][0], records, _is_header([*above, cells], weight)
        )


def _merit(cells: Sequence[Any], weight: Weight) -> tuple[int, int]:
    """How much a row is like the header: its expected names, then whether it has several names at all."""
    names = [text for text in map(cell_text, cells[: limits.COLUMNS]) if text]
    short = [name for name in names if len(name) <= _LONGEST_NAME]
    named = sum(map(weight, set(short)))
    return named, min(len(short), 2) if named or len(short) == len(names) else 0


def _is_header(rows: Sequence[Sequence[Any]], weight: Weight) -> bool:
    """Whether the last row names columns. With one known name at most, no row up to it may be a record."""
    *above, names = ([text for text in map(cell_text, row[: limits.COLUMNS]) if text] for row in rows)
    known = sum(len(name) <= _LONGEST_NAME and weight(name) > 0 for name in names)
    is_numbered = names == list(map(str, range(len(names))))  # As pandas writes unnamed columns.
    if known > 1 or is_numbered:
        return True
    if any(len(row) >= max(len(names), 2) and any(map(_is_value, row)) for row in above):
        return False
    return sum(map(_is_value, names)) <= max(known, len(names) // _FEW_VALUES)


def _is_value(text: str) -> bool:
    """Prose, a number, a date or a link."""
    if len(text) > _LONGEST_NAME or _VALUE.fullmatch(text):
        return True
    return (
        len(text.split()) >= _SENTENCE_WORDS and not text.endswith(("?", ")")) and not read_name(text).is_main
    )


def _header(cells: Sequence[Any], file: File) -> list[str]:
    if any(map(cell_text, cells[limits.COLUMNS :])):
        raise InputError(f"Cannot read {file}: it is over the limit of {limits.COLUMNS:,} columns.")
    return _names(cells[: limits.COLUMNS])


def _names(cells: Sequence[Any]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        name = cell_text(cell).lstrip("\ufeff")
        names[name if name and name not in names else f"{name} (column {position})".strip()] = None
    return list(names)


def _records(
    rows: Iterator[tuple[int, list[Any] | BadRow]], header: list[str], file: File | None = None
) -> Iterator[Row]:
    width = len(header)
    try:
        for number, cells in rows:
            if isinstance(cells, BadRow):
                yield cells
            elif any(map(cell_text, cells[width:])):
                yield BadRow(f"line {number} has {len(cells)} cells and the header has {width}")
            # In a file of one column, `""` is a blank cell rather than an empty row.
            elif (_is_record(cells) or (width == 1 and cells == [""])) and not _repeats(cells, header):
                yield dict(zip(header, chain(cells, [""] * (width - len(cells))), strict=False))
    except csv.Error as error:
        raise InputError(f"Cannot read {file}: {error}.") from error


def _is_record(cells: list[Any]) -> bool:
    """Not an empty row, a rule or a row of totals."""
    filled = (text for text in map(cell_text, cells) if any(map(str.isalnum, text)))
    first = next(filled, "")
    if len(cells) > 1 and first.lower().rstrip(":") in _TOTALS:
        return any(any(map(str.isalpha, text)) for text in filled)
    return bool(first)


def _repeats(cells: list[Any], header: list[str]) -> bool:
    """Files that were joined have their header again."""
    return cells[-1] == header[-1] and _names(cells) == header if cells else False
