"""Patterns for the noise in Spanish and English ads.

Each starts at a digit, an @ or a dot, which a regular expression finds quickly, and what may precede it is
matched backwards over a few characters. Every repetition is bounded, so time is linear in the text.
Patterns for numerals and for the @ read lower-case text, which is several times faster than ignoring case.
"""

import re

from .words import NOT_A_HOST, TOP_DOMAINS

_MONTHS = """enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre
    diciembre january february march april may june july august september october november december ene abr
    ago dic jan feb mar apr jun jul aug sept sep oct nov dec""".split()
_CODES = "usd eur gbp mxn cop clp ars pen".split()
_CALLS = """tel telf telef teléf tlf tlfn tlfno tfn tfno tf telefono teléfono telefonos teléfonos fono fonos
    cel celular celulares movil móvil whatsapp wsp wasap rpm rpc fax llamar llamando llama llame llamanos
    llámanos contacto contactar comunicarse informes telephone phone ph mobile mob cell call
    contact""".split()
# A number after these is part of a name.
_NAMES = """iso iec ohsas une nfpa nom bs iatf fssc ifrs niif nic office microsoft dynamics windows excel java
    python php html angular autocad revit server sage fusion industria industry""".split()

_SIGNS = "$€£¤"  # The last is what a euro sign becomes in the wrong Latin encoding.
_MONTH = rf"(?:{'|'.join(_MONTHS)})\b"
_YEAR = r"(?:(?:,? | del? |[-/])(?:19|20)\d\d\b)"
_AMOUNT = (
    r"(?:\d{1,3}(?:[ \xa0]\d{3}){1,2}(?!\d)|\d{1,9})(?:[.,'’]\d{1,3}){0,4}(?!\d)"
    r"(?: ?(?:k|mil|million|millones)\b)?"
)
_SIGN = rf"(?:[{_SIGNS}]|\bs/\.?|\b(?:{'|'.join(_CODES)}))"
_UNITS = "euros?|eu|(?:nuevos )?soles|pesos|d[oó]lares|dollars|pounds"
_CURRENCY = rf"(?:[{_SIGNS}]|(?:{_UNITS}|{'|'.join(_CODES)})\b)"
_TO = r" ?(?:[-–—/]|a|to|y|hasta) ?"
_CLOCK = r"(?:[01]?\d|2[0-4])"
_MARK = r" ?(?:[ap]\.? ?m\b|h(?:rs?|s|oras?)?\b)"
_TIME = rf"{_CLOCK}(?:[:.,'][0-5]\d)?(?!\d)"
_END = r"(?![./-]?\d)"
_GAP = r"[ \xa0\u2009\u200b\u202f.\u2010-\u2013()-]"
_NINE_DIGITS = r"\d{3}[ .]?\d{3}[ .]?\d{3}"
_THOUSANDS = r"\d{1,3}[.,]\d{3}(?![.,]?\d)|\d\d?[.,]\d{3}[.,]\d{3}(?![.,]?\d)"
_NOT_A_PHONE = "|".join(
    (
        _THOUSANDS,
        r"\d{1,6}[.,]\d\d ?[-–] ?\d{1,6}[.,]\d\d(?![.,]?\d)",  # Ranges of amounts.
        r"[1-9]\d{3,5} ?[-–] ?\d{3,4}00(?!\d)|[1-9]\d{4} ?[-–] ?[1-9]\d{4}(?!\d)",
        r"(?:19|20)\d\d(?:\D{1,3}(?:19|20)\d\d\b|[/-]\d{5})|\d\d[ -]20[1-3]\d[ -]\d{5}",  # Years, references.
    )
)

DIGIT = re.compile(r"[0-9]")
MANY_DIGITS = re.compile(r"[0-9](?:\W{0,3}[0-9]){6}")
AMOUNT = re.compile(rf"{_AMOUNT}(?:{_TO}{_SIGN} ?{_AMOUNT}| ?[-–—] ?(?!{_NINE_DIGITS}|0){_AMOUNT}(?! ?\d))?")
DAY = re.compile(rf"(?:19|20)\d\d\b|[0-3]?\d(?:st|nd|rd|th)?\b{_END}(?! \d\d\d?\b){_YEAR}?")
# Where the context says that a phone follows, seven digits are enough, and a line may wrap within them.
ANNOUNCED_PHONE = re.compile(rf"(?!{_THOUSANDS})\d(?:(?:{_GAP}|[\r\n]){{0,3}}\d){{6,12}}(?!\d)")
_KINDS = {
    "DATE": rf"(?:[0-3]?\d(?P<mark>[/.-])[0-3]?\d(?P=mark)(?:19|20)?\d\d"
    rf"|(?:19|20)\d\d[/-][01]\d[/-][0-3]\d){_END}"
    rf"|[0-3]?\d(?:st|nd|rd|th)?(?: de | of |[ -]){_MONTH}{_YEAR}?",
    "MONEY": rf"{_AMOUNT}(?:(?<!\d{{7}})(?<!\d{{3}}[ .]\d{{3}}[ .]\d{{3}}){_TO}{_AMOUNT})? ?{_CURRENCY}"
    r"(?: (?:brutos?|netos?)\b)?",
    "HOUR": rf"{_TIME}(?:{_MARK})?{_TO}(?:las )?(?:{_TIME}{_MARK}|{_CLOCK}[:.][0-5]\d{_END})"
    rf"|{_CLOCK}:[0-5]\d(?!\d)(?:{_MARK})?(?:{_TO}{_TIME}(?![ .-]?\d))?|{_TIME} ?(?:[ap]\.? ?m|h|hrs?|hs)\b",
    # Nine to eleven digits after any country code, or the seven of a Peruvian landline.
    "PHONE": rf"(?!{_NOT_A_PHONE})(?:(?:00[ -]?\d{{2,3}}[ .-]?)?\d(?:{_GAP}{{0,3}}\d){{8}}(?:[ .-]?\d\d?)?"
    r"|\d{2,4}/\d{6,8}|[2-9]\d\d-\d{3}[1-9](?!-\d))(?!\d)",
    "NUMBER": r"\d{1,30}(?:[.,]\d{1,3}(?!\d)){0,4}(?: ?%|(?!\w))",
}
FROM_DIGIT = re.compile("|".join(f"(?P<{kind}>{rule})" for kind, rule in _KINDS.items()))
REST_OF_WORD = re.compile(r"\d*(?:[.,:]\d\d?(?!\d))*")

REACH = 24  # How far before a digit a cue may start.
_CUES = {
    "MONEY": rf"(?:\bus)?{_SIGN} ?",
    "DATE": rf"\b{_MONTH}\.?(?: del?)? ",
    "COUNTRY": r"\(?\+ ?\(?",
    "CALL": rf"(?:\b(?:{'|'.join(_CALLS)})(?: al| on| us on| at| us at)?[\s.:#(-]{{0,4}}|wa\.me/|phone=)",
    "DAYS": r"\b[lm] ?[-a] ?[vsdf]:? (?:de )?",
    "NAME": rf"\b(?:{'|'.join(_NAMES)})[ -]?",
}
BEFORE_DIGIT = re.compile("|".join(rf"(?P<{cue}>{rule})\Z" for cue, rule in _CUES.items()))
# A cue ends in one of these words or signs, apart from any CUE_GAP. Checking that first saves most searches.
CUE_ENDS = frozenset(
    (*_MONTHS, *_CODES, *_CALLS, *_NAMES, *_SIGNS, *"+/=vsdf", "de", "del", "al", "on", "at")
)
CUE_GAP = " \xa0\t\r\n.:#(-"
LETTERS = "abcdefghijklmnopqrstuvwxyzáéíóú"
AND_ANOTHER = re.compile(r"[ ,;/:|()-]{0,4}(?:(?:y|o|ó|u|e|and|or) \(?)?")
STANDARD = re.compile(r"[1-9]\d{3,4}(?![.,]?\d)")

_DOT = r"(?i:\.| \. ?|\. (?=com\b)|,(?=com\b)| ?[(\[{](?:dot|punto|\.)[)\]}] ?| (?:dot|punto) )"
_PROVIDER = "(?i:gmail|hotmail|outlook|yahoo|icloud)"
# Apart, because a pattern that starts with a literal is searched for much faster.
AT_SIGNS = [
    re.compile(rule)
    for rule in (
        r"@(?: ?[)\]}])?",
        r"%40",
        r"arroba(?: ?[)\]}])?",
        r"at(?<![a-z]at)(?: ?[)\]}>]|_(?<=_at_)|-(?<=-at-)"
        rf"|(?<= at) (?=[\w.-]{{2,40}} ?[ (\[]dot\b|{_PROVIDER}\.))",
    )
]
# The mailbox's own @ may be lost or mangled before a well-known provider.
LOST_AT = re.compile(r"mail(?:(?<=gmail)|(?<=hotmail))\.(?:com|es|co\.uk)\b")
MAILBOX = re.compile(
    rf"(?:(?<![\w+'-])[\w+'-]{{1,64}}+(?:{_DOT}[\w+'-]{{1,64}}+){{0,5}}|[\w.+-]{{64}})(?: ?[(\[{{<])?\s?\Z"
)
LOST_MAILBOX = re.compile(r"(?i)(?<![\w.+-])[\w.+-]{3,64}\W{0,2}(?:g|hot)\Z")
_LABEL = r"(?:(?!(?<=[a-z]{2})[A-Z][a-z]{3})[\w-]){2,63}"
# A capitalised word after the host is the next sentence, glued on. After a space only a known ending counts,
# since `enfermer@ residencia.Contrato` is no address.
DOMAIN = re.compile(
    rf"{_PROVIDER}(?i:com|es)\b|(?!{NOT_A_HOST})(?:\s(?=[\w-]{{1,63}}(?:{_DOT}[\w-]{{1,63}}){{0,2}}{_DOT}(?i:{TOP_DOMAINS})\b))?"
    rf"[\w-]{{1,63}}+{_DOT}{_LABEL}(?:{_DOT}(?![A-Z][a-z]|[A-Z]{{5}}){_LABEL}){{0,4}}"
    rf"|{_PROVIDER}\w{{0,3}}|[\w-]{{2,63}}+\. (?i:es|org|net)\b"
)

URL_CORE = re.compile(rf"://|\.(?:(?<=www\.)(?=\w)|(?<=WWW\.)(?=\w)|(?:{TOP_DOMAINS}|COM|ORG)(?![\w-]))")
URL_START = re.compile(r"(?<![A-Za-z\d])(?:[A-Za-z\d-]{1,63}+\.){0,5}[A-Za-z\d-]{1,63}+\Z")
URL_END = re.compile(
    r"[\w-]{0,63}(?:\.[a-z\d-]{2,63}|\.[A-Z]{2,3}\b){0,5}(?::\d{2,5})?"
    r"(?:[/?][^\s<>\"()]{0,2000}(?<![.,;:!?]))?"
)
NOT_URLS = frozenset("asp.net vb.net ado.net ml.net basic.net microsoft.net socket.io draw.io".split())
