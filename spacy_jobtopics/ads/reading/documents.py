"""The ad in a text file."""

import re

from ..names import read_name
from . import dates

_FIELD = re.compile(r"[*#\ufeff ]{0,6}([^\W\d_][\w ]{1,30}?)\*{0,2} ?:\*{0,2}[ \t]*+(\S.{0,200})")
_HEADING = re.compile(r"# +(\S.{0,200})")
_REACH = 12  # Lines.
_LONGEST_NAME = 8  # Words.


def read_document(text: str) -> dict[str, str]:
    """Lines such as `Title: Welder` at the top become fields."""
    lines = text.lstrip().split("\n", _REACH)
    fields: dict[str, str] = {}
    kept = []
    for number, line in enumerate(lines):
        labelled = _FIELD.fullmatch(line.rstrip()) if number < _REACH else None
        heading = _HEADING.fullmatch(line.rstrip()) if number == 0 and len(lines) > 1 else None
        if labelled and (role := _role(*labelled.groups())) and role not in fields:
            fields[role] = labelled[2]
        elif heading and not read_name(heading[1]).is_main:
            fields["title"] = heading[1]
        else:
            kept.append(line)
    return fields | {"text": "\n".join(kept)} if any(map(str.strip, kept)) else {"text": text}


def _role(label: str, value: str) -> str | None:
    name = read_name(label)
    if name.only("job", "title") and name.own & {"job", "title"} and not name.own & {"kind", "body", "range"}:
        return "title" if "title" in name.own or not value.endswith(".") else None
    if name.only("employer") and "employer" in name.own:
        return "employer" if len(value.split()) <= _LONGEST_NAME else None
    # A date that could be in either order has no others to settle it.
    if name.only("date", "posted", "job") and name.own & {"date", "posted"}:
        return "date" if dates.parse_date(value) and len(dates.orders_of(value)) < 2 else None
    return None
