"""From an ad as scraped to plain text without contact details."""

import re
import unicodedata
from functools import lru_cache

from ...errors import InputError
from ...lang import DEFAULT, EVERY, rules
from ...text.noise import mask_contacts
from .. import limits
from ..language import by_function_words
from ..records import ASIDES, Ad
from .keys import clean_key
from .markup import decode_entities, strip_markup
from .placeholders import is_blank, is_placeholder

_UNUSUAL = re.compile(
    "[\0-\t\v-\x1f\x7f-\xa0\xad\u1680\u2000-\u200f\u2028-\u202f\u205f\u2060\u3000\ud800-\udfff\ufeff\ufffe\uffff]"
)
_PLAIN = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\0\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    # Windows punctuation that a scraper read as Latin-1.
    **{chr(code): bytes([code]).decode("cp1252") for code in (0x80, *range(0x91, 0x98))},
}
_MOJIBAKE = re.compile("[ÃÂ][\x80-\xbf\u0152-\u2122]|â[€\x80]")
# Normalising a pile of combining marks takes quadratic time.
_PILE = re.compile(r"([^\0-\u02ff\w]{30})[^\0-\u02ff\w]+")
# Every combining mark has another byte than these in UTF-8, so most text need not be normalised.
_WITHOUT_MARKS = bytes((*range(0x83), *range(0x85, 0xC4), 0xE2))
_BLANK_LINES = re.compile(r"\n{3,}")
_WORD = re.compile(r"[^\W\d_]{2}|^[^\W\d_]")
_HIGHLIGHT = re.compile(r"</?(?:b|strong|em|i|u|mark|span|font|c\d)(?: [^<>]{0,200})?>", re.I)
_BADGE = re.compile(rf" (?:{'|'.join(rules(EVERY, 'ads').TITLE_BADGES.split()).replace('_', ' ')})$")
_FIGURES = re.compile(r"[\d., -]{1,40}")
_BREAK = "\n\n"
_ENOUGH = 300  # Characters of each field, to choose the language of the headings.


def clean_ad(ad: Ad) -> Ad:
    """Strip markup, mask contacts, and mark the ad if it turns out empty or past a limit."""
    ad = ad._replace(
        title=_clean_title(ad.title),
        employer=ad.employer and clean_key(_unhighlighted(plain_label(ad.employer))),
        other=tuple([(clean_label(name), clean_key(plain_label(value), name)) for name, value in ad.other]),
        fields=tuple([(name, _clean_field(value)) for name, value in ad.fields]),
        place=ad.place and clean_label(ad.place),
    )
    if ad.status != "ok":
        return ad
    try:
        cleaned = _join_parts(ad) if ad.parts else ad._replace(text=clean_text(ad.text))
    except InputError as error:
        return ad._replace(text="", parts=(), status="refused", reason=str(error))
    if not _WORD.search(cleaned.text):
        return ad._replace(text="", parts=(), status="empty", reason="the description has no words")
    if not ad.parts and is_placeholder(cleaned.text):
        return ad._replace(text="", status="empty", reason="the description is a placeholder")
    return cleaned


def _join_parts(ad: Ad) -> Ad:
    """Clean each field alone, since one may be HTML and the next plain text, and put each under a heading."""
    cleaned = ((part, clean_text(ad.text[part.start : part.end])) for part in ad.parts)
    kept = [
        (part, text) for part, text in cleaned if _WORD.search(text.lstrip("- ")) and not is_placeholder(text)
    ]
    if all(part.role in ASIDES for part, _ in kept):
        return ad._replace(text="", parts=())
    prose = " ".join(text[:_ENOUGH] for part, text in kept if not part.is_list)
    headings = rules(by_function_words(prose, ad.lang or DEFAULT), "ads").HEADINGS
    pieces: list[str] = []
    asides, lists, end, above = [], [], 0, ""
    for part, text in kept:
        heading = clean_label(part.heading) or headings.get(part.role, "")
        is_new = heading and heading != above and text[: len(heading)].lower() != heading.lower()
        piece, above = f"{heading}:\n{text}" if is_new else text, heading
        start = end + len(_BREAK) * bool(pieces)
        end = start + len(piece)
        pieces.append(piece)
        if part.role in ASIDES:
            asides.append((start, end, part.role))
        elif part.is_list:
            lists.append((start, end))
    _check_size(end)
    return ad._replace(text=_BREAK.join(pieces), asides=tuple(asides), lists=tuple(lists), parts=())


def _check_size(characters: int) -> None:
    if characters > limits.AD_CHARACTERS:
        raise InputError(f"the ad is over the limit of {limits.AD_CHARACTERS:,} characters")


def _unhighlighted(label: str) -> str:
    """Sites put search words in bold. Any other markup stays, as text."""
    if "</" in label and "<" not in (bare := _HIGHLIGHT.sub("", label)):
        return " ".join(bare.split())
    return label


@lru_cache(4096)
def _clean_title(title: str) -> str:
    title = _BADGE.sub("", _unhighlighted(clean_label(title)))
    return "" if is_blank(title) else title


@lru_cache(4096)
def _clean_field(value: str) -> str:
    """The limits of a salary are no phone number."""
    return value if _FIGURES.fullmatch(value) else clean_label(value)


def clean_text(text: str) -> str:
    """Raises InputError past the limits on size and nesting."""
    text = text.replace("_x000D_", "").replace("\r\n", "\n")
    marked_up = _plain_characters(_repair(text))
    text = strip_markup(marked_up)
    _check_size(len(text))
    if "&" in marked_up or "<" in marked_up:  # Entities may have hidden some.
        text = _plain_characters(text)
    encoded = b"" if text.isascii() else text.encode(errors="replace")
    if encoded.translate(None, _WITHOUT_MARKS):
        text = unicodedata.normalize("NFC", _PILE.sub(r"\1", text))
    while "  " in text:
        text = text.replace("  ", " ")
    text = text.replace(" \n", "\n").replace("\n ", "\n")
    if "\n\n\n" in text:
        text = _BLANK_LINES.sub("\n\n", text)
    return mask_contacts(text.strip())


@lru_cache(4096)
def clean_label(label: str) -> str:
    """A short value on one line, without contact details. What looks like markup stays, as text."""
    return mask_contacts(plain_label(label))[: limits.LABEL_CHARACTERS]


@lru_cache(4096)
def plain_label(label: str) -> str:
    label = _plain_characters(_repair(decode_entities(label)))
    return unicodedata.normalize("NFC", " ".join(label.split()))


def _plain_characters(text: str) -> str:
    text = text.replace("\xa0", " ")
    if text.replace("\n", " ").isprintable():
        return text
    return _UNUSUAL.sub(lambda character: _PLAIN.get(character[0], " "), text)


def _repair(text: str) -> str:
    """Undo a scraper's wrong decoding: `gestiÃ³n`."""
    if not (("Ã" in text or "Â" in text or "â" in text) and _MOJIBAKE.search(text)):
        return text
    import ftfy

    return ftfy.fix_encoding(text)
