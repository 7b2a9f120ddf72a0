"""Finding e-mail addresses, URLs, phones, money, dates, hours and numbers in text."""

import re
from collections.abc import Iterator

from . import noise_patterns as patterns

Found = tuple[int, int, str]
CONTACTS = ("EMAIL", "PHONE")
_HOST_REACH = 100


def find_noise(text: str) -> list[Found]:
    """(start, end, label) of each piece of noise, in order and without overlaps."""
    return _without_overlaps([*_emails(text), *_urls(text), *_numerals(text)])


def mask_contacts(text: str) -> str:
    """Replace e-mail addresses and phone numbers, those inside URLs too, with `[EMAIL]` and `[PHONE]`."""
    pieces, position = [], 0
    phones = (found for found in _numerals(text) if found[2] == "PHONE")
    for start, end, label in _without_overlaps([*_emails(text), *phones]):
        pieces += [text[position:start], f"[{label}]"]
        position = end
    return "".join(pieces) + text[position:]


def _without_overlaps(found: list[Found]) -> list[Found]:
    """Of overlapping pieces the first stays, and grows to cover the rest; an address outranks its host name."""
    kept: list[Found] = []
    for start, end, label in sorted(found, key=lambda piece: (piece[0], piece[2] != "EMAIL", -piece[1])):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end, label))
        elif end > kept[-1][1]:
            kept[-1] = (kept[-1][0], end, label if label == "EMAIL" else kept[-1][2])
    return kept


def _before(pattern: re.Pattern[str], text: str, position: int, reach: int) -> re.Match[str] | None:
    return pattern.search(text, max(position - reach, 0), position)


def _emails(text: str) -> Iterator[Found]:
    if not any(map(text.__contains__, ("@", "(", "[", "{", "arroba", "ARROBA", " dot "))):
        return
    for at in patterns.AT.finditer(text):
        domain = patterns.DOMAIN.match(text, at.end())
        if domain and (mailbox := _before(patterns.MAILBOX, text, at.start(), _HOST_REACH)):
            yield mailbox.start(), domain.end(), "EMAIL"


def _urls(text: str) -> Iterator[Found]:
    position = 0
    while core := patterns.URL_CORE.search(text, position):
        position = core.end()
        word = max(text.rfind(" ", max(core.start() - _HOST_REACH, 0), core.start()), core.start() - _HOST_REACH, 0)
        if (start := patterns.URL_START.search(text, word, core.start())) and (end := patterns.URL_END.match(text, position)):
            position = end.end()
            # `Foo.NET` is a product; a web address ends in `.net` in lower case, and is not one of the known few.
            if text[start.start() : position].lower().partition("/")[0] not in patterns.NOT_URLS:
                yield start.start(), position, "URL"


def _numerals(text: str) -> Iterator[Found]:
    position = 0
    while digit := patterns.DIGIT.search(text, position):
        start = digit.start()
        found = _numeral(text, start, position)
        if found and found[2]:
            yield found
        rest = None if found else patterns.REST_OF_WORD.match(text, start)
        position = found[1] if found else rest.end() if rest else start + 1


def _numeral(text: str, start: int, free: int) -> Found | None:
    """The noise around the digit at `start`, using no text before `free`. Part of a name has no label."""
    lead = patterns.BEFORE_DIGIT.search(text, max(start - patterns.BEFORE_REACH, 0), start)
    cue, cue_start = (lead.lastgroup, max(lead.start(), free)) if lead else (None, start)
    match = patterns.FROM_DIGIT.match(text, start)
    kind = match.lastgroup if match else None
    if cue == "MONEY" and (amount := patterns.AMOUNT.match(text, start)):
        return cue_start, amount.end(), "MONEY"
    if cue in ("COUNTRY", "CALL") and kind not in ("DATE", "MONEY", "HOUR"):
        phone = patterns.SHORT_PHONE.match(text, start)
        if phone and not (cue == "CALL" and kind == "PHONE") and len(phone[0]) > (8 if cue == "COUNTRY" else 5):
            return cue_start if cue == "COUNTRY" else start, phone.end(), "PHONE"
    if cue == "DATE" and kind in ("NUMBER", None) and (day := patterns.DAY.match(text, start)):
        return cue_start, day.end(), "DATE"
    if match is None or kind is None:
        return None
    if kind == "NUMBER" and (cue == "NAME" or text[start - 1 : start].isalpha()):
        return start, match.end(), ""
    if kind == "PHONE" and text[start - 1 : start] == "(" and ")" in match[0]:
        start -= 1
    return cue_start if cue == "DAYS" and kind == "HOUR" else start, match.end(), kind
