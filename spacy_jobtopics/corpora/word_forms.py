"""Rewording titles in another gender or number, as employers and employment offices do."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from ..lang import CODES
from ..meaning.encoder import Encoder
from ..meaning.words import split
from ..text.words import word_key

AKIN = 0.25  # The least cosine of two forms. Words of one language may look inflected in another.
CHANGE = 0.6  # The chance that a word with other forms takes one.


class Forms:
    """The genders and numbers of each word that occur in some texts."""

    def __init__(self, texts: Iterable[str], encoder: Encoder) -> None:
        words = sorted({word for text in texts for word in split(text)})
        vectors = dict(zip(words, encoder.encode(words), strict=True))
        groups = defaultdict(list)
        for lang in CODES:
            for word in words:
                groups[lang, word_key(word, lang)].append(word)
        self.others: dict[str, list[str]] = defaultdict(list)
        for group in groups.values():
            for word in group:
                self.others[word] += [
                    other for other in group if other != word and vectors[word] @ vectors[other] >= AKIN
                ]

    def vary(self, title: str, random: Random) -> str:
        return " ".join(
            random.choice(self.others[word]) if self.others[word] and random.random() < CHANGE else word
            for word in split(title)
        )
