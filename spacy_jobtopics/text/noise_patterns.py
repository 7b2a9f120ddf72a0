"""Patterns for the noise in Spanish and English ads.

Each starts at a digit, an @ or a dot, which a regular expression finds quickly, and what may precede it is
matched backwards over a few characters. Every repetition is bounded, so time is linear in the text.
"""

import re

_MONTH = (
    r"(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre|january"
    r"|february|march|april|may|june|july|august|september|october|november|december"
    r"|ene|abr|ago|dic|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b"
)
_YEAR = r"(?:(?:,? | del? |[-/])(?:19|20)\d\d\b)"
_AMOUNT = r"(?:\d{1,3}(?: \d{3}){1,2}(?!\d)|\d{1,9})(?:[.,'’]\d{1,3}){0,4}(?!\d)(?: ?(?:k|mil)\b)?"
_SIGN = r"(?:[$€£]|\bs/\.?|\b(?:usd|eur|gbp|mxn|cop|clp|ars|pen)\b)"
_CURRENCY = r"(?:[$€£]|(?:euros?|eur?|(?:nuevos )?soles|pesos|d[oó]lares|dollars|pounds|usd|gbp|mxn|cop|clp|ars)\b)"
_TO = r" ?(?:[-–/]|a|to|y|hasta) ?"
_CLOCK = r"(?:[01]?\d|2[0-4])"
_MARK = r" ?(?:[ap]\.? ?m\b|h(?:rs?|s|oras?)?\b)"
_TIME = rf"{_CLOCK}(?:[:.,'][0-5]\d)?(?!\d)"
_END = r"(?![./-]?\d)"

AMOUNT = re.compile(rf"{_AMOUNT}(?:{_TO}{_SIGN} ?{_AMOUNT}| ?[-–] ?{_AMOUNT})?", re.I)
DAY = re.compile(rf"(?:19|20)\d\d\b|[0-3]?\d(?:st|nd|rd|th)?\b{_END}{_YEAR}?", re.I)
SHORT_PHONE = re.compile(r"\d(?:[ .()-]{0,2}\d){5,12}(?!\d)")
DIGIT = re.compile(r"[0-9]")
_KINDS = {
    "DATE": rf"""(?:[0-3]?\d(?P<mark>[/.-])[0-3]?\d(?P=mark)(?:19|20)?\d\d|(?:19|20)\d\d[/-][01]\d[/-][0-3]\d){_END}
|[0-3]?\d(?:st|nd|rd|th)?(?: de | of |[ -]){_MONTH}{_YEAR}?""",
    "MONEY": rf"{_AMOUNT}(?:{_TO}{_AMOUNT})? ?{_CURRENCY}(?: (?:brutos?|netos?)\b)?",
    "HOUR": rf"""{_TIME}(?:{_MARK})?{_TO}(?:las )?(?:{_TIME}{_MARK}|{_CLOCK}[:.][0-5]\d{_END})
|{_CLOCK}:[0-5]\d(?!\d)(?:{_MARK})?(?:{_TO}{_TIME})?|{_TIME} ?(?:[ap]\.? ?m|h|hrs?|hs)\b""",
    # Nine to eleven digits, unless they are a range of amounts; or the seven of a Peruvian landline.
    "PHONE": r"""(?!\d{1,3}[.,]\d{3} ?[-–] ?\d{1,3}[.,]\d{3}(?![.,]?\d)|[1-9]\d{3,5} ?- ?\d{3,4}00(?!\d)|(?:19|20)\d\d\D{1,3}(?:19|20)\d\d\b)
(?:00[ -]?\d{2,3}[ .-]?)?\d(?:(?:[ \xa0.\-–]|\) ?| ?\(| - )?\d){8}(?:[ .-]?\d{2}|\d)?(?!\d)|[2-9]\d\d-\d{3}[1-9](?!-?\d)""",
    "NUMBER": r"\d{1,30}(?:[.,]\d{1,9}){0,4}(?: ?%|(?![.,]?\w))",
}
FROM_DIGIT = re.compile("|".join(f"(?P<{kind}>{rule})" for kind, rule in _KINDS.items()).replace("\n", ""), re.I)
REST_OF_WORD = re.compile(r"\w*(?:[.,:]\d+)*")

BEFORE_REACH = 24
BEFORE_DIGIT = re.compile(
    rf"""(?:(?P<MONEY>(?:\bus)?{_SIGN} ?)
|(?P<DATE>\b{_MONTH}\.?(?: del?)? )
|(?P<COUNTRY>\(?\+ ?)
|(?P<CALL>\b(?:tel[eé]?f?(?:onos?|ephone)?|tl?fn?o?|fono|cel(?:ular)?|m[oó]vil|mobile|whats?app|wsp|phone|call|fax|rp[mc]|llam\w{{1,5}})\b(?: al| on| us on)?[ .:#(]{{0,4}})
|(?P<DAYS>\bl ?[-a] ?[vsd]:? (?:de )?)
|(?P<NAME>\b(?:iso|iec|ohsas|une|nfpa|nom|bs|iatf|fssc|ifrs|niif|office|microsoft|dynamics|windows|excel|java|python
|php|html|angular|autocad|revit|server|sage|fusion|industria|industry)(?:[ -]|(?: \d{{4,5}}(?:,| y| and|/)) ?))
)\Z""".replace("\n", ""),
    re.I,
)

_DOT = r"(?:\.| \. |\. (?=com\b)| ?[(\[](?:dot|punto)[)\]] ?| (?:dot|punto) )"
AT = re.compile(r"@|[(\[{] ?(?:at|AT|At|arroba|ARROBA|@) ?[)\]}]| (?:arroba|ARROBA) | at (?=\w{2,30} dot )")
MAILBOX = re.compile(rf"(?<![\w+'-])[\w+'-]{{1,64}}(?:{_DOT}[\w+'-]{{1,64}}){{0,5}} ?\Z|[\w.+-]{{1,64}}\Z")
# A capitalised word after a dot is the next sentence, glued on.
DOMAIN = re.compile(rf" ?[\w-]{{1,63}}(?:{_DOT}[\w-]{{2,63}})(?:{_DOT}(?![A-Z][a-z]|[A-Z]{{5}})[\w-]{{2,63}}){{0,4}}|(?<=@)(?i:gmail|hotmail|outlook|yahoo)\w{{0,3}}")

URL_CORE = re.compile(
    r"://|\.(?:(?<=www\.)|(?<=WWW\.)|(?:com|org|net|edu|gov|gob|info|eu|es|cat|gal|eus|uk|ie|pe|mx|cl|ar|co|io|ly|me|jobs|COM|ORG)(?![\w-]))"
)
URL_START = re.compile(r"(?<![A-Za-z\d])(?:[A-Za-z\d-]{1,63}\.){0,5}[A-Za-z\d-]{1,63}\Z")
URL_END = re.compile(r"(?:[\w-]{0,63}(?:\.[a-z\d-]{2,63}|\.[A-Z]{2,3}\b){0,5})(?::\d{2,5})?(?:[/?][^\s<>\"()]{0,2000}(?<![.,;:!?]))?")
NOT_URLS = frozenset(("asp.net", "vb.net", "ado.net", "ml.net", "c#.net", "socket.io", "draw.io"))
