"""`jobtopics_normalizer`: tags noise, and leaves the text and the tokens' norms as they are."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

from spacy.tokens import Doc, Span

from ..lang import EVERY, freeze, thaw, version1
from ..text.noise import CONTACTS, find_noise
from .batch_pipe import BatchPipe
from .tokens import read_tokens


class Normalizer(BatchPipe):
    """Writes EMAIL, URL, PHONE, PERSON, MONEY, DATE, HOUR and NUMBER spans to `doc.spans[spans_key]`."""

    factory, format_version = "jobtopics_normalizer", 2

    def __init__(self, name: str, *, spans_key: str) -> None:
        self.name, self.spans_key = name, spans_key
        self.lang = EVERY

    def _annotate(self, docs: Sequence[Doc]) -> None:
        for doc, text in zip(docs, read_tokens(docs).texts, strict=True):
            spans: list[Span] = []
            for start, end, label in find_noise(text, self.lang):
                span = doc.char_span(start, end, label, alignment_mode="expand")
                if span is None or (
                    label == "NUMBER" and span.start_char < start and text[span.start_char].isalpha()
                ):
                    continue  # A host's token such as `Excel;2` is more than its number.
                if spans and span.start < spans[-1].end:  # Two pieces in one token.
                    last = spans.pop()
                    span = Span(doc, last.start, span.end, label if label in CONTACTS else last.label)
                spans.append(span)
            doc.spans[self.spans_key] = spans

    def _content(self) -> dict[str, Any]:
        return freeze(self.lang, ["noise"])

    def _restore(self, content: dict[str, Any]) -> None:
        self.lang = thaw(content)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        if Path(path).exists():
            return super().from_disk(path)
        self._restore(version1(EVERY))  # Format 1 wrote nothing.
        return self
