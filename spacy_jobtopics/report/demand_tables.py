"""The CSV files on what ads ask for."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..analysis.demand.counting import Item, list_of
from ..analysis.results import LanguageResults
from ..analysis.run import Run
from ..analysis.shares import count_shares
from .spreadsheet import write_csv
from .tables import CONCEPT, SHARE, Row, share_cells

FILES = ("demand.csv", "ad_skills.csv", "not_in_taxonomy.csv")
_TRAITS = ("type", "family", "digital", "green", "preferred_ads")


def write_demand_tables(run: Run, folder: Path) -> None:
    links = _links(run)
    # With a taxonomy, the column `concept` is its label, as in `terms.csv`.
    ids = (*CONCEPT, "catalogue_id") if run.taxonomies else ("concept",)
    header = ("lang", "kind", "name", "group_by", "group", *SHARE, *ids, *_TRAITS)
    write_csv(folder / "demand.csv", header, (row for part in run.parts for row in _demand(part, run, links)))
    columns = ("id", "concept", "name", "type", "preferred", "lang")
    write_csv(folder / "ad_skills.csv", columns, run.records.skill_rows())
    if run.taxonomies:
        rows = ((part.lang, *row) for part in run.languages for row in _missing(part, run, links))
        write_csv(folder / "not_in_taxonomy.csv", ("lang", "name", "ads"), rows)


def _key(item: Item) -> tuple[str, str]:
    return item.concept, "" if item.concept else item.name


def _links(run: Run) -> dict[tuple[str, str], Row]:
    """Each item's cells for the taxonomy. A concept has one link, whatever the language of its row."""
    links: dict[tuple[str, str], Row] = {}
    for part in run.languages if run.taxonomies else ():
        taxonomy = run.taxonomies[part.lang]
        items = [item for item in part.demand.items if not any(links.get(_key(item), ()))]
        known = run.catalogue.numbers
        concepts = [run.catalogue.concepts[known[item.concept]] if item.concept else None for item in items]
        for item, cells in zip(
            items, taxonomy.columns_of([item.name for item in items], concepts), strict=True
        ):
            links[_key(item)] = tuple(cells.values())
    return links


def _demand(part: LanguageResults, run: Run, links: dict[tuple[str, str], Row]) -> Iterator[Row]:
    """All ads first. A group has rows only for what at least one of its ads asks for."""
    items, unlinked = part.demand.items, ("",) * len(CONCEPT) * bool(run.taxonomies)
    cells = [
        (*links.get(_key(item), unlinked), item.concept, item.type, *_traits(item, run)) for item in items
    ]
    lists = np.array([list_of(item) for item in items])
    preferring = part.demand.preferred.astype(np.int32)
    for grouping in (part.everyone, *part.groupings, part.by_topic) if items else ():
        found = count_shares(grouping.members, part.asking, part.clusters)
        counts, wishes = found.counts, (grouping.members @ preferring).tocsr()
        for row, (value, size) in enumerate(zip(grouping.values, grouping.sizes, strict=True)):
            own, wished = (slice(*matrix.indptr[row : row + 2]) for matrix in (counts, wishes))
            preferred = np.zeros(len(items), np.int64)
            preferred[wishes.indices[wished]] = wishes.data[wished]
            numbers = counts.indices[own]
            numbers = numbers[np.lexsort((numbers, -counts.data[own], lists[numbers]))]
            shares = share_cells(found, row, size, numbers)
            for n, share, wish in zip(numbers.tolist(), shares, preferred[numbers].tolist(), strict=True):
                yield part.lang, items[n].kind, items[n].name, grouping.name, value, *share, *cells[n], wish


def _traits(item: Item, run: Run) -> Row:
    if not item.concept:
        return None, None, None
    concept = run.catalogue.concepts[run.catalogue.numbers[item.concept]]
    return concept.family, int(concept.digital), int(concept.green)


def _missing(part: LanguageResults, run: Run, links: dict[tuple[str, str], Row]) -> list[tuple[str, int]]:
    skills = [item for item in part.demand.items if item.kind == "skill"]
    linked = {item.name for item in skills if any(links[_key(item)])}
    ads = {term.text: term.ads for term in part.terms} | {item.name: item.ads for item in skills}
    return run.taxonomies[part.lang].missing(
        {name: count for name, count in ads.items() if name not in linked}
    )
