"""The catalogue of a run: the pipeline's, with the user's concepts and aliases."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...ads.reading.tables import read_table
from ...catalogue.index import NameIndex
from ...catalogue.loader import Catalogue, Concept
from ...catalogue.search import search
from ...errors import InputError
from ...lang import CODES
from ...pipeline.linker import Linker
from ..shards.annotation import Pipelines
from ..terms.variants import Aliases

_SYNTAX = re.compile(r"[{};|]|^[?!]+")  # An alias of `--aliases` is plain text.

Cells = tuple[tuple[str, str], ...]


class Extension(NamedTuple):
    """Rows for `Catalogue.extended`, as plain values that a worker can be sent."""

    rows: tuple[Cells, ...] = ()
    source: str = ""

    @classmethod
    def read(cls, path: str | Path | None, aliases: dict[str, Aliases], pipelines: Pipelines) -> "Extension":
        rows = read_table(Path(path), expected=("id", "name", "type", "aliases", *CODES)) if path else ()
        own = cls(tuple(tuple(row.items()) for row in rows), str(path or "the aliases"))
        if path and not own.rows:
            raise InputError(f"{path} has no concepts under its header.")
        added = _alias_rows(own.catalogue(pipelines), aliases) if aliases else ()
        return own._replace(rows=(*own.rows, *added))

    def catalogue(self, pipelines: Pipelines) -> Catalogue:
        nlp = pipelines.load(pipelines.model_lang) if pipelines.model_lang else None
        base = Linker.of(nlp).catalogue if nlp else Catalogue.shipped()
        return _extended(base, self) if self.rows else base


@lru_cache(maxsize=4)
def _extended(base: Catalogue, extension: Extension) -> Catalogue:
    return base.extended(map(dict, extension.rows), extension.source)


def _alias_rows(catalogue: Catalogue, aliases: dict[str, Aliases]) -> Iterator[Cells]:
    """A term that is a concept's wording renames it. Any other becomes a concept, of its aliases' type."""
    table = aliases[min(aliases)]
    wordings = defaultdict(list)
    for alias, _ in table.pairs:
        wordings[table.names[table.key(alias)]].append(alias)
    texts = [*wordings, *(alias for alias, _ in table.pairs)]
    known: dict[str, Concept] = {}
    for lang in sorted(aliases):
        hits = search(NameIndex.of(catalogue, lang), texts)
        whole = hits.shares == 1
        known |= {
            texts[text]: catalogue.concepts[n]
            for text, n in zip(hits.texts[whole], hits.concepts[whole], strict=True)
        }
    for term, others in wordings.items():
        like = next((known[text] for text in (term, *others) if text in known), None)
        yield (
            ("id", known[term].id if term in known else ""),
            ("type", like.type if like else ""),
            ("name", term),
            ("aliases", ";".join(_SYNTAX.sub(" ", alias) for alias in others)),
        )
