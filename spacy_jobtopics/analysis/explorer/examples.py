"""Example ads for items, groups and topics, within a fixed budget."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..records import Records
from .passages import Range, passage

MAX_EXAMPLES = 6500
MAX_BYTES = 2_400_000
MAX_LABEL = 100  # Characters of a title or an id.
_CANDIDATES = 5  # For each example, among which to look for another employer.

Finder = Callable[[Mapping[str, Any]], Sequence[Range]]  # The words to highlight in an ad's record.


class Wish(NamedTuple):
    priority: float  # The lowest are granted first.
    subject: Hashable
    position: int  # The ad's place in the input.
    finder: Finder


class Example(NamedTuple):
    id: str
    title: str
    lang: str
    parts: list[str]  # Plain and highlighted, in turn.


def varied(rows: NDArray[np.integer], count: int, clusters: NDArray[np.integer]) -> list[int]:
    """Up to `count` rows, from all over the file and from different employers as far as there are any."""
    size = min(len(rows), count * _CANDIDATES)
    candidates = rows[(2 * np.arange(size) + 1) * len(rows) // (2 * max(size, 1))]
    candidates = candidates[np.argsort(np.arange(size) % _CANDIDATES, kind="stable")]
    is_repeat = np.ones(size, bool)
    is_repeat[np.unique(clusters[candidates], return_index=True)[1]] = False
    return list(candidates[np.argsort(is_repeat, kind="stable")][:count].tolist())


def quote(wishes: Iterable[Wish], records: Records) -> tuple[list[Example], dict[Hashable, list[int]]]:
    """The examples, and the places among them of each subject's. No subject has one passage twice."""
    granted = sorted(wishes, key=lambda wish: wish.priority)[:MAX_EXAMPLES]
    by_ad: dict[int, list[int]] = defaultdict(list)
    for number, wish in enumerate(granted):
        by_ad[wish.position].append(number)
    quoted = {
        number: Example(
            record["id"][:MAX_LABEL],
            "" if record["title"] in records.corpus.placeholders else record["title"][:MAX_LABEL],
            record["lang"],
            passage(record["text"], granted[number].finder(record)),
        )
        for position, record in records.select(by_ad)
        for number in by_ad[position]
    }
    examples: list[Example] = []
    places: dict[Hashable, list[int]] = defaultdict(list)
    size = 0
    for number, wish in enumerate(granted):
        example = quoted[number]
        if all(examples[place].parts != example.parts for place in places[wish.subject]):
            size += len(repr(example).encode())
            if size > MAX_BYTES:
                break
            places[wish.subject].append(len(examples))
            examples.append(example)
    return examples, places
