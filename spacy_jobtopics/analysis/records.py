"""One record for each input ad, made from the shards on demand."""

import json
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..lang import DEFAULT
from ..progress import track
from .jobs.flat import flat_row
from .results import COUNTED, STATUSES, LanguageResults
from .shards.cleaned import CleanedAds, unpack_ads
from .shards.workspace import Workspace, unpack

SHARE_DECIMALS = 6
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


class _Task(NamedTuple):
    ads: bytes
    spans: bytes
    statuses: NDArray[np.uint8]
    originals: list[str | None]
    topics: NDArray[np.int64]
    shares: NDArray[np.float32]
    group_by: Sequence[str | None]

    def records(self, numbers: Iterable[int] | None = None) -> Iterator[dict[str, Any]]:
        ads, found = unpack_ads(self.ads), unpack(self.spans)
        shares = self.shares.astype(np.float64).round(SHARE_DECIMALS)
        for n in range(len(ads)) if numbers is None else numbers:
            ad, topic = ads[n], int(self.topics[n])
            yield {
                "id": ad.id,
                "status": STATUSES[self.statuses[n]],
                "reason": ad.reason or None,
                "repost_of": self.originals[n],
                "lang": found["languages"][n],
                "title": ad.title,
                "employer": ad.employer or None,
                "date": ad.date and ad.date.isoformat(),
                "groups": {name: value for name, value in zip(self.group_by, ad.groups, strict=True) if name},
                "text": ad.text,
                "spans": [
                    {"start": start, "end": end, "label": label, "text": ad.text[start:end]}
                    for start, end, label in found["spans"][n]
                ],
                "concepts": _concepts(found, n),
                "job": found["jobs"][n],
                "topic": None if topic < 0 else topic,
                "topic_shares": [] if topic < 0 else shares[n].tolist(),
            }

    def lines(self) -> bytes:
        return "".join([_ENCODER.encode(record) + "\n" for record in self.records()]).encode()

    def skill_rows(self) -> list[tuple[Any, ...]]:
        """A row for each counted ad and concept, which is preferred only if all its mentions are."""
        found, rows = unpack(self.spans), []
        for n, ad in enumerate(unpack_ads(self.ads)):
            preferred: dict[int, bool] = {}
            for number, _, _, wished in found["concepts"][n] if STATUSES[self.statuses[n]] in COUNTED else ():
                preferred[number] = wished and preferred.get(number, True)
            lang = found["languages"][n]
            rows += [
                (ad.id, *found["names"][lang][str(key)], wished, lang) for key, wished in preferred.items()
            ]
        return rows

    def flat_rows(self, lang: str) -> list[list[Any]]:
        codes = unpack(self.spans)["occupations"]
        return [flat_row(record, code, lang) for record, code in zip(self.records(), codes, strict=True)]


def _concepts(found: dict[str, Any], ad: int) -> list[dict[str, Any]]:
    names, records = found["names"].get(found["languages"][ad]), []
    for number, start, end, preferred in found["concepts"][ad]:
        concept, name, type = names[str(number)]
        records.append(
            {"id": concept, "name": name, "type": type, "start": start, "end": end, "preferred": preferred}
        )
    return records


@dataclass(frozen=True)
class Records:
    workspace: Workspace
    corpus: CleanedAds
    extracted: list[str]  # The names of the second pass's shards.
    statuses: NDArray[np.uint8]
    original_ids: dict[int, str]
    group_by: Sequence[str | None]  # None for a fact, which is no column of the file.
    languages: list[LanguageResults]
    topic_count: int

    def _task(self, number: int) -> _Task:
        shard = self.corpus.shards[number]
        repost_of = self.corpus.repost_of[shard.ads]
        sources = np.where(repost_of < 0, np.arange(shard.ads.start, shard.ads.stop), repost_of)
        topics, shares = np.full(len(sources), -1), np.zeros((len(sources), self.topic_count), np.float32)
        for part in self.languages:
            if part.topics:
                rows = np.searchsorted(part.positions, sources).clip(max=part.total - 1)
                own = (part.positions[rows] == sources) & (part.main_topics[rows] >= 0)
                first = part.topics[0].number
                topics[own] = first + part.main_topics[rows[own]]
                shares[own, first : first + len(part.topics)] = part.topic_shares[rows[own]]
        return _Task(
            self.workspace.read(shard.name)["ads"],
            self.workspace.read(self.extracted[number])["spans"],
            self.statuses[shard.ads],
            [self.original_ids.get(original) for original in repost_of.tolist()],
            topics,
            shares,
            self.group_by,
        )

    def _map(self, function: Callable[[_Task], Any]) -> Iterable[Any]:
        return self.workspace.map(function, map(self._task, range(len(self.extracted))))

    def lines(self) -> Iterable[bytes]:
        """All records as JSON lines, a shard at a time."""
        return track(self._map(_Task.lines), "Writing ads", len(self.extracted))

    @property
    def main_lang(self) -> str:
        """The commonest language. It names the occupations in tables of several."""
        return self.languages[0].lang if self.languages else DEFAULT

    def flat_rows(self) -> Iterator[list[Any]]:
        return chain.from_iterable(self._map(partial(_Task.flat_rows, lang=self.main_lang)))

    def skill_rows(self) -> Iterator[tuple[Any, ...]]:
        return chain.from_iterable(self._map(_Task.skill_rows))

    def select(self, positions: Iterable[int]) -> Iterator[tuple[int, dict[str, Any]]]:
        starts = [shard.ads.start for shard in self.corpus.shards]
        for number, group in groupby(sorted(positions), lambda place: bisect(starts, place) - 1):
            places = list(group)
            yield from zip(
                places, self._task(number).records(p - starts[number] for p in places), strict=True
            )
