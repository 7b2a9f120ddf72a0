"""Ids and group values, which must join back to the input."""

import hashlib
import re
from functools import lru_cache

from ...text.noise import find_contacts, replace_contacts
from .. import limits
from ..names import read_name

_UNWRITABLE = re.compile("[\0-\x1f\x7f\ud800-\udfff]")
_AT_SIGN = re.compile(r"@|%40|[(\[{]\w{1,6}[)\]}]")
_CALL = re.compile(r"(?i)^\(?\+|^\(\d|tel:|wa\.me/|phone=")
_FIGURES = re.compile(r"\+?[\d ().-]{7,25}")
_PSEUDONYM_BYTES = 6


@lru_cache(16384)
def clean_key(value: str, column: str = "") -> str:
    """The value as it is, but with a stable pseudonym for any contact in it, so that distinct values stay so.

    Digits may be a code or a tax number. They are a phone where the column, a sign or their spacing says so.
    """
    if not value.isprintable():
        value = _UNWRITABLE.sub(" ", value)
    tags = read_name(column).own
    if "contact" in tags and "id" not in tags and _FIGURES.fullmatch(value):
        contacts = [(0, len(value), "PHONE")]
    elif "contact" in tags or (" " in value and not tags & {"id", "code", "salary"}) or _CALL.search(value):
        contacts = find_contacts(value, people="contact" in tags)
    elif " " in value or _AT_SIGN.search(value):
        contacts = [found for found in find_contacts(value, people=False) if found[2] == "EMAIL"]
    else:
        contacts = []
    if contacts:
        value = replace_contacts(
            value, [(a, b, f"{label}-{_digest(value[a:b])}") for a, b, label in contacts]
        )
    return value[: limits.LABEL_CHARACTERS]


def _digest(contact: str) -> str:
    """In letters, so that it is never taken for a number."""
    digest = hashlib.blake2b(contact.lower().encode(), digest_size=_PSEUDONYM_BYTES).hexdigest()
    return digest.translate(str.maketrans("0123456789", "ghjkmnpqrs"))
