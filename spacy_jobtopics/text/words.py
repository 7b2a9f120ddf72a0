"""Forms of a word: without case and accents, without gender and number, and its stem."""

import re
import unicodedata
from functools import cache

_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_ENDING = r"[ao]s?|e?s|(?:[rvd]|[eo]r|ad|iv|og)as?|ores"
GENDER_MARK = rf"(?i:\((?:{_ENDING})\)|/(?!s\b|iva\b|das\b)(?:{_ENDING})|(?<=[tcs]iu)/iva|@s?)"
_GENDER_MARK = re.compile(rf"(?<=\w\w){GENDER_MARK}$")
NOT_A_HOST = r"(?i:s|ve)\."  # What follows the @ of `candidat@s.` and `Cl@ve.`
TOP_DOMAINS = "com|org|net|edu|gov|gob|info|eu|es|cat|gal|eus|uk|ie|pe|mx|cl|ar|co|ec|uy|io|ly|me|jobs"
# Only endings of adjectives and trades lose their gender: `puerto` and `puerta` are different words.
_GENDERED = re.compile(
    r"(?:(?<=..[dts]or)a|(?:(?<=..(?:ic|iv|ad|id|er|os|og|in|an|nu))|(?<=.(?:ari|ori|nom|ect|ern))|(?<=^moz))[ao])$"
)
_INITIALS = re.compile(r"(?:[a-z]\.){1,6}[a-z]\.?")
# Singular although they end in s, or another word without it.
_NAMES = frozenset(
    "windows teams pandas rails jenkins kubernetes saas paas iaas news series sales goods".split()
)
# Subjects and things that only look like the feminine of another word.
_FIELDS = frozenset("politica medicina oficina cocina maquina cartera carretera calzada partida".split())
_IRREGULAR = {
    lang: dict(pair.split(":") for pair in pairs.split())
    for lang, pairs in {
        "es": """jefa:jefe dependienta:dependiente ayudanta:ayudante oficiala:oficial mese:mes paise:pais
            gase:gas autobuse:autobus""",
        "en": """analyses:analysis diagnoses:diagnosis children:child women:woman criteria:criterion
            curricula:curriculum shelves:shelf knives:knife buses:bus clinics:clinic metrics:metric
            topics:topic paramedics:paramedic""",
    }.items()
}
_SUFFIXES = {
    "es": re.compile(
        r"(?<=....)(?:[ai]mient.|[ai]?cion|[aei]dor|[ai]d.|[ai]?tiv.|[ai]nd.|idad|mente|[aei]r|[aeo])$"
    ),
    "en": re.compile(r"(?<=....)(?:ation|ment|ing|ion|ity|ive|ed|er|ly|e|y)$"),
}
# Function words only. spaCy's lists also hold words such as `trabajo`, `go` and `call`, which ads ask for.
# `it`, `ti` and `eso` are left out too: in ads they are IT, TI and the school certificate ESO.
_STOP_WORDS = {
    "es": """a al algo algun alguna algunas alguno algunos ambos ante asi aun aunque cada como con contra
        cual cuales cualquier cuando cuya cuyo de del demas desde donde durante e el ella ellas ello ellos
        en entre era eres es esa esas ese esos esta estamos estan estar estara estas este esto estos etc fue
        ha haber habra hacia han has hasta hay la las le les lo los mas me mediante menos mi misma mismas
        mismo mismos mucho muy ni no nos nosotros nuestra nuestras nuestro nuestros o os otra otras otro
        otros para pero por porque pues que quien se sea sean segun ser sera seran si sido siendo sin sino
        sobre somos son su sus tal tales tambien tan tanto te tener tenga tengan tiene tienes toda todas
        todo todos tras tu tus u un una unas uno unos y y/o ya""",
    "en": """'s a about above across after all along also am among an and and/or another any are around as
        at be because been before being between both but by can could did do does doing during e.g. each eg
        either etc every for from further had has have having he her here his how i i.e. ie if in including
        into is its may me might more most much must my n't no nor not of off on onto or other others our
        ours out over own per shall she should so some such than that the their them themselves then there
        these they this those through throughout to too toward towards under until up upon us very via was
        we were what when where whether which while whilst who whom whose will with within without would you
        your yours yourself ’s n’t 're ’re 'll ’ll 've ’ve""",
}


def strip_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def fold(text: str) -> str:
    """Without case or accents. The tilde goes too, since many ads are typed without it."""
    return strip_accents(text.lower())


def plain(word: str) -> str:
    """Without a gender or number mark: `Técnico/a` gives `Técnico`."""
    if word.isalpha() or not (mark := _GENDER_MARK.search(word)):
        return word
    base = word[: mark.start()]
    if mark[0][0] != "@" or base.lower().endswith(("or", "un")):
        return base
    # The @ stands for the vowel itself: `enfermer@s`, `dependient@`.
    vowel = "e" if base.lower().endswith("nt") else "o"
    return base + (vowel.upper() if base.isupper() else vowel) + mark[0][1:]


def word_key(word: str, lang: str) -> str:
    """The same string for a word's case, accent, gender and plural variants. It need not be a word."""
    key = fold(plain(word))
    if not key.isalpha():
        return key.replace(".", "") if _INITIALS.fullmatch(key) else key
    if len(key) < 4 or key in _NAMES:
        return key
    return _spanish_key(key) if lang == "es" else _english_key(key) if lang == "en" else key


def _spanish_key(key: str) -> str:
    if key.endswith(("as", "es", "os")):
        key = key[:-1]
    if key.endswith("ese") and len(key) > 5:  # `ingleses` goes the way of `inglés`.
        key = key[:-2]
    if key[-1] == "e" and key[-2] in "cdlnrjyz" and not key.endswith(("lle", "rre")):
        return key[:-2] + "z" if key[-2] == "c" else key[:-1]
    if key[-1] in "ao" and key not in _FIELDS and _GENDERED.search(key):
        return key[:-1] if key.endswith("ora") else key[:-1] + "o"
    return _IRREGULAR["es"].get(key, key)


def _english_key(key: str) -> str:
    if key in _IRREGULAR["en"]:
        return _IRREGULAR["en"][key]
    if key[-1] != "s" or key.endswith(("ss", "us", "sis", "tis", "ics")):
        return key
    if key.endswith("ies") and len(key) > 4:
        return key[:-3] + "y"
    return key[:-2] if key.endswith(("sses", "xes", "ches", "shes")) else key[:-1]


def stem(word: str, lang: str) -> str:
    """A coarse stem, for features only."""
    key = word_key(word, lang)
    return (_SUFFIXES[lang].sub("", key) if lang in _SUFFIXES else key)[:7]


@cache
def stop_words(lang: str) -> frozenset[str]:
    """Folded function words; spaCy's list for languages other than Spanish and English."""
    if lang in _STOP_WORDS:
        return frozenset(_STOP_WORDS[lang].split())
    from spacy.util import get_lang_class

    return frozenset(map(fold, get_lang_class(lang).Defaults.stop_words))
