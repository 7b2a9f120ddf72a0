"""The few sentences that open the report, and the rankings behind them."""

from typing import NamedTuple

import numpy as np

from ..analysis.results import Grouping, LanguageResults
from ..analysis.shares import differ
from ..text.keys import phrase_key
from . import wording

MIN_GROUP_ADS = 5  # A share of fewer ads is not drawn.
MIN_PERIOD_ADS = 30
TESTED_ITEMS = 30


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
    for grouping in part.groupings:
        if grouping.kind == "month":
            found += _change(part, grouping)
        elif grouping.kind == "column":
            found += _contrast(part, grouping)
    return found


def _unlike(part: LanguageResults, numbers: list[int]) -> list[int]:
    """Without narrower forms of an item before them: `carnet de conducir B` after `carnet de conducir`."""
    words = [set(phrase_key(part.demand.items[n].name, part.lang).split()) for n in numbers]
    return [
        n for place, n in enumerate(numbers) if not any(earlier < words[place] for earlier in words[:place])
    ]


def _change(part: LanguageResults, months: Grouping) -> list[Finding]:
    """The largest change between the earlier and the later half of the dated ads."""
    tested = ranked(part, "skill", TESTED_ITEMS)
    if len(months.values) < 2 or not tested:
        return []
    running = np.cumsum(months.sizes)
    cut = int(np.abs(running[:-1] - running[-1] / 2).argmin()) + 1
    early_total, late_total = int(running[cut - 1]), int(running[-1] - running[cut - 1])
    if min(early_total, late_total) < MIN_PERIOD_ADS:
        return []
    counts = (months.members @ part.asking[:, tested]).toarray()
    early, late = counts[:cut].sum(axis=0), counts[cut:].sum(axis=0)
    change = (late / late_total - early / early_total) * differ(early, early_total, late, late_total)
    since = wording.month(months.values[cut])
    if not change.any():
        return [
            Finding("Change", f"No leading skill is clearly more or less asked for from {since} than before.")
        ]
    best = int(np.abs(change).argmax())
    text = (
        f"“{part.demand.items[tested[best]].name}” {'rose' if change[best] > 0 else 'fell'} from "
        f"{wording.percent(early[best] / early_total)} of ads before {since} to "
        f"{wording.percent(late[best] / late_total)} from then on."
    )
    return [Finding("Change", text)]


def _contrast(part: LanguageResults, grouping: Grouping) -> list[Finding]:
    """The skill that one of the large groups asks for most above all other ads."""
    tested = ranked(part, "skill", TESTED_ITEMS)
    groups = np.flatnonzero(
        (grouping.sizes >= MIN_PERIOD_ADS) & (part.total - grouping.sizes >= MIN_PERIOD_ADS)
    )[:20]
    if not tested or not len(groups):
        return []
    inside, sizes = (
        (grouping.members[groups] @ part.asking[:, tested]).toarray(),
        grouping.sizes[groups, None],
    )
    outside = np.array([part.demand.items[n].ads for n in tested]) - inside
    gap = (inside / sizes - outside / (part.total - sizes)) * differ(
        inside, sizes, outside, part.total - sizes
    )
    group, item = np.unravel_index(gap.argmax(), gap.shape)
    if gap[group, item] <= 0:
        return []
    text = (
        f"{wording.percent(inside[group, item] / sizes[group, 0])} of “{grouping.values[groups[group]]}” "
        "ads ask for "
        f"“{part.demand.items[tested[item]].name}”, against "
        f"{wording.percent(outside[group, item] / (part.total - sizes[group, 0]))} of the others."
    )
    return [Finding(f"By {grouping.name}", text)]
