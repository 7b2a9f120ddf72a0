"""An ad's raw text, gathered from its columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..names import Name, read_name
from ..records import ASIDES, Part
from .cells import Sections, filled_text, list_items
from .text_columns import TextColumn, are_keywords, role_of

_BREAK = "\n\n"
_BETWEEN_KEYWORDS = re.compile(r"[,;|•\n](?![^()]{0,80}\))")
_LONGEST_KEYWORD = 6  # Words.
_LONGEST_LIST = 3000  # Characters.


class Passage(NamedTuple):
    text: str
    role: str
    is_list: bool = False
    heading: str = ""


def gather(row: Mapping[str, Any], columns: Sequence[TextColumn]) -> tuple[str, tuple[Part, ...]]:
    """The text, and where each field lies in it. There are no parts if it is one plain description."""
    found = [
        passage
        for column, role, copy_of in columns
        if not (copy_of and filled_text(row.get(copy_of)))
        for passage in _passages(row.get(column), role)
    ]
    if len(found) == 1 and found[0][1:] == ("text", False, ""):
        return found[0].text, ()
    if all(passage.role in ASIDES for passage in found):
        return "", ()
    texts: dict[str, None] = {}
    parts, start = [], 0
    for text, role, is_list, heading in found:
        if text not in texts:
            texts[text] = None
            parts.append(Part(start, start + len(text), role, is_list, heading))
            start += len(text) + len(_BREAK)
    return _BREAK.join(texts), tuple(parts)


def _passages(value: Any, role: str) -> Iterator[Passage]:
    if isinstance(value, Sections):
        for label, body in value:
            name = read_name(label)
            own_role = role if role in ASIDES else role_of(name) if _is_aside(name) else "text"
            for text, _, is_list, _ in () if name.only("teaser") else _passages(body, "sections"):
                yield Passage(text, own_role, is_list, label.rstrip(":"))
        return
    if not (text := filled_text(value)):
        return
    items = list_items(value)
    if items is None and role in ("skills", "preferred"):
        items = _keywords(text)
    if items is None or (role == "text" and any("<" in item for item in items)):
        yield Passage(text, role)
    elif items:
        is_list = are_keywords(items)
        # A description may come as its paragraphs.
        bullet = "- " if role != "text" or is_list else ""
        yield Passage("\n".join(bullet + item for item in dict.fromkeys(items)), role, is_list)


def _is_aside(heading: Name) -> bool:
    """`What we offer` is; `What you will do at our company` and `About the work` are not."""
    if heading.own & {"tasks", "requirements", "skills", "preferred"}:
        return False
    return "benefits" in heading.own or (
        "employer" in heading.own and heading.only("employer", "description")
    )


def _keywords(text: str) -> list[str] | None:
    """The items of `SQL, Power BI; Excel`; None for prose."""
    if len(text) > _LONGEST_LIST or "<" in text or "&#" in text or ". " in text or text.endswith("."):
        return None
    pieces = _BETWEEN_KEYWORDS.split(text.replace("&amp;", "&").strip("[]{}"))
    items = [item for piece in pieces if (item := piece.strip(' -*"'))]
    return items if all(item.count(" ") < _LONGEST_KEYWORD for item in items) else None
