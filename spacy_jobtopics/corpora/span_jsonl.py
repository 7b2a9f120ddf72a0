"""Span JSONL, as Prodigy and Doccano read and write it, and Label Studio's JSON exports."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from spacy.tokens import Doc

from ..docbins import SPANS_KEY
from ..errors import InputError
from .labelled import LabelledAd

Bounds = tuple[int, int, str]
_PIECE = re.compile(r"\w+|\S")


def read_span_jsonl(
    lines: Iterable[str], source: object, split: str | None = None, unit: str = "line"
) -> Iterator[LabelledAd]:
    """Ads that were rejected or skipped are left out, as are those of another `split`."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = _from_label_studio(json.loads(line))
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
    spans, quotes = [], []
    is_doccano = "label" in record and "spans" not in record
    for span in next((record[key] for key in ("spans", "label", "entities") if key in record), None) or ():
        quoted = None
        if isinstance(span, dict):
            quoted = span.get("text")
            suffix = "_offset" if "start_offset" in span else ""
            is_doccano = bool(suffix)
            span = span[f"start{suffix}"], span[f"end{suffix}"], span["label"]
        # Offsets that have been through a data frame or a spreadsheet read `19.0` or `"19"`.
        start, end = (int(float(at)) if re.fullmatch(r"\d{1,9}(\.0)?", str(at)) else at for at in span[:2])
        label = span[2]
        if not (type(start) is type(end) is int and 0 <= start < end and isinstance(label, str) and label):
            raise ValueError(f"the span {list(span)} does not fit its text of {len(text)} characters")
        spans.append((start, end, label))
        quotes.append(quoted)
    spans = _in_characters(text, spans, is_doccano)
    for (start, end, label), quoted in zip(spans, quotes, strict=True):
        if end > len(text):
            raise ValueError(
                f"the span {[start, end, label]} does not fit its text of {len(text)} characters"
            )
        # The text was edited after it was labelled. Label Studio quotes a line break as its escape.
        if quoted not in (None, text[start:end], text[start:end].replace("\n", "\\n")):
            raise ValueError(f"the span {quoted!r} is not at {start}-{end}, which reads {text[start:end]!r}")
    return LabelledAd(text, spans, named or None)


def _units(text: str) -> list[int]:
    """Each character's offset as a browser counts, in UTF-16 units, of which an emoji takes two."""
    return [0, *accumulate(1 + (character > "\uffff") for character in text)]


def _in_characters(text: str, spans: list[Bounds], is_doccano: bool) -> list[Bounds]:
    """Doccano counts in units and other tools in characters, unless more spans fit words the other way."""
    if max(text, default="") <= "\uffff":
        return spans
    units = _units(text)
    converted = [(bisect_left(units, start), bisect_left(units, end), label) for start, end, label in spans]
    pieces = list(_PIECE.finditer(text))
    starts, ends = {piece.start() for piece in pieces}, {piece.end() for piece in pieces}

    def fit(reading: list[Bounds]) -> int:
        return sum((start in starts) + (end in ends) for start, end, _ in reading)

    return max((converted, spans) if is_doccano else (spans, converted), key=fit)


def _from_label_studio(task: Any) -> Any:
    """A task of its JSON or JSON-MIN export as a record. Any other record stays as it is."""
    if isinstance(task.get("data"), dict) and "annotations" in task:
        done = [annotation for annotation in task["annotations"] if not annotation.get("was_cancelled")]
        if not done:
            return {"answer": "ignore"}
        results = max(reversed(done), key=lambda annotation: bool(annotation.get("ground_truth")))["result"]
        regions = [result["value"] for result in results if result.get("type") == "labels"]
        fields, names = task["data"], [result.get("to_name") for result in results]
    elif "annotator" in task and "annotation_id" in task:
        lists = (value for value in task.values() if isinstance(value, list))
        regions = [item for items in lists for item in items if isinstance(item, dict) and "start" in item]
        fields, names = task, []
    else:
        return task
    texts = {name: value for name, value in fields.items() if isinstance(value, str)}
    named = [texts[name] for name in (*names, "text") if name in texts]
    return {
        "text": named[0] if named else max(texts.values(), key=len),
        "spans": [region | {"label": label} for region in regions for label in region["labels"]],
    }


def to_record(doc: Doc, identifier: str, *, doccano: bool = False) -> dict[str, Any]:
    """A tagged Doc, ready to be corrected. Prodigy gets our tokens, as spans may cut its own."""
    spans = doc.spans.get(SPANS_KEY, doc.ents)
    record: dict[str, Any] = {"text": doc.text, "meta": {"id": identifier}}
    if doccano:
        units = _units(record["text"])
        return record | {
            "label": [(units[span.start_char], units[span.end_char], span.label_) for span in spans]
        }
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
