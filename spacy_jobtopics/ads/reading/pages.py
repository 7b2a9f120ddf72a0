"""The ad in a saved web page."""

import html
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..cleaning.markup import element_text, parse_html
from .cells import flatten
from .json_files import DECODER, find_postings

_DEEPEST = 3  # Properties inside one another, each of which repeats the text within.
_SINGLE = ("title", "name", "datePosted", "identifier", "hiringOrganization", "url")
_FURNITURE = frozenset(("nav", "aside", "footer", "button", "dialog", "menu", "label", "h1"))
_FURNITURE_PATH = (
    "//*[@hidden or @role='navigation' or @role='banner' or @role='contentinfo' or @role='dialog'"
    " or @id='menu' or @class='menu' or @id='footer' or @class='footer'"
    " or (self::div and (starts-with(@id, 'cookie') or starts-with(@class, 'cookie')))] | /html/body/header"
)


def read_page(page: str) -> list[dict[str, Any]]:
    """The page's JobPosting records; failing that, its main heading and content."""
    root = parse_html(page)
    postings = [flatten(posting) for posting in _embedded(root)] or list(_microdata(root))
    # Pages often embed the same record twice.
    unique = {(str(ad.get("title")), str(ad["description"])): ad for ad in postings if ad.get("description")}
    return list(unique.values()) or [_content(root)]


def _embedded(root: Any) -> Iterator[dict[str, Any]]:
    for script in root.iter("script"):
        if "ld+json" in script.get("type", "").lower() and (text := script.text):
            for spelling in (text, html.unescape(text)):
                with suppress(ValueError, RecursionError):
                    # Starting at the bracket skips the comment or CDATA marks around it.
                    spelling = spelling.replace("<![CDATA[", "")
                    start = min(at for at in map(spelling.find, "[{") if at >= 0)
                    yield from find_postings(DECODER.raw_decode(spelling, start)[0])
                    break


def _microdata(root: Any) -> Iterator[dict[str, Any]]:
    for scope in root.xpath("//*[contains(@itemtype, 'JobPosting')]"):
        yield flatten(_properties(scope, 0))


def _properties(scope: Any, depth: int) -> dict[str, Any]:
    """A repeated property gives a list, and another thing, such as the employer, its own properties."""
    fields: dict[str, list[Any]] = {}
    pending = [(element, depth) for element in reversed(scope)]
    while pending:
        element, level = pending.pop()
        names = element.get("itemprop", "").split()[:_DEEPEST]
        is_thing = element.get("itemtype") is not None or element.get("itemscope") is not None
        if is_thing and (not names or "JobPosting" in element.get("itemtype", "")):
            continue
        if names:
            own = _properties(element, level + 1) if is_thing and level < _DEEPEST else None
            value = own or element.get("content") or element.get("datetime") or element_text(element)
            for name in names:
                fields.setdefault(name, []).append(value)
        if not is_thing and level + bool(names) < _DEEPEST:
            pending.extend((child, level + bool(names)) for child in reversed(element))
    return {
        name: values[0] if len(values) == 1 or name in _SINGLE else values for name, values in fields.items()
    }


def _content(root: Any) -> dict[str, Any]:
    main = (root.xpath("//*[self::main or @role='main']") or root.xpath("//article") or [root])[0]
    headings = main.xpath(".//h1") or root.xpath("//h1") or root.xpath("//title")
    title = "".join(headings[0].itertext()) if headings else ""
    for element in root.xpath(_FURNITURE_PATH):
        element.tag = "nav"
    return {"title": title, "description": element_text(main, _FURNITURE)}
