"""From an ad as scraped to plain text without contact details."""

import re
import unicodedata
from functools import lru_cache

from ...errors import InputError
from ...text.noise import mask_contacts
from .. import limits
from ..records import Ad
from .markup import decode_entities, strip_markup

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
_BLANK_LINES = re.compile(r"\n{3,}")
_WORD = re.compile(r"[^\W\d_]{2}|^[^\W\d_]")


def clean_ad(ad: Ad) -> Ad:
    """Strip markup, mask contacts, and mark the ad if it turns out empty or past a limit."""
    other = tuple((clean_label(name), clean_label(value)) for name, value in ad.other)
    ad = ad._replace(title=clean_label(ad.title), groups=tuple(map(clean_label, ad.groups)), other=other)
    if ad.status != "ok":
        return ad
    try:
        text = clean_text(ad.text)
    except InputError as error:
        return ad._replace(text="", status="refused", reason=str(error))
    if not _WORD.search(text):
        return ad._replace(text="", status="empty", reason="the description has no words")
    return ad._replace(text=text)


def clean_text(text: str) -> str:
    """Raises InputError past the limits on size and nesting."""
    text = text.replace("_x000D_", "").replace("\r\n", "\n")
    text = strip_markup(_plain_characters(_repair(text)))
    if len(text) > limits.AD_CHARACTERS:
        raise InputError(f"the ad is over the limit of {limits.AD_CHARACTERS:,} characters")
    text = _plain_characters(text)  # Entities may have hidden some.
    text = text if text.isascii() else _PILE.sub(r"\1", text)
    if "  " in text or " \n" in text or "\n " in text:
        text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    return mask_contacts(unicodedata.normalize("NFC", _BLANK_LINES.sub("\n\n", text).strip()))


@lru_cache(4096)
def clean_label(label: str) -> str:
    """A title, id or group value on one line. What looks like markup stays, as text."""
    label = _plain_characters(_repair(decode_entities(label)))
    return mask_contacts(unicodedata.normalize("NFC", " ".join(label.split())))[: limits.LABEL_CHARACTERS]


def _plain_characters(text: str) -> str:
    return _UNUSUAL.sub(lambda character: _PLAIN.get(character[0], " "), text)


def _repair(text: str) -> str:
    """Undo a scraper's wrong decoding: `gestiÃ³n`."""
    if not (("Ã" in text or "Â" in text or "â" in text) and _MOJIBAKE.search(text)):
        return text
    import ftfy

    return ftfy.fix_encoding(text)
