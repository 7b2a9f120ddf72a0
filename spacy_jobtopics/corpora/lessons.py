"""What the encoder is taught: which labels, descriptions, titles and ads belong together."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..meaning.training import Lesson
from . import classifications
from .classifications import Entry
from .emscad import read_emscad
from .offsets import read_offsets
from .titled_ads import TitledAd, is_set_aside, read_eures_ads
from .titles import CodedTitle

ASKED = ("REQ", "FUN", "SKILL", "KNOWLEDGE")
CONTEXT_WORDS = 7
PASSAGE_WORDS = 25
PASSAGES = 8  # Of each ad: later ones are mostly terms and contact details.


def skill_lessons(folder: Path, concepts: Sequence[Sequence[str]], noise: Sequence[str]) -> list[Lesson]:
    """`concepts` has the labels of each concept of the catalogue."""
    skills = classifications.read_skills(folder)
    narrower = defaultdict(list)
    for uri, broader in classifications.read_broader_skills(folder):
        if uri in skills and broader in skills:
            narrower[broader].append(skills[uri].labels[0])
    tools = _grouped((kind, tool) for tool, kind in classifications.read_onet_tools(folder))
    return [
        _own_words(skills.values(), 32, noise),
        Lesson(concepts, concepts, 12, noise),
        Lesson(list(narrower.values()), [skills[uri].labels for uri in narrower], 2),
        Lesson(list(tools.values()), [[kind] for kind in tools], 2),
    ]


def occupation_lessons(folder: Path, noise: Sequence[str]) -> list[Lesson]:
    occupations = classifications.read_occupations(folder)
    groups = classifications.read_unit_groups(folder)
    for title, uri, _ in classifications.read_sispe(folder):
        if uri in occupations:
            occupations[uri].labels.append(title)
    by_code = {entry.code: entry for entry in occupations.values()}
    for entry in occupations.values():
        groups[entry.code[:4]].labels.append(entry.labels[0])
    titles, crosswalk = classifications.read_onet_titles(folder), classifications.read_onet_crosswalk(folder)
    mapped = [
        [label for code in crosswalk.get(number, ()) if code in by_code for label in by_code[code].labels[:1]]
        for number in titles
    ]
    return [
        _own_words(occupations.values(), 22, noise),
        _own_words(groups.values(), 4, noise),
        Lesson(
            list(titles.values()),
            [[*own[:8], *others] for own, others in zip(titles.values(), mapped, strict=True)],
            10,
            noise,
        ),
    ]


def title_lesson(folder: Path, labelled: Iterable[CodedTitle], noise: Sequence[str]) -> Lesson:
    """A real title belongs with the others of its unit group, and with the group's ESCO occupations."""
    real = _grouped((title.isco, title.title) for title in labelled if not is_set_aside(title.title))
    official = _grouped(
        (entry.code[:4], label)
        for entry in classifications.read_occupations(folder).values()
        for label in entry.labels[:3]
    )
    return Lesson(
        list(real.values()), [[*titles, *official[code]] for code, titles in real.items()], 7, noise
    )


def ad_lesson(ads: Iterable[TitledAd]) -> Lesson:
    """A passage of an ad belongs with its title."""
    by_title = _grouped(
        (ad.title.lower(), passage) for ad in ads if ad.title for passage in passages(ad.text)
    )
    return Lesson(list(by_title.values()), [[title] for title in by_title], 3)


def span_lesson(folder: Path, assets: Path) -> Lesson:
    """The words around a labelled skill or task belong with it, which teaches that they matter little."""
    texts = {
        "eures": [ad.text for ad in read_eures_ads(folder)],
        "emscad": [ad.text for ad in read_emscad(folder)],
    }
    contexts = _grouped(
        (ad.text[start:end].lower(), _around(ad.text, start, end))
        for name, own in texts.items()
        for ad in read_offsets(assets / f"labels/{name}.jsonl", own, "train", ASKED)
        for start, end, label in ad.spans
        if label in ASKED
    )
    return Lesson(list(contexts.values()), [[span] for span in contexts], 4)


def _around(text: str, start: int, end: int) -> str:
    before, after = text[:start].split()[-CONTEXT_WORDS:], text[end:].split()[:CONTEXT_WORDS]
    return " ".join([*before, text[start:end], *after])


def passages(text: str) -> list[str]:
    return re.findall(rf"(?:\S+\s*){{1,{PASSAGE_WORDS}}}", text)[:PASSAGES]


def _own_words(entries: Iterable[Entry], share: float, noise: Sequence[str]) -> Lesson:
    entries = list(entries)
    return Lesson(
        [[*entry.labels, *entry.sentences, *entry.sentences] for entry in entries],
        [entry.labels for entry in entries],
        share,
        noise,
    )


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, text in pairs:
        groups[key].append(text)
    return groups
