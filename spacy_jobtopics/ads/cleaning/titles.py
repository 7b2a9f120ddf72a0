"""Titles that only stand in for one, such as a scraper's `WORK/LOCATION`."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ...text.words import fold
from ..records import Ad

_FEWEST_ADS = 20
_LEAD = 5  # Times as many ads as the next title has.
_MOST_PLACEHOLDERS = 3  # Files from several scrapers may have one each.
# A real title has a word in half of its ads, or in a few of them and twice as often as in other ads.
_PLAIN_ECHO, _FAINT_ECHO, _LIFT = 0.5, 0.05, 2
_STEM = re.compile(r"(?<!\w)\w{3,5}")
_SAMPLE = 300  # Texts read for each title.


def placeholder_titles(ads: Iterable[Ad]) -> frozenset[str]:
    """The titles that are far commoner than any other and say nothing of their ads' texts.

    `ads` are cleaned ads: all of a collection, or a sample of some thousands.
    """
    texts = defaultdict(list)
    for ad in ads:
        if ad.title and ad.text:
            texts[ad.title].append(ad.text)
    titles = sorted(texts, key=lambda title: (-len(texts[title]), title))
    counts = [*(len(texts[title]) for title in titles), 0]
    leading = 0
    for place, title in enumerate(titles[:_MOST_PLACEHOLDERS], 1):
        others = [text for other in titles if other != title for text in texts[other]]
        if len(texts[title]) < _FEWEST_ADS or _is_echoed(title, texts[title], others):
            break
        # Two or three titles with no other beside them are the trades of a narrow collection.
        if counts[place - 1] >= _LEAD * counts[place] and (counts[place] or place == 1):
            leading = place
    return frozenset(titles[:leading])


def _is_echoed(title: str, own: list[str], others: list[str]) -> bool:
    stems = [re.compile(rf"\b{stem}") for stem in _STEM.findall(fold(title))]
    return any(
        here >= _PLAIN_ECHO or here >= max(_FAINT_ECHO, _LIFT * elsewhere)
        for here, elsewhere in zip(_shares(stems, own), _shares(stems, others), strict=True)
    )


def _shares(stems: list[re.Pattern[str]], texts: list[str]) -> list[float]:
    """The share of the texts that has each stem. Sorting makes the sample the same in any order of ads."""
    sample = [fold(text) for text in sorted(texts)[:: len(texts) // _SAMPLE + 1]]
    return [sum(bool(stem.search(text)) for text in sample) / max(len(sample), 1) for stem in stems]
