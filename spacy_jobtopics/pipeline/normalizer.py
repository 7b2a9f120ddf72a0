"""`jobtopics_normalizer`: tags noise, and leaves the text and the tokens' norms as they are."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from spacy.tokens import Doc, Span

from .. import storage
from ..lang import EVERY, freeze, thaw, version1
from ..text.noise import CONTACTS, find_noise

FORMAT = ("jobtopics_normalizer", 2)
FILES = ("noise",)


class Normalizer:
    """Writes EMAIL, URL, PHONE, MONEY, DATE, HOUR and NUMBER spans to `doc.spans[spans_key]`."""

    def __init__(self, name: str, *, spans_key: str) -> None:
        self.name, self.spans_key = name, spans_key
        self.lang = EVERY

    def __call__(self, doc: Doc) -> Doc:
        spans: list[Span] = []
        for start, end, label in find_noise(doc.text, self.lang):
            span = doc.char_span(start, end, label, alignment_mode="expand")
            if span is None or (label == "NUMBER" and span.start_char < start and span[0].text[0].isalpha()):
                continue  # A host's token such as `Excel;2` is more than its number.
            if spans and span.start < spans[-1].end:  # Two pieces in one token.
                last = spans.pop()
                span = Span(doc, last.start, span.end, label if label in CONTACTS else last.label)
            spans.append(span)
        doc.spans[self.spans_key] = spans
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return storage.pack(*FORMAT, freeze(self.lang, FILES))

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self.lang = thaw(storage.unpack(bytes_data, *FORMAT, f"the {self.name} data"))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        storage.save(Path(path) / "lists", *FORMAT, freeze(self.lang, FILES))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        saved = Path(path).exists()  # Format 1 wrote nothing.
        self.lang = thaw(storage.load(Path(path) / "lists", *FORMAT) if saved else version1(EVERY))
        return self
