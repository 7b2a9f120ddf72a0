"""An ad or a field as the readers of facts see it: its cues, and the words around them."""

import re
import string
from bisect import bisect_right
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from .folding import Folded
from .vocabulary import Rule, Vocabulary

CLAUSE_REACH = 160  # Characters. No list is tried further from a cue, which keeps the time linear.
NEAR = 45
TITLE_CHARACTERS = 160
SECTION_REACH = 900  # A section's end is often unmarked.
_SPACE = ord(" ")
_LETTERS = bytes(byte if chr(byte) in string.ascii_lowercase else _SPACE for byte in range(256))
# A question mark before a letter is a lost apostrophe. A hyphen is a bullet only after a space or a colon.
_BREAK = re.compile(
    r"[\n;•|!*.?-](?:(?<![.?-])|(?<=\.)(?![\d,)])|(?<=\?)(?![a-z])|(?<=[ :]-)(?= ?[a-z]| \d{1,2} [a-z]))"
)
_ITEM_END = re.compile(r" ?[\n,(]| - ")
_BREAK_CONTEXT = 5  # Characters after a mark that the pattern looks at.


class Cue(NamedTuple):
    start: int
    end: int
    value: str
    conditions: frozenset[str]


class Passage(Folded):
    """`is_field` says that the whole text is about the fact being read, so no cue needs its context."""

    def __init__(self, original: str, words: Vocabulary, *, is_field: bool = False) -> None:
        super().__init__(original)
        self.words, self.is_field = words, is_field
        encoded = self.text.encode("ascii", "replace")
        self._letters = b" %b " % encoded.translate(_LETTERS)
        self._triggered = words.triggers.find(self._letters, encoded)
        self._cues: dict[str, list[Cue]] = {}
        first_line = self.text.find("\n") % (len(self.text) + 1)
        self.title_end = first_line if first_line <= TITLE_CHARACTERS else 0

    def cues(self, group: str) -> list[Cue]:
        """In text order. The longest wins where they overlap, so one without a value hides a false friend."""
        if group not in self._triggered:
            return []
        if group not in self._cues:
            found = [cue for start, tried in self._triggered[group] if (cue := self._longest(tried, start))]
            kept, end = [], 0
            for cue in sorted(found, key=lambda cue: (cue.start, -cue.end)):
                if cue.start >= end:
                    end = cue.end
                    if cue.value:
                        kept.append(cue)
            self._cues[group] = kept
        return self._cues[group]

    def _longest(self, tried: list[Rule], start: int) -> Cue | None:
        best = None
        for rule in tried:
            if not (match := rule.pattern.match(self.text, start)):
                continue
            opening = rule.lead.search(self.text, max(start - NEAR, 0), start) if rule.lead else match
            if opening and self._allows(rule, start, match.end()):
                cue = Cue(opening.start(), match.end(), rule.value, rule.conditions)
                if best is None or cue.end - cue.start > best.end - best.start:
                    best = cue
        return best

    def _allows(self, rule: Rule, start: int, end: int) -> bool:
        if not rule.conditions:
            return True
        if "capitals" in rule.conditions and not self.cased[start : start + 2].replace(".", "").isupper():
            return False
        if "title" in rule.conditions and end > self.title_end:
            return False
        if rule.currencies and self.local_currency(has_sign=False) not in rule.currencies:
            return False
        return self.is_field or "field" not in rule.conditions

    @cached_property
    def _votes(self) -> Counter[str]:
        places = {(cue.value, self.text[cue.start : cue.end]) for cue in self.cues("PLACES")}
        votes = Counter(currency for currencies, _ in places for currency in currencies.split("_"))
        if state := self.words.state_codes.search(self.cased):
            votes[str(state.lastgroup)] += 1
        return votes

    def local_currency(self, has_sign: bool) -> str | None:
        """That of the one country which the ad's places and institutions point to. `has_sign` is for `$`."""
        users = self.words.lists.SIGN_USERS.split()
        ranked = [(code, votes) for code, votes in self._votes.most_common() if code in users or not has_sign]
        if not ranked or (len(ranked) > 1 and ranked[0][1] < 2 * ranked[1][1]):
            return None
        return ranked[0][0]

    def _is_break(self, mark: re.Match[str]) -> bool:
        """Whether a mark ends a sentence or opens a list item, as the stop of an abbreviation does not."""
        if mark[0] != ".":
            return True
        end = mark.start()
        if self.text[end - 1 : end] == " " and self.text[end + 1 : end + 2].isalpha():
            return False  # `.NET`
        word = self._letters[max(end - 7, 0) : end + 1].rpartition(b" ")[2]
        is_initial = len(word) == 1 and not self.text[end - 2 : end - 1].isdigit()
        return not is_initial and word not in self.words.abbreviations

    def clause_start(self, place: int, reach: int = CLAUSE_REACH) -> int:
        start = max(place - reach, 0)
        for mark in reversed(list(_BREAK.finditer(self.text, start, place + _BREAK_CONTEXT))):
            if mark.start() < place and self._is_break(mark):
                return mark.end()
        return start

    def clause_end(self, place: int, reach: int = CLAUSE_REACH) -> int:
        end = min(place + reach, len(self.text))
        for mark in _BREAK.finditer(self.text, place, end + _BREAK_CONTEXT):
            if self._is_break(mark):
                return min(mark.start(), end)
        return end

    def within(self, name: str, start: int, end: int) -> re.Match[str] | None:
        return self.words.anywhere[name].search(self.text, max(start, 0), end)

    def last(self, name: str, start: int, end: int) -> re.Match[str] | None:
        matches = list(self.words.anywhere[name].finditer(self.text, max(start, 0), end))
        return matches[-1] if matches else None

    def preceded(self, name: str, place: int, reach: int = NEAR) -> re.Match[str] | None:
        """A phrase of the list that ends at `place`, punctuation aside."""
        return self.words.closing[name].search(self.text, max(place - reach, 0), place)

    def led_by(self, name: str, place: int, reach: int = NEAR) -> re.Match[str] | None:
        """The same, within the sentence."""
        return self.words.closing[name].search(self.text, self.clause_start(place, reach), place)

    def followed(self, name: str, place: int) -> re.Match[str] | None:
        return self.words.opening[name].match(self.text, place)

    def qualified_by(self, name: str, place: int) -> bool:
        """The same, within the item: `$500 bonus`, but not `$500, bonus` or a bonus on the next line."""
        return not _ITEM_END.match(self.text, place) and bool(self.followed(name, place))

    def _is_heading(self, cue: Cue) -> bool:
        following = self.text[cue.end : cue.end + 4].lstrip(" )?")
        if following[:1] == ":":
            return True
        if "opening" not in cue.conditions and following[:1] not in "\n•*-":
            return False
        opening = self.clause_start(cue.start, NEAR)
        return not self.text[opening : cue.start].strip(" ¿#") and self.text[opening - 1 : opening] != "-"

    def section(self, place: int) -> str:
        """The kind of the last heading, or an empty string."""
        cues = self.cues("SECTIONS")
        for number in reversed(range(bisect_right(cues, place, key=lambda cue: cue.end))):
            if place - cues[number].end > SECTION_REACH:
                break
            if self._is_heading(cues[number]) and not self._labels_one_line(cues[number], place):
                return cues[number].value
        return ""

    def _labels_one_line(self, cue: Cue, place: int) -> bool:
        """`Desirable: French` says nothing of the lines below it."""
        if cue.value != "preferred" or " " in self.text[cue.start : cue.end]:
            return False
        line_end = self.text.find("\n", cue.end, place)
        return line_end >= 0 and bool(self.text[cue.end : line_end].strip(" :-"))

    def is_preferred(self, start: int, end: int, limit: int) -> bool:
        """Whether a range is only wished for. What comes after `limit` speaks of something else."""
        opening, closing = self.clause_start(start), self.clause_end(end)
        if self.text[closing : closing + 1] == "-":  # `Degree - preferred`
            dashed = self.followed("WISHES_AFTER", closing)
            closing = (
                dashed.end() if dashed and self.clause_end(dashed.end()) <= dashed.end() + 1 else closing
            )
        after = self.within("WISHES_AFTER", end, closing)
        if after and after.start() >= limit:
            after = None
        if after and after.lastgroup == "required":
            return False
        if after and after.lastgroup == "preferred":
            between = self.text[end : after.start()]
            # In `degree in law (tax preferred)` the wish is about the brackets' own words.
            if between.count("(") <= between.count(")") or between.rstrip().endswith("("):
                return True
        if before := self.last("WISHES_BEFORE", opening, start):
            return before.lastgroup == "preferred"
        return self.section(start) == "preferred"
