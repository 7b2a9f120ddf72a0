"""The few sentences that open the report, and the rankings behind them."""

from typing import NamedTuple

import numpy as np

from ..analysis.results import LanguageResults
from ..text.keys import phrase_key
from . import wording

MIN_GROUP_ADS = 5  # A share of fewer ads is not drawn.


class Finding(NamedTuple):
    subject: str
    text: str


def ranked(part: LanguageResults, kind: str, limit: int) -> list[int]:
    """The places in `part.demand.items` of the most asked for items of a kind."""
    return [n for n, item in enumerate(part.demand.items) if item.kind == kind and item.concept][:limit]


def typical_items(part: LanguageResults, limit: int = 4) -> list[list[str]]:
    """For each topic, the skills and tasks that its ads ask for most above the rate of all ads."""
    items = part.demand.items
    counts = (part.in_topic.T @ part.asking).tocsr()
    overall = np.array([item.ads for item in items]) / part.total
    found = []
    for topic, size in enumerate(part.topic_ads):
        row = slice(counts.indptr[topic], counts.indptr[topic + 1])
        numbers, ads = counts.indices[row], counts.data[row]
        lift = ads / size / overall[numbers]
        order = np.lexsort((numbers, -ads * np.log(lift)))
        best = [items[n] for n in numbers[order][((ads > 1) & (lift > 1.2))[order]][: 10 * limit]]
        names = {item.name.lower(): item.name for item in best if item.kind != "major" and item.concept}
        found.append(list(names.values())[:limit])
    return found


def findings(part: LanguageResults) -> list[Finding]:
    found = []
    for kind, subject, verb in (
        ("skill", "Skills", "ask for"),
        ("task", "Tasks", "involve"),
        ("major", "Majors", "name"),
    ):
        if top := [part.demand.items[n] for n in _unlike(part, ranked(part, kind, 10))[:3]]:
            text = f"{wording.percent(top[0].ads / part.total)} of ads {verb} “{top[0].name}”"
            rest = [f"“{item.name}” ({wording.percent(item.ads / part.total)})" for item in top[1:]]
            found.append(
                Finding(
                    subject,
                    f"{text}. Next come{'s' * (len(rest) == 1)} {wording.listing(rest)}."
                    if rest
                    else f"{text}.",
                )
            )
    if len(part.topics) > 1:
        first, second = (
            f"“{part.topics[n].name}” ({wording.percent(part.topic_ads[n] / part.total)})"
            for n in np.argsort(-part.topic_ads, kind="stable")[:2]
        )
        found.append(
            Finding("Topics", f"Of {len(part.topics)} topics, the largest are {first} and {second}.")
        )
    return found


def _unlike(part: LanguageResults, numbers: list[int]) -> list[int]:
    """Without narrower forms of an item before them: `carnet de conducir B` after `carnet de conducir`."""
    words = [set(phrase_key(part.demand.items[n].name, part.lang).split()) for n in numbers]
    return [
        n for place, n in enumerate(numbers) if not any(earlier < words[place] for earlier in words[:place])
    ]
