"""Finding e-mail addresses, URLs, phones, money, dates, hours and numbers in text."""

import re
from collections.abc import Iterator

from ..lang import EVERY
from . import noise_patterns as patterns
from .noise_patterns import Addresses, Numerals, addresses, numerals

Found = tuple[int, int, str]
CONTACTS = ("EMAIL", "PHONE")
MASK = re.compile(rf"\[({'|'.join(CONTACTS)})\]")
_HOST_REACH = 100


def find_noise(text: str, lang: str = EVERY) -> list[Found]:
    """(start, end, label) of each piece of noise, in order and without overlaps. `[EMAIL]` is an EMAIL."""
    lower = _lower(text)
    masks = [(mask.start(), mask.end(), mask[1]) for mask in MASK.finditer(text)]
    emails = _emails(text, lower, addresses(lang))
    return _without_overlaps([*masks, *emails, *_urls(text), *_numerals(lower, numerals(lang))])


def mask_contacts(text: str) -> str:
    """Replace e-mail addresses and phone numbers, those inside URLs too, with `[EMAIL]` and `[PHONE]`."""
    return replace_contacts(text, find_contacts(text))


def find_contacts(text: str) -> list[Found]:
    lower = _lower(text)
    contacts = list(_emails(text, lower, addresses(EVERY)))
    if patterns.MANY_DIGITS.search(text):
        contacts += [found for found in _numerals(lower, numerals(EVERY)) if found[2] == "PHONE"]
    return _without_overlaps(contacts)


def replace_contacts(text: str, contacts: list[Found]) -> str:
    pieces, position = [], 0
    for start, end, label in contacts:
        pieces += [text[position:start], f"[{label}]"]
        position = end
    return "".join(pieces) + text[position:]


def _lower(text: str) -> str:
    return text.replace(
        "İ", "I"
    ).lower()  # The one letter whose lower case is longer, and would shift offsets.


def _without_overlaps(found: list[Found]) -> list[Found]:
    """Overlapping pieces become one, with the label of the first; an address outranks its host name."""
    kept: list[Found] = []
    for start, end, label in sorted(found):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end, label))
        elif end >= kept[-1][1]:
            first, _, earlier = kept[-1]
            covers = label == "EMAIL" or (start == first and earlier != "EMAIL")
            kept[-1] = (first, end, label if covers else earlier)
    return kept


def _emails(text: str, lower: str, rules: Addresses) -> Iterator[Found]:
    for pattern in rules.at_signs:
        for at in pattern.finditer(lower):
            domain = rules.domain.match(text, at.end())
            if domain and (mailbox := rules.mailbox.search(text, at.start() - _HOST_REACH, at.start())):
                yield mailbox.start(), domain.end(), "EMAIL"
    for host in patterns.LOST_AT.finditer(lower):
        if mailbox := patterns.LOST_MAILBOX.search(text, host.start() - _HOST_REACH, host.start()):
            yield mailbox.start(), host.end(), "EMAIL"


def _urls(text: str) -> Iterator[Found]:
    position = 0
    while core := patterns.URL_CORE.search(text, position):
        earliest = max(core.start() - _HOST_REACH, 0)
        word = max(text.rfind(" ", earliest, core.start()), earliest)
        position = core.end()
        start = patterns.URL_START.search(text, word, core.start())
        end = patterns.URL_END.match(text, position)
        if start and end and text[start.start() : position].lower() not in patterns.NOT_URLS:
            position = end.end()
            yield start.start(), position, "URL"


def _numerals(text: str, rules: Numerals) -> Iterator[Found]:
    position, previous = 0, ""
    while digit := patterns.DIGIT.search(text, position):
        start = digit.start()
        cue, cue_start = _cue(text, start, position, rules)
        if previous in ("PHONE", "NAME") and not cue and rules.and_another.fullmatch(text, position, start):
            cue = "CALL" if previous == "PHONE" else "NAME" if patterns.STANDARD.match(text, start) else ""
        start, position, previous = _numeral(text, start, cue, cue_start, rules)
        if previous not in ("NAME", ""):
            yield start, position, previous


def _cue(text: str, start: int, free: int, rules: Numerals) -> tuple[str, int]:
    """What the words between `free` and the digit at `start` say of it, and where they start."""
    earliest = max(start - patterns.REACH, free)
    before = text[earliest:start].rstrip(patterns.CUE_GAP)
    last = before[len(before.rstrip(rules.letters)) :] or before[-1:]
    cue = rules.before_digit.search(text, earliest, start) if last in rules.cue_ends else None
    return (cue.lastgroup or "", cue.start()) if cue else ("", start)


def _numeral(text: str, start: int, cue: str, cue_start: int, rules: Numerals) -> Found:
    """What the digit at `start` belongs to: a kind of noise, a NAME, or nothing known."""
    match = rules.from_digit.match(text, start)
    kind = (match and match.lastgroup) or ""
    if cue == "MONEY" and (amount := rules.amount.match(text, start)):
        return cue_start, amount.end(), "MONEY"
    if cue in ("COUNTRY", "CALL") and kind not in ("DATE", "MONEY", "HOUR"):
        phone = match if (cue, kind) == ("CALL", "PHONE") else patterns.ANNOUNCED_PHONE.match(text, start)
        if phone:
            kind, match = "PHONE", phone
    elif cue == "DATE" and kind in ("NUMBER", "") and (day := rules.day.match(text, start)):
        return cue_start, day.end(), "DATE"
    elif cue == "NAME" and kind == "PHONE" and (standard := patterns.STANDARD.match(text, start)):
        return start, standard.end(), "NAME"
    end = (match or patterns.REST_OF_WORD.match(text, start)).end()  # type: ignore[union-attr]
    if kind == "NUMBER" and (cue == "NAME" or text[start - 1 : start].isalpha()):
        return start, end, "NAME" if cue == "NAME" else ""
    if (cue, kind) in (("COUNTRY", "PHONE"), ("DAYS", "HOUR")):
        return cue_start, end, kind
    bracketed = kind == "PHONE" and text[start - 1 : start] == "(" and ")" in text[start:end]
    return start - bracketed, end, kind
