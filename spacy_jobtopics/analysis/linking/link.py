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
from ...lang import CODES
from ...meaning.encoder import Encoder
from ...meaning.index import ConceptIndex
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


class _Target(NamedTuple):
    """What texts are linked to. `named` gives, for each text, the scores of the concepts that it names."""

    ids: list[str]
    names: list[str]
    named: Callable[[Sequence[str]], list[dict[int, float]]]
    index: ConceptIndex
    paraphrased: NDArray[np.bool_]  # The concepts that meaning alone may link to.
    quotes: bool  # Whether `named` leaves the labels inside a longer text for the index to find.


def link(
    texts: Iterable[str],
    lang: str = "en",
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
    distinct = list(dict.fromkeys(texts))
    found = dict(zip(distinct, _scores(target, distinct, top, threshold), strict=True))
    return [
        [Link(id=target.ids[number], name=target.names[number], score=score) for number, score in found[text]]
        for text in texts
    ]


def _scores(
    target: _Target, texts: list[str], top: int, threshold: float | None
) -> list[list[tuple[int, float]]]:
    least = threshold or 0
    found = [{n: score for n, score in named.items() if score >= least} for named in target.named(texts)]
    rows = [row for row, named in enumerate(found) if len(named) != top]
    nearest = target.index.nearest([texts[row] for row in rows], top)
    scores = (nearest.scores.astype(float) * BY_MEANING).round(4)
    kept = scores >= least
    if threshold is None:
        kept = nearest.quoted & target.quotes
        kept[:, 0] |= nearest.sure & target.paraphrased[nearest.concepts[:, 0]]
    order = {}
    for row, concepts, merits, keep in zip(
        rows, nearest.concepts.tolist(), scores.tolist(), kept.tolist(), strict=True
    ):
        named = found[row]
        if len(named) > 1:  # Meaning settles a tie between names.
            order[row] = dict(zip(concepts, merits, strict=True))
        # Meaning fills the places that names leave, below them.
        ceiling = min(named.values(), default=1.0)
        for concept, merit, wanted in zip(concepts, merits, keep, strict=True):
            if wanted and len(named) < top:
                named.setdefault(concept, min(merit, ceiling))
    ranked = [list(named.items()) for named in found]
    for row, nearness in order.items():
        ranked[row] = sorted(
            ranked[row], key=lambda pair: (-pair[1], -nearness.get(pair[0], 0) * (pair[1] == 1))
        )[:top]
    return ranked


@cache
def _catalogue(lang: str) -> _Target:
    if lang not in CODES:
        raise InputError(
            f"The catalogue has no names in the language {lang!r}. Choose from: {', '.join(CODES)}."
        )
    catalogue = Catalogue.shipped()
    names = NameIndex.of(catalogue, lang)

    def named(texts: Sequence[str]) -> list[dict[int, float]]:
        found: list[dict[int, float]] = [{} for _ in texts]
        if texts:
            hits = search(names, texts)
            scores = (NAMED + (1 - NAMED) * hits.shares.clip(0, 1)).round(4)
            for text, concept, score in zip(
                hits.texts.tolist(), hits.concepts.tolist(), scores.tolist(), strict=True
            ):
                found[text].setdefault(concept, score)
        return found

    concepts = catalogue.concepts
    index = ConceptIndex.of(Encoder.shipped(), catalogue.labels(lang))
    return _Target(
        [concept.id for concept in concepts],
        [concept.name(lang) for concept in concepts],
        named,
        index,
        paraphrased=np.array([concept.type in TYPES for concept in concepts]), quotes=False,
    )


@lru_cache(maxsize=4)
def _taxonomy(paths: tuple[Path, ...], stamps: object, lang: str) -> _Target:
    """`stamps` makes a file that has changed be read again."""
    taxonomy = read_taxonomy(paths, lang)
    return _Target(
        [concept.uri or concept.label for concept in taxonomy.concepts],
        [concept.label for concept in taxonomy.concepts],
        lambda texts: [dict.fromkeys(taxonomy.named(text), 1.0) for text in texts],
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
