"""From HTML or Markdown to plain text, with a line for each list item and paragraph."""

import html
import re
from functools import cache
from typing import Any

from ...errors import InputError
from .. import limits

_PARAGRAPHS = "p h1 h2 h3 h4 h5 h6 ul ol dl table blockquote pre hr section article main header footer"
_LINES = "br div li dt dd tr caption address aside nav form figure figcaption fieldset center details summary"
_INLINE = """
    span font strong em small big sub sup mark abbr code img td th tbody thead tfoot col colgroup html head
    body meta link wbr ins del strike label input time source
"""
_BREAKS = dict.fromkeys(_PARAGRAPHS.split(), "\x02") | dict.fromkeys(_LINES.split(), "\x01")
_BREAKS |= {"td": " ", "th": " ", "br": "\x03"}
_UNSEEN = frozenset(("script", "style", "head", "title", "noscript", "template", "svg", "iframe", "select"))
_NAMES = "|".join(name for name in f"{_PARAGRAPHS} {_LINES} {_INLINE}".split() if name != "p")

# An ad may name a tag, as in `<table> layouts`; markup also closes one, or has attributes or breaks.
_IS_HTML = re.compile(
    rf"""<(?:/(?:{_NAMES}|[abipu]|script|style)\s*+>|(?:br|p|li|hr)\s*+/?>|!--|(?:{_NAMES}|[ap])\s++[\w-]++=["'])""",
    re.I,
)
_DOUBTFUL = re.compile(
    rf"<(?!/[a-z][\w:-]*+\s*+>|!|\?xml|(?:{_NAMES})(?:\s[^<>]*+|/?)>|[abipus](?:\s*+/?>|\s++[\w:-]++\s*+=))([\w:-]*+)",
    re.I,
)
_CLOSED = re.compile(r"</([\w:-]++)\s*+>")
# A tag, as the parser delimits it, and what follows its last permitted attribute.
_TAG = re.compile(
    r"""<script\s*+(?:type="[\w/+]*+"\s*+)?>.*?(?:</script|\Z)|<[a-z][^\s/>]*+"""
    rf"""(?:[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?){{0,{limits.ATTRIBUTES}}}+"""
    r"([\s/]*+[^\s/>])?",
    re.I | re.S,
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,30});")
_SOURCE_BREAK = re.compile(r"\n(?![ \t]*+(?:[-*•·▪]|\d{1,2}[.)]))")
_MARKED_BREAK = re.compile(r"[\x01-\x03][\x01-\x03\s]*+")
_BULLET = re.compile(r"\x04[\x01-\x04\s]*+(?:[-*•·▪]\s)?")

_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_WRITTEN_BREAK = re.compile(r"(?:\\r)?\\n(?![a-z])")
_STRONG = re.compile(r"\*(?<![\\*]\*)\*\*?+(?!\*)|__(?<!\w__)(?=[^\W_])([^_\n]{1,300}+)__(?!\w)")
_EMPHASIS = re.compile(r"\*(?<![^\s(]\*)(?=\w)([^*\n]{1,300}+)(?<![\s\\])\*(?!\w)")
_HEADING = re.compile(r"#(?<![^\n]#)#{0,5} +")
_RULE = re.compile(r"\n *+[-=_*]{3,}+ *+(?![^\n])")
_LINK = re.compile(r"\[([^\[\]\n]{0,300}+)\]\((?:https?://|mailto:|tel:|/|#)[^\s()\[]{0,2000}+\)")


def strip_markup(text: str) -> str:
    """Raises InputError past the limit on nesting."""
    # Feeds escape their markup, some more than once.
    for _ in range(4):
        if "<" in text and _IS_HTML.search(text):
            text = element_text(parse_html(_escape_false_tags(text)))
        elif (decoded := decode_entities(text)) != text:
            text = decoded
        else:
            break
    return _strip_markdown(text)


def decode_entities(text: str) -> str:
    """Only those with their semicolon: `R&D&reg` is no trade mark."""
    if "&" not in text:
        return text
    # Escaped markup is mostly these two, and neither can be part of another entity.
    text = text.replace("&lt;", "<").replace("&gt;", ">")
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _escape_false_tags(text: str) -> str:
    """Keep `<40k`, `<name@example.com>` and `List<String>`, which a parser would swallow."""
    if not _DOUBTFUL.search(text):
        return text
    closed = set(_CLOSED.findall(text.lower()))
    return _DOUBTFUL.sub(lambda tag: tag[0] if tag[1].lower() in closed else f"&lt;{tag[1]}", text)


@cache
def _parser() -> Any:
    from lxml import etree

    return etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)


def parse_html(text: str) -> Any:
    from lxml import etree

    # The parser compares each attribute with all the others, which a short text can afford.
    if len(text) > 20_000 and any(_TAG.findall(text)):
        raise InputError(f"a tag is over the limit of {limits.ATTRIBUTES:,} attributes")
    # With no closing tags, the parser keeps what follows a stray one.
    text = re.sub(r"</(?:html|body)\s*+>", "", text, flags=re.I)
    root = etree.fromstring(text.encode(errors="replace"), _parser())
    if root is None:
        return etree.Element("html")
    if text.count("<") > limits.NESTING:
        depth = 0
        for event, _ in etree.iterwalk(root, ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > limits.NESTING:
                raise InputError(f"its markup is nested deeper than the limit of {limits.NESTING} levels")
    return root


def element_text(root: Any, unseen: frozenset[str] = _UNSEEN) -> str:
    """What a reader sees of an element."""
    from lxml import etree

    # Control characters mark the structure: 1 a line, 2 a paragraph, 3 a `br`, 4 a list item.
    pieces = []
    walk = etree.iterwalk(root, ("start", "end"))
    for event, element in walk:
        tag = element.tag
        if event == "end":
            pieces += [
                "" if tag == "br" else _BREAKS.get(tag, ""),
                "" if element is root else element.tail or "",
            ]
        elif tag in unseen or tag in _UNSEEN:
            walk.skip_subtree()
        else:
            pieces += ["\x01\x04" if tag == "li" else _BREAKS.get(tag, ""), element.text or ""]
    text = "".join(pieces)
    if "\n" in text and _MARKED_BREAK.search(text.strip("\x01\x02 \n")):
        text = _SOURCE_BREAK.sub(" ", text)  # Where tags give the lines, those of the source are only spaces.
    text = _MARKED_BREAK.sub(_line_break, _BULLET.sub("\x04", text) if "\x04" in text else text)
    return text.rstrip("\x04 \n").replace("\n\n\x04", "\n\x04").replace("\x04", "- ").strip()


def _line_break(marks: re.Match[str]) -> str:
    return "\n\n" if "\x02" in marks[0] or marks[0].count("\x03") > 1 else "\n"


def _strip_markdown(text: str) -> str:
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    if "*" in text or "__" in text:
        text = _EMPHASIS.sub(r"\1", _STRONG.sub(_unstrong, text))
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text if "\n" in text else _WRITTEN_BREAK.sub("\n", text))
    return _RULE.sub("", _HEADING.sub("", text) if "# " in text else text)


def _unstrong(mark: re.Match[str]) -> str:
    """Nothing, or a space where the stars are all that parts two words."""
    text, start, end = mark.string, mark.start(), mark.end()
    return mark[1] or (" " if text[start - 1 : start].isalnum() and text[end : end + 1].isalnum() else "")
