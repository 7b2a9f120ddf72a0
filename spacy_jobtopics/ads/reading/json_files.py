"""Records in JSON: one a line, in an array, wrapped in an object, or as schema.org JobPosting."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import IO, Any

from ...errors import InputError
from .. import limits
from ..names import read_name
from ..records import BadRow, Row
from .cells import flatten
from .files import TOO_LONG, File, open_text, read_lines, too_long

# Scraped JSON often has raw line breaks inside its strings.
DECODER = json.JSONDecoder(strict=False)
_BETWEEN = re.compile(r"[\s,\ufeff\x1a\x1e]*")
_BLOCK = 1 << 20
_DEEPEST_WRAPPER = 4
_PROSE = 200  # Characters.
_SECTION_FIELDS = 3
_LOOKED_AT = 20  # Elements of a list.
# What pages describe beside their postings.
_OTHER_TYPES = re.compile(
    r"Organization|Corporation|Business|Agency|Person|Place|Address|WebSite|Page|List|ImageObject|Article"
)
_WRAPPING = frozenset(("job", "value", "body", "other", "filler", "results"))  # Tags of a wrapper's name.
_PARTS = frozenset(("description", "benefits", "place", "salary", "employer"))

IsText = Callable[[str], bool]


def read_json(file: File, is_text: IsText) -> Iterator[Row]:
    """The file's records. `is_text` knows the names of text fields, which tell an ad from a wrapper."""
    with open_text(file) as stream:
        top = [line for line in stream.read(_BLOCK).split("\n", 100)[:100] if line.strip()]
        stream.seek(0)
        by_line = len(top) > 1 and _is_one_a_line(top)
        for value in _lines(stream) if by_line else _values(stream, file):
            yield from unwrap(value, is_text)


def _is_one_a_line(top: list[str]) -> bool:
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


def _values(stream: IO[str], file: File) -> Iterator[Any]:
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
            raise InputError(f"Cannot read {file}: its JSON is nested too deeply.") from error
        except ValueError as error:
            at = getattr(error, "pos", position)
            cut_short = at > len(text) - 16 or "Unterminated" in str(error)
            if ended or not cut_short:
                line += text.count("\n", 0, at)
                raise InputError(
                    f"Cannot read {file}: its JSON is cut short or invalid at line {line}."
                ) from error
        line += text.count("\n", 0, position)
        text, position = text[position:], 0
        limit = limits.ROW_CHARACTERS if in_array else limits.WHOLE_FILE_BYTES
        if len(text) > limit:
            raise InputError(
                f"Cannot read {file}: the JSON value at line {line} is over the limit of {limit:,} "
                "characters. Save the file with one ad a line."
            )
        block = stream.read(min(max(_BLOCK, 3 * len(text)), limit + 1 - len(text)))
        text, ended = text + block, not block


def is_posting(value: Any) -> bool:
    return isinstance(value, dict) and "jobposting" in str(value.get("@type", ""))[:200].lower()


def find_postings(value: Any) -> list[dict[str, Any]]:
    """The JobPosting objects at any depth, in order, with the names of what they refer to by `@id`."""
    postings, things, pending = [], {}, [value]
    while pending:
        value = pending.pop()
        if is_posting(value):
            postings.append(value)
        elif isinstance(value, dict | list):
            if isinstance(value, dict) and isinstance(value.get("@id"), str) and "name" in value:
                things[value["@id"]] = {"name": value["name"]}
            pending.extend(reversed(value.values() if isinstance(value, dict) else value))
    for posting in postings if things else ():
        for name, field in posting.items():
            if isinstance(field, dict) and field.keys() == {"@id"}:
                posting[name] = things.get(str(field["@id"]), field)
    return postings


def as_row(value: Any) -> Row:
    """A record, or a bare description, as a flat row."""
    if isinstance(value, BadRow):
        return value
    if isinstance(value, Mapping):
        return flatten(value)
    if value is None or isinstance(value, str | float):
        return {"text": value}
    return BadRow(f"the record is of type {type(value).__name__}, not an object with fields")


def unwrap(value: Any, is_text: IsText) -> Iterator[Row]:
    """The ads in a value, which may be one ad."""
    for item in value if isinstance(value, list) else [value]:
        is_untyped = isinstance(item, dict) and "@graph" not in item and "@type" not in item
        ads = _wrapped(item, is_text, 0) if is_untyped else None
        for ad in [item] if ads is None else ads:
            yield from map(as_row, _typed(ad))


def _typed(value: Any) -> list[Any]:
    """Of schema.org's things, only postings are ads."""
    if not isinstance(value, dict) or is_posting(value) or not ("@graph" in value or "@type" in value):
        return [value]
    is_other = "@graph" in value or _OTHER_TYPES.search(str(value["@type"])[:_PROSE])
    return find_postings(value) or ([] if is_other else [value])


def _wrapped(value: dict[str, Any], is_text: IsText, depth: int, in_text: bool = False) -> list[Any] | None:
    """The ads inside `{"jobs": [...]}`, `{"id1": {...}, ...}` or a table; None if it is an ad itself.

    `in_text` says that an object around it has a description, so that both may be parts of one ad.
    """
    nested = {str(name): field for name, field in value.items() if isinstance(field, dict | list)}
    if not nested:
        return None
    if (rows := _table(value, is_text)) is not None:
        return rows
    # An ad may list its sections, benefits or employer's offices, each with a description of its own.
    has_title, has_text = _has_title(value), in_text or _has_text(value, is_text)
    lists = [
        field
        for name, field in nested.items()
        if isinstance(field, list) and _may_list_ads(name, field, has_title, has_text)
        if _are_ads(field, is_text) or (not field and read_name(name).is_listing and not has_text)
    ]
    if lists or (has_title and has_text):
        return [ad for ads in lists for ad in ads] if lists else None
    if not has_text and _is_keyed(value) and _are_ads(list(value.values()), is_text):
        return [{"id": key, **ad} for key, ad in value.items()]
    for name, field in nested.items() if depth < _DEEPEST_WRAPPER else ():
        may_wrap = read_name(name).tags <= _WRAPPING
        if may_wrap and isinstance(field, dict) and (ads := _wrapped(field, is_text, depth + 1, has_text)):
            return ads
    return None


def _table(value: dict[str, Any], is_text: IsText) -> list[Any] | None:
    """The rows of the layouts that pandas writes."""
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        names = list(map(str, value["columns"]))
        return [
            dict(zip(names, row, strict=False)) if isinstance(row, list) else row for row in value["data"]
        ]
    first, fields = next(iter(value.values())), value.values()
    if not isinstance(first, dict | list) or not any(
        is_text(str(name)) or read_name(str(name)).is_section for name in value
    ):
        return None
    if not all(type(field) is type(first) and len(field) == len(first) for field in fields):
        return None
    if isinstance(first, dict):
        is_table = all(field.keys() == first.keys() for field in fields) and not any(
            is_text(str(key)) for key in first
        )
        return [{name: column[row] for name, column in value.items()} for row in first] if is_table else None
    return (
        None
        if len(fields) == 1 and _are_ads(first, is_text)
        else [dict(zip(value, row, strict=True)) for row in zip(*fields, strict=True)]
    )


def _is_keyed(value: dict[str, Any]) -> bool:
    """Whether its keys are ids, rather than the parts of one ad."""
    fields = list(value.values())
    if len(fields) < 2 or not all(isinstance(field, dict) for field in fields):
        return False
    is_named = any(str(key).isalpha() and read_name(str(key)).tags for key in islice(value, _LOOKED_AT))
    return not is_named and bool(fields[0].keys() & fields[1].keys())


def _may_list_ads(name: str, items: list[Any], has_title: bool, has_text: bool) -> bool:
    said = read_name(name)
    if has_title or has_text:
        # A feed has a title and a description too, but its items have more fields than an ad's sections.
        are_records = any(isinstance(item, dict) and len(item) > _SECTION_FIELDS for item in items[:1])
        return said.is_listing and ("job" in said.own or are_records or not (has_title and has_text))
    return not (said.is_section or said.tags & _PARTS)


def _has_title(record: Mapping[str, Any]) -> bool:
    return any(
        isinstance(field, str) and "title" in read_name(str(name)).own for name, field in record.items()
    )


def _has_text(record: Mapping[str, Any], is_text: IsText) -> bool:
    return any(
        isinstance(field, str)
        and (
            is_text(name := str(key)) or read_name(name).is_section or (len(field) > _PROSE and " " in field)
        )
        for key, field in record.items()
    )


def _are_ads(values: list[Any], is_text: IsText) -> bool:
    records = (flatten(value) for value in values[:_LOOKED_AT] if isinstance(value, dict))
    return any(_has_text(record, is_text) or any(map(is_text, record)) for record in records)
