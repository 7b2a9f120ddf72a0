"""Versioned, pickle-free files for everything that users keep."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import srsly

from .errors import InputError


def pack(kind: str, version: int, content: dict[str, Any], level: int = -1) -> bytes:
    """Serialise plain values and numeric arrays. The compression's checksum also detects damage.

    `level` is zlib's: 0 suits data that does not shrink, and reads much faster.
    """
    return zlib.compress(srsly.msgpack_dumps({"kind": kind, "format_version": version, **content}), level)


def unpack(data: bytes, kind: str, version: int, source: object = "the data") -> dict[str, Any]:
    """Read what `pack` wrote, in format `version` or older. Arrays come back read-only."""
    try:
        content = srsly.msgpack_loads(zlib.decompress(data))
    except (zlib.error, ValueError) as error:
        raise InputError(f"Cannot read {source}: it is truncated, damaged or not a {kind} file.") from error
    if not isinstance(content, dict) or content.get("kind") != kind:
        raise InputError(f"Cannot read {source}: it is not a {kind} file.")
    if content["format_version"] > version:
        raise InputError(
            f"Cannot read {source}: its {kind} format is version {content['format_version']} and this "
            f"release reads up to {version}. Upgrade spacy-jobtopics."
        )
    return content


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path that takes the place of `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def save(path: str | Path, kind: str, version: int, content: dict[str, Any], level: int = -1) -> None:
    with replacing(Path(path)) as scratch:
        scratch.write_bytes(pack(kind, version, content, level))


def load(path: str | Path, kind: str, version: int) -> dict[str, Any]:
    return unpack(Path(path).read_bytes(), kind, version, path)
