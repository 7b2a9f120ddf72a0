"""What the report shows for one language: its lists, and the data of its charts."""

from typing import Any

import numpy as np

from ..analysis.results import Grouping, LanguageResults
from ..analysis.shares import interval
from ..text.casing import sentence_case
from ..topics.profiles import cluster_order, hellinger
from . import wording
from .examples import Examples, spread
from .findings import MIN_GROUP_ADS, ranked, typical_items

KINDS = {
    "skill": ("Skills and requirements", 200),
    "task": ("Tasks", 100),
    "major": ("Majors", 50),
}  # Title, and items listed.
BARS = 15
GROUPS = 16
TRENDS = 12
TERMS = 45
MIN_MONTH_ADS = 15
STABLE = 0.5

View = dict[str, Any]


def _share(ads: int, total: int) -> View:
    low, high = interval(ads, total, total)
    shares = {"share": ads / total, "low": round(float(low), 5), "high": round(float(high), 5)}
    return {"ads": int(ads), "total": int(total), **shares}


class Sections:
    def __init__(self, part: LanguageResults, charts: list[View], examples: Examples) -> None:
        self.part, self.charts, self.examples = part, charts, examples
        self.topic_order = np.argsort(-part.topic_ads, kind="stable")
        self.topic_labels = [f"{topic.name} (#{topic.number})" for topic in part.topics]
        self.skills = ranked(part, "skill", TRENDS)
        self.skill_labels = [part.demand.items[n].name for n in self.skills]

    def view(self) -> View:
        part = self.part
        items = {kind: self._items(kind, limit) for kind, (_, limit) in KINDS.items()}
        groupings = part.groupings if part.total >= MIN_MONTH_ADS else []
        months = [grouping for grouping in groupings if grouping.kind == "month"]
        return {
            "lang": part.lang,
            "language": wording.language(part.lang),
            "total": part.total,
            "listed": sorted((row for rows in items.values() for row in rows), key=lambda row: -row["ads"]),
            "rankings": [self._ranking(kind, rows) for kind, rows in items.items() if rows],
            "topics": self._topics(),
            "no_topics": part.no_topics,
            "groupings": [self._grouping(grouping) for grouping in groupings if grouping.kind != "month"],
            "time": self._time(months[0]) if months else None,
            "terms": [{"text": sentence_case(term.text), "ads": term.ads} for term in part.terms[:TERMS]],
        }

    def _chart(self, kind_of_chart: str, **data: Any) -> int:
        self.charts.append({"type": kind_of_chart, **data})
        return len(self.charts) - 1

    def _items(self, kind: str, limit: int) -> list[View]:
        numbers = ranked(self.part, kind, limit)
        asked = self.part.demand.asked[:, np.array(numbers, np.int64)].tocsc()
        rows = []
        for column, number in enumerate(numbers):
            item = self.part.demand.items[number]
            cells = spread(np.arange(*asked.indptr[column : column + 2]), 3 if column < BARS else 2)
            ads = zip(
                self.part.positions[asked.indices[cells]].tolist(),
                (asked.data[cells] - 1).tolist(),
                strict=True,
            )
            figures = {"name": item.name, **_share(item.ads, self.part.total)}
            rows.append({**figures, "kind": kind, "examples": self.examples.add(figures, list(ads))})
        return rows

    def _ranking(self, kind: str, rows: list[View]) -> View:
        chart = self._chart("bars", rows=rows[:BARS], kind=kind, most=rows[0]["high"], named=True)
        return {"title": KINDS[kind][0], "chart": chart}

    def _topics(self) -> list[View]:
        part, rows = self.part, []
        asks = typical_items(part)
        most = _share(part.topic_ads.max(initial=0), part.total)["high"]
        asks_something = np.diff(part.asking.indptr) > 0
        for n in self.topic_order:
            topic, members = part.topics[n], np.flatnonzero(part.main_topics == n)
            clearest = members[np.lexsort((-part.topic_shares[members, n], ~asks_something[members]))]
            shown = part.positions[spread(clearest[: max(len(members) // 2, 4)], 4)]
            figures = {"name": topic.name, **_share(len(members), part.total)}
            rows.append(
                {
                    **topic._asdict(),
                    "ads": len(members),
                    "asks": asks[n],
                    "unstable": round(topic.stability, 2) < STABLE,
                    "examples": self.examples.add(figures, [(position, -1) for position in shown.tolist()]),
                    "chart": self._chart("bars", rows=[figures], kind="topic", most=most, named=False),
                }
            )
        return rows

    def _grouping(self, grouping: Grouping) -> View:
        shown = np.flatnonzero(grouping.sizes >= MIN_GROUP_ADS)[:GROUPS]
        note = "Each group's number of ads is in brackets."
        if grouping.kind == "major":
            note += " An ad may name several majors."
        if len(shown) < len(grouping.values):
            note += (
                f" The {len(shown)} largest of {len(grouping.values):,} are shown; the CSV files have all."
            )
        if not len(shown):
            return {
                "name": grouping.name,
                "note": f"No group has {MIN_GROUP_ADS} ads; see the CSV files.",
                "figures": [],
            }
        names = [f"({grouping.sizes[n]:,}) {grouping.values[n]}" for n in shown]
        figures = []

        def add(
            title: str, note: str, rows: list[str], columns: list[str], values: Any, **options: Any
        ) -> None:
            chart = self._chart(
                "heatmap", rows=rows, columns=columns, values=values.round(4).tolist(), **options
            )
            figures.append({"title": title, "note": note, "chart": chart})

        if self.skills:
            shares = (grouping.members[shown] @ self.part.asking[:, self.skills]).toarray() / grouping.sizes[
                shown, None
            ]
            add(
                "Skills",
                "Per cent of each group's ads that ask for the skill.",
                self.skill_labels,
                names,
                shares.T,
                kind="skill",
            )
        profiles = self.part.profiles(grouping)[shown]
        usable = np.flatnonzero(profiles.sum(axis=1) > 0)
        if len(usable):
            distances = hellinger(profiles[usable])
            order = cluster_order(distances)
            names, profiles = [names[n] for n in usable[order]], profiles[usable[order]].astype(float)
            topics = [n for n in self.topic_order if profiles[:, n].max() >= 0.03][:30]
            labels = [self.topic_labels[n] for n in topics]
            if topics:
                about = "Mean membership of each group's ads in the topic, in per cent."
                add("Topics", about, labels, names, profiles[:, topics].T, kind="topic")
            if len(usable) > 1 and len(self.part.topics) > 1:
                about = (
                    "Hellinger distance, from 0 (the same topics) to 1 (none shared). Darker is more alike."
                )
                add(
                    "Similarity",
                    about,
                    names,
                    names,
                    distances[np.ix_(order, order)],
                    kind="major",
                    distances=True,
                )
        return {"name": grouping.name, "note": note, "figures": figures}

    def _time(self, months: Grouping) -> View | None:
        if len(months.values) < 2:
            return None
        sizes = dict(zip(months.values, months.sizes.tolist(), strict=True))
        # A stray date decades away must not squeeze the months that have the ads.
        first, last = np.searchsorted(np.cumsum(months.sizes), np.array([0.001, 0.999]) * months.sizes.sum())
        every = np.arange(np.datetime64(months.values[first]), np.datetime64(months.values[last]) + 1)[-600:]
        chart = self._chart(
            "volume", rows=[{"month": month, "ads": sizes.get(month, 0)} for month in map(str, every)]
        )
        shown = np.flatnonzero(months.sizes >= MIN_MONTH_ADS)[-120:]
        panels = []
        topics = self.topic_order[:TRENDS]
        for title, kind, names, matrix in (
            (
                "Leading skills",
                "skill",
                self.skill_labels,
                self.part.asking[:, np.array(self.skills, np.int64)],
            ),
            (
                "Largest topics",
                "topic",
                [self.topic_labels[n] for n in topics],
                self.part.in_topic[:, topics],
            ),
        ):
            if len(shown) > 1 and names:
                lines = [
                    [
                        {"month": months.values[m], **_share(ads, months.sizes[m])}
                        for m, ads in zip(shown, line, strict=True)
                    ]
                    for line in (months.members[shown] @ matrix).toarray().T
                ]
                most = min(
                    max(row["high"] for line in lines for row in line),
                    1.3 * max(row["share"] for line in lines for row in line),
                )
                charts = [self._chart("trend", rows=line, kind=kind, most=most) for line in lines]
                panels.append(
                    {
                        "title": title,
                        "series": [{"name": n, "chart": c} for n, c in zip(names, charts, strict=True)],
                    }
                )
        note = f"By the ads' own dates. Shares are drawn for months with at least {MIN_MONTH_ADS} ads."
        if undated := self.part.total - int(months.sizes.sum()):
            note += f" Left out for lack of a date: {wording.ads(undated)}."
        return {"note": note, "chart": chart, "panels": panels}
