"""Titles and texts with the ISCO-08 unit groups that they may belong to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from ..meaning.words import split
from . import classifications

COMMON = 0.06  # Of the ads.
NONSENSE = 1500  # Examples of each kind.


class Example(NamedTuple):
    text: str
    codes: tuple[str, ...]  # At least one of them is right. There are none where the text tells nothing.
    weight: float = 1.0


def official_titles(folder: Path) -> list[Example]:
    """The titles of ESCO, ISCO-08, SISPE and O*NET. The last two have the codes that crosswalks allow."""
    occupations = classifications.read_occupations(folder)
    entries = [*occupations.values(), *classifications.read_unit_groups(folder).values()]
    examples = [
        Example(label, (entry.code[:4],), 3.0 if place == 0 else 1.0)
        for entry in entries
        for place, label in enumerate(entry.labels)
    ]
    mapped: dict[str, dict[bool, set[str]]] = defaultdict(lambda: defaultdict(set))
    for title, uri, same in classifications.read_sispe(folder):
        if uri in occupations:
            mapped[title][same].add(occupations[uri].code[:4])
    examples += [
        Example(title, tuple(sorted(codes[True] or codes[False])), 3.0) for title, codes in mapped.items()
    ]
    crosswalk = classifications.read_onet_crosswalk(folder)
    allowed: dict[str, set[str]] = defaultdict(set)
    for number, titles in classifications.read_onet_titles(folder).items():
        for title in titles:
            allowed[title].update(code[:4] for code in crosswalk.get(number, ()) if len(code) >= 4)
    return examples + [Example(title, tuple(sorted(codes)), 0.4) for title, codes in allowed.items() if codes]


def official_texts(folder: Path) -> list[Example]:
    """What ESCO and ISCO-08 say of each occupation's work, two sentences at a time."""
    entries = [
        *classifications.read_occupations(folder).values(),
        *classifications.read_unit_groups(folder).values(),
    ]
    return [
        Example(" ".join(entry.sentences[start : start + 2]), (entry.code[:4],))
        for entry in entries
        for start in range(len(entry.sentences))
    ]


def empty_titles(assets: Path) -> list[Example]:
    lines = (assets / "labels/titles_without_job.txt").read_text("utf8").splitlines()
    return [Example(line, ()) for line in lines if not line.startswith("#")]


def nonsense(texts: Sequence[str], lengths: range, random: Random) -> list[Example]:
    """Strings of the words that ads for every job use, and of made-up words."""
    counts = Counter(word for text in texts for word in dict.fromkeys(split(text)))
    common = [word for word, count in counts.items() if count >= COMMON * len(texts)]
    made_up = ["".join(random.choices(ascii_lowercase, k=random.randint(3, 9))) for _ in range(NONSENSE)]
    rare = [word[::-1] for word in counts]
    return [
        Example(" ".join(random.choices(words, k=random.choice(lengths))), ())
        for words in (common, common, made_up, rare)
        for _ in range(NONSENSE)
    ]


def weighted(examples: Iterable[Example], share: float) -> list[Example]:
    """The same examples, with weights that add up to `share`."""
    examples = list(examples)
    scale = share / (sum(example.weight for example in examples) or 1)
    return [example._replace(weight=example.weight * scale) for example in examples]
