"""`jobtopics_facts`: what a job is, what it pays and who may apply."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from ..lang import freeze, thaw
from ..text.facts import read_facts
from .batch_pipe import BatchPipe
from .occupation import OccupationCoder, split_title
from .tokens import read_tokens


class Reading(NamedTuple):
    job: dict[str, Any]
    likely: str  # The digits of `job["isco"]` that are probably right.
    evidence: list[tuple[int, int, str]]  # In the title, a line break and the text.


class Facts(BatchPipe):
    """Fills `doc._.job`, and writes the words that it rests on to `doc.spans[spans_key]`."""

    factory, format_version = "jobtopics_facts", 1

    def __init__(self, lang: str, name: str = factory, *, spans_key: str = "facts") -> None:
        self.lang, self.name, self.spans_key = lang, name, spans_key
        self._coder: OccupationCoder | None = None  # A saved component's own.
        _register()

    @property
    def coder(self) -> OccupationCoder:
        return self._coder or OccupationCoder.shipped()

    def read(self, titles: Sequence[str], texts: Sequence[str]) -> list[Reading]:
        """Where a title is empty, the text's first line may be one."""
        ads = list(zip(titles, texts, strict=True))
        parted = [(title, text) if title else split_title(text) for title, text in ads]
        occupations = self.coder.code([title for title, _ in parted], [text for _, text in parted], self.lang)
        readings = []
        for (title, text), occupation in zip(ads, occupations, strict=True):
            terms, evidence = read_facts(f"{title}\n{text}" if title else text, self.lang)
            code, confidence = (occupation.isco, occupation.confidences[-1]) if occupation else (None, None)
            job = {"isco": code, "isco_confidence": confidence, **terms}
            readings.append(Reading(job, occupation.likely if occupation else "", evidence))
        return readings

    def _annotate(self, docs: Sequence[Doc]) -> None:
        _register()  # An unpickled component is not initialised.
        texts = read_tokens(docs).texts
        for doc, reading in zip(docs, self.read([""] * len(docs), texts), strict=True):
            doc._.job = reading.job
            spans: dict[tuple[int, int, str], Span] = {}
            for start, end, fact in reading.evidence:
                if span := doc.char_span(start, end, fact, alignment_mode="expand"):
                    spans[span.start, span.end, fact] = span
            doc.spans[self.spans_key] = list(spans.values())

    def _content(self) -> dict[str, Any]:
        return {"lists": freeze(self.lang, ["facts"]), "coder": self.coder.to_bytes()}

    def _restore(self, content: dict[str, Any]) -> None:
        self.lang = thaw(content["lists"])
        self._coder = OccupationCoder.from_bytes(content["coder"])


def _register() -> None:
    """Not on import: every spaCy program here imports this package, and may have a `job` of its own."""
    if not Doc.has_extension("job"):
        Doc.set_extension("job", default=None)
