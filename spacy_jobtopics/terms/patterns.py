"""Part-of-speech patterns, such as `ADJ|NOUN * NOUN`: one slot a word, and `*` for any run of words."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..lang import rules
from ..offsets import offsets_of
from .windows import Places, gather
from .words import Words

_UNIVERSAL = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
# The Penn tags of words, under the Universal tag that stands in where a Doc has Penn tags only.
_PENN = {
    "ADJ": "JJ JJR JJS AFX",
    "ADP": "IN RP",
    "ADV": "RB RBR RBS WRB",
    "AUX": "MD",
    "CCONJ": "CC",
    "DET": "DT PDT WDT",
    "INTJ": "UH",
    "NOUN": "NN NNS",
    "NUM": "CD",
    "PART": "TO POS",
    "PRON": "PRP PRP$ WP WP$ EX",
    "PROPN": "NNP NNPS",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "X": "FW LS",
}
TAGS = ("", *_UNIVERSAL.split(), *" ".join(_PENN.values()).split())
FIRST_PENN = 1 + len(_UNIVERSAL.split())
UNIVERSAL_OF = np.zeros(len(TAGS), np.uint8)
for _universal, _tags in _PENN.items():
    UNIVERSAL_OF[[TAGS.index(tag) for tag in _tags.split()]] = TAGS.index(_universal)

PAPER_PENN = ("JJ|NN * NN|NNS",)


def default_patterns(lang: str) -> tuple[str, ...]:
    return rules(lang, "terms").PATTERNS


def parse(pattern: str) -> list[NDArray[np.bool_] | None]:
    """For each slot, which TAGS it accepts; None for `*`."""
    slots = [None if slot == "*" else slot.upper().split("|") for slot in pattern.split()]
    if not slots or slots.count(None) > 1:
        raise InputError(f"A pattern has at least one slot and at most one *, unlike {pattern!r}.")
    for tag in (tag for slot in slots for tag in slot or ()):
        if tag not in TAGS[1:]:
            raise InputError(
                f"Unknown tag {tag!r} in the pattern {pattern!r}. Choose from: {' '.join(TAGS[1:])}."
            )
    return [None if slot is None else np.isin(TAGS, slot) for slot in slots]


def check_tags(words: Words, patterns: Sequence[str]) -> None:
    """Refuse ads that the patterns could never match for want of tags."""
    if not patterns:
        return
    tagged = offsets_of(words.tags[:, 0] > 0)[words.offsets]
    if np.any((np.diff(tagged) == 0) & (np.diff(words.offsets) > 1)):
        raise InputError(
            "A part-of-speech pattern needs tags, and a document has none. Add a tagger, as with "
            'nlp.add_pipe("jobtopics_tagger"), or do without patterns (pos_filter=False).'
        )
    if len(words.tags) > 1 and not words.tags[:, 1].any():
        for pattern in patterns:
            if any(slot is not None and not slot[:FIRST_PENN].any() for slot in parse(pattern)):
                raise InputError(
                    f"The pattern {pattern!r} needs Penn tags, and the documents have none. "
                    'Use Universal tags, or add a Penn tagger, as with nlp.add_pipe("jobtopics_tagger").'
                )


def matches(words: Words, starts: Places, size: int, patterns: Sequence[str]) -> NDArray[np.bool_]:
    """Which windows fit at least one pattern. A slot takes a word by its Universal or its Penn tag."""
    universal, penn = (gather(np.ascontiguousarray(column), starts, size) for column in words.tags.T)
    found = np.zeros(len(starts), bool)
    for slots in map(parse, patterns):
        spare = size - len(slots) + 1
        slots = [each for slot in slots for each in ([None] * spare if slot is None else [slot])]
        if len(slots) == size:
            fits = np.ones(len(starts), bool)
            for position, slot in enumerate(slots):
                if slot is not None:
                    fits &= slot[universal[position]] | slot[penn[position]]
            found |= fits
    return found
