"""The public `link`."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...catalogue.index import NameIndex
from ...catalogue.loader import Catalogue
from ...catalogue.nearest import TYPES
from ...catalogue.search import search
from ...errors import InputError
from ...lang import CODES, TOKENS_LANGUAGE
from ...meaning.encoder import Encoder
from ...meaning.index import ConceptIndex
from ...meaning.vectors import Numbers
from ...meaning.words import Runs
from .taxonomy import Paths, as_paths, read_taxonomy

NAMED = 0.8  # The least score of a name inside a longer text. It is 1 where the name is the whole text.
BY_MEANING = 0.99  # The highest score without a name.


class Link(dict[str, Any]):
    """A record of `id`, `name` and `score`, as keys or as attributes."""

    __slots__ = ()

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(key)
        return self[key]


class _Links(NamedTuple):
    rows: Numbers  # Of the texts.
    concepts: Numbers
    scores: NDArray[np.float64]

    def take(self, chosen: NDArray[Any]) -> "_Links":
        return _Links(self.rows[chosen], self.concepts[chosen], self.scores[chosen])


class _Target(NamedTuple):
    """What texts are linked to."""

    ids: list[str]
    names: list[str]
    named: Callable[[Sequence[str]], _Links]
    meanings: ConceptIndex
    paraphrased: NDArray[np.bool_]  # The concepts that meaning alone may link to.
    quotes: bool  # Whether `named` leaves the labels inside a longer text for the index to find.


def link(
    texts: Iterable[str],
    lang: str = TOKENS_LANGUAGE,
    taxonomy: Paths | None = None,
    top: int = 1,
    threshold: float | None = None,
) -> list[list[Link]]:
    """For each phrase, title or sentence, up to `top` concepts, best first; none where nothing fits.

    Concepts are the catalogue's, or those of the `taxonomy` files. Scores run from 0 to 1. A `threshold`
    keeps all that score as much, so 0 always ranks; without one, only links that are safe are kept.
    """
    texts = _checked(texts)
    if top < 1:
        raise InputError(f"top must be at least 1, not {top}.")
    if threshold is not None and not 0 <= threshold <= 1:
        raise InputError(f"threshold must be from 0 to 1, not {threshold}.")
    paths = () if taxonomy is None else tuple(map(Path.resolve, as_paths(taxonomy)))
    target = _taxonomy(paths, tuple(map(_stamp, paths)), lang) if paths else _catalogue(lang)
    if not texts:
        return []
    distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    found = _best(target, list(distinct), top, threshold)
    starts = found.rows.searchsorted(np.arange(len(distinct) + 1)).tolist()
    ids, names, concepts, scores = (
        target.ids,
        target.names,
        found.concepts.tolist(),
        found.scores.round(4).tolist(),
    )
    return [
        [
            Link(id=ids[concepts[n]], name=names[concepts[n]], score=scores[n])
            for n in range(starts[row], starts[row + 1])
        ]
        for row in map(distinct.__getitem__, texts)
    ]


def _best(target: _Target, texts: list[str], top: int, threshold: float | None) -> _Links:
    """Each text's links, best first. Meaning fills the places that names leave, and settles their ties."""
    named = target.named(texts)
    named = named.take(named.scores >= (threshold or 0))
    keys, first = np.unique(named.rows * len(target.ids) + named.concepts, return_index=True)
    named = named.take(first)
    meant = _meant(
        target, texts, np.flatnonzero(np.bincount(named.rows, minlength=len(texts)) != top), top, threshold
    )
    meant_keys = meant.rows * len(target.ids) + meant.concepts
    _, also_meant, also_named = np.intersect1d(keys, meant_keys, assume_unique=True, return_indices=True)
    nearness = np.zeros(len(keys))
    nearness[also_meant] = meant.scores[also_named]
    meant = meant.take(np.delete(np.arange(len(meant_keys)), also_named))
    ceilings = np.ones(len(texts))
    np.minimum.at(ceilings, named.rows, named.scores)
    capped = meant._replace(scores=np.minimum(meant.scores, ceilings[meant.rows]))
    columns: list[Any] = [np.concatenate(pair) for pair in zip(named, capped, strict=True)]
    both = _Links(*columns)
    both = both.take(np.lexsort((-np.concatenate([1 + nearness, meant.scores]), -both.scores, both.rows)))
    return both.take(np.arange(len(both.rows)) - both.rows.searchsorted(both.rows) < top)


def _meant(target: _Target, texts: list[str], rows: Numbers, top: int, threshold: float | None) -> _Links:
    nearest = target.meanings.nearest([texts[row] for row in rows.tolist()], top)
    scores = (nearest.scores.astype(float) * BY_MEANING).round(4)
    if threshold is None:
        kept = nearest.quoted & target.quotes
        kept[:, 0] |= nearest.sure & target.paraphrased[nearest.concepts[:, 0]]
    else:
        kept = scores >= threshold
    return _Links(rows[np.nonzero(kept)[0]], nearest.concepts[kept], scores[kept])


@cache
def _catalogue(lang: str) -> _Target:
    if lang not in CODES:
        raise InputError(
            f"The catalogue has no names in the language {lang!r}. Choose from: {', '.join(CODES)}."
        )
    catalogue = Catalogue.shipped()
    names = NameIndex.of(catalogue, lang)

    def named(texts: Sequence[str]) -> _Links:
        hits = search(names, texts)
        return _Links(hits.texts, hits.concepts, NAMED + (1 - NAMED) * hits.shares.clip(0, 1))

    concepts = catalogue.concepts
    index = ConceptIndex.of(Encoder.shipped(), catalogue.labels(lang))
    return _Target(
        [concept.id for concept in concepts],
        [concept.name(lang) for concept in concepts],
        named,
        index,
        paraphrased=np.array([concept.type in TYPES for concept in concepts]),
        quotes=False,
    )


@lru_cache(maxsize=4)
def _taxonomy(paths: tuple[Path, ...], stamps: object, lang: str) -> _Target:
    """`stamps` makes a file that has changed be read again."""
    taxonomy = read_taxonomy(paths, lang)

    def named(texts: Sequence[str]) -> _Links:
        found = Runs.of([taxonomy.named(text) for text in texts])
        return _Links(found.owners, found.values, np.ones(len(found.values)))

    return _Target(
        [concept.uri or concept.label for concept in taxonomy.concepts],
        [concept.label for concept in taxonomy.concepts],
        named,
        taxonomy.index,
        paraphrased=np.ones(len(taxonomy.concepts), bool),
        quotes=True,
    )


def _stamp(path: Path) -> tuple[int, int]:
    if not path.is_file():
        raise InputError(f"Cannot read the taxonomy {path}: there is no such file.")
    return path.stat().st_mtime_ns, path.stat().st_size


def _checked(texts: Iterable[str]) -> list[str]:
    if isinstance(texts, str):
        raise InputError("link takes a list of texts. For one, write link([text]).")
    # A table's empty cell comes as None or NaN.
    texts = ["" if text is None or (isinstance(text, float) and text != text) else text for text in texts]
    for place, text in enumerate(texts):
        if not isinstance(text, str):
            raise InputError(f"link takes strings, but text {place} is a {type(text).__name__}.")
    return texts
