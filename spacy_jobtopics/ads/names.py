"""What a column's name says that it holds."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ..lang import CODES, EVERY, rules
from ..text.words import fold, strip_accents

# Tags, as in `lang/xx/columns.py`.
LEANING = frozenset(("filler", "form", "translation", "value", "name", "body", "kind", "range"))
THINGS = frozenset(
    ("employer", "poster", "benefits", "place", "contact", "link", "other", "salary", "country")
)
SECTIONS = frozenset(("tasks", "requirements", "skills"))

_WORD = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+")
_LINKS = frozenset(rules(EVERY, "columns").LINKS.split())
_LONGEST_NAME, _LONGEST_GLUED, _SHORTEST_PIECE = 200, 40, 3  # Characters.
_LONGEST_PHRASE = 4  # Words.


class Name(NamedTuple):
    """A name such as `job.company.displayName`. A last part such as `name` leans on the one before it."""

    tags: frozenset[str]  # Of the whole path.
    own: frozenset[str]  # Of its last part.
    unknown: int  # Words of its last part.
    depth: int  # Parts before that.
    words: dict[str, str]  # The last word or phrase with each tag.

    @property
    def is_job(self) -> bool:
        """Whether it is about the job, rather than its employer, place or the like."""
        return not self.tags & THINGS

    @property
    def is_main(self) -> bool:
        """Whether it names a whole description."""
        return self.only("job", "description", "teaser", "summary") and bool(
            self.own & {"description", "body", "teaser", "summary"}
        )

    @property
    def is_section(self) -> bool:
        return self.is_job and bool(self.own & SECTIONS) and not self.own & {"id", "code", "date"}

    @property
    def is_listing(self) -> bool:
        """Whether it names an ad or a list of them, as `jobs` and `item` do."""
        return self.only("job", "results") and bool(self.own & {"job", "results", "value"})

    def only(self, *tags: str) -> bool:
        """Whether it says nothing beyond these."""
        return (
            not self.unknown and self.own <= LEANING.union(tags) and not (self.tags & THINGS).difference(tags)
        )


@lru_cache(8192)
def read_name(name: str) -> Name:
    parts = [_phrases(part) for part in re.split(r"[./](?=\w)", strip_accents(name[-_LONGEST_NAME:]))]
    table = _table()
    last = parts.pop()
    # A slash also joins alternatives, as in `Hours/Shift`.
    while parts and ("." not in name or all(word in table and table[word] <= LEANING for word in last)):
        last = parts.pop() + last
    words = {tag: word for part in (*parts, last) for word in part for tag in table.get(word, ())}
    own = frozenset(tag for word in last for tag in table.get(word, ()))
    return Name(frozenset(words), own, sum(word not in table for word in last), len(parts), words)


def language_of_names(names: list[str]) -> str:
    """The language that has the most of these names' words."""
    words = [word for name in names for word in read_name(name).words.values()]
    return max(CODES, key=lambda code: sum(word in _table(code) for word in words))


@cache
def _table(lang: str = EVERY) -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = {}
    for tag, phrases in rules(lang, "columns").WORDS.items():
        for phrase in phrases.split():
            table[phrase] = table.get(phrase, frozenset()) | {tag}
    return table


@cache
def _vocabulary() -> frozenset[str]:
    return _LINKS.union(*(phrase.split("_") for phrase in _table()))


def _phrases(part: str) -> list[str]:
    words = [word for found in _WORD.findall(part) for word in _unglued(fold(found)) if word not in _LINKS]
    phrases = []
    while words:
        sizes = range(min(len(words), _LONGEST_PHRASE), 1, -1)
        size = next((size for size in sizes if "_".join(words[:size]) in _table()), 1)
        phrases.append("_".join(words[:size]))
        del words[:size]
    return phrases


def _unglued(word: str) -> tuple[str, ...]:
    """`jobtype` as the fewest known words; the word itself if there are none."""
    known = _vocabulary()
    if word in known or len(word) > _LONGEST_GLUED:
        return (word,)
    best: dict[int, tuple[str, ...]] = {0: ()}
    for end in range(1, len(word) + 1):
        ways = [
            (*before, piece)
            for start, before in best.items()
            if (piece := word[start:end]) in known
            and (len(piece) >= _SHORTEST_PIECE or (start > 0 and len(piece) > 1))
        ]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(word), (word,))
