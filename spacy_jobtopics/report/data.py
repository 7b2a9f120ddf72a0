"""The explorer's tables as the plain data that the page reads."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from ..analysis.explorer.cells import MIN_ADS, Cells, count_mix, count_sources, overall_intervals
from ..analysis.explorer.companions import MIN_TOGETHER
from ..analysis.explorer.explorer import Explorer
from ..analysis.explorer.groupings import Explored
from ..analysis.groups import BLANK
from ..analysis.jobs.groupings import NOT_STATED, UNCODED, occupation_label
from ..analysis.jobs.salaries import summarise_salaries
from ..analysis.results import LanguageResults
from ..analysis.run import Run
from ..catalogue.loader import BLOCK, TYPES, Concept, families
from ..lang import CODES, OTHER, rules
from ..offsets import offsets_of
from ..text.casing import sentence_case
from .comparisons import compared

UNIT = 10_000  # The ends of intervals are whole numbers of this many parts.
MIN_SALARIES = 10
MAX_NOTES = 12
MAX_TERMS = 100
MAX_NAME = 200  # Characters of a phrase.
PHRASE = "phrase"  # As a type, for what is outside the catalogue.
FLAGS = ("digital", "green")
MIXED = ("fact", "occupation", "column", "topic")  # The groupings by which another's groups are broken down.
SUMMARY = "version options ads statuses languages other_languages refusals dates boilerplate jobs".split()
LIMITS = {"ads": MIN_ADS, "item": MIN_TOGETHER, "salaries": MIN_SALARIES, "unit": UNIT}
NO_TABLES = {"limits": LIMITS, "items": [], "groupings": [], "groups": []}  # If no ad is counted.
WORDING = {code: wording for code in CODES if (wording := rules(code, "report").WORDING)}

Plain = dict[str, Any]


def page_data(run: Run) -> Plain:
    summary = run.summary
    commonest = next(iter(summary["languages"]), OTHER)
    return {
        "language": commonest if commonest in WORDING else rules(commonest, "report").OPENS_IN,
        "wording": WORDING,
        "total": summary["analysed"],
        "summary": {**{key: summary[key] for key in SUMMARY}, "notes": summary["notes"][:MAX_NOTES]},
        "more_notes": max(len(summary["notes"]) - MAX_NOTES, 0),
        "notes_language": rules(OTHER, "report").OPENS_IN,
        **(_Tables(run, run.pooled).whole() if run.pooled else NO_TABLES),
    }


def _parts(shares: ArrayLike) -> Any:
    return np.rint(np.multiply(shares, UNIT)).astype(np.int64).tolist()


def _pairs(matrix: sparse.csr_array, row: int, first: int) -> list[list[int]]:
    """A row's columns, numbered from `first`, each with its count."""
    cells = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return np.column_stack([matrix.indices[cells] + first, matrix.data[cells]]).tolist()


def _flat(cells: Cells) -> list[int]:
    columns = [cells.items, cells.ads, _parts(cells.low), _parts(cells.high)]
    return list(np.column_stack(columns).astype(np.int64).ravel().tolist())


def _describe(concept: Concept) -> Plain:
    """With the other names and the aliases, for search."""
    aliases = ";".join([*concept.names.values(), *concept.aliases.values(), concept.own]).split(";")
    names = {code: concept.name(code) for code in WORDING}
    return {
        "key": concept.id,
        "id": concept.id,
        "names": names,
        "type": concept.type,
        "family": concept.family,
        "aliases": ";".join(
            alias
            for alias in dict.fromkeys(aliases)
            if alias and alias[0] != BLOCK and alias not in names.values()
        ),
        **({"broader": concept.broader} if concept.broader else {}),
        **({"flags": flags} if (flags := [flag for flag in FLAGS if getattr(concept, flag)]) else {}),
    }


def _topics(part: LanguageResults) -> Iterator[Plain]:
    for topic, (low, high) in zip(part.topics, _parts(overall_intervals(part, part.in_topic)), strict=True):
        yield topic._asdict() | {"lang": part.lang, "total": part.total, "low": low, "high": high}


class _Tables:
    def __init__(self, run: Run, pooled: LanguageResults) -> None:
        self.run, self.part, self.explorer = run, pooled, Explorer(run, pooled)
        self.examples, self.quoted = self.explorer.examples()
        self.topics = {topic["number"]: topic for part in run.languages for topic in _topics(part)}
        self.starts = offsets_of([len(grouping.values) for grouping in self.explorer.groupings]).tolist()

    def whole(self) -> Plain:
        demand, items = self.explorer.demand, list(self._items())
        types = {type for item in items if item["ads"] for type in (item["type"], *item.get("flags", ()))}
        terms = sorted(self.part.terms[:MAX_TERMS], key=lambda term: -term.ads)
        return {
            "limits": LIMITS | {"floor": demand.floor, "trends": demand.trends},
            "types": [type for type in (*TYPES, *FLAGS, PHRASE) if type in types],
            "families": families(),
            "items": items,
            "groupings": list(self._groupings()),
            "groups": [group for place in range(len(self.starts) - 1) for group in self._groups(place)],
            "salaries": self._salaries(np.arange(self.part.total)),
            "terms": [{"name": sentence_case(term.text)[:MAX_NAME], "ads": term.ads} for term in terms],
            "examples": [example._asdict() for example in self.examples],
            **compared(self.run, self.explorer.numbers),
        }

    def _items(self) -> Iterator[Plain]:
        """What ads ask for, in order, and then the rest of the catalogue, so that search knows it too."""
        unasked = {concept.id: concept for concept in self.run.catalogue.concepts}
        items, companions, preferred = (
            self.explorer.items,
            self.explorer.companions(),
            self.explorer.preferred(),
        )
        lows, highs = _parts(overall_intervals(self.part, self.explorer.asking).T)
        sources = count_sources(self.part, self.explorer.asking)
        for number, item in enumerate(items):
            name = item.name[:MAX_NAME]
            yield {
                **(
                    _describe(unasked.pop(item.concept))
                    if item.concept
                    else {"key": f"{item.kind}:{name}", "id": "", "names": {OTHER: name}, "type": PHRASE}
                ),
                **{"kind": item.kind, "ads": item.ads, "low": lows[number], "high": highs[number]},
                "sources": sources[number],
                "preferred": preferred[number],
                "with": sorted(companions[number], key=lambda pair: -pair[1]),
                "examples": self.quoted.get(number, []),
            }
        asked = {item.concept for item in self.part.demand.items}
        yield from ({**_describe(concept), "ads": 0} for key, concept in unasked.items() if key not in asked)

    def _groupings(self) -> Iterator[Plain]:
        for grouping, start, end in zip(self.explorer.groupings, self.starts, self.starts[1:], strict=False):
            fields = {
                field: getattr(grouping, field) for field in ("key", "name", "kind", "count", "overlaps")
            }
            yield {**fields, "start": start, "end": end}

    def _groups(self, place: int) -> Iterator[Plain]:
        explorer = self.explorer
        grouping, cells = explorer.groupings[place], explorer.demand.cells[place]
        mixes = [
            (count_mix(grouping, other), start)
            for other, start in zip(explorer.groupings, self.starts, strict=False)
            if other is not grouping and other.kind in MIXED
        ]
        nones, alike = _parts(explorer.demand.none[place]), explorer.alike(grouping)
        expected = _parts(explorer.expected(grouping)) if grouping.kind == "month" else None
        sources = count_sources(self.part, grouping.members.T.tocsr())
        for number, value in enumerate(grouping.values):
            own = cells.of(number)
            yield {
                "value": value,
                "ads": int(grouping.sizes[number]),
                "sources": sources[number],
                "cells": _flat(own),
                "none": nones[number],
                "mix": [pair for mix, start in mixes for pair in _pairs(mix, number, start)],
                "alike": [self.starts[place] + other for other in alike[number]],
                "salaries": self._salaries(grouping.ads(number)),
                "examples": [
                    (item, example)
                    for item in own.items[np.argsort(-own.ads, kind="stable")].tolist()
                    for example in self.quoted.get((grouping.key, number, item), ())
                ],
                **({"expected": expected[number]} if expected else {}),
                **self._particulars(grouping, value),
            }

    def _particulars(self, grouping: Explored, value: str) -> Plain:
        if value in (BLANK, UNCODED, NOT_STATED):
            return {"blank": True}
        if grouping.kind == "occupation":
            code = value.split()[0]
            return {"isco": code, "names": {lang: occupation_label(code, lang) for lang in WORDING}}
        if grouping.kind == "major":
            item = next(
                item for item in self.part.demand.items if item.kind == "major" and item.name == value
            )
            catalogue = self.run.catalogue
            return {"names": _describe(catalogue.concepts[catalogue.numbers[item.concept]])["names"]}
        return self._topic(int(value)) if grouping.kind == "topic" else {}

    def _topic(self, number: int) -> Plain:
        examples = [(-1, example) for example in self.quoted.get(("topic", number), ())]
        return {"topic": self.topics[number], "examples": examples}

    def _salaries(self, rows: NDArray[np.integer]) -> list[Plain]:
        return [
            {"currency": found.currency, "ads": found.ads}
            | ({"quartiles": found.quartiles} if found.ads >= MIN_SALARIES else {})
            for found in summarise_salaries(self.part.jobs, rows)
            if found.ads
        ]
