"""Rows of CSV, TSV and XLSX files as people save them: any separator, titles above the header, empty rows."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError
from .. import limits
from ..records import BadRow, Row
from .cells import cell_text, column_key
from .delimited import SEPARATORS, split_line, split_rows
from .files import file_format, open_text, read_lines
from .workbooks import read_sheets

__all__ = ["HeadedRows", "column_key", "read_table", "read_tables"]

_HEADER_REACH = 50  # Rows.
_LONGEST_NAME = 80


class HeadedRows(NamedTuple):
    """A CSV file, or one sheet. `named` is the weight of the expected names in its header."""

    sheet: str
    header: list[str]
    named: int
    rows: Iterator[Row]


def read_table(path: str | Path, expected: Iterable[str] = ()) -> Iterator[dict[str, str]]:
    """Rows by their header's names. Any `expected` names find the header and the sheet."""
    keys = dict.fromkeys(map(column_key, expected), 1)
    path = Path(path)
    named = [table.named for table in read_tables(path, keys)]
    for index, table in enumerate(read_tables(path, keys)):
        if index == named.index(max(named)):
            for row in table.rows:
                if isinstance(row, BadRow):
                    raise InputError(f"Cannot read {path}: {row.reason}.")
                yield {name: cell_text(value) for name, value in row.items()}


def read_tables(path: Path, keys: Mapping[str, int]) -> Iterator[HeadedRows]:
    """The file's tables that are not empty. Use each one's rows before asking for the next.

    `keys` weighs the names that the header may have, as `column_key` gives them.
    """
    return _sheets(path, keys) if file_format(path) == "workbook" else _delimited(path, keys)


def _sheets(path: Path, keys: Mapping[str, int]) -> Iterator[HeadedRows]:
    for sheet, cells in read_sheets(path):
        rows = ((number, row) for number, row in enumerate(cells, 1) if any(map(cell_text, row)))
        if top := list(islice(rows, _HEADER_REACH)):
            merits = [_merit(row, keys) for _, row in top]
            index = merits.index(max(merits))
            header = _header(top[index][1], path)
            yield HeadedRows(sheet, header, merits[index][0], _records(chain(top[index + 1 :], rows), header))


def _delimited(path: Path, keys: Mapping[str, int]) -> Iterator[HeadedRows]:
    with open_text(path) as stream:
        lines = read_lines(stream)
        top: list[str] = []
        merits: dict[tuple[int, str], tuple[int, int]] = {}
        for line in lines:
            # The separator is the one that makes a header; the ads' own punctuation misleads sniffers.
            if line.strip(' \n",;\t|') and not line.lower().startswith(("sep=", '"sep=')):
                for separator in SEPARATORS:
                    merits[len(top), separator] = _merit(split_line(line, separator), keys)
            top.append(line)
            if len(merits) >= _HEADER_REACH * len(SEPARATORS) or len(line) > 10_000 or len(top) > 10_000:
                break
        if not merits:
            return
        index, separator = max(merits, key=merits.__getitem__)
        body = chain(top[index:], lines)
        try:
            header = _header(next(csv.reader(body, delimiter=separator, skipinitialspace=True)), path)
        except csv.Error as error:
            raise InputError(f"Cannot read {path}: its header has a quote that is never closed.") from error
        # Unquoted commas belong to the only cell.
        rows = split_rows(body, separator if len(header) > 1 else "\0", len(header), index + 2)
        yield HeadedRows("", header, merits[index, separator][0], _records(rows, header, path))


def _merit(cells: Sequence[Any], keys: Mapping[str, int]) -> tuple[int, int]:
    """How much a row is like the header: its expected names, then whether it has several names at all."""
    names = [text for text in map(cell_text, cells[: limits.COLUMNS]) if text]
    short = [name for name in names if len(name) <= _LONGEST_NAME]
    named = sum(keys.get(key, 0) for key in set(map(column_key, short)))
    return named, min(len(short), 2) if named or len(short) == len(names) else 0


def _header(cells: Sequence[Any], path: Path) -> list[str]:
    if any(map(cell_text, cells[limits.COLUMNS :])):
        raise InputError(f"Cannot read {path}: it is over the limit of {limits.COLUMNS:,} columns.")
    return _names(cells[: limits.COLUMNS])


def _names(cells: Sequence[Any]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        name = cell_text(cell).lstrip("\ufeff")
        names[name if name and name not in names else f"{name} (column {position})".strip()] = None
    return list(names)


def _records(
    rows: Iterator[tuple[int, list[Any] | BadRow]], header: list[str], path: Path | None = None
) -> Iterator[Row]:
    width = len(header)
    try:
        for number, cells in rows:
            if isinstance(cells, BadRow):
                yield cells
            elif any(map(cell_text, cells[width:])):
                yield BadRow(f"line {number} has {len(cells)} cells and the header has {width}")
            # In a file of one column, `""` is a blank cell rather than an empty row.
            elif (any(map(cell_text, cells)) or (width == 1 and cells == [""])) and not _repeats(
                cells, header
            ):
                yield dict(zip(header, chain(cells, [""] * (width - len(cells))), strict=False))
    except csv.Error as error:
        raise InputError(f"Cannot read {path}: {error}.") from error


def _repeats(cells: list[Any], header: list[str]) -> bool:
    """Files that were joined have their header again."""
    return cells[-1] == header[-1] and _names(cells) == header if cells else False
