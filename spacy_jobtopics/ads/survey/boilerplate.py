"""Where an ad has boilerplate: passages that other jobs share and that ask nothing of the candidate."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from ...lang import CODES, EVERY, rules
from ..signatures import BATCH, word_codes
from ..words import BULLET, CAPITAL, COLON, LINE, PARAGRAPH, SENTENCE, Words, split_words
from .phrases import LEVEL, PHRASE, SEVERAL, UNRELATED, PhraseTable, phrase_keys, word_values

Ranges = list[tuple[int, int]]
_PROCEDURE, _EMPLOYER, _DEMAND, _TASK, _ASKING_HEADING, _OTHER_HEADING, _HIRING = 1, 2, 4, 8, 16, 32, 64
_HEADING_WORDS = 6
_SLOT = 6  # Words that a template may leave to be filled in, within a sentence.
_CLIFF = 3  # A change of level, about eight times the ads, that parts a footer from the words before it.
_SHORT, _LONG = 10, 25  # Words in a passage.
_WORDS_A_CUE = 20  # With more cues of procedure than one in this many words, a passage is a footer.
_WHOLE = (0.7, 0.9)  # How much of a sentence must be shared: among several jobs, and between two.


class Boilerplate(PhraseTable):
    """The shared phrases of a collection, as hashes."""

    def merged(self, other: "Boilerplate") -> "Boilerplate":
        keys, values = np.concatenate([self.keys, other.keys]), np.concatenate([self.values, other.values])
        return self.of(keys, values)

    def ranges(self, texts: Sequence[str]) -> list[Ranges]:
        """For each cleaned text, its boilerplate as character ranges in order."""
        found: list[Ranges] = [[] for _ in texts]
        for first in range(0, len(texts), BATCH):
            words = split_words(texts[first : first + BATCH])
            values = word_values(self, word_codes(words.hashes), np.diff(words.offsets))
            if not values.any():
                continue
            starts, ends = _runs(_judge(words, values), _openings(words))
            owners = np.searchsorted(words.offsets, starts, "right") - 1
            # Numbers and marks go with the passage before them.
            reach = np.where(ends < words.offsets[owners + 1], words.starts[ends % len(values)], -1)
            for ad, start, end, stop in zip(
                *(
                    array.tolist()
                    for array in (owners + first, words.starts[starts], words.ends[ends - 1], reach)
                ),
                strict=True,
            ):
                found[ad].append((start, len(texts[ad]) if stop < 0 else _last_mark(texts[ad], end, stop)))
        return found

    def templates(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, a hash of its longest passage that several jobs share, or 0.

        A job board's footer does not count, since it is on the ads of many employers.
        """
        found, words = np.zeros(len(texts), np.uint32), split_words(texts)
        codes, lengths = word_codes(words.hashes), np.diff(words.offsets)
        values = word_values(self, codes, lengths)
        if not values.any():
            return found
        starts, ends = _runs(values & SEVERAL > 0, _openings(words) | _cliffs(values))
        long = np.flatnonzero(ends - starts >= _LONG)
        long = long[np.argsort((ends - starts)[long], kind="stable")]
        keys, kinds = phrase_keys(codes, lengths)[0], _kinds(words.hashes, _sentence_openings(words.marks))
        owners = np.searchsorted(words.offsets, starts[long], "right") - 1
        for ad, start, end in zip(owners.tolist(), starts[long].tolist(), ends[long].tolist(), strict=True):
            own = np.count_nonzero(kinds[start:end] & (_EMPLOYER | _DEMAND))
            if np.count_nonzero(kinds[start:end] & _PROCEDURE) <= min(own, (end - start) / _WORDS_A_CUE):
                found[ad] = keys[start : end - PHRASE + 1].min()
        return found


def _cliffs(values: np.ndarray) -> np.ndarray:
    return np.abs(np.diff((values & LEVEL).astype(np.int8), prepend=np.int8(0))) >= _CLIFF


def _last_mark(text: str, end: int, stop: int) -> int:
    """Past the marks and numbers that finish the line, but short of what opens the next word, as in `3D`."""
    gap = text[end:stop].partition("\n")
    return end + len((gap[0] if gap[1] else gap[0].rpartition(" ")[0]).rstrip(" -•*"))


def _openings(words: Words) -> np.ndarray:
    opens = np.zeros(len(words.hashes) + 1, bool)
    opens[words.offsets] = True
    return opens[:-1]


def _changes(array: np.ndarray) -> np.ndarray:
    return np.concatenate([[True], array[1:] != array[:-1]])


def _runs(mask: np.ndarray, cuts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Starts and ends of the runs of True, also parted at `cuts`."""
    bounds = np.append(np.flatnonzero(_changes(mask) | cuts), len(mask))
    kept = mask[bounds[:-1]]
    return bounds[:-1][kept], bounds[1:][kept]


class _Parts:
    """A sequence cut into parts, each starting where `opens` is True."""

    def __init__(self, opens: np.ndarray) -> None:
        self.starts = np.flatnonzero(opens)
        self.sizes = np.diff(self.starts, append=len(opens))

    def count(self, flags: np.ndarray) -> np.ndarray:
        return np.add.reduceat(flags != 0, self.starts, dtype=np.int32)

    def total(self, values: np.ndarray) -> np.ndarray:
        """For each element, the sum over its part."""
        return self.spread(np.add.reduceat(values, self.starts, dtype=np.int32))

    def spread(self, values: np.ndarray) -> np.ndarray:
        return np.repeat(values, self.sizes)


def _sentence_openings(marks: np.ndarray) -> np.ndarray:
    """After a stop, a colon or a line break, and at a heading in mid-line: `PEÓN Datos de contacto:`."""
    opens = marks & (SENTENCE | COLON) > 0
    heading = np.flatnonzero(marks & COLON)
    for _ in range(3):
        heading = heading[heading > 0] - 1
        heading = heading[~opens[heading]]
        opens[heading[marks[heading] & CAPITAL > 0]] = True
        heading = heading[~opens[heading]]
    return opens


def _judge(words: Words, values: np.ndarray) -> np.ndarray:
    """Whether each word is boilerplate, given the values of the shared phrases that it is in."""
    sentence_opens = _sentence_openings(words.marks)
    kinds = _kinds(words.hashes, sentence_opens)
    # A piece lies in one sentence, and about as many ads share all of it. From here on, arrays are by piece.
    pieces = _Parts(sentence_opens | _changes(values > 0) | _cliffs(values))
    first, sizes = pieces.starts, pieces.sizes
    opens, shared, sentences = _openings(words)[first], values[first] > 0, _Parts(sentence_opens[first])
    several, unrelated = (pieces.count(values & flag) * 2 > sizes for flag in (SEVERAL, UNRELATED))
    procedure = pieces.count(kinds & _PROCEDURE)
    employer = sentences.total(pieces.count(kinds & _EMPLOYER) * shared)
    lean = 2 * procedure + employer - _asking(words, kinds, sentence_opens)[first]

    passages = _Parts(opens | _changes(shared | _between(shared, opens) & (sizes <= _SLOT)))
    length = passages.total(sizes * shared)
    found = shared & (procedure > 0) & (lean > 0) & (length >= np.where(several, PHRASE, _LONG))
    # Without such words it takes whole sentences, in a passage that is long even without the footer after it.
    length -= passages.total(sizes * (found & several))
    whole = shared & (sentences.total(sizes * shared) >= sentences.total(sizes) * np.where(several, *_WHOLE))
    found |= whole & (lean > 0) & (length >= np.where(several & unrelated, _SHORT, _LONG))
    found |= whole & (lean == 0) & unrelated & (length >= _LONG)

    # A slot to fill in, or a stray shared sentence, inside boilerplate is part of it.
    gaps = _Parts(opens | _changes(found))
    inside = gaps.spread(_between(found[gaps.starts], opens[gaps.starts]))
    inside &= (
        gaps.total(np.where(shared, (lean < 0) & (employer == 0) | (lean < -1), sentence_opens[first])) == 0
    )
    inside &= (gaps.total(sizes * ~shared) <= _SLOT) & (gaps.total(sizes) <= _LONG)
    found |= inside

    # The job's name stays: where it fills a slot, and where the ad would be left with next to nothing.
    hiring = sentences.total(pieces.count(kinds & _HIRING)) > 0
    ads = _Parts(opens)
    names_job = hiring | sentences.spread(opens[sentences.starts]) & (employer == 0)
    bare = ads.total(sizes * ~found) < _SHORT
    return pieces.spread(found & ~(hiring & ~shared | bare & names_job & (sentences.total(procedure) == 0)))


def _between(flags: np.ndarray, opens: np.ndarray) -> np.ndarray:
    """Whether both neighbours, within the same ad, are flagged."""
    return np.append(False, flags[:-1]) & ~opens & np.append(flags[1:] & ~opens[1:], False)


def _asking(words: Words, kinds: np.ndarray, sentence_opens: np.ndarray) -> np.ndarray:
    """For each word, how strongly its sentence reads as a task or a requirement."""
    sentences = _Parts(sentence_opens)
    marks, opens = words.marks[sentences.starts], _openings(words)[sentences.starts]
    listed = marks & BULLET > 0
    closed = np.append(marks[1:], 0) & (COLON | LINE) > 0
    short = closed & ~listed & (sentences.sizes <= _HEADING_WORDS)
    heads_asking = short & (sentences.count(kinds & _ASKING_HEADING) > 0)
    heads_other = short & (sentences.count(kinds & _OTHER_HEADING) > 0)
    # A section runs to the next heading, or to a new paragraph that is neither its first nor a list item.
    after_heading = np.append(False, (heads_asking | heads_other)[:-1])
    ends = opens | heads_other | (marks & PARAGRAPH > 0) & ~listed & ~after_heading
    sections = _Parts(ends | heads_asking)
    in_section = sections.spread((heads_asking & ~heads_other)[sections.starts])
    opener = kinds[sentences.starts] & _TASK > 0
    score = sentences.count(kinds & _DEMAND) + 2 * opener + 2 * in_section
    perk = sections.spread(heads_other[sections.starts]) & (score == 0)
    return sentences.spread(score + np.where(perk, -1, 1) * listed)


def _pair(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first * np.uint32(0x9E3779B1) + second


def _kinds(hashes: np.ndarray, sentence_opens: np.ndarray) -> np.ndarray:
    """The cue flags of each word, alone or with the word before it."""
    table = _cue_table()
    return table.find(hashes) | table.find(_pair(np.roll(hashes, 1), hashes)) * ~sentence_opens


def _task_openers(lang: str) -> Iterator[str]:
    words = rules(lang, "ads")
    for verb in f"{words.TASKS} {rules(lang, 'layout').OPENERS}".split():
        yield verb
        for ending in words.TASK_FORMS.split():
            yield verb + ending
            yield verb.removesuffix("e") + ending


@cache
def _cue_table() -> PhraseTable:
    cues = rules(EVERY, "ads")
    lists = [
        (_PROCEDURE, cues.PROCEDURE),
        (_EMPLOYER, cues.EMPLOYER),
        (_DEMAND, cues.DEMAND),
        (_DEMAND | _HIRING, cues.HIRING),
        (_OTHER_HEADING, cues.OFFER_HEADINGS),
        *((_TASK, " ".join(_task_openers(code))) for code in CODES),
    ]
    for sections in (rules(code, "layout").HEADINGS for code in CODES):
        lists += [(_ASKING_HEADING, sections[name]) for name in ("tasks", "requirements")]
        lists += [(_OTHER_HEADING, sections[name]) for name in ("offer", "contact")]
    flags: dict[str, int] = {}
    for flag, entries in lists:
        for entry in entries.split():
            flags[entry] = flags.get(entry, 0) | flag
    words = split_words(list(flags))
    first, last = words.hashes[words.offsets[:-1]], words.hashes[words.offsets[1:] - 1]
    keys = np.where(np.diff(words.offsets) == 1, first, _pair(first, last))
    return PhraseTable.of(keys, np.array(list(flags.values()), np.uint8))
