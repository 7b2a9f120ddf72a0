"""The rows of the CSV files."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ..analysis.demand.taxonomy import Taxonomy
from ..analysis.results import LanguageResults
from ..analysis.run import Run
from ..analysis.shares import interval
from .spreadsheet import write_csv

Row = tuple[Any, ...]
SHARE = ("ads", "total", "share", "low", "high")
CONCEPT = ("concept", "concept_uri")
FILES = ("demand.csv", "topics.csv", "topics_by_group.csv", "terms.csv", "not_in_taxonomy.csv")


def write_tables(run: Run, folder: Path) -> None:
    def write(
        name: str, header: tuple[str, ...], rows: Callable[[LanguageResults, Taxonomy | None], Any]
    ) -> None:
        found = (
            (part.lang, *row) for part in run.languages for row in rows(part, run.taxonomies.get(part.lang))
        )
        write_csv(folder / name, ("lang", *header), found)

    linked = CONCEPT if run.taxonomies else ()
    write("demand.csv", ("kind", "name", "group_by", "group", *SHARE, *linked), _demand)
    write("topics.csv", ("topic", "name", *SHARE, "mean_membership", "stability", "words"), _topics)
    write(
        "topics_by_group.csv",
        ("topic", "name", "group_by", "group", *SHARE, "mean_membership"),
        _topics_by_group,
    )
    write("terms.csv", ("term", "ads", "count", "pmi", "likelihood_ratio", "chi_square", *linked), _terms)
    if run.taxonomies:
        write("not_in_taxonomy.csv", ("name", "ads"), _missing)


def _shares(ads: Any, total: Any) -> Iterator[Row]:
    ads, total = np.broadcast_arrays(np.asarray(ads, np.int64), total)
    return zip(*(column.tolist() for column in (ads, total, ads / total, *interval(ads, total))), strict=True)


def _link(text: str, taxonomy: Taxonomy | None) -> Row:
    return tuple(taxonomy.columns(text).values()) if taxonomy else ()


def _demand(part: LanguageResults, taxonomy: Taxonomy | None) -> Iterator[Row]:
    """All ads first. A group has rows only for what at least one of its ads asks for."""
    items = part.demand.items
    links = [_link(item.name, taxonomy) for item in items]
    for item, link, share in zip(
        items, links, _shares([item.ads for item in items], part.total), strict=True
    ):
        yield item.kind, item.name, "", "", *share, *link
    for grouping in part.groupings:
        counts = (grouping.members @ part.asking).sorted_indices()
        for value, size, start, end in zip(
            grouping.values, grouping.sizes, counts.indptr, counts.indptr[1:], strict=False
        ):
            for n, share in zip(
                counts.indices[start:end].tolist(), _shares(counts.data[start:end], size), strict=True
            ):
                yield items[n].kind, items[n].name, grouping.name, value, *share, *links[n]


def _topics(part: LanguageResults, _: object) -> Iterator[Row]:
    means = part.topic_shares.sum(axis=0, dtype=np.float64) / max(part.topic_ads.sum(), 1)
    for topic, share, mean in zip(part.topics, _shares(part.topic_ads, part.total), means, strict=True):
        yield topic.number, topic.name, *share, mean, topic.stability, ", ".join(topic.words)


def _topics_by_group(part: LanguageResults, _: object) -> Iterator[Row]:
    for grouping in part.groupings if part.topics else ():
        counts, means = grouping.members @ part.in_topic, part.profiles(grouping)
        for n, value in enumerate(grouping.values):
            shares = _shares(counts[[n]].toarray()[0], grouping.sizes[n])
            for topic, share, mean in zip(part.topics, shares, means[n].tolist(), strict=True):
                yield topic.number, topic.name, grouping.name, value, *share, mean


def _terms(part: LanguageResults, taxonomy: Taxonomy | None) -> Iterator[Row]:
    for term in part.terms:
        yield (
            term.text,
            term.ads,
            term.count,
            term.pmi,
            term.likelihood_ratio,
            term.chi_square,
            *_link(term.text, taxonomy),
        )


def _missing(part: LanguageResults, taxonomy: Taxonomy | None) -> list[tuple[str, int]]:
    skills = {item.name: item.ads for item in part.demand.items if item.kind == "skill"}
    return taxonomy.missing({term.text: term.ads for term in part.terms} | skills) if taxonomy else []
