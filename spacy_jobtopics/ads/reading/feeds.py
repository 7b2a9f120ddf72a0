"""Records in XML: RSS, Atom, and the job feeds of boards and employers."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from ...errors import InputError
from .. import limits
from ..names import read_name
from ..records import BadRow, Row
from .cells import flatten
from .files import File, open_text

Route = tuple[str, ...]  # The names of an element's ancestors, and its own.
_BLOCK = 1 << 16
_LOOKED_AT = 5000  # Elements, to find which are the records.
_DEEPEST = 100
_ELEMENT_SIZE = 50  # What a tag counts for, in characters.
_DECLARATION = re.compile(r"[\s\ufeff]*+(?:<\?xml[^>]*+>)?")
_MARKUP = frozenset(("p", "br", "div", "ul", "ol", "li", "b", "strong", "em", "i", "span", "a", "h2", "h3"))


def read_feed(file: File) -> Iterator[Row]:
    route = _record_route(file)
    builder, size = None, 0
    for kind, here, value in _events(file):
        if kind == "start" and here == route:
            builder, size = TreeBuilder(), 0
        if builder is None:
            continue
        size += len(value) if kind == "text" else _ELEMENT_SIZE + sum(map(len, (value or {}).values()))
        if size <= limits.ROW_CHARACTERS:
            if kind == "start":
                builder.start(here[-1], value)
            elif kind == "text":
                builder.data(value)
            else:
                builder.end(here[-1])
        if kind == "end" and here == route:
            if size > limits.ROW_CHARACTERS:
                yield BadRow(f"the record is over the limit of {limits.ROW_CHARACTERS:,} characters")
            else:
                record = _value(builder.close())
                yield flatten(record) if isinstance(record, dict) else {route[-1]: record}
            builder = None


def _record_route(file: File) -> Route:
    """The outermost element that repeats or is named as an ad, and has fields of its own."""
    counts: Counter[Route] = Counter()
    fields: dict[Route, set[str]] = {}
    with suppress(InputError):  # Reported when the reading gets there.
        for kind, route, value in islice(_events(file), 3 * _LOOKED_AT):
            if kind == "start":
                counts[route] += 1
                fields.setdefault(route, set()).update(value)
                fields.setdefault(route[:-1], set()).add(route[-1])

    def is_record(route: Route) -> bool:
        names = [read_name(field) for field in fields[route]]
        return any(name.is_main or name.is_section or "title" in name.own for name in names)

    def is_named(route: Route) -> bool:
        return read_name(route[-1]).is_listing

    def holds_records(route: Route) -> bool:
        has_text = any(read_name(field).is_main for field in fields[route])
        children = (child for field in fields[route] if counts[child := (*route, field)] and is_record(child))
        return counts[route] == 1 and any(
            is_named(child) or (counts[child] > 1 and not has_text) for child in children
        )

    routes = sorted(counts, key=len)
    for fits in (
        lambda route: is_named(route) and is_record(route) and not holds_records(route),
        lambda route: counts[route] > 1 and is_record(route),
        lambda route: counts[route] > 1 and len(fields[route]) > 1,
        is_record,
    ):
        if found := next(filter(fits, routes), None):
            return found
    return routes[0] if routes else ()


def _events(file: File) -> Iterator[tuple[str, Route, Any]]:
    """(`start`, route, attributes), (`text`, route, text) and (`end`, route, None). Nothing is fetched."""
    events: list[tuple[str, Route, Any]] = []
    routes: list[Route] = [()]

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(routes) > _DEEPEST:
            raise InputError(
                f"Cannot read {file}: its XML is nested deeper than the limit of {_DEEPEST} levels."
            )
        if name == "field" and "name" in attributes:  # As databases export a row.
            name, attributes = attributes["name"], {}
        routes.append((*routes[-1], name.removesuffix(":encoded").rpartition(":")[2]))
        events.append(("start", routes[-1], attributes))

    def refuse(*_: object) -> None:
        raise InputError(f"Cannot read {file}: its XML defines entities, which can unpack without limit.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.UseForeignDTD(True)  # So that HTML's entities are passed on, rather than errors.
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: events.append(("end", routes.pop(), None))
    parser.CharacterDataHandler = lambda text: events.append(("text", routes[-1], text))
    parser.SkippedEntityHandler = lambda name, _: events.append(
        ("text", routes[-1], html.unescape(f"&{name};"))
    )
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    with open_text(file) as stream:
        # The text is decoded already, and a declaration is often wrong after the file is saved again.
        block = _DECLARATION.sub("", stream.read(_BLOCK), count=1)
        fault, pending = None, 0
        while not fault:
            following = stream.read(max(_BLOCK, pending))
            try:
                parser.Parse(block, not following)
            except expat.ExpatError as error:
                cause = expat.ErrorString(error.code)
                fault = f"its XML is cut short or invalid at line {error.lineno} ({cause})"
            pending = 0 if events else pending + len(block)
            if pending > limits.ROW_CHARACTERS:
                fault = f"a tag or comment is over the limit of {limits.ROW_CHARACTERS:,} characters"
            yield from events
            events.clear()
            if not fault and not (block := following):
                return
    raise InputError(f"Cannot read {file}: {fault}.")


def _value(element: Element) -> Any:
    """As JSON would have it: text, a list of like children, or fields."""
    text = element.text or ""
    if any(child.tag in _MARKUP for child in element):
        return html.escape(text, quote=False) + "".join(
            tostring(child, "unicode", method="html") for child in element
        )
    attributes = element.attrib
    if not len(element):
        if text.strip():
            return {"name": attributes["name"], "value": text} if "name" in attributes else text
        return attributes.get("href") or attributes.get("term") or attributes or text
    children: dict[str, list[Any]] = {}
    for child in element:
        children.setdefault(child.tag, []).append(_value(child))
    if len(children) == 1 and element.tag.startswith(element[0].tag[:-1]) and not attributes:
        return children[element[0].tag]  # `<skills><skill>`
    return attributes | {name: values[0] if len(values) == 1 else values for name, values in children.items()}
