"""Patterns for the noise in ads, built from the words of `lang/*/noise.py`.

Each starts at a digit, an @ or a dot, which a regular expression finds quickly, and what may precede it is
matched backwards over a few characters. Every repetition is bounded, so time is linear in the text.
Patterns for numerals and for the @ read lower-case text, which is several times faster than ignoring case.
"""

import re
import unicodedata
from functools import cache
from string import ascii_lowercase

from ..lang import OTHER, rules

TOP_DOMAINS = "com|org|net|edu|gov|gob|info|eu|es|cat|gal|eus|uk|ie|pe|mx|cl|ar|co|ec|uy|io|ly|me|jobs"
_CODES = "usd eur gbp mxn cop clp ars pen"
_SIGNS = "$€£¤"  # The last is what a euro sign becomes in the wrong Latin encoding.
_CLOCK = r"(?:[01]?\d|2[0-4])"
_TIME = rf"{_CLOCK}(?:[:.,'][0-5]\d)?(?!\d)"
_END = r"(?![./-]?\d)"
_GAP = r"[ \xa0\u2009\u200b\u202f.\u2010-\u2013\ufe0f\u20e3()-]"
_NINE_DIGITS = r"\d{3}[ .]?\d{3}[ .]?\d{3}"
_THOUSANDS = r"\d{1,3}[.,]\d{3}(?![.,]?\d)|\d\d?[.,]\d{3}[.,]\d{3}(?![.,]?\d)"
_NOT_A_PHONE = "|".join(
    (
        _THOUSANDS,
        r"\d{1,6}[.,]\d\d ?[-–] ?\d{1,6}[.,]\d\d(?![.,]?\d)",  # Ranges of amounts.
        r"[1-9]\d{3,5} ?[-–] ?\d{3,4}00(?!\d)",
        r"(?:19|20)\d\d(?:\D{1,3}(?:19|20)\d\d\b|[/-]\d{5})|\d\d[ -]20[1-3]\d[ -]\d{5}",  # Years, references.
    )
)
# Mobiles of twelve digits or more, with a country code but no plus, or with Argentina's 15.
_LONG_MOBILE = (
    rf"(?:57 ?3|44 ?7|58 ?4|91 ?[6-9]|52 ?1? ?[2-9]|54 ?9 ?[1-3]|55 ?\d\d ?(?=9))(?:{_GAP}?\d){{9}}(?!\d)"
    r"|59[135] ?9(?:[ -]?\d){8}(?!\d)|0\d{2,4}\)?[ -]15[ -]?\d{2,4}[ -]?\d{4}"
)
# Bold and full-width characters, as their plain ones.
PLAIN = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFF01, 0xFF5F), *range(0x1D400, 0x1D6A4), *range(0x1D7CE, 0x1D800))
}
FANCY_LEADS = (b"\xef\xbc", b"\xef\xbd", b"\xf0\x9d")  # How they start in UTF-8.
# A quick test for enough digits in a row: all become zeros, and all else but letters is dropped.
FIGURES_ONLY = (
    bytes.maketrans(b"123456789", b"0" * 9),
    bytes(code for code in range(128) if not chr(code).isalnum()),
)
SHORTEST_PHONE = b"0" * 7
DIGITS = re.compile(r"\d+")
FIGURE = re.compile(r"\d+(?:[.,-]\d{1,3}(?!\d)){0,4}")
RANGE = re.compile(r"\d{5} ?[-–] ?\d{5}")

DIGIT = re.compile(r"[0-9]")
MANY_DIGITS = re.compile(r"[0-9](?:\W{0,3}[0-9]){6,}+")
# Where the context says that a phone follows, seven digits are enough, and a line may wrap within them.
ANNOUNCED_PHONE = re.compile(rf"(?!{_THOUSANDS})\d(?:(?:{_GAP}|[\r\n]){{0,3}}\d){{6,12}}(?!\d)")
REST_OF_WORD = re.compile(r"\d*(?:[.,:]\d\d?(?!\d))*")
STANDARD = re.compile(r"[1-9]\d{3,4}(?![.,]?\d)")
REACH = 24  # How far before a digit a cue may start.
CUE_GAP = " \xa0\t\r\n.:#(-"

_PROVIDER = "(?i:gmail|hotmail|outlook|yahoo|icloud)"
_HOST = rf"[\w-]{{2,63}}+(?:\.[\w-]{{2,63}}){{0,2}}?\.(?:{TOP_DOMAINS})\b"
_LABEL = r"(?:(?!(?<=[a-z]{2})[A-Z][a-z]{3})[\w-]){2,63}"
# The mailbox's own @ may be lost or mangled before a well-known provider.
LOST_AT = re.compile(r"mail(?:(?<=gmail)|(?<=hotmail))\.(?:com|es|co\.uk)\b")
LOST_MAILBOX = re.compile(r"(?i)(?<![\w.+-])[\w.+-]{3,64}\W{0,2}(?:g|hot)\Z")

URL_DOT = re.compile(rf"\.(?:(?<=www\.)(?=\w)|(?<=WWW\.)(?=\w)|(?:{TOP_DOMAINS}|COM|ORG)(?![\w-]))")
URL_CORE = re.compile(f"://|{URL_DOT.pattern}")  # Slower to search for, since it can start in two ways.
URL_START = re.compile(r"(?<![A-Za-z\d])(?:[A-Za-z\d-]{1,63}+\.){0,5}[A-Za-z\d-]{1,63}+\Z")
URL_END = re.compile(
    r"[\w-]{0,63}(?:\.[a-z\d-]{2,63}|\.[A-Z]{2,3}\b){0,5}(?::\d{2,5})?"
    r"(?:[/?][^\s<>\"()]{0,2000}(?<![.,;:!?]))?"
)
NOT_URLS = frozenset("asp.net vb.net ado.net ml.net basic.net microsoft.net socket.io draw.io".split())


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(dict.fromkeys(words.split())).replace('_', ' ')})"


class Numerals:
    """The patterns that read a number, and the cue before it."""

    def __init__(self, lang: str) -> None:
        words = rules(lang, "noise")
        month, of, ordinal = rf"{_any_of(words.MONTHS)}\b", _any_of(words.OF), f"{_any_of(words.ORDINALS)}?"
        year = rf"(?:(?:,? | {of} |[-/])(?:19|20)\d\d\b)"
        amount = (
            r"(?:\d{1,3}(?:[ \xa0]\d{3}){1,2}(?!\d)|\d{1,9})(?:[.,'’]\d{1,3}){0,4}(?!\d)"
            rf"(?: ?(?:k|{_any_of(words.MULTIPLES)})\b)?"
        )
        sign = rf"(?:[{_SIGNS}]|\bs/\.?|\b{_any_of(_CODES)})"
        currency = rf"(?:[{_SIGNS}]|{_any_of(f'{words.CURRENCIES} {_CODES}')}\b)"
        to = rf" ?(?:[-–—/]|{_any_of(words.TO)}) ?"
        mark = rf" ?(?:[ap]\.? ?m|hs?|{_any_of(words.CLOCK)})\b"
        kinds = {
            "DATE": rf"(?:[0-3]?\d(?P<mark>[/.-])[0-3]?\d(?P=mark)(?:19|20)?\d\d"
            rf"|(?:19|20)\d\d[/-][01]\d[/-][0-3]\d){_END}"
            rf"|[0-3]?\d{ordinal}(?: {of} |[ -]){month}{year}?",
            "MONEY": rf"{amount}(?:(?<!\d{{7}})(?<!\d{{3}}[ .]\d{{3}}[ .]\d{{3}}){to}{amount})? ?{currency}"
            rf"(?: {_any_of(words.GROSS_OR_NET)}\b)?",
            "HOUR": rf"{_TIME}(?:{mark})?{to}(?:{_any_of(words.THE)} )?"
            rf"(?:{_TIME}{mark}|{_CLOCK}[:.][0-5]\d{_END})"
            rf"|{_CLOCK}:[0-5]\d(?!\d)(?:{mark})?(?:{to}{_TIME}(?![ .-]?\d))?"
            rf"|{_TIME} ?(?:[ap]\.? ?m|h|hrs?|hs)\b",
            # Nine to eleven digits after any country code, or the seven of a Peruvian landline.
            "PHONE": rf"(?!{_NOT_A_PHONE})(?:{_LONG_MOBILE}"
            rf"|(?:00[ -]?\d{{2,3}}[ .-]?)?\d(?:{_GAP}{{0,3}}\d){{8}}"
            r"(?:[ .-]?\d\d?)?|\d{2,4}/\d{6,8}|[2-9]\d\d-\d{3}[1-9](?!-\d))(?!\d)",
            "NUMBER": r"\d{1,30}(?:[.,]\d{1,3}(?!\d)){0,4}(?: ?%|(?!\w))",
        }
        cues = {
            "MONEY": rf"(?:\bus)?{sign} ?",
            "DATE": rf"\b{month}\.?(?: {of})? ",
            "COUNTRY": r"\(?\+ ?\(?",
            "CALL": rf"(?:\b{_any_of(words.CALLS)}(?: {_any_of(words.CALL_LINKS)})?[\s.:#(-]{{0,4}}"
            r"|wa\.me/|phone=)",
            "DAYS": rf"\b{_any_of(words.FIRST_DAYS)} ?[-a] ?{_any_of(words.LAST_DAYS)}:? "
            rf"(?:{_any_of(words.FROM)} )?",
            "NAME": rf"\b{_any_of(words.NAMES)}[ -]?",
        }
        self.amount = re.compile(
            rf"{amount}(?:{to}{sign} ?{amount}| ?[-–—] ?(?!{_NINE_DIGITS}|0){amount}(?! ?\d))?"
        )
        self.day = re.compile(rf"(?:19|20)\d\d\b|[0-3]?\d{ordinal}\b{_END}(?! \d\d\d?\b){year}?")
        self.from_digit = re.compile("|".join(f"(?P<{kind}>{rule})" for kind, rule in kinds.items()))
        self.before_digit = re.compile("|".join(rf"(?P<{cue}>{rule})\Z" for cue, rule in cues.items()))
        links = _any_of(words.NOT_CALL_LINKS)
        self.not_a_call = re.compile(
            rf"\b{_any_of(words.NOT_CALLS)}(?:[ :]{{1,3}}{links}){{0,3}}[ :.]{{0,3}}\Z"
        )
        self.and_another = re.compile(rf"[ ,;/:|()-]{{0,4}}(?:{_any_of(words.AND)} \(?)?")
        # A cue ends in one of these words or signs, or in one and a link, apart from any CUE_GAP. That check
        # saves most searches.
        joining = f"{words.CALL_LINKS} {words.OF} {words.FROM}".replace("_", " ")
        ends = f"{words.MONTHS} {words.CALLS} {words.NAMES} {words.LAST_DAYS} {_CODES} s me"
        self.cue_ends = frozenset((*f"{ends} {joining}".split(), *_SIGNS, *"+="))
        self.cue_links = frozenset((*joining.split(), "/")).difference(ends.split())
        self.letters = "".join({*ascii_lowercase, *filter(str.isalpha, ends + joining)})


class Addresses:
    """The patterns that read an e-mail address, with its signs spelt out or not."""

    def __init__(self, lang: str) -> None:
        words = rules(lang, "noise")
        spelt = _any_of(words.DOT)
        dot = rf"(?i:\.| \. ?|\. (?=com\b)|,(?=com\b)| ?[(\[{{](?:{spelt}|\.)[)\]}}] ?| {spelt} )"
        closed = r"(?: ?[)\]}])?"
        # A short word for the sign is also a common word, so it needs brackets or an address around it.
        spelt_signs = [
            f"{at}{closed}"
            if len(at) > 2
            else rf"{at}(?<![a-z]{at})(?: ?[)\]}}>]|_(?<=_{at}_)|-(?<=-{at}-)"
            rf"|(?<= {at}) (?=[\w.-]{{2,40}} ?[ (\[]{spelt}\b|{_PROVIDER}\.\w))"
            for at in words.AT.split()
        ]
        # Apart, because a pattern that starts with a literal is searched for much faster.
        self.at_signs = [
            re.compile(rule) for rule in (f"@{closed}", "%40", rf"\(a\)(?={_HOST})", *spelt_signs)
        ]
        # `jobs at example.com`, but not `apply at example.com` or a link with a path.
        self.short_at = [
            re.compile(rf" {at} (?!www\.){_HOST}(?:\.[a-z]{{2}}\b)?+(?!/)")
            for at in words.AT.split()
            if len(at) <= 2
        ]
        self.telling_mailbox = re.compile(
            rf"(?<![\w./@-])(?:{_any_of(words.MAILBOXES)}|[a-z]{{1,30}}+(?:[._][a-z]{{2,30}}+|\d{{1,4}}+))\Z"
        )
        self.mailbox = re.compile(
            rf"(?:(?<![\w+'-])[\w+'-]{{1,64}}+(?:{dot}[\w+'-]{{1,64}}+){{0,5}}|[\w.+-]{{64}})"
            rf"(?: ?[(\[{{<])?\s?\Z"
        )
        # A capitalised word after the host is the next sentence, glued on. After a space only a known ending
        # counts, since `enfermer@ residencia.Contrato` is no address.
        self.domain = re.compile(
            rf"{_PROVIDER}(?i:com|es)\b|(?!{rules(OTHER, 'tokens').NOT_A_HOST})"
            rf"(?:\s(?=[\w-]{{1,63}}(?:{dot}[\w-]{{1,63}}){{0,2}}{dot}(?i:{TOP_DOMAINS})\b))?"
            rf"[\w-]{{1,63}}+{dot}{_LABEL}(?:{dot}(?![A-Z][a-z]|[A-Z]{{5}}){_LABEL}){{0,4}}"
            rf"|{_PROVIDER}\w{{0,3}}|[\w-]{{2,63}}+\. (?i:es|org|net)\b"
        )


numerals, addresses = cache(Numerals), cache(Addresses)
