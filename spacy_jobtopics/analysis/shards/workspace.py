"""Finished shards on disk, named by what they were made from, so that a run can resume."""

import hashlib
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import srsly

from ... import storage
from .executor import Map

Parts = dict[str, bytes]
FORMAT_VERSION = 1


def pack(**content: Any) -> bytes:
    return storage.pack("shard", FORMAT_VERSION, content, zlib.Z_BEST_SPEED)


def unpack(data: bytes) -> dict[str, Any]:
    content = storage.unpack(data, "shard", FORMAT_VERSION)
    del content["kind"], content["format_version"]
    return content


def digest(*values: Any) -> str:
    """A name for plain values and arrays. Dates count as their text."""
    found = hashlib.blake2b(digest_size=16)
    for value in values:
        found.update(srsly.msgpack.packb(value, default=str, unicode_errors="surrogatepass"))
    return found.hexdigest()


class Workspace:
    """Each shard is one file of named parts. Only the process that started the run touches the folder."""

    def __init__(self, folder: Path, mapper: Map) -> None:
        self.folder, self.map = folder, mapper
        folder.mkdir(parents=True, exist_ok=True)

    def read(self, name: str) -> Parts:
        return srsly.msgpack_loads((self.folder / name).read_bytes()[4:])

    def _finished(self, name: str) -> bool:
        path = self.folder / name
        data = path.read_bytes() if path.exists() else b""
        return data[:4] == zlib.crc32(data[4:]).to_bytes(4)  # A power cut can leave a file incomplete.

    def _write(self, name: str, parts: Parts) -> None:
        data = srsly.msgpack_dumps(parts)
        with storage.replacing(self.folder / name) as scratch:
            scratch.write_bytes(zlib.crc32(data).to_bytes(4) + data)

    def make(self, function: Callable[[Any], Parts], tasks: Iterable[tuple[str, Any]]) -> Iterator[str]:
        """Store `function(item)` for each (name, item) not stored yet. Yields every name, in order."""
        waiting: deque[tuple[str, bool]] = deque()

        def unfinished() -> Iterator[Any]:
            for name, item in tasks:
                waiting.append((name, finished := self._finished(name)))
                if not finished:
                    yield item

        for parts in self.map(function, unfinished()):
            while waiting[0][1]:
                yield waiting.popleft()[0]
            name, _ = waiting.popleft()
            self._write(name, parts)
            yield name
        yield from (name for name, _ in waiting)
