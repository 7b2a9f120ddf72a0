"""The CSV files on topics and key terms."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ..analysis.linking.taxonomy import Taxonomy
from ..analysis.results import LanguageResults
from ..analysis.run import Run
from ..analysis.shares import interval
from .spreadsheet import write_csv

Row = tuple[Any, ...]
SHARE = ("ads", "total", "share", "low", "high")
CONCEPT = ("concept", "concept_uri")
FILES = ("topics.csv", "topics_by_group.csv", "terms.csv")


def write_tables(run: Run, folder: Path) -> None:
    def write(
        name: str, header: tuple[str, ...], rows: Callable[[LanguageResults, Taxonomy | None], Any]
    ) -> None:
        found = (
            (part.lang, *row) for part in run.languages for row in rows(part, run.taxonomies.get(part.lang))
        )
        write_csv(folder / name, ("lang", *header), found)

    linked = CONCEPT if run.taxonomies else ()
    write("topics.csv", ("topic", "name", *SHARE, "mean_membership", "stability", "words"), _topics)
    write(
        "topics_by_group.csv",
        ("topic", "name", "group_by", "group", *SHARE, "mean_membership"),
        _topics_by_group,
    )
    write("terms.csv", ("term", "ads", "count", "pmi", "likelihood_ratio", "chi_square", *linked), _terms)


def share_cells(ads: Any, total: Any) -> Iterator[Row]:
    ads, total = np.broadcast_arrays(np.asarray(ads, np.int64), total)
    return zip(*(column.tolist() for column in (ads, total, ads / total, *interval(ads, total))), strict=True)


def _topics(part: LanguageResults, _: object) -> Iterator[Row]:
    means = part.topic_shares.sum(axis=0, dtype=np.float64) / max(part.topic_ads.sum(), 1)
    for topic, share, mean in zip(part.topics, share_cells(part.topic_ads, part.total), means, strict=True):
        yield topic.number, topic.name, *share, mean, topic.stability, ", ".join(topic.words)


def _topics_by_group(part: LanguageResults, _: object) -> Iterator[Row]:
    for grouping in part.groupings if part.topics else ():
        counts, means = grouping.members @ part.in_topic, part.profiles(grouping)
        for n, value in enumerate(grouping.values):
            shares = share_cells(counts[[n]].toarray()[0], grouping.sizes[n])
            for topic, share, mean in zip(part.topics, shares, means[n].tolist(), strict=True):
                yield topic.number, topic.name, grouping.name, value, *share, mean


def _terms(part: LanguageResults, taxonomy: Taxonomy | None) -> Iterator[Row]:
    texts = [term.text for term in part.terms]
    links = taxonomy.columns_of(texts) if taxonomy else [{}] * len(texts)
    for term, link in zip(part.terms, links, strict=True):
        yield (
            term.text,
            term.ads,
            term.count,
            term.pmi,
            term.likelihood_ratio,
            term.chi_square,
            *link.values(),
        )
