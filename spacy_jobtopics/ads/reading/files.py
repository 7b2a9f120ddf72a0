"""Finding files and opening them, compressed or not, as bytes or text."""

import gzip
import io
import os
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, cast

from ...errors import InputError
from .. import limits
from ..records import BadRow

FORMATS = {
    "table": (".csv", ".tsv", ".tab"),
    "workbook": (".xlsx", ".xlsm"),
    "json": (".json", ".jsonl", ".ndjson", ".jsonld"),
    "parquet": (".parquet", ".pq"),
    "page": (".html", ".htm", ".xhtml"),
    "text": (".txt", ".text", ".md"),
}
_FORMAT_OF = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes}
# What Spanish and English text gets saved as. More candidates only add wrong guesses.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ENOUGH_FOR_MAC = 8192  # Bytes. On less, Windows text in capitals is often taken for Mac Roman.
_BLOCK = 1 << 16
TOO_LONG = "\uffff\n"  # A noncharacter, which no text has.


def file_format(path: Path) -> str | None:
    return _FORMAT_OF.get(Path(path.name.lower().removesuffix(".gz")).suffix)


def list_files(paths: Iterable[str | Path], exclude: Iterable[str | Path] = ()) -> list[Path]:
    """The named files, and the files of the named folders in order of name, each once."""
    excluded = {Path(path).resolve() for path in exclude}
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"Cannot read {path}: there is no such file or folder.")
        for file in _walk(path, excluded) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _walk(folder: Path, excluded: set[Path]) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$", "__MACOSX")) or path.resolve() in excluded:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and not _holds_page_assets(path):
            yield from _walk(path, excluded)


def _holds_page_assets(folder: Path) -> bool:
    """Browsers save a page's images and frames beside it, in `NAME_files` or `NAME_archivos`."""
    page = folder.name.rpartition("_")[0]
    return any((folder.parent / (page + suffix)).is_file() for suffix in FORMATS["page"])


def unpacked_limit(path: Path) -> int:
    return max(limits.UNPACKED_BYTES, limits.UNPACKED_RATIO * os.path.getsize(path))


def check_unpacked(path: Path, size: int) -> None:
    if size > (limit := unpacked_limit(path)):
        raise InputError(
            f"Cannot read {path}: it unpacks to more than the limit of {limit:,} bytes for a file of its "
            "size. If you trust it, unpack it or split it first."
        )


def open_bytes(path: Path) -> IO[bytes]:
    if path.suffix.lower() != ".gz":
        return path.open("rb")
    # A dry run refuses a bomb or a broken download before any work is spent on its rows.
    try:
        with gzip.open(path) as stream:
            while stream.read(16 * _BLOCK):
                check_unpacked(path, stream.tell())
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: it is truncated, damaged or not a gzip file.") from error
    return cast(IO[bytes], gzip.open(path))


def open_text(path: Path) -> IO[str]:
    """The file as text, with every kind of line ending read as a line feed."""
    import chardet

    stream = open_bytes(path)
    sample = stream.read(_BLOCK)
    # Plain ASCII says nothing about the encoding, and the first accent may come late.
    while sample.isascii() and b"\0" not in sample and (block := stream.read(_BLOCK)):
        sample = sample[-256:] + block
    candidates = (*_ENCODINGS, "mac-roman") if len(sample) >= _ENOUGH_FOR_MAC else _ENCODINGS
    encoding = chardet.detect(sample + stream.read(256), include_encodings=candidates)["encoding"]
    if encoding is None:
        stream.close()
        raise InputError(f"Cannot read {path}: it is not a text file. Check its extension.")
    stream.seek(0)
    return io.TextIOWrapper(stream, encoding, errors="replace")


def read_lines(stream: IO[str]) -> Iterator[str]:
    """The lines, with `TOO_LONG` in place of any that is past the limit."""
    while line := stream.readline(limits.ROW_CHARACTERS + 1):
        if len(line) <= limits.ROW_CHARACTERS:
            yield line
            continue
        while line and not line.endswith("\n"):
            line = stream.readline(_BLOCK)
        yield TOO_LONG


def too_long(number: int) -> BadRow:
    return BadRow(f"line {number} is over the limit of {limits.ROW_CHARACTERS:,} characters")
