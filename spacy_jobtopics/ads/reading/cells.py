"""Column names and cell values, whichever format they came from."""

import ast
import datetime
import json
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ...lang import EVERY, rules
from ...text.words import fold
from ..names import read_name

_NOT_NAME = re.compile(r"[\W_]+")
_MISSING = frozenset(
    ("nan", "nat", "<na>", "null", "none", "n/a", "#n/a", "#n/d", "\\n", "undefined", "[]", "{}")
)
_DEEPEST_FIELD = 6
_LONGEST_LITERAL = 200_000  # Characters.
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
# As Python, NumPy, JSON and R write a list of strings.
_WRITTEN_LIST = re.compile(rf"(?:\[|c\()\s*+(?:(?:{_QUOTED})[\s,]*+)++[\])]")
_STRING = re.compile(_QUOTED)
_WRITTEN_RECORDS = ("{'", '{"', "[{")
_LABELS = [*rules(EVERY, "columns").SECTION_LABELS.split(), "type"]
_BODIES = rules(EVERY, "columns").SECTION_BODIES.split()
_LONGEST_LABEL = 120


class Sections(tuple[tuple[str, Any], ...]):
    """The (heading, body) pairs of a list such as `[{"name": "Duties", "value": "..."}]`."""


@lru_cache(4096)
def column_key(name: str) -> str:
    """The same for `Preferred Label`, `preferredLabel` and `preferred_label`."""
    return _NOT_NAME.sub("", fold(name))


def cell_text(value: Any) -> str:
    """A value as a spreadsheet would show it; a list has one item a line."""
    if isinstance(value, str):
        return value.strip()
    if value is None or isinstance(value, Mapping):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bytes):
        return value.decode(errors="replace").strip()
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, Sections):
        return "\n".join(cell_text(body) for _, body in value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return "\n".join(text for item in value if not isinstance(item, list) and (text := cell_text(item)))
    return str(value)


def filled_text(value: Any) -> str:
    """As `cell_text`, but empty for the ways that programs spell a missing value."""
    text = value.strip() if type(value) is str else "" if value is None else cell_text(value)
    return "" if len(text) < 10 and text.lower() in _MISSING else text


def list_items(value: Any) -> list[str] | None:
    """The items of a list, also of one written out in a cell; None for any other value."""
    if isinstance(value, str):
        if not (value.startswith(("[", "c(")) and _WRITTEN_LIST.fullmatch(value.rstrip())):
            return None
        value = [_literal(item) if "\\" in item else item[1:-1] for item in _STRING.findall(value)]
    elif hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple) or isinstance(value, Sections):
        return None
    return [text for item in value if (text := filled_text(item))]


def flatten(record: Mapping[Any, Any], prefix: str = "", depth: int = 0) -> dict[str, Any]:
    """Nested fields as `outer.inner`. A list of objects gives a list for each of their fields."""
    flat: dict[str, Any] = {}
    for key, value in record.items():
        name = f"{prefix}{key}" if prefix or type(key) is not str else key
        if type(value) is str:
            if not value.startswith(_WRITTEN_RECORDS):
                flat[name] = value
                continue
            value = _literal(value)  # Nested fields that were saved in one cell.
        elif getattr(value, "ndim", 0):
            value = value.tolist()
        if depth < _DEEPEST_FIELD and isinstance(value, dict):
            flat.update(flatten(value, f"{name}.", depth + 1))
        elif depth < _DEEPEST_FIELD and isinstance(value, list) and any(type(item) is dict for item in value):
            flat.update(_objects(value, name, depth + 1))
        else:
            flat[name] = value
    return flat


def _objects(items: list[Any], name: str, depth: int) -> dict[str, Any]:
    objects = [item if isinstance(item, dict) else {"name": item} for item in items]
    lists: dict[str, list[Any]] = {}
    if "skills" not in read_name(name).own and (sections := Sections(filter(None, map(_section, objects)))):
        # Short values under a label are fields, as in `{"name": "Employment type", "value": "Full-time"}`.
        short = {label: body for label, body in sections if len(cell_text(body)) <= _LONGEST_LABEL}
        return {name: sections} | {
            f"{name}.{label}": body for label, body in short.items() if "<" not in str(body)
        }
    for item in objects:
        for field, value in flatten(item, f"{name}.", depth).items():
            lists.setdefault(field, []).extend(value if type(value) is list else [value])
    return {field: values[0] if len(values) == 1 else values for field, values in lists.items()}


def _section(item: dict[Any, Any]) -> tuple[str, Any] | None:
    fields = {str(key).lower(): value for key, value in item.items()}
    body = next((key for key in _BODIES if key in fields), "label" if "type" in fields else None)
    label = next((fields[key] for key in _LABELS if key != body and isinstance(fields.get(key), str)), None)
    if body not in fields or label is None or len(label) > _LONGEST_LABEL or "@type" in fields:
        return None
    return label.strip(), fields[body]


def _literal(text: str) -> Any:
    """What JSON or Python would read, or else the text."""
    if len(text) <= _LONGEST_LITERAL:
        for parse in (json.loads, ast.literal_eval):
            with (
                suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
                warnings.catch_warnings(action="ignore"),
            ):
                return parse(text)
    return text
