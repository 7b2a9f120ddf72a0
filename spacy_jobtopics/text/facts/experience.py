"""The least years of experience that an ad requires."""

import re
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from .passage import CLAUSE_REACH, NEAR, Cue, Passage
from .values import Stated, whole
from .vocabulary import Vocabulary

MOST_YEARS = 20  # More is an age, or an employer's history.
YOUNG_FIRM = 5  # No firm boasts of so few years.
WORKING_AGE = 16
BOASTED_YEARS = 10  # From here on, `over N years of experience` is far more often the employer's.
_UNITS = {"year": 1, "month": 12}
_REACH_AFTER = 70
_ANSWER = re.compile(r"\+?(\d\d?)(?![.,]?\d| ?[a-z]{3}|[.)] )")  # Not a count, or an item's number.
_TRIMMINGS = 4  # Characters around a figure that stands alone: a preposition and a full stop.


class Duration(NamedTuple):
    lead: int  # Where `at least` starts, or else `start`.
    start: int
    end: int
    years: float
    is_open: bool = False  # Written with a plus sign.
    is_phrase: bool = False  # It says by itself that it is about experience.


def read_experience(passage: Passage) -> Stated | None:
    """The first requirement is the one for the job as a whole, unless a later one says that it is."""
    found = [duration for cue in passage.cues("EXPERIENCE") if (duration := _duration(passage, cue))]
    if passage.is_field:
        return _stated(min(found, key=lambda duration: duration.years)) if found else None
    found = [duration for duration in found if _is_experience(passage, duration)]
    required = [
        duration
        for number, duration in enumerate(found)
        if not duration.years
        or not passage.is_preferred(duration.start, duration.end, _limit(passage, found, number))
    ]
    if not required:
        return None
    chosen = required[0]
    for later in required[1:]:
        if later.years > chosen.years and _is_overall(passage, later):
            return _stated(later)
        if later.years < chosen.years and _is_alternative(passage, chosen, later):
            chosen = later
    return _stated(chosen)


def _stated(duration: Duration) -> Stated:
    return Stated(whole(duration.years), [(duration.start, duration.end)])


def _limit(passage: Passage, found: list[Duration], number: int) -> int:
    """A wish further on is about the next demand, or the field: `2 years in sales, retail preferred`."""
    end = found[number].end
    limit = found[number + 1].start if number + 1 < len(found) else len(passage.text)
    own = passage.followed("OF_EXPERIENCE", end)
    if other := passage.within("OTHER_DEMANDS", own.end() if own else end + NEAR, passage.clause_end(end)):
        limit = min(limit, other.start())
    closing = min(limit, passage.clause_end(end))
    if passage.text.count(",", end, closing) == 1:  # More are a list of fields.
        return passage.text.index(",", end) + len(", ") + 1
    return limit


@cache
def _figure(words: Vocabulary) -> re.Pattern[str]:
    """A number or a range, up to its unit: `seis (6)`, `+3`, `2 to 6`, `5 or more`."""
    digits = r"(?<![\d.,])\d\d?(?:[.,]\d\d?)?(?!\d)|(?<=\D[.,])\d\d?(?!\d)"
    number = f"{digits}|(?<![a-z]){words.choice(' '.join(words.lists.NUMBERS))}"
    repeated = r"(?: ?\( ?[a-z\d+ -]{1,12}\))?"
    return re.compile(
        rf"(?P<plus>[+>] ?)?(?P<first>{number}){repeated}(?P<open> ?\+)?"
        rf"(?: ?(?:[-/]|{words.source('RANGE_WORDS')}) ?(?P<second>{number}){repeated})?"
        rf"(?P<more> ?(?:\+|{words.source('OR_MORE')}))?[ )\n-]{{0,3}}\Z"
    )


def _duration(passage: Passage, cue: Cue) -> Duration | None:
    if cue.value not in _UNITS:
        return Duration(cue.start, cue.start, cue.end, float(cue.value), is_phrase=True)
    match = _figure(passage.words).search(passage.text, max(cue.start - NEAR, 0), cue.start)
    if (match is None or "\n" in match[0]) and (answer := _answer(passage, cue)):
        return answer
    if match is None:
        return None
    numbers = passage.words.lists.NUMBERS
    ends = [
        numbers[number] if number in numbers else float(number.replace(",", "."))
        for number in filter(None, match.group("first", "second"))
    ]
    if max(ends) > MOST_YEARS * _UNITS[cue.value]:
        return None
    half = passage.followed("AND_A_HALF", cue.end)
    years = (min(ends) + 0.5 * (half is not None and not match["second"])) / _UNITS[cue.value]
    if under := passage.preceded("UNDER", match.start()):
        return Duration(under.start(), under.start(), cue.end, 0) if years <= 1 else None
    is_open = any(match.group("plus", "open", "more"))
    lead = passage.preceded("AT_LEAST", match.start()) or match
    return Duration(lead.start(), match.start(), half.end() if half else cue.end, years, is_open)


def _answer(passage: Passage, unit: Cue) -> Duration | None:
    """A form's figure, which follows its unit: `Years of experience: 3`."""
    label = passage.followed("UNIT_LABELS", unit.end)
    figure = label and _ANSWER.match(passage.text, label.end())
    if not figure or (years := int(figure[1]) / _UNITS[unit.value]) > MOST_YEARS:
        return None
    return Duration(unit.start, unit.start, figure.end(), years, is_phrase=True)


def _is_experience(passage: Passage, duration: Duration) -> bool:
    start, end = duration.start, duration.end
    opening = passage.clause_start(start)
    if duration.is_phrase:
        return not passage.within("TURNED_AWAY", opening, passage.clause_end(end))
    if passage.followed("NOT_WORKED_AFTER", end) or _is_employers(passage, duration, opening):
        return False
    if passage.followed("OF_EXPERIENCE", end) and passage.clause_end(end) > end + len(" "):
        return True
    other = passage.led_by("NOT_WORKED_BEFORE", duration.lead)
    if duration.years >= WORKING_AGE or (other and not passage.within("EXPERIENCE_WORDS", *other.span())):
        return False
    if passage.within("EXPERIENCE_WORDS", opening, start) or passage.preceded(
        "EXPERIENCE_LABELS", duration.lead
    ):
        return True
    if passage.text[start - 2 : start] == ": " and passage.preceded("EXPERIENCE_LABELS", opening):
        return True  # `Experience:`, and below it `Forklift: 1 year`.
    return len(passage.text) <= end - start + _TRIMMINGS or _reads_as_demand(passage, duration, opening)


def _reads_as_demand(passage: Passage, duration: Duration, opening: int) -> bool:
    """For a figure that is not called experience: `5+ years in sales`."""
    text, start, end = passage.text, duration.start, duration.end
    is_floor = duration.lead < start or duration.is_open
    opens_item = text[opening:start].rstrip()[-1:] in ("", ":")
    is_worked = bool(passage.followed("WORKED_AFTER", end))
    if passage.within("EXPERIENCE_WORDS", end, passage.clause_end(end, _REACH_AFTER)):
        return is_floor or opens_item or is_worked
    if not is_worked:
        return duration.is_open and passage.section(start) == "required"
    if is_floor:
        return True
    # A few months are more often the length of a contract.
    is_range = text[start].isdigit() and "-" in text[start:end]
    return opens_item and duration.years >= 1 and (is_range or passage.section(start) == "required")


def _is_employers(passage: Passage, duration: Duration, opening: int) -> bool:
    if subject := passage.last("SUBJECTS", opening, duration.start):
        if subject.lastgroup == "employer" or (subject.lastgroup == "firm" and duration.years > YOUNG_FIRM):
            return True
        if duration.years <= BOASTED_YEARS or not passage.preceded("OVER", duration.start):
            return False
    if duration.years < BOASTED_YEARS or passage.section(duration.start) == "required":
        return False
    return bool(
        passage.preceded("OVER", duration.start)
        or passage.within("EMPLOYER_AFTER", duration.end, passage.clause_end(duration.end))
    )


def _is_overall(passage: Passage, duration: Duration) -> bool:
    start, end = passage.clause_start(duration.start, NEAR), passage.clause_end(duration.end, NEAR)
    return bool(passage.within("OVERALL", start, end))


def _is_alternative(passage: Passage, first: Duration, second: Duration) -> bool:
    """`a degree and 4 years, or a master's and 2`, but not `5 years, 2 of them in sales or marketing`."""
    if second.start - first.end > CLAUSE_REACH:
        return False
    if passage.preceded("OR", second.lead):
        return True
    levels = passage.cues("EDUCATION")
    later = bisect_left(levels, first.end, key=lambda cue: cue.start)
    is_between = 0 < later < len(levels) and levels[later].start < second.start
    return is_between and levels[later].value != levels[later - 1].value
