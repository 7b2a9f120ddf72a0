"""The catalogue's names as word classes. A model keeps a copy, and so never changes with the catalogue."""

from collections import defaultdict

import numpy as np

from ..lang import code_of
from ..text.lexicon import FIELDS, FUNCTION, WORD, describer
from ..text.tokenizer import blank
from .word_classes import WordClasses

_ALONE, _START, _REST = range(3)
_LOWER = FIELDS.index("lower")


def name_classes(lang: str) -> WordClasses:
    """For each word, a bit for each type of concept that it names alone, begins or continues."""
    from ..catalogue.loader import TYPES, Catalogue

    catalogue, describe, nlp = Catalogue.shipped(), describer(lang), blank(code_of(lang))
    bits: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for number, label in catalogue.labels(lang):
        words = [describe(token.text) for token in nlp.tokenizer(label)]
        for place, word in enumerate(words):
            if word[0] & (WORD | FUNCTION) == WORD:
                column = _REST if place else _START if len(words) > 1 else _ALONE
                bits[word[_LOWER]][column] |= 1 << TYPES.index(catalogue.concepts[number].type)
    return WordClasses(np.array(list(bits)), np.array(list(bits.values())))
