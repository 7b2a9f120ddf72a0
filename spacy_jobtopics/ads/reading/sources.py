"""Whatever the user passes, as named sources of rows."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import copy
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError
from .. import limits
from ..records import BadRow, Row
from .columns import TEXT_WEIGHT, Wanted, choose_columns
from .files import FORMATS, file_format, list_files, open_text
from .json_files import as_row, read_json, unwrap
from .pages import read_page
from .parquet_files import read_parquet
from .tables import read_tables

_SUFFIXES = ", ".join(chain(*FORMATS.values()))


class Source(NamedTuple):
    """A file or the records in memory. `ahead` gives rows without using up those of `rows`."""

    name: str
    rows: Callable[[], Iterator[Row]]
    ahead: Callable[[], Iterator[Row]]
    in_folder: bool = False
    is_document: bool = False  # A page or a text file: normally one ad, named after the file.
    is_stream: bool = False  # `ahead` starts at the current row, not at the first.


def find_sources(given: Any, wanted: Wanted, exclude: Iterable[str | Path], notes: list[str]) -> list[Source]:
    if hasattr(given, "itertuples"):
        rows = partial(_frame_rows, given)
        return [Source("the data frame", rows, rows)]
    if hasattr(given, "iter_rows"):  # Polars.
        given = given.iter_rows(named=True)
    if isinstance(given, str | os.PathLike):
        given = [Path(given)]
    elif isinstance(given, Mapping):
        given = list(unwrap(dict(given), wanted.text_keys()))
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise InputError(
            f"Cannot read ads from a {type(given).__name__}: pass paths, records or a data frame."
        )
    (items,) = tee(given, 1)
    if _is_path(next(copy(items), None)):
        return _file_sources(list(map(Path, items)), wanted, exclude, notes)
    if isinstance(given, Collection):
        return [Source("the records", lambda: map(as_row, given), lambda: map(as_row, given))]
    return [
        Source("the records", lambda: map(as_row, items), lambda: map(as_row, copy(items)), is_stream=True)
    ]


def _is_path(item: Any) -> bool:
    """A string is an ad's text unless it is, or looks like, the name of a file."""
    if not isinstance(item, str):
        return isinstance(item, os.PathLike)
    if not 0 < len(item) < 1000 or "\n" in item:
        return False
    return os.path.exists(item) or len(item.split()) == 1 or file_format(Path(item)) is not None


def _frame_rows(frame: Any) -> Iterator[Row]:
    names = list(frame.columns)
    for values in frame.itertuples(index=False, name=None):
        yield as_row(dict(zip(names, values, strict=True)))


def _file_sources(
    paths: list[Path], wanted: Wanted, exclude: Iterable[str | Path], notes: list[str]
) -> list[Source]:
    sources, skipped, named = [], [], set(paths)
    folders = [path for path in paths if path.is_dir()]
    for path in list_files(paths, exclude):
        kind = file_format(path)
        if kind is None and path in named:
            raise InputError(
                f"Cannot read {path}: its extension is none of {_SUFFIXES}, with or without .gz."
            )
        # Names leave out where the input is kept, so ids are the same on any machine.
        name = (
            path.name
            if path in named
            else path.relative_to(next(filter(path.is_relative_to, folders))).as_posix()
        )
        if kind is None:
            skipped.append(name)
            continue
        rows, ahead = (partial(_file_rows, path, kind, wanted, said) for said in (notes, []))
        sources.append(Source(name, rows, ahead, path not in named, kind in ("page", "text")))
    if skipped:
        notes.append(f"Skipped {len(skipped)} file(s) of other formats, such as {skipped[0]}.")
    if not sources:
        raise InputError(
            f"Found no file to read in {', '.join(map(str, paths))}. The formats are {_SUFFIXES}."
        )
    return sources


def _file_rows(path: Path, kind: str, wanted: Wanted, notes: list[str]) -> Iterator[Row]:
    try:
        if kind == "json":
            yield from read_json(path, wanted.text_keys())
        elif kind == "parquet":
            yield from read_parquet(path)
        elif kind in ("table", "workbook") or (kind == "text" and _is_table(path, wanted)):
            yield from _table_rows(path, wanted, notes)
        else:
            yield from _document_rows(path, kind)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error


def _is_table(path: Path, wanted: Wanted) -> bool:
    """Spreadsheets save tab-separated text as `.txt`."""
    tables = read_tables(path, wanted.header_keys())
    return any(table.named > TEXT_WEIGHT for table in tables)


def _table_rows(path: Path, wanted: Wanted, notes: list[str]) -> Iterator[Row]:
    """The rows of every sheet that has ads; if none has, one row, whose columns the error will list."""
    others, found = {}, False
    for table in read_tables(path, wanted.header_keys()):
        if choose_columns(table.header, wanted, path.name).text:
            found = True
            yield from table.rows
        else:
            others[table.sheet] = table.header
    if others and not found:
        yield dict.fromkeys(chain(*others.values()))
    elif others:
        notes.append(f"Skipped the sheets of {path.name} that have no text column: {', '.join(others)}.")


def _document_rows(path: Path, kind: str) -> Iterable[Row]:
    with open_text(path) as stream:
        text = stream.read(limits.MARKUP_CHARACTERS + 1)
    if len(text) > limits.MARKUP_CHARACTERS:
        return [BadRow(f"the file is over the limit of {limits.MARKUP_CHARACTERS:,} characters for one ad")]
    try:
        return read_page(text) if kind == "page" else [{"text": text}]
    except InputError as error:
        return [BadRow(str(error))]
