"""Span JSONL, as Prodigy and Doccano read and write it."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from spacy.tokens import Doc

from ..docbins import SPANS_KEY
from ..errors import InputError
from .labelled import LabelledAd


def read_span_jsonl(
    lines: Iterable[str], source: object, split: str | None = None, unit: str = "line"
) -> Iterator[LabelledAd]:
    """Ads that were rejected or skipped in Prodigy are left out, as are those of another `split`."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            if record.get("answer", "accept") == "accept" and split in (None, record.get("split")):
                yield _parse(record)
        except KeyError as error:
            raise InputError(f"{source}, {unit} {number}: the field {error} is missing.") from error
        except (ValueError, TypeError, IndexError, AttributeError, RecursionError) as error:
            raise InputError(f"{source}, {unit} {number}: not a labelled ad ({error}).") from error


def read_span_array(text: str, source: object) -> Iterator[LabelledAd]:
    """The same records in one JSON array."""
    try:
        records = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source} is not valid JSON ({error}).") from error
    return read_span_jsonl(map(json.dumps, records), source, unit="record")


def _parse(record: dict[str, Any]) -> LabelledAd:
    text = record["text"]
    if not isinstance(text, str):
        raise TypeError("its text is not a string")
    text.encode()  # Half a surrogate pair would otherwise fail later, far from its line.
    named = record.get("labels")
    if named is not None and not all(isinstance(label, str) for label in named):
        record, named = {"label": named}, None  # Early Doccano kept the spans under this name.
    spans = []
    for span in next((record[key] for key in ("spans", "label", "entities") if key in record), None) or ():
        quoted = None
        if isinstance(span, dict):
            quoted = span.get("text")
            suffix = "_offset" if "start_offset" in span else ""
            span = span[f"start{suffix}"], span[f"end{suffix}"], span["label"]
        # Offsets that have been through a data frame or a spreadsheet read `19.0` or `"19"`.
        start, end = (int(float(at)) if re.fullmatch(r"\d{1,9}(\.0)?", str(at)) else at for at in span[:2])
        label = span[2]
        if not (
            type(start) is type(end) is int
            and 0 <= start < end <= len(text)
            and isinstance(label, str)
            and label
        ):
            raise ValueError(f"the span {list(span)} does not fit its text of {len(text)} characters")
        if quoted not in (None, text[start:end]):  # The text was edited after it was labelled.
            raise ValueError(f"the span {quoted!r} is not at {start}-{end}, which reads {text[start:end]!r}")
        spans.append((start, end, label))
    return LabelledAd(text, spans, named or None)


def to_record(doc: Doc, identifier: str, *, doccano: bool = False) -> dict[str, Any]:
    """A tagged Doc, ready to be corrected. Prodigy gets our tokens, as spans may cut its own."""
    spans = doc.spans.get(SPANS_KEY, doc.ents)
    record: dict[str, Any] = {"text": doc.text, "meta": {"id": identifier}}
    if doccano:
        return record | {"label": [(span.start_char, span.end_char, span.label_) for span in spans]}
    record["spans"] = [
        {"start": span.start_char, "end": span.end_char, "label": span.label_}
        | {"token_start": span.start, "token_end": span.end - 1}
        for span in spans
    ]
    record["tokens"] = [
        {"text": token.text, "start": token.idx, "end": token.idx + len(token)}
        | {"id": token.i, "ws": bool(token.whitespace_)}
        for token in doc
    ]
    return record
