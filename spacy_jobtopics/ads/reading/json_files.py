"""Records in JSON: one a line, in an array, wrapped in an object, or as schema.org JobPosting."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from ...errors import InputError
from .. import limits
from ..records import BadRow, Row
from .cells import column_key, flatten
from .files import TOO_LONG, open_text, read_lines, too_long

# Scraped JSON often has raw line breaks inside its strings.
DECODER = json.JSONDecoder(strict=False)
_BETWEEN = re.compile(r"[\s,\ufeff\x1a\x1e]*")
_BLOCK = 1 << 20
_DEEPEST_WRAPPER = 4
_LISTS_OF_ADS = {"jobs", "ads", "results", "items", "data", "records", "ofertas", "anuncios", "empleos"}
_PARTS_OF_AD = {"job", "company", "employer", "oferta", "empresa"}


def read_json(path: Path, text_keys: frozenset[str]) -> Iterator[Row]:
    """The file's records. `text_keys`, the names of text fields, tell an ad from a wrapper around ads."""
    with open_text(path) as stream:
        top = [line for line in stream.read(_BLOCK).split("\n", 100)[:100] if line.strip()]
        stream.seek(0)
        by_line = len(top) > 1 and _is_one_a_line(top, path)
        for value in _lines(stream) if by_line else _values(stream, path):
            yield from unwrap(value, text_keys)


def _is_one_a_line(top: list[str], path: Path) -> bool:
    first = top[0].strip()
    if first.startswith("["):
        return first.endswith("]") and top[1].startswith("[")
    whole = sum(line.startswith("{") and line.rstrip(" ,").endswith("}") for line in top)
    return whole * 2 >= len(top) and first != "{"


def _lines(stream: IO[str]) -> Iterator[Any]:
    for number, line in enumerate(read_lines(stream), 1):
        if line == TOO_LONG:
            yield too_long(number)
        elif line := line.strip(" \t\n,\ufeff\x1a\x1e"):
            try:
                yield DECODER.decode(line)
            except (ValueError, RecursionError):
                yield BadRow(f"line {number} is not valid JSON")


def _values(stream: IO[str], path: Path) -> Iterator[Any]:
    """Top-level values and the elements of top-level arrays, without holding a whole array."""
    text, position, line, in_array, ended = "", 0, 1, False, False
    while True:
        position = _BETWEEN.match(text, position).end()  # type: ignore[union-attr]
        if text.startswith("]" if in_array else "[", position):
            position, in_array = position + 1, not in_array
            continue
        if ended and position == len(text) and not in_array:
            return
        try:
            value, end = DECODER.raw_decode(text, position)
            if end < len(text) or ended:
                position = end
                yield value
                continue
        except RecursionError as error:
            raise InputError(f"Cannot read {path}: its JSON is nested too deeply.") from error
        except ValueError as error:
            at = getattr(error, "pos", position)
            cut_short = at > len(text) - 16 or "Unterminated" in str(error)
            if ended or not cut_short:
                line += text.count("\n", 0, at)
                raise InputError(
                    f"Cannot read {path}: its JSON is cut short or invalid at line {line}."
                ) from error
        line += text.count("\n", 0, position)
        text, position = text[position:], 0
        limit = limits.ROW_CHARACTERS if in_array else limits.WHOLE_FILE_BYTES
        if len(text) > limit:
            raise InputError(
                f"Cannot read {path}: the JSON value at line {line} is over the limit of {limit:,} "
                "characters. Save the file with one ad a line."
            )
        block = stream.read(min(max(_BLOCK, 3 * len(text)), limit + 1 - len(text)))
        text, ended = text + block, not block


def is_posting(value: Any) -> bool:
    return isinstance(value, dict) and "jobposting" in str(value.get("@type", ""))[:200].lower()


def find_postings(value: Any) -> Iterator[dict[str, Any]]:
    """The JobPosting objects at any depth, in order."""
    pending = [value]
    while pending:
        value = pending.pop()
        if is_posting(value):
            yield value
        elif isinstance(value, dict | list):
            pending.extend(reversed(value.values() if isinstance(value, dict) else value))


def as_row(value: Any) -> Row:
    """A record, or a bare description, as a flat row."""
    if isinstance(value, BadRow):
        return value
    if isinstance(value, Mapping):
        return flatten(value)
    if value is None or isinstance(value, str | float):
        return {"text": value}
    return BadRow(f"the record is of type {type(value).__name__}, not an object with fields")


def unwrap(value: Any, text_keys: frozenset[str]) -> Iterator[Row]:
    if isinstance(value, list):
        return map(as_row, value)
    if not isinstance(value, dict) or is_posting(value):
        return iter([as_row(value)])
    if "@graph" in value or "@type" in value:
        return map(as_row, list(find_postings(value)) or [value])
    return map(as_row, _wrapped(value, text_keys, 0) or [value])


def _wrapped(value: dict[str, Any], text_keys: frozenset[str], depth: int) -> list[Any]:
    """The ads inside `{"jobs": [...]}`, `{"id1": {...}, ...}` or the tables that pandas writes."""
    texts = [field for name, field in value.items() if column_key(name) in text_keys]
    if any(isinstance(text, str) and len(text) > 200 for text in texts):
        return []
    fields = list(value.values())
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        names = list(map(str, value["columns"]))
        return [
            dict(zip(names, row, strict=False)) if isinstance(row, list) else row for row in value["data"]
        ]
    if texts and all(isinstance(field, dict) for field in fields):
        return [{name: column.get(row) for name, column in value.items()} for row in texts[0]]
    if texts and all(isinstance(field, list) for field in fields) and len(set(map(len, fields))) == 1:
        return [dict(zip(value, row, strict=True)) for row in zip(*fields, strict=True)]
    # An ad may list its benefits or its employer's offices, each with a description of its own.
    if texts and not any(column_key(name) in _LISTS_OF_ADS for name in value):
        return []
    lists = [field for field in fields if isinstance(field, list) and _are_ads(field, text_keys)]
    if lists:
        return [ad for ads in lists for ad in ads]
    keyed = (
        len(fields) > 1
        and all(isinstance(field, dict) for field in fields)
        and not _PARTS_OF_AD & value.keys()
    )
    if keyed and fields[0].keys() & fields[1].keys() and _are_ads(fields, text_keys):
        return [{"id": key, **ad} for key, ad in value.items()]
    for field in fields:
        if (
            isinstance(field, dict)
            and depth < _DEEPEST_WRAPPER
            and (ads := _wrapped(field, text_keys, depth + 1))
        ):
            return ads
    return []


def _are_ads(values: list[Any], text_keys: frozenset[str]) -> bool:
    names = (name for value in values[:20] if isinstance(value, dict) for name in flatten(value))
    return any(column_key(name.rpartition(".")[2]) in text_keys for name in names)
