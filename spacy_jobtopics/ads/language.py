"""The language of an ad."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from .survey.boilerplate import without

_PIPELINES = ("es", "en")
_SAMPLE = 1000  # Characters.
_SHORT = 16  # Words. Below this, a name or a word that languages share can tip the choice.
_LEAD = 0.1  # How far another language's score must then be above that of Spanish or English.


def detect_language(title: str, text: str, boilerplate: Sequence[tuple[int, int]] = ()) -> str:
    """An ISO 639-1 code, or `und`. Boilerplate is left out: a site's footer may be in another language."""
    own = without(text, list(boilerplate)).split(maxsplit=_SAMPLE // 5)[: _SAMPLE // 5]
    language, reliable = _detect(" ".join(own))
    # A few English words are as likely a job's name in a Spanish ad.
    if len(own) >= _SHORT or (reliable and language in ("es", "ca")) or (reliable and len(own) > 5):
        return language
    return _detect(f"{text[:_SAMPLE]} {title}")[0]


def _detect(text: str) -> tuple[str, bool]:
    result = _detector().detect_details(text[:_SAMPLE].lower())
    scores = result.scores
    ours = max(_PIPELINES, key=lambda code: scores.get(code, 0))
    if result.language in (ours, "und") or len(text.split(maxsplit=_SHORT)) >= _SHORT:
        return result.language, result.reliable
    # Catalan is common in Spanish collections, so it needs less of a lead.
    lead = _LEAD / 3 if result.language == "ca" else _LEAD
    if scores[result.language] - scores.get(ours, 0) < lead:
        return ours, False
    return result.language, result.reliable


@cache
def _detector() -> Any:
    import eldc

    eldc.init()
    detector = eldc.instance()
    detector.set_scores(5)
    return detector
