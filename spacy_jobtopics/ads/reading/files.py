"""Opening files, compressed or in an archive or not, as bytes or text."""

import bz2
import gzip
import io
import lzma
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from ...errors import InputError
from .. import limits
from ..records import BadRow

FORMATS = {
    "table": (".csv", ".tsv", ".tab"),
    "workbook": (".xlsx", ".xlsm", ".xls", ".ods"),
    "json": (".json", ".jsonl", ".ndjson", ".jsonld"),
    "parquet": (".parquet", ".pq"),
    "page": (".html", ".htm", ".xhtml"),
    "text": (".txt", ".text", ".md"),
    "feed": (".xml", ".rss", ".atom"),
    "archive": (".zip",),
}
COMPRESSIONS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
# What the readers of compressed data raise. `RuntimeError` is for a password or an unknown method.
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, RuntimeError, MemoryError)
# The library unpacks an archive's other methods without any bound on memory.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_FORMAT_OF = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes}
# What text in our languages gets saved as. More candidates only add wrong guesses.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ENOUGH_FOR_MAC = 8192  # Bytes. On less, Windows text in capitals is often taken for Mac Roman.
_BLOCK = 1 << 16
TOO_LONG = "\uffff\n"  # A noncharacter, which no text has.


class File(NamedTuple):
    """A file on disk, or a member of the ZIP archive there."""

    path: Path
    archive: zipfile.ZipFile | None = None  # If it is kept open.
    member: zipfile.ZipInfo | None = None
    allowance: int = 0  # The bytes that a member may unpack to, if it is packed in its turn.

    def __str__(self) -> str:
        return f"{self.path}/{self.member.filename}" if self.member else str(self.path)

    @property
    def compression(self) -> str:
        suffix = os.path.splitext(str(self))[1].lower()
        return suffix if suffix in COMPRESSIONS else ""

    @property
    def format(self) -> str | None:
        found = _FORMAT_OF.get(os.path.splitext(str(self).lower().removesuffix(self.compression))[1])
        return None if found == "archive" and (self.member or self.compression) else found


def check_unpacked(file: File, size: int) -> None:
    limit = file.allowance or max(limits.UNPACKED_BYTES, limits.UNPACKED_RATIO * file.path.stat().st_size)
    if size > limit:
        raise InputError(
            f"Cannot read {file}: it unpacks to more than the limit of {limit:,} bytes for a file of its "
            "size. If you trust it, unpack it or split it first."
        )


@contextmanager
def _unpacked(file: File) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        if file.member:
            archive = file.archive or stack.enter_context(zipfile.ZipFile(file.path))
            stream = stack.enter_context(archive.open(file.member))
        else:
            stream = stack.enter_context(file.path.open("rb"))
        yield stack.enter_context(COMPRESSIONS[file.compression](stream)) if file.compression else stream


def _unpacked_size(file: File) -> int:
    """A dry run refuses a bomb or a broken download before any work is spent on its rows."""
    size = 0
    try:
        if file.member and file.member.compress_type not in ZIP_METHODS:
            raise zipfile.BadZipFile
        with _unpacked(file) as stream:
            while block := stream.read(16 * _BLOCK):
                size += len(block)
                if file.compression:  # An archive's own sizes are checked when it is opened.
                    check_unpacked(file, size)
    except InputError:
        raise
    except (*DAMAGE, ValueError) as error:
        cause = "locked, or packed in an unusual way" if file.member else f"not a {file.compression} file"
        raise InputError(f"Cannot read {file}: it is truncated, damaged or {cause}.") from error
    return size


@contextmanager
def open_bytes(file: File, *, whole: bool = False) -> Iterator[IO[bytes]]:
    """`whole` is for formats that are read out of order, which a packed stream is too slow for."""
    size = _unpacked_size(file) if file.compression or file.member else 0
    if whole and size > limits.WHOLE_FILE_BYTES:
        limit = limits.WHOLE_FILE_BYTES
        raise InputError(f"Cannot read {file}: it is over the limit of {limit:,} bytes. Unpack it first.")
    with _unpacked(file) as stream:
        yield io.BytesIO(stream.read(size)) if whole and size else stream


@contextmanager
def open_text(file: File) -> Iterator[IO[str]]:
    """The file as text, with every kind of line ending read as a line feed."""
    with open_bytes(file) as stream:
        encoding = _encoding(stream)
        if encoding is None:
            raise InputError(f"Cannot read {file}: it is not a text file. Check its extension.")
        stream.seek(0)
        with io.TextIOWrapper(stream, encoding, errors="replace") as text:
            yield text


def _encoding(stream: IO[bytes]) -> str | None:
    import chardet

    sample = stream.read(_BLOCK)
    # Plain ASCII says nothing about the encoding, and the first accent may come late.
    while sample.isascii() and b"\0" not in sample and (block := stream.read(_BLOCK)):
        sample = sample[-256:] + block
    candidates = (*_ENCODINGS, "mac-roman") if len(sample) >= _ENOUGH_FOR_MAC else _ENCODINGS
    return chardet.detect(sample + stream.read(256), include_encodings=candidates)["encoding"]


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
