"""Whatever the user passes, as named sources of rows."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import copy
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError
from .. import limits
from ..names import read_name
from ..records import BadRow, Row
from .columns import TEXT_WEIGHT, Wanted
from .documents import read_document
from .feeds import read_feed
from .files import COMPRESSIONS, FORMATS, File, open_text
from .folders import Found, find_files
from .json_files import as_row, read_json, unwrap
from .pages import read_page
from .parquet_files import read_parquet
from .tables import HeadedRows, read_tables

_RECENT_ROWS = 200  # Of a stream: those that may have been read to choose its columns.
_SUFFIXES = f"{', '.join(chain(*FORMATS.values()))}, with or without {', '.join(COMPRESSIONS)}"


class Source(NamedTuple):
    """A file or the records in memory. `ahead` gives rows without using up those of `rows`."""

    name: str
    rows: Callable[[], Iterator[Row]]
    ahead: Callable[[], Iterator[Row]]
    in_folder: bool = False
    is_document: bool = False  # A page or a text file: normally one ad, named after the file.
    is_stream: bool = False  # `ahead` starts near the current row, not at the first.


def find_sources(given: Any, wanted: Wanted, exclude: Iterable[str | Path], notes: list[str]) -> list[Source]:
    if hasattr(given, "itertuples"):
        rows = partial(_frame_rows, given)
        return [Source("the data frame", rows, rows)]
    if hasattr(given, "iter_rows"):  # Polars.
        given = given.iter_rows(named=True)
    if isinstance(given, str | os.PathLike):
        given = [Path(given)]
    elif isinstance(given, Mapping):
        given = list(unwrap(dict(given), wanted.is_text))
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise InputError(
            f"Cannot read ads from a {type(given).__name__}: pass paths, records or a data frame."
        )
    (items,) = tee(given, 1)
    if _is_path(next(copy(items), None)):
        return _file_sources(list(map(Path, items)), wanted, exclude, notes)
    if isinstance(given, Collection):
        return [Source("the records", lambda: map(as_row, given), lambda: map(as_row, given))]
    recent: deque[Row] = deque(maxlen=_RECENT_ROWS)

    def stream() -> Iterator[Row]:
        for row in map(as_row, items):
            recent.append(row)
            yield row

    return [Source("the records", stream, lambda: chain(recent, map(as_row, copy(items))), is_stream=True)]


def _is_path(item: Any) -> bool:
    """A string is an ad's text unless it is, or looks like, the name of a file."""
    if not isinstance(item, str):
        return isinstance(item, os.PathLike)
    if not 0 < len(item) < 1000 or "\n" in item:
        return False
    return os.path.exists(item) or len(item.split()) == 1 or File(Path(item)).format is not None


def _frame_rows(frame: Any) -> Iterator[Row]:
    names = list(frame.columns)
    for values in frame.itertuples(index=False, name=None):
        yield as_row(dict(zip(names, values, strict=True)))


def _file_sources(
    paths: list[Path], wanted: Wanted, exclude: Iterable[str | Path], notes: list[str]
) -> list[Source]:
    sources, skipped = [], []
    for found in find_files(paths, exclude, notes):
        kind = found.file.format
        if kind is None and not found.in_folder:
            raise InputError(f"Cannot read {found.file}: its extension is none of {_SUFFIXES}.")
        if kind is None:
            skipped.append(found.name)
            continue
        rows, ahead = (partial(_file_rows, found, wanted, said) for said in (notes, []))
        sources.append(Source(found.name, rows, ahead, found.in_folder, kind in ("page", "text")))
    if skipped:
        notes.append(f"Skipped {len(skipped)} file(s) of other formats, such as {skipped[0]}.")
    if not sources:
        lack = f"Found no file to read in {', '.join(map(str, paths))}."
        raise InputError(" ".join([lack, *notes[:2], f"The formats are {_SUFFIXES}."]))
    return sources


def _file_rows(found: Found, wanted: Wanted, notes: list[str]) -> Iterator[Row]:
    file, kind = found.file, found.file.format
    if found.fault:
        raise found.fault
    try:
        if kind == "json":
            yield from read_json(file, wanted.is_text)
        elif kind == "parquet":
            yield from read_parquet(file)
        elif kind == "feed":
            yield from read_feed(file)
        elif kind in ("table", "workbook") or (kind == "text" and _is_table(file, wanted)):
            yield from map(as_row, _table_rows(found, wanted, notes))
        else:
            yield from _document_rows(file)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror or error}.") from error


def _is_table(file: File, wanted: Wanted) -> bool:
    """Spreadsheets save tab-separated text as `.txt`."""
    return any(table.named > TEXT_WEIGHT for table in read_tables(file, wanted.weight))


def _table_rows(found: Found, wanted: Wanted, notes: list[str]) -> Iterator[Row]:
    """The rows of every sheet whose header names a text column; failing that, those of the widest."""
    others: list[HeadedRows] = []
    any_named = False
    for table in read_tables(found.file, wanted.weight):
        is_named = any(wanted.is_text(name) or _may_be_text(name, wanted) for name in table.header)
        if table.is_headed and (is_named or not table.sheet):
            any_named = True
            yield from table.rows
        else:
            others.append(table)
    if others and not any_named:
        widest = max(others, key=lambda table: (table.is_headed, len(table.header)))
        if not widest.is_headed:
            raise InputError(
                f"Cannot read {found.file}: it has no header row. Add a first row that names the columns, "
                "such as id, title and description."
            )
        others.remove(widest)
        yield from widest.rows
    if others:
        sheets = ", ".join(table.sheet for table in others)
        notes.append(f"Skipped the sheets of {found.name} that have no text column: {sheets}.")


def _may_be_text(column: str, wanted: Wanted) -> bool:
    name = read_name(column)
    return not wanted.text and (name.is_section or (name.is_job and "description" in name.own))


def _document_rows(file: File) -> Iterable[Row]:
    with open_text(file) as stream:
        text = stream.read(limits.MARKUP_CHARACTERS + 1)
    if len(text) > limits.MARKUP_CHARACTERS:
        return [BadRow(f"the file is over the limit of {limits.MARKUP_CHARACTERS:,} characters for one ad")]
    try:
        return read_page(text) if file.format == "page" else [read_document(text)]
    except InputError as error:
        return [BadRow(str(error))]
