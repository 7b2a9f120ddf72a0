"""The CSV files on topics and key terms."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..analysis.linking.taxonomy import Taxonomy
from ..analysis.results import LanguageResults
from ..analysis.run import Run
from ..analysis.shares import Shares, count_shares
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


def share_cells(shares: Shares, group: int, total: int, columns: NDArray[np.integer]) -> Iterator[Row]:
    """The cells of `SHARE` for some columns of one group."""
    ads, low, high = shares.of_group(group)[:, columns]
    cells = (ads.astype(np.int64), np.full(len(ads), total), ads / total, low, high)
    return zip(*(column.tolist() for column in cells), strict=True)


def _topics(part: LanguageResults, _: object) -> Iterator[Row]:
    means = part.topic_shares.sum(axis=0, dtype=np.float64) / max(part.topic_ads.sum(), 1)
    found = count_shares(part.everyone.members, part.in_topic, part.clusters)
    shares = share_cells(found, 0, part.total, np.arange(len(part.topics)))
    for topic, share, mean in zip(part.topics, shares, means, strict=True):
        yield topic.number, topic.name, *share, mean, topic.stability, ", ".join(topic.words)


def _topics_by_group(part: LanguageResults, _: object) -> Iterator[Row]:
    for grouping in part.groupings if part.topics else ():
        found = count_shares(grouping.members, part.in_topic, part.clusters)
        means = part.profiles(grouping.members)
        for n, value in enumerate(grouping.values):
            shares = share_cells(found, n, grouping.sizes[n], np.arange(len(part.topics)))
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
