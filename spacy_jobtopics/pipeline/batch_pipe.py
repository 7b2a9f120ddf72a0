"""What the components that do not learn by `update` share: batches, and a versioned file."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.util import minibatch

from .. import storage


def annotate_batches(
    component: Any, annotate: Callable[[Sequence[Doc]], None], stream: Iterable[Doc], batch_size: int
) -> Iterator[Doc]:
    """A component's `pipe`. Python's cycle collector waits for the end of each batch.

    A batch makes many small objects and next to no cycles, so collecting within it only rescans the heap.
    """
    for docs in minibatch(stream, batch_size):
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            annotate(docs)
        except Exception as error:
            component.get_error_handler()(component.name, component, docs, error)
            continue
        finally:
            if was_collecting:
                gc.enable()
        yield from docs


class BatchPipe(Pipe):
    """A subclass annotates a batch of Docs, and gives and takes its data as plain values and arrays."""

    factory: ClassVar[str]
    format_version: ClassVar[int]
    file: ClassVar[str] = "data"
    name: str

    def _annotate(self, docs: Sequence[Doc]) -> None:
        raise NotImplementedError

    def _content(self) -> dict[str, Any]:
        raise NotImplementedError

    def _restore(self, content: dict[str, Any]) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        self._annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        return annotate_batches(self, self._annotate, stream, batch_size)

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
