"""Which columns make up an ad's text, by their names and by what they hold."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...errors import InputError
from ..names import LEANING, Name, read_name
from ..records import ASIDES
from .columns import listing
from .samples import Sample

ROLES = ("text", "tasks", "requirements", "skills", "preferred", "sections", *ASIDES)  # In reading order.
# Mean words: of prose under a telling name, of prose under any other, and of the least that can be an ad.
_NAMED_PROSE, PROSE, _LEAST_PROSE = 6, 15, 5
_KEYWORD_LENGTH = 4  # Words.
_FEWEST_ITEMS, _VARIED_ITEMS = 2, 20  # In each list and in all, for lists under no telling name.
_DISTINCT_ITEMS = 0.9  # The share of a list's items that repeat no other.
_STEADY_ROWS = 5  # A column that is the same in this many rows is a notice.
_COPIED_WORDS, _COPIED_ROWS, _COMPARED_ROWS = 0.85, 0.9, 10
_STEM = 5  # Letters.
_MOST_COLUMNS = 60  # Bounds the search for copies.
_FACTS = frozenset(("employment_type", "hours", "workplace", "date", "title", "id", "closing"))


class TextColumn(NamedTuple):
    column: str
    role: str
    copy_of: str | None = None  # It is then read only where that one is blank.


def role_of(name: Name) -> str:
    if "benefits" in name.tags:
        return "benefits"
    if name.tags & {"employer", "poster"}:
        return "employer"
    if "preferred" in name.own:
        return "preferred"
    if "description" in name.own or name.own >= {"tasks", "requirements"}:
        return "text"
    found = (role for role in ("tasks", "skills", "requirements") if role in name.own)
    return next(found, "requirements" if name.own & {"education", "experience"} else "text")


def choose_text(samples: Sequence[Sample], source: str) -> list[TextColumn]:
    """Nothing if no column will do. Raises InputError if the choice is between translations."""
    filled = [sample for sample in samples if sample.values]
    chosen = _descriptions(filled)
    sections = [(sample, role) for sample in filled if (role := _part_role(sample))]
    chosen = [sample for sample in chosen if not _part_role(sample)]
    if not chosen and all(role in ASIDES or role == "skills" for _, role in sections):
        chosen = _last_resort(samples, has_skills=any(role == "skills" for _, role in sections))
    roles = dict.fromkeys(chosen, "text") | dict(sections)
    if all(role in ASIDES for role in roles.values()):
        return []
    copies = _copies(list(roles)[:_MOST_COLUMNS], source)
    return [
        TextColumn(sample.column, roles[sample], copies.get(sample))
        for sample in sorted(roles, key=lambda sample: ROLES.index(roles[sample]))
        if copies.get(sample) != ""
    ]


def _descriptions(filled: list[Sample]) -> list[Sample]:
    """The columns of prose about the job as a whole, the main one first."""
    found = [sample for sample in filled if _may_describe(sample)]
    whole = [sample for sample in found if not sample.is_cut and "teaser" not in sample.name.own]
    prose = [sample for sample in whole if sample.length >= (_NAMED_PROSE if sample.name.is_main else PROSE)]
    named = [sample for sample in whole if sample.name.is_main or "description" in sample.name.own]
    main = min(named, key=lambda sample: _rank(sample, prose), default=None)
    # Beside real prose, a few words are a description only if the name says just that.
    if main and prose and main not in prose and not _says_description(main.column):
        main = None
    rest = [
        sample
        for sample in whole
        if sample is not main
        and (sample in prose or (sample in named and main and _is_alternative(sample, main)))
        and not (main and _is_foreign(sample, main))
    ]
    if excerpts := [sample for sample in found if sample not in whole and sample.length >= _LEAST_PROSE]:
        longest = max(excerpts, key=lambda sample: sample.length)
        # A full description may end in an ellipsis too.
        if "description" in longest.name.own and all(sample.length < longest.length / 2 for sample in whole):
            return [longest, *rest]
    return [main, *rest] if main else rest


def _says_description(column: str) -> bool:
    name = read_name(column.rpartition(".")[2])
    return name.is_main and "description" in name.own


def _is_alternative(sample: Sample, main: Sample) -> bool:
    """A translation, or another scraper's name for the same thing."""
    return "translation" in sample.name.own or not sample.values.keys() & main.values.keys()


def _is_foreign(sample: Sample, main: Sample) -> bool:
    """A notice that every ad has, or the description of some other thing, as in `owner.description`."""
    if len(sample.values) >= _STEADY_ROWS and len(set(sample.texts)) == 1:
        return True
    is_deeper = sample.name.depth > main.name.depth and "description" in sample.name.own & main.name.own
    return is_deeper and "job" not in sample.name.tags


def _rank(sample: Sample, prose: list[Sample]) -> tuple[object, ...]:
    name = sample.name
    if "description" in name.own and name.is_main:
        return (0, sample not in prose, name.depth, -sample.length)
    return (1, sample not in prose, "summary" in name.own, name.unknown, -sample.length)


def _may_describe(sample: Sample) -> bool:
    name = sample.name
    if name.is_main and not sample.has_sections:
        return not sample.is_link and (sample.is_wording or not name.own & {"summary", "teaser"})
    return name.is_job and not name.own & _FACTS and sample.is_wording and not are_keywords(sample.items)


def are_keywords(items: Sequence[str]) -> bool:
    return bool(items) and sum(item.count(" ") + 1 for item in items) <= _KEYWORD_LENGTH * len(items)


def _part_role(sample: Sample) -> str | None:
    """The role of a column that holds one part of an ad."""
    name, role = sample.name, role_of(sample.name)
    if not sample.is_wording or name.own & {"id", "code", "title"}:
        return None
    if role in ASIDES:
        others = name.tags & {"place", "contact", "link", "other"}
        is_text = role == "benefits" or sample.length >= (PROSE if name.unknown else _NAMED_PROSE + 2)
        return role if is_text and not others and "name" not in name.own - {"benefits"} else None
    if not name.is_job:
        return None
    if sample.has_sections:
        is_prose = sample.length >= PROSE or sample.mostly(lambda text: "<" in text) or name.is_main
        return "sections" if is_prose and not sample.is_cut else None
    if name.is_section:
        return role if "kind" not in name.own or sample.length >= _NAMED_PROSE else None
    if role != "text":
        return role if sample.length >= _NAMED_PROSE or name.only("preferred") else None
    # Lists under any other name hold skills if they vary as skills do.
    items = sample.items
    if are_keywords(items) and not name.own - LEANING - {"job", "keywords"} and not name.is_main:
        varied = len(set(items)) >= min(_VARIED_ITEMS, len(sample.lists) + 1)
        # An ad lists a skill once, and other ads list others: codes and labels recur.
        varied &= sum(map(len, map(set, sample.lists))) >= _DISTINCT_ITEMS * len(items)
        varied &= len(set(map(frozenset, sample.lists))) > 1 or len(sample.lists) == 1
        return "skills" if varied and len(items) >= _FEWEST_ITEMS * len(sample.lists) else None
    return None


def _last_resort(samples: Sequence[Sample], has_skills: bool) -> list[Sample]:
    """The longest column of short prose or of excerpts; in a file without any, a blank one with the name."""
    short = [
        sample
        for sample in samples
        if sample.values and _may_describe(sample) and not _part_role(sample)
        if sample.name.is_main or (sample.length >= _LEAST_PROSE and not has_skills)
    ]
    blank = [] if has_skills else [sample for sample in samples if sample.name.is_main]
    return sorted(short or blank, key=lambda sample: -sample.length)[:1]


def _copies(chosen: list[Sample], source: str) -> dict[Sample, str]:
    """The column that each repeats: in another form, or only in part (`""`)."""
    if len(chosen) < 2:
        return {}
    copies: dict[Sample, str] = {}
    kept: list[Sample] = []
    for sample in sorted(chosen, key=lambda sample: ("translation" in sample.name.own, -sample.length)):
        for place, other in enumerate(kept):
            rows = [row for row in sample.values if row in other.values][:_COMPARED_ROWS]
            if rows and _is_translation(sample, other, source):
                copies[sample] = other.column
            elif rows and _is_within(sample, other, rows):
                copies[sample] = other.column if _is_within(other, sample, rows) else ""
                if copies[sample] and _lines(sample) > _lines(other):  # Markup keeps the lists and headings.
                    kept[place] = sample
                    copies = {
                        key: sample.column if old == other.column else old for key, old in copies.items()
                    }
                    copies[other] = copies.pop(sample)
            else:
                continue
            break
        else:
            kept.append(sample)
    return copies


def _is_translation(sample: Sample, other: Sample, source: str) -> bool:
    if "translation" not in sample.name.own or sample.name.own - LEANING != other.name.own - LEANING:
        return False
    if "translation" in other.name.own and sample.name.is_main:
        raise InputError(
            f"Cannot tell which column of {source} holds the ads: "
            f"{listing([other.column, sample.column])}. Name it with --text-column."
        )
    return True


def _is_within(sample: Sample, other: Sample, rows: list[int]) -> bool:
    """By pairs of words; by stems for a form that may be lemmatised, or a list drawn from the text."""

    def pieces(words: list[str]) -> set[object]:
        if "form" in sample.name.own or len(words) < 2 or (sample.lists and not sample.name.is_section):
            return {word[:_STEM] for word in words}
        return set(pairwise(words))

    def is_within(words: list[str], others: list[str]) -> bool:
        return len(pieces(words) & pieces(others)) >= _COPIED_WORDS * len(pieces(words))

    # What the job's own fields say stays, even if one about the employer repeats it.
    if role_of(other.name) in ASIDES and role_of(sample.name) not in ASIDES:
        return False
    return sum(is_within(sample.words(row), other.words(row)) for row in rows) >= _COPIED_ROWS * len(rows)


def _lines(sample: Sample) -> int:
    marks = ("\n", "<li", "<p", "<br", "<div", "&lt;li", "&lt;p")
    return sum(text.count(mark) for text in sample.texts for mark in marks if "<" not in text or mark != "\n")
