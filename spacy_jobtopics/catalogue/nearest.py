"""Linking by meaning, for phrases in which no name of the catalogue stands."""

from collections.abc import Iterator
from functools import lru_cache

from ..lang import CODES, code_of, rules
from ..meaning.encoder import SHIPPED, Encoder
from ..meaning.index import ConceptIndex
from .cache import cached
from .loader import Catalogue

# A product, a language, a licence or a major is named or it is not: its neighbours in meaning are its rivals.
TYPES = ("task", "knowledge", "soft skill", "condition")


@lru_cache(maxsize=8)
def meaning_index(catalogue: Catalogue, lang: str, encoder: Encoder) -> ConceptIndex:
    def build() -> ConceptIndex:
        return ConceptIndex.of(encoder, _labels(catalogue, lang))

    if catalogue is Catalogue.shipped() and encoder is Encoder.shipped() and lang in CODES:
        sources = [SHIPPED, *sorted((SHIPPED.parents[2] / "meaning").glob("*.py"))]
        return ConceptIndex(encoder, cached(f"meanings-{lang}", lambda: build().arrays, sources))
    return build()


def _labels(catalogue: Catalogue, lang: str) -> Iterator[tuple[int, str]]:
    code = code_of(lang) if code_of(lang) in CODES else rules(lang, "names").BORROWS.split()[0]
    return (pair for pair in catalogue.labels(code) if catalogue.concepts[pair[0]].type in TYPES)
