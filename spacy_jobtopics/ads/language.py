"""The language of an ad."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from ..lang import CODES, OTHER, rules
from ..text.words import stop_words
from .records import Ad
from .words import without

UNKNOWN = "und"
_SAMPLE, _CHARACTERS = 200, 1000  # The most words, and characters, that are read.
_GLANCE = 24  # Words, spread over the sample. They settle most ads.
_SHORT = 16  # Words. Below this, a name or a word that languages share can tip the choice.
_FEWEST = 6  # Words. Fewer in a foreign language are as likely the job's name.
# Leads in log-likelihood: for a glance to settle a choice, for a short text to, and for a language that is
# not ours to win.
_CLEAR, _FAIR, _FOREIGN = 20, 3, 8
_LETTER = re.compile(r"[^\W\d_]")


def language_of(ad: Ad, boilerplate: Sequence[tuple[int, int]] = ()) -> str:
    """A cleaned ad's language. Keyword lists have none: with little else, the ad is in that of its file."""
    prose = without(without(ad.text, ad.lists), ad.aside_ranges())
    if ad.lists and ad.lang and len(prose.split(maxsplit=_FEWEST)) < _FEWEST:
        return ad.lang
    return detect_language(ad.title, prose, boilerplate)


def detect_language(title: str, text: str, boilerplate: Sequence[tuple[int, int]] = ()) -> str:
    """An ISO 639-1 code, or `und`. Boilerplate is left out: a site's footer may be in another language."""
    own = _words(without(text, boilerplate))
    language, lead = _detect(own[:: len(own) // _GLANCE or 1])
    if len(own) >= 2 * _GLANCE and (lead < _CLEAR or language not in CODES):
        language, lead = _detect(own)
    trusted = len(own) >= _FEWEST or (language in CODES and not rules(language, "ads").LENDS_TITLES)
    if len(own) >= _SHORT or (trusted and lead >= _FAIR):
        return language
    return _detect([*_words(text), *_words(title)])[0]


def by_function_words(text: str, otherwise: str) -> str:
    """A quick guess among our own languages, for choices that need not be sure."""
    words = text.lower().split(maxsplit=_SAMPLE)[:_SAMPLE]
    return max((otherwise, *CODES), key=lambda code: sum(map(stop_words(code).__contains__, words)))


def _words(text: str) -> list[str]:
    return text.split(maxsplit=_SAMPLE)[:_SAMPLE]


def _detect(words: list[str]) -> tuple[str, float]:
    """The likeliest language, and its lead over the next."""
    text = " ".join(words)[:_CHARACTERS].lower()
    if not _LETTER.search(text):
        return UNKNOWN, 0
    ranked = _detector().rank(text)[: 2 * len(CODES)]
    (score, language), (next_score, _), *_ = sorted(
        ((score + _FOREIGN * (code in CODES), code) for code, score in ranked), reverse=True
    )
    return language, score - next_score


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    detector = LanguageIdentifier.from_model_file(MODEL_FILE)
    detector.set_languages(rules(OTHER, "ads").DETECTED.split())
    return detector
