"""The lowest level of study that an ad accepts."""

from .passage import NEAR, Cue, Passage
from .values import EDUCATION, Stated

_UNIVERSITY, _POSTGRADUATE = EDUCATION.index("bachelor"), EDUCATION.index("master")
_JOINED = 12  # Characters between two levels that are named in one breath: `BA/BS or MA`.


def read_education(passage: Passage) -> Stated | None:
    cues = passage.cues("EDUCATION")
    if not passage.is_field:
        cues = [cue for number, cue in enumerate(cues) if _names_level(passage, cues, number)]
        cues = [cue for number, cue in enumerate(cues) if not _is_preferred(passage, cues, number)]
    cues = [cue for cue in cues if "implied" not in cue.conditions] or cues
    if not cues:
        return None
    lowest = min(_accepted(passage, cues), key=_level)
    return Stated(lowest.value, [(cue.start, cue.end) for cue in cues if cue.value == lowest.value])


def _level(cue: Cue) -> int:
    return EDUCATION.index(cue.value)


def _accepted(passage: Passage, cues: list[Cue]) -> list[Cue]:
    """In `a degree and a master's`, the degree is not enough."""
    accepted: list[Cue] = []
    for cue in cues:
        if _level(cue) >= _POSTGRADUATE and passage.preceded("AS_WELL", cue.start):
            opening = passage.clause_start(cue.start)
            while accepted and accepted[-1].end >= opening and _level(accepted[-1]) == _level(cue) - 1:
                accepted.pop()
        accepted.append(cue)
    return accepted


def _names_level(passage: Passage, cues: list[Cue], number: int) -> bool:
    """Whether the words are about the candidate's own studies."""
    cue = cues[number]
    if passage.followed("NOT_STUDIED_AFTER", cue.end) or passage.led_by("NOT_STUDIED_BEFORE", cue.start):
        return False
    use = passage.last("LEVEL_USES", passage.clause_start(cue.start, 2 * NEAR), cue.start)
    if use and (use.lastgroup == "offered" or (use.lastgroup == "taught" and _level(cue) < _UNIVERSITY)):
        return False
    if cue.conditions.isdisjoint(("listed", "context")):
        return passage.section(cue.start) != "offer" or _level(cue) < _POSTGRADUATE
    opening, closing = passage.clause_start(cue.start), passage.clause_end(cue.end)
    if passage.preceded("STUDY_LEADS", cue.start):
        return True
    if any(
        _are_joined(passage, cues[n], cues[n + 1]) for n in (number - 1, number) if 0 <= n < len(cues) - 1
    ):
        return True
    is_listed = not passage.text[opening : cue.start].strip(" (0123456789.)-") or bool(
        passage.preceded("ITEM_LEADS", cue.start)
    )
    if cue.start < passage.title_end < len(passage.text) or not (is_listed or "context" in cue.conditions):
        return False
    if passage.within("STUDY_WORDS", opening, cue.start) or passage.within("STUDY_WORDS", cue.end, closing):
        return True
    is_whole_item = "context" in cue.conditions and not passage.text[cue.end : closing].strip()
    return is_listed and (is_whole_item or passage.section(cue.start) == "required")


def _are_joined(passage: Passage, first: Cue, second: Cue) -> bool:
    """`BA/MA`, or `engineer or technician` when one of the two can only be a level."""
    is_trade = "listed" in first.conditions and "listed" in second.conditions
    return (
        not is_trade
        and second.start - first.end <= _JOINED
        and bool(
            passage.within("OR", first.end, second.start)
            or {"/", ","} & set(passage.text[first.end : second.start])
        )
    )


def _is_preferred(passage: Passage, cues: list[Cue], number: int) -> bool:
    """A wish that follows experience or another level is about that, unless it is an alternative."""
    cue = cues[number]
    limit = passage.clause_end(cue.end)
    others = [later.start for later in cues[number + 1 : number + 5] if later.value != cue.value]
    if subject := passage.within("OTHER_DEMANDS", cue.end, limit):
        others.append(subject.start())
    for start in sorted(others):
        if start < limit and not passage.preceded("OR_EQUIVALENT", start):
            return passage.is_preferred(cue.start, cue.end, start)
    return passage.is_preferred(cue.start, cue.end, len(passage.text))
