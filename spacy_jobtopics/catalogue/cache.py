"""Indexes of the shipped catalogue, kept beside the byte code, since each takes a second to build."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import srsly

from ..storage import replacing
from .loader import HOME, shipped_files

FOLDER = HOME / "__pycache__"


def shipped_stamp(sources: Iterable[Path] = ()) -> str:
    """It changes with the shipped catalogue, with the code and lists that read it, and with `sources`."""
    code = [*HOME.glob("*.py"), *HOME.parent.glob("text/*.py"), *HOME.parent.glob("lang/*/*.py")]
    files = map(Path.stat, (*shipped_files(), *sorted(code), *sources))
    return hashlib.sha256(repr([(file.st_size, file.st_mtime_ns) for file in files]).encode()).hexdigest()[
        :16
    ]


def cached(name: str, build: Callable[[], dict[str, Any]], sources: Iterable[Path] = ()) -> dict[str, Any]:
    """What `build` gives, from disk unless the catalogue, its code or one of `sources` has changed since."""
    path = FOLDER / f"{name}.{shipped_stamp(sources)}.index"
    with suppress(OSError, ValueError):
        return dict(srsly.msgpack_loads(path.read_bytes()))
    data = srsly.msgpack_dumps(build())
    with suppress(OSError):  # Where the folder is not writable, each process builds its own.
        for stale in FOLDER.glob(f"{name}.*.index"):
            stale.unlink()
        with replacing(path) as scratch:
            scratch.write_bytes(data)
    return dict(srsly.msgpack_loads(data))
