"""Everything that the explorer shows of a run, over the ads of all languages."""

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import partial
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..demand.counting import Item
from ..results import LanguageResults
from ..run import Run
from ..topics.names import find_topic_words
from .cells import MAX_MONTH_CELLS, MIN_ADS, count_groups, find_alike
from .companions import MIN_TOGETHER, count_companions
from .examples import Example, Wish, quote, varied
from .groupings import Explored, explored_groupings
from .passages import Range

MAX_CONCEPTS, MAX_PHRASES = 4000, 300
ITEM_EXAMPLES, TOPIC_EXAMPLES, GROUP_EXAMPLES = 4, 4, 6


class Explorer:
    """Items are numbered from the most asked for: the concepts, and then the other phrases."""

    def __init__(self, run: Run, pooled: LanguageResults) -> None:
        self.run, self.part = run, pooled
        everything = self.part.demand.items
        ranked = sorted(range(len(everything)), key=lambda place: -everything[place].ads)
        concepts = [place for place in ranked if everything[place].concept][:MAX_CONCEPTS]
        phrases = [place for place in ranked if not everything[place].concept][:MAX_PHRASES]
        self.places = np.array(concepts + phrases, np.int64)  # In `demand.items`.
        self.concepts = len(concepts)
        self.numbers = {place: number for number, place in enumerate(self.places.tolist())}
        self.items: list[Item] = [everything[place] for place in self.places]
        self.asking = self.part.asking[:, self.places]
        self.askers = self.asking.astype(np.int8).T.tocsr()
        self.groupings = explored_groupings(run, pooled)
        self.demand = count_groups(self.part, self.asking, self.groupings)

    def preferred(self) -> list[int]:
        """For each item, the ads that only prefer it."""
        return list(self.part.demand.preferred.sum(axis=0)[self.places].tolist())

    def companions(self) -> list[list[tuple[int, int]]]:
        catalogue = self.run.catalogue
        own = {catalogue.numbers[item.concept]: n for n, item in enumerate(self.items) if item.concept}
        kin = [(own[one], own[other]) for one in own for other in catalogue.lineage(one) if other in own]
        return count_companions(self.asking, self.askers, self.part.clusters, self.concepts, kin)

    def alike(self, grouping: Explored) -> list[list[int]]:
        if grouping.kind not in ("column", "major", "occupation") or not self.part.topics:
            return [[] for _ in grouping.values]
        return find_alike(grouping, self.part)

    def expected(self, months: Explored) -> NDArray[np.float64]:
        """(months, the first items): the shares that each month's mix of ads would give by itself."""
        sample = self.run.sample
        if sample is None or not sample.factors:
            return np.zeros((len(months.values), 0))
        common = sum(item.ads >= MIN_TOGETHER for item in self.items[: self.concepts])
        count = min(common, MAX_MONTH_CELLS // len(months.values))
        return sample.expected(months.members)[:, self.places[:count]]

    def examples(self) -> tuple[list[Example], dict[Hashable, list[int]]]:
        """A subject is an item, or (grouping's key, group, item), or ("topic", its number)."""
        wishes = (*self._topic_wishes(), *self._item_wishes(), *self._group_wishes())
        return quote(wishes, self.run.records)

    def _rows(self, item: int) -> NDArray[np.integer]:
        return self.askers.indices[self.askers.indptr[item] : self.askers.indptr[item + 1]]

    def _wish(self, priority: float, subject: Hashable, row: int, item: int) -> Wish:
        start = 0 if self.items[item].concept else self.part.demand.asked[row, self.places[item]] - 1
        finder = partial(_item_ranges, self.items[item], int(start))
        return Wish(priority, subject, int(self.part.positions[row]), finder)

    def _item_wishes(self) -> Iterator[Wish]:
        for item in range(len(self.items)):
            for turn, row in enumerate(varied(self._rows(item), ITEM_EXAMPLES, self.part.clusters)):
                yield self._wish(turn * item, item, row, item)

    def _group_wishes(self) -> Iterator[Wish]:
        """One ad for each of the items that a group asks for most, the largest groups first."""
        groups = [
            (grouping, cells, group)
            for grouping, cells in zip(self.groupings, self.demand.cells, strict=True)
            for group in range(len(grouping.values))
            if grouping.kind != "topic"
        ]
        groups.sort(key=lambda found: -found[0].sizes[found[2]])
        for rank, (grouping, cells, group) in enumerate(groups):
            own, used = cells.of(group), list[int]()
            members = grouping.ads(group)
            count = GROUP_EXAMPLES if len(members) >= MIN_ADS else GROUP_EXAMPLES // 2
            for turn, item in enumerate(
                own.items[np.lexsort((-own.ads, own.items >= self.concepts))][:count].tolist()
            ):
                askers = self._rows(item)
                rows = members[askers.take(askers.searchsorted(members), mode="clip") == members]
                fresh = [row for row in varied(rows, count, self.part.clusters) if row not in used]
                if fresh:
                    used.append(fresh[0])
                    yield self._wish((turn + 1) * rank, (grouping.key, group, item), fresh[0], item)

    def _topic_wishes(self) -> Iterator[Wish]:
        """From the half of a topic's ads that belong to it most."""
        topics = [
            (topic, place, part) for part in self.run.languages for place, topic in enumerate(part.topics)
        ]
        for topic, place, part in sorted(topics, key=itemgetter(0)):
            rows = np.flatnonzero(part.main_topics == place)
            rows = rows[np.argsort(-part.topic_shares[rows, place], kind="stable")]
            finder = partial(_topic_ranges, topic.words)
            for row in varied(rows[: max(len(rows) // 2, TOPIC_EXAMPLES)], TOPIC_EXAMPLES, part.clusters):
                yield Wish(0, ("topic", topic.number), int(part.positions[row]), finder)


def _item_ranges(item: Item, start: int, record: Mapping[str, Any]) -> list[Range]:
    if item.concept:
        return [(found["start"], found["end"]) for found in record["concepts"] if found["id"] == item.concept]
    # Only its start is kept. Its spellings differ in their endings, and not in their number of words.
    words = re.compile(rf"\S+(?:\s+\S+){{0,{len(item.name.split()) - 1}}}").match(record["text"], start)
    return [(start, start + len(words[0].rstrip(",.;:")))] if words else []


def _topic_ranges(words: list[str], record: Mapping[str, Any]) -> list[Range]:
    return find_topic_words(record["text"], words, record["lang"])
