"""Learning which words name a job, from where they stand in titles."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import takewhile

import numpy as np

from ..lang import rules
from ..meaning.views import UNKNOWN_ROLE, Roles
from ..meaning.words import split, word_hashes
from ..text.words import stop_words
from .titled_ads import TitledAd
from .word_forms import Forms

STEM = 5  # Letters: enough to match `camarera` with `CAMAREROS`.
OPENING_WORDS = 80
PRIOR_ADS, PRIOR_ECHO = 2, 0.75
_ASIDE = re.compile(r"[,(]| - ")


def learn_roles(
    official: Mapping[str, Iterable[str]], real: Iterable[str], ads: Iterable[TitledAd], forms: Forms
) -> Roles:
    """`official` has clean titles by language, and `real` has any others, whose noise names no job.

    In a text, a word counts for as often as it is echoed by the title of the ads that open with it.
    """
    heads: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for lang, titles in official.items():
        for title in dict.fromkeys(titles):
            uses.update(split(title))
            heads.update(_head(title, lang))
    for word, others in forms.others.items():  # Official lists have `mesero` and lack `meseras`.
        if word not in uses and others:
            usual = max(others, key=uses.__getitem__)
            if heads[usual]:
                heads[word], uses[word] = heads[usual], uses[usual]
    uses.update(word for title in real for word in split(title) if word not in heads)
    opened: Counter[str] = Counter()
    echoed: Counter[str] = Counter()
    for ad in ads:
        if stems := {word[:STEM] for word in split(ad.title)}:
            opening = set(split(ad.text)[:OPENING_WORDS])
            opened.update(opening)
            echoed.update(word for word in opening if word[:STEM] in stems)
    words = [word for word, count in uses.items() if count > 1 or word in heads]
    in_title = np.array([(heads[word] + UNKNOWN_ROLE[0] / 2) / (uses[word] + 0.5) for word in words])
    echoes = np.array(
        [(echoed[word] + PRIOR_ADS * PRIOR_ECHO) / (opened[word] + PRIOR_ADS) for word in words]
    )
    keys, first = np.unique(word_hashes(words), return_index=True)
    return Roles(
        keys, np.stack([in_title, in_title**2 * echoes], axis=1)[first].astype(np.float16).astype(np.float32)
    )


def _head(title: str, lang: str) -> list[str]:
    words = list(takewhile(lambda word: word not in stop_words(lang), split(_ASIDE.split(title)[0])))
    return words[-1:] if rules(lang, "names").HEAD_LAST else words[:1]
