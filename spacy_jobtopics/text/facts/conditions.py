"""Workplace, contract and hours: each is one of a few values that an ad names."""

import re
from functools import cache
from itertools import pairwise

from .passage import NEAR, Cue, Passage
from .values import Stated
from .vocabulary import Vocabulary

FULL_WEEK = 35  # hours
SHORTEST_WEEK, LONGEST_WEEK = 2, 72
_WEEKS = {"weekly": 1.0, "daily": 5.0, "fraction": 37.5}  # Hours a week for each unit of a figure.
_SIDE_BY_SIDE = 30  # Characters between two values that are offered together.
_SHORT_TITLE = 100  # Characters. A longer first line may be a sentence.
_DIGITS = re.compile(r"\d[\d.,]{0,4}(?<=\d)")
_OTHER_ITEM = re.compile(r"\n\W*[a-z]{4}")
_EDGE_BEFORE = re.compile(r"(?:\A|[^a-z ]) ?\Z")
_EDGE_AFTER = re.compile(r" ?(?:\Z|[^a-z '-]|- )")


def read_workplace(passage: Passage) -> Stated | None:
    cues = _offered(passage, "WORKPLACE")
    if hybrid := [cue for cue in cues if cue.value == "hybrid"]:
        return _stated("hybrid", hybrid)
    return _together(passage, cues, "hybrid") or _first(_headline(passage, cues) or cues)


def read_contract(passage: Passage) -> Stated | None:
    cues = _offered(passage, "CONTRACT")
    cues = _headline(passage, cues) or cues
    # Internships and freelance work are often called temporary too.
    if cues and cues[0].value == "temporary":
        cues = [cue for cue in cues if cue.value in ("internship", "freelance")] or cues
    return _first(cues)


def read_hours(passage: Passage) -> Stated | None:
    """The ad's own word for its hours wins over a number of them."""
    cues = _offered(passage, "HOURS")
    if either := [cue for cue in cues if cue.value == "either"]:
        return _stated("either", either)
    return _together(passage, cues, "either") or _first(_headline(passage, cues) or cues)


def _stated(value: str, cues: list[Cue]) -> Stated:
    return Stated(value, [(cue.start, cue.end) for cue in cues])


def _headline(passage: Passage, cues: list[Cue]) -> list[Cue]:
    """If the cues disagree, those in the title or after a label."""
    if len({cue.value for cue in cues}) < 2:
        return cues
    return [
        cue
        for cue in cues
        if cue.end <= passage.title_end
        or ":" in passage.text[cue.start : cue.end]
        or passage.preceded("TERM_LABELS", cue.start)
    ]


def _first(cues: list[Cue]) -> Stated | None:
    return _stated(cues[0].value, [cue for cue in cues if cue.value == cues[0].value]) if cues else None


def _together(passage: Passage, cues: list[Cue], value: str) -> Stated | None:
    for first, second in pairwise(cues):
        if first.value == second.value or second.start - first.end > _SIDE_BY_SIDE:
            continue
        if not _OTHER_ITEM.search(passage.text, first.end, second.start):
            return _stated(value, [first, second])
    return None


def _offered(passage: Passage, group: str) -> list[Cue]:
    """The cues that speak of this job. Those that only imply a value count when there is no other."""
    plain: list[Cue] = []
    implied: list[Cue] = []
    for cue in passage.cues(group):
        (implied if "implied" in cue.conditions else plain).append(cue)
    for cues in (plain, implied):
        read = (_by_figure(passage, cue) if cue.value in _WEEKS else cue for cue in cues)
        if offered := [cue for cue in read if cue and (passage.is_field or _is_offered(passage, cue))]:
            return offered
    return []


def _is_offered(passage: Passage, cue: Cue) -> bool:
    if "alone" in cue.conditions and not _stands_alone(passage, cue):
        return False
    if passage.qualified_by("NOT_OFFERED_AFTER", cue.end) or passage.followed("REFUSALS", cue.end):
        return False
    if ":" in passage.text[cue.start : cue.end]:
        return True  # It has a label of its own.
    # A chance to work some days at home is what hybrid means.
    hedge = cue.value != "hybrid" and passage.led_by("PROSPECTS", cue.start)
    hedge = hedge or passage.led_by("DENIALS", cue.start)
    return not hedge or "," in hedge[0]


def _stands_alone(passage: Passage, cue: Cue) -> bool:
    """`remote` counts beside a word for a job, or with no noun on either side: not in `remote sensing`."""
    if passage.followed("JOB_WORDS_AFTER", cue.end):
        return True
    if cue.end <= passage.title_end < min(len(passage.text), _SHORT_TITLE):
        return not passage.preceded("THINGS", cue.start)
    ends = _EDGE_AFTER.match(passage.text, cue.end)
    if job_word := passage.preceded("JOB_WORDS_BEFORE", cue.start):
        is_label = ":" in job_word[0]
        return bool(
            ends or is_label or passage.words.lists.NOUN_FIRST or passage.followed("LINKS_AFTER", cue.end)
        )
    if passage.followed("LINKS_AFTER", cue.end) and passage.clause_start(cue.start) >= cue.start - 1:
        return True
    opens = _EDGE_BEFORE.search(passage.text, max(cue.start - 2, 0), cue.start)
    return bool(opens and ends) and not _is_enumerated(passage, cue)


def _is_enumerated(passage: Passage, cue: Cue) -> bool:
    """One of several adjectives in running text: `diesel, hybrid, electric`."""
    opening = passage.clause_start(cue.start)
    lead = passage.text[opening : cue.start].rstrip()
    return (
        lead.endswith((",", "/", "("))
        and len(lead) > NEAR
        and not passage.within("JOB_WORDS_BEFORE", cue.start - NEAR, cue.start)
    )


@cache
def _figure(words: Vocabulary) -> re.Pattern[str]:
    number = r"\d\d?(?:[.,:']\d\d?)?"
    link = rf" ?(?:[-/]|{words.source('RANGE_WORDS')}) ?"
    return re.compile(rf"(?<![\d.,:])({number}) ?½?(?:{link}({number}))?[ +)/-]{{0,2}}\Z")


def _by_figure(passage: Passage, cue: Cue) -> Cue | None:
    """Full or part time, by the number in or before the cue."""
    end = max((own.end() for own in _DIGITS.finditer(passage.text, cue.start, cue.end)), default=cue.start)
    match = _figure(passage.words).search(passage.text, max(end - 20, 0), end)
    if match is None:
        return None
    hours = [
        float(re.sub("[,:']", ".", number)) * _WEEKS[cue.value] for number in filter(None, match.groups())
    ]
    if not SHORTEST_WEEK <= max(hours) <= LONGEST_WEEK or (
        cue.value == "daily" and (match[2] or ":" in match[1])
    ):
        return None
    value = "full" if min(hours) >= FULL_WEEK else "part" if max(hours) < FULL_WEEK else "either"
    return cue._replace(start=min(match.start(), cue.start), value=value)
