"""Column names and cell values, whichever format they came from."""

import datetime
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ...text.words import fold

_NOT_NAME = re.compile(r"[\W_]+")
_MISSING = frozenset(("nan", "nat", "<na>", "null", "none", "n/a", "#n/a", "#n/d", "\\n", "undefined"))
_DEEPEST_FIELD = 5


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
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return "\n".join(text for item in value if not isinstance(item, list) and (text := cell_text(item)))
    return str(value)


def filled_text(value: Any) -> str:
    """As `cell_text`, but empty for the ways that programs spell a missing value."""
    text = cell_text(value)
    return "" if len(text) < 10 and text.lower() in _MISSING else text


def flatten(record: Mapping[Any, Any], prefix: str = "", depth: int = 0) -> dict[str, Any]:
    """Nested fields as `outer.inner`. A list of objects, such as several locations, gives its first."""
    flat = {}
    for name, value in record.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = value[0]
        if isinstance(value, dict) and depth < _DEEPEST_FIELD:
            flat.update(flatten(value, f"{prefix}{name}.", depth + 1))
        else:
            flat[f"{prefix}{name}"] = value
    return flat
