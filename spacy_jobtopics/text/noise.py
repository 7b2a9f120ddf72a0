"""Finding e-mail addresses, URLs, phones, money, dates, hours and numbers in text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..lang import EVERY
from . import noise_patterns as patterns
from .noise_patterns import Addresses, Numerals, addresses, numerals
from .people import find_people

Found = tuple[int, int, str]
CONTACTS = ("EMAIL", "PHONE", "PERSON")
MASK = re.compile(rf"\[({'|'.join(CONTACTS)})\]")
_HOST_REACH = 100
_SHORTEST_WITH_ONE = 10  # Digits of a phone that starts with 1.
_ROUND = 50
_WIDEST_RANGE = 3  # Times its lower end.


def find_noise(text: str, lang: str = EVERY) -> list[Found]:
    """(start, end, label) of each piece of noise, in order and without overlaps. `[EMAIL]` is an EMAIL."""
    text = _plain(text)
    lower = _lower(text)
    masks = [(mask.start(), mask.end(), mask[1]) for mask in MASK.finditer(text)]
    emails = _emails(text, lower, addresses(lang))
    return _without_overlaps([*masks, *emails, *_urls(text), *_numerals(lower, numerals(lang), 0, len(text))])


def mask_contacts(text: str) -> str:
    """Replace addresses, phones and the names in contact lines with `[EMAIL]`, `[PHONE]` and `[PERSON]`."""
    return replace_contacts(text, find_contacts(text))


def find_contacts(text: str, people: bool = True) -> list[Found]:
    """In order and without overlaps, those inside URLs too."""
    text = _plain(text)
    lower = _lower(text)
    contacts = list(_emails(text, lower, addresses(EVERY)))
    for start, end in _long_numbers(lower):
        contacts += [found for found in _numerals(lower, numerals(EVERY), start, end) if found[2] == "PHONE"]
    if people:
        names = find_people(text, lower, [(start, end) for start, end, _ in contacts])
        contacts += [(start, end, "PERSON") for start, end in names]
    return _without_overlaps(contacts)


def replace_contacts(text: str, contacts: list[Found]) -> str:
    pieces, position = [], 0
    for start, end, label in contacts:
        pieces += [text[position:start], f"[{label}]"]
        position = end
    return "".join(pieces) + text[position:]


def _long_numbers(text: str) -> list[tuple[int, int]]:
    """The stretches with enough digits for a phone, from a space before any number that leads up to them."""
    found: list[tuple[int, int]] = []
    if patterns.SHORTEST_PHONE not in text.encode("ascii", "ignore").translate(*patterns.FIGURES_ONLY):
        return found
    for digits in patterns.MANY_DIGITS.finditer(text):
        earliest = max(digits.start() - patterns.REACH, 0)
        start = max(
            text.rfind(" ", max(earliest - patterns.REACH, 0), earliest), earliest - patterns.REACH, 0
        )
        found.append((found.pop()[0] if found and start <= found[-1][1] else start, digits.end()))
    return found


def _plain(text: str) -> str:
    encoded = b"" if text.isascii() else text.encode(errors="replace")
    is_fancy = any(lead[0] in encoded and lead in encoded for lead in patterns.FANCY_LEADS)
    return text.translate(patterns.PLAIN) if is_fancy else text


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
            if domain and domain[0].strip().lower() in patterns.NOT_URLS:
                continue
            if domain and (mailbox := rules.mailbox.search(text, at.start() - _HOST_REACH, at.start())):
                yield mailbox.start(), domain.end(), "EMAIL"
    for pattern in rules.short_at:
        for host in pattern.finditer(lower):
            if mailbox := rules.telling_mailbox.search(lower, host.start() - _HOST_REACH, host.start()):
                yield mailbox.start(), host.end(), "EMAIL"
    for host in patterns.LOST_AT.finditer(lower):
        if mailbox := patterns.LOST_MAILBOX.search(text, host.start() - _HOST_REACH, host.start()):
            yield mailbox.start(), host.end(), "EMAIL"


def _urls(text: str) -> Iterator[Found]:
    cores, position = patterns.URL_CORE if "://" in text else patterns.URL_DOT, 0
    while core := cores.search(text, position):
        earliest = max(core.start() - _HOST_REACH, 0)
        word = max(text.rfind(" ", earliest, core.start()), earliest)
        position = core.end()
        start = patterns.URL_START.search(text, word, core.start())
        end = patterns.URL_END.match(text, position)
        if start and end and text[start.start() : position].lower() not in patterns.NOT_URLS:
            position = end.end()
            yield start.start(), position, "URL"


def _numerals(text: str, rules: Numerals, position: int, end: int) -> Iterator[Found]:
    previous = ""
    while digit := patterns.DIGIT.search(text, position, end):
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
    before, last = _last_word(text[earliest:start], rules)
    if last in rules.cue_links:
        last = _last_word(before, rules)[1]
    cue = rules.before_digit.search(text, earliest, start) if last in rules.cue_ends else None
    return (cue.lastgroup or "", cue.start()) if cue else ("", start)


def _last_word(text: str, rules: Numerals) -> tuple[str, str]:
    """What comes before a text's last word or sign, and that."""
    text = text.rstrip(patterns.CUE_GAP)
    start = min(len(text.rstrip(rules.letters)), len(text) - 1)
    return text[:start], text[start:]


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
    elif match and kind == "PHONE" and not _may_be_phone(text, match, rules):
        kind, match = "NUMBER", patterns.FIGURE.match(text, start)
    end = (match or patterns.REST_OF_WORD.match(text, start)).end()  # type: ignore[union-attr]
    if kind == "NUMBER" and (cue == "NAME" or text[start - 1 : start].isalpha()):
        return start, end, "NAME" if cue == "NAME" else ""
    if (cue, kind) in (("COUNTRY", "PHONE"), ("DAYS", "HOUR")):
        return cue_start, end, kind
    bracketed = kind == "PHONE" and text[start - 1 : start] == "(" and ")" in text[start:end]
    return start - bracketed, end, kind


def _may_be_phone(text: str, number: re.Match[str], rules: Numerals) -> bool:
    """For digits that nothing announces. They may be a range, a list of models or standards, or an amount."""
    groups = patterns.DIGITS.findall(number[0])
    values = list(map(int, groups))
    if len(groups[0]) == 1 and text[number.start() - 1 : number.start()].isalpha():  # As in `B2` or `S7`.
        return False
    if groups[0][0] == "1" and sum(map(len, groups)) < _SHORTEST_WITH_ONE:
        return False
    if groups[0][0] != "0" and len(values) > 1 and all(low < high for low, high in pairwise(values)):
        is_range = patterns.RANGE.fullmatch(number[0]) and values[1] < _WIDEST_RANGE * values[0]
        is_series = "-" not in number[0] and all(value % _ROUND <= 1 for value in values[1:])
        if is_range or is_series:
            return False
    return not rules.not_a_call.search(text, number.start() - 2 * patterns.REACH, number.start())
