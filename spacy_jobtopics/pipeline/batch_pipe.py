"""What the components share: batches and, unless they learn by `update`, a versioned file."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.util import minibatch

from .. import storage


class Batching:
    """`__call__` and `pipe` for a component that annotates many Docs at once."""

    name: str
    get_error_handler: Any

    def _annotate(self, docs: Sequence[Doc]) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        self._run([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self._run(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def _run(self, docs: Sequence[Doc]) -> None:
        """A batch makes many objects and next to no cycles, so the cycle collector waits for its end."""
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            self._annotate(docs)
        finally:
            if was_collecting:
                gc.enable()


class BatchPipe(Batching, Pipe):
    """A subclass annotates a batch of Docs, and gives and takes its data as plain values and arrays."""

    factory: ClassVar[str]
    format_version: ClassVar[int]
    file: ClassVar[str] = "data"

    def _content(self) -> dict[str, Any]:
        raise NotImplementedError

    def _restore(self, content: dict[str, Any]) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return storage.pack(self.factory, self.format_version, self._content())

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._restore(storage.unpack(bytes_data, self.factory, self.format_version, f"the {self.name} data"))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        storage.save(Path(path) / self.file, self.factory, self.format_version, self._content())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self._restore(storage.load(Path(path) / self.file, self.factory, self.format_version))
        return self
