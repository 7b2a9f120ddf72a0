"""The skills, tasks and majors that a shard of ads mentions, as flat arrays."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Span

from ...pipeline.roles import Roles
from ..shards.annotation import Annotated
from ..terms.variants import Aliases
from .majors import listed_majors
from .phrases import Phrase, content_words, cut

KINDS = ("skill", "task", "major", "job")
MAJOR = KINDS.index("major")
MAX_WORDS = 5  # Content words in the name of a skill or task.
_FACTOR = np.uint64(0x9E3779B97F4A7C15)


class Mentions(NamedTuple):
    """One entry for each phrase, except in `words`, which holds their content words one after another."""

    size: int  # In ads.
    ads: NDArray[np.int32]
    spans: NDArray[np.int32]  # Position among the ad's spans.
    kinds: NDArray[np.uint8]
    whole: NDArray[np.bool_]
    lengths: NDArray[np.int32]
    words: NDArray[np.uint64]
    texts: list[str]

    def windows(self) -> Iterator[tuple[NDArray[np.uint64], NDArray[np.int64], NDArray[np.bool_]]]:
        """For each size, the runs of words that could name an item: key, phrase, and whether it is all of it.

        A major or job counts only as a whole: `química` is not asked for by `ingeniería química`.
        """
        phrases = np.repeat(np.arange(len(self.lengths)), self.lengths)
        ends = np.cumsum(self.lengths)[phrases]
        starts = np.arange(len(self.words))
        keys = self.kinds[phrases].astype(np.uint64) + np.uint64(1)
        for size in range(1, MAX_WORDS + 1):
            fits = starts + size <= ends[starts]
            starts = starts[fits]
            keys = keys[fits] * _FACTOR + self.words[starts + size - 1]
            owners = phrases[starts]
            complete = self.lengths[owners] == size
            usable = complete | (self.kinds[owners] < MAJOR)
            yield keys[usable], owners[usable], (complete & self.whole[owners])[usable]


def read_mentions(ads: Sequence[Annotated], labels: Roles, aliases: Aliases) -> Mentions:
    rows = [
        (row, number, kind, _aliased(phrase, aliases) if aliases else phrase)
        for row, ad in enumerate(ads)
        for number, kind, phrase in _phrases(ad.spans, labels, aliases.lang)
    ]
    return _gather(len(ads), rows)


def _cut(span: Span, lang: str, kind: str) -> list[Phrase]:
    return cut(tuple([token.text_with_ws for token in span]), lang, kind)


def _gather(size: int, rows: list[tuple[int, int, int, Phrase]]) -> Mentions:
    return Mentions(
        size,
        np.array([row[0] for row in rows], np.int32),
        np.array([row[1] for row in rows], np.int32),
        np.array([row[2] for row in rows], np.uint8),
        np.array([row[3].whole for row in rows], bool),
        np.array([len(row[3].words) for row in rows], np.int32),
        np.array([word for row in rows for word in row[3].words], np.uint64),
        [phrase.text if phrase.whole and len(phrase.words) <= MAX_WORDS else "" for *_, phrase in rows],
    )


def _phrases(spans: Sequence[Span], labels: Roles, lang: str) -> Iterator[tuple[int, int, Phrase]]:
    lists: list[list[int]] = []  # Of majors that follow one another.
    for number, span in enumerate(spans):
        kind = labels.kind(span.label_)
        if kind == "major":
            if not lists or span.start > spans[lists[-1][-1]].end + 2:
                lists.append([])
            lists[-1].append(number)
        elif kind:
            kind = "skill" if lang == "en" and kind == "task" and _is_quality(span) else kind
            yield from ((number, KINDS.index(kind), phrase) for phrase in _cut(span, lang, kind))
    for numbers in lists:
        for number, names in zip(
            numbers, listed_majors(tuple(spans[n].text for n in numbers), lang), strict=True
        ):
            yield from ((number, MAJOR, _named(name, lang)) for name in names)


def _is_quality(span: Span) -> bool:
    """English has one label for `order parts` and `attention to detail`; only an activity is a task."""
    before = span.doc[max(span.start - 2, 0) : span.start].text.lower()
    if before in ("able to", "ability to") or span[-1].lower_ in ("skill", "skills"):
        return True
    opening = next((token for token in span if token.pos_ not in ("ADV", "PART")), span[0])
    return opening.pos_ in ("NOUN", "PROPN", "ADJ") or (len(span) == 1 and opening.lower_.endswith("ed"))


def _named(name: str, lang: str) -> Phrase:
    return Phrase(name, content_words(name.split(), lang), True)


def _aliased(phrase: Phrase, aliases: Aliases) -> Phrase:
    name = aliases.names.get(aliases.key(phrase.text))
    return phrase if name is None else _named(name, aliases.lang)
