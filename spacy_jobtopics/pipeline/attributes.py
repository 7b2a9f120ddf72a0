"""The token attributes that feature templates can name."""

from collections.abc import Mapping
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from ..compiled import NO_ALLOCATION, kernel
from ..text import layout, lexicon
from .batch import Batch
from .word_classes import WordClasses

Columns = NDArray[np.int32]


class Row(IntEnum):
    """An attribute's name, and its row in the columns of a batch. A word that is missing gives 0."""

    # The word itself: `lexicon.FIELDS`, in their order.
    flags = 0
    signal = auto()
    lower = auto()  # Without case or accents, and with zeros for digits.
    stem = auto()
    prefix = auto()
    suffix = auto()
    suffix1 = auto()
    suffix2 = auto()
    suffix4 = auto()
    shape = auto()  # The orthographic class; without case where the text is all in one case.
    kind = auto()  # Always without case.
    # Its classes, from coarse to fine.
    brown1 = auto()
    brown2 = auto()
    brown3 = auto()
    vector1 = auto()
    vector2 = auto()
    vector3 = auto()
    # The types of the catalogue's concepts that it names alone, that it begins, and that it continues.
    name = auto()  # type: ignore[assignment]  # Templates in saved models call it this.
    name_start = auto()
    name_rest = auto()
    known = auto()
    trigger = auto()  # Which labels' spans it tends to announce.
    word = auto()  # `lower`, or `shape` if it was rare in training.
    # What came before it in its item.
    gap = auto()  # The kind of break, and whether the word is a bullet or in a heading.
    last_trigger = auto()
    last_content = auto()  # The stem of the last word that is not a function word.
    last_link = auto()  # The last preposition or article.
    after_verb = auto()
    bracketed = auto()
    # Its item: a sentence, line or list entry.
    place = auto()  # After any bullet.
    remaining = auto()
    length = auto()
    bulleted = auto()
    listed = auto()  # Commas, up to three.
    border = auto()  # 1 in the ad's first item and 2 in its last two.
    first = auto()  # The stem of the first word.
    first_ending = auto()
    previous_first = auto()
    previous_ending = auto()
    next_ending = auto()
    # Its chunk: the part of the item between commas, conjunctions and brackets.
    chunk_length = auto()
    chunk_first = auto()
    chunk_last = auto()
    chunk_before = auto()
    chunk_after = auto()
    # Its section.
    section = auto()
    heading = auto()
    caption = auto()  # The last heading of any kind, such as "Idiomas:" inside the requirements.
    since_caption = auto()


ATTRIBUTES = tuple(Row.__members__)
_TABLE_ROWS = {
    name: slice(first.value, last.value + 1)
    for name, first, last in (
        ("brown", Row.brown1, Row.brown3),
        ("vector", Row.vector1, Row.vector3),
        ("name", Row.name, Row.name_rest),
        ("known", Row.known, Row.known),
        ("trigger", Row.trigger, Row.trigger),
    )
}
_LOWER = Row.lower.value
_FORMS = slice(Row.lower, Row.shape)
TRANSLATION = "translation"  # The table of the forms that a word is read as, if not its own.
_SEPARATORS = (
    lexicon.COMMA | lexicon.SEMICOLON | lexicon.COLON | lexicon.CONJUNCTION | lexicon.SLASH | lexicon.STOP
) | (lexicon.OPEN | lexicon.CLOSE | lexicon.DASH | lexicon.BULLET)
_LONGEST = 23
_SIZES = np.searchsorted([1, 2, 3, 4, 6, 9, 14, _LONGEST - 1], np.arange(_LONGEST + 1))


def translation_table(pairs: Mapping[str, str], lang: str, target: str) -> WordClasses:
    """For a model that reads words of `lang` as their counterparts in the `target` language."""
    words = np.array([lexicon.describer(lang)(word)[Row.lower] for word in pairs])
    forms = np.array([lexicon.describer(target)(word)[_FORMS] for word in pairs.values()], np.int32)
    return WordClasses(words, forms.view(np.uint16))  # Each hash takes two classes.


def read_attributes(
    batch: Batch, tables: Mapping[str, WordClasses], hidden: NDArray[np.intp] | None = None
) -> Columns:
    """Every attribute of every word, as (attributes, words). `hidden` words are read as if never seen."""
    columns = np.zeros((len(ATTRIBUTES), len(batch.positions)), np.int32)
    columns[: len(batch.fields)] = batch.fields
    words = columns[_LOWER]
    if TRANSLATION in tables:
        forms = tables[TRANSLATION].look_up(words).view(np.int32).T
        np.copyto(columns[_FORMS], forms, where=forms[0] != 0)
    if hidden is not None:
        # New values each time, so that nothing is learnt about being hidden.
        columns[_FORMS, hidden] = np.random.randint(1, lexicon.HASH_BITS, len(hidden))
    for name, rows in _TABLE_ROWS.items():
        if name in tables:
            tables[name].write(words, columns[rows])
    _derive.run_on(len(words) // 10, columns, batch.layout, batch.bounds, batch.offsets)
    return columns


@kernel()
def _size(count: int) -> int:
    """Lengths and distances in coarser and coarser steps."""
    return int(_SIZES[min(max(count, 0), _LONGEST)])


@kernel()
def _derive(
    columns: Columns, found: layout.Layout, bounds: NDArray[np.int64], offsets: NDArray[np.int64]
) -> None:
    flags, stems, endings = columns[Row.flags.value], columns[Row.stem.value], columns[Row.suffix2.value]
    items = np.cumsum(found.breaks >= layout.SENTENCE) - 1
    bodies = bounds[:-1].copy()  # Each item's first word after any bullet.
    for word in range(len(flags)):
        if found.roles[word] == layout.MARKER and word + 1 < bounds[items[word] + 1]:
            bodies[items[word]] += 1
    for ad in range(len(offsets) - 1):
        cases = 0
        for word in range(offsets[ad], offsets[ad + 1]):
            cases |= flags[word]
        one_case = not (cases & lexicon.LOWER and cases & (lexicon.TITLE | lexicon.UPPER))
        first, stop = np.searchsorted(bounds, offsets[ad]), np.searchsorted(bounds, offsets[ad + 1])
        for item in range(first, stop):
            start, end, body = bounds[item], bounds[item + 1], bodies[item]
            _describe_words(columns, start, end, body, one_case)
            _describe_chunks(columns, found.breaks, start, end, body)
            bulleted = found.roles[start] == layout.MARKER or flags[start] & lexicon.BULLETED != 0
            for word in range(start, end):
                columns[Row.gap.value, word] = found.breaks[word] + 8 * found.roles[word]
                columns[Row.length.value, word] = _size(end - body)
                columns[Row.bulleted.value, word] = bulleted
                columns[Row.border.value, word] = 1 if item == first else 2 * (stop - item <= 2)
                columns[Row.first.value, word] = stems[body]
                columns[Row.first_ending.value, word] = endings[body]
                if item > first:
                    columns[Row.previous_first.value, word] = stems[bodies[item - 1]]
                    columns[Row.previous_ending.value, word] = endings[bodies[item - 1]]
                if item + 1 < stop:
                    columns[Row.next_ending.value, word] = endings[bodies[item + 1]]
                columns[Row.section.value, word] = found.sections[word]
                if found.headings[word] >= 0:
                    columns[Row.heading.value, word] = stems[found.headings[word]]
                if found.captions[word] >= 0:
                    columns[Row.caption.value, word] = stems[found.captions[word]]
                    columns[Row.since_caption.value, word] = _size(item - items[found.captions[word]] + 1)


@kernel(**NO_ALLOCATION)
def _describe_words(columns: Columns, start: int, end: int, body: int, one_case: bool) -> None:
    upper = lower = commas = 0
    last = -2
    for word in range(start, end):
        flags = columns[Row.flags.value, word]
        upper += flags & lexicon.UPPER != 0
        lower += flags & lexicon.LOWER != 0
        commas += flags & lexicon.COMMA != 0
        last = word if flags & lexicon.WORD else last
    trigger = content = link = 0
    after_verb = bracketed = False
    for word in range(start, end):
        if one_case or upper > 2 + 4 * lower:
            columns[Row.shape.value, word] = columns[Row.kind.value, word] ^ 1
        known = columns[Row.known.value, word]
        columns[Row.word.value, word] = columns[Row.lower.value if known else Row.shape.value, word]
        columns[Row.last_trigger.value, word] = trigger
        columns[Row.last_content.value, word] = content
        columns[Row.last_link.value, word] = link
        columns[Row.after_verb.value, word] = after_verb
        columns[Row.bracketed.value, word] = bracketed
        columns[Row.place.value, word] = _size(word - body + 1)
        columns[Row.remaining.value, word] = _size(last - word + 2)
        columns[Row.listed.value, word] = min(commas, 3)
        flags = columns[Row.flags.value, word]
        if flags & (lexicon.WORD | lexicon.FUNCTION) == lexicon.WORD:
            content = columns[Row.stem.value, word]
            trigger = content if columns[Row.trigger.value, word] else trigger
        link = columns[Row.lower.value, word] if flags & lexicon.LINK else link
        after_verb = after_verb or flags & lexicon.OPENER != 0
        bracketed = (bracketed or flags & lexicon.OPEN != 0) and not flags & lexicon.CLOSE


@kernel(**NO_ALLOCATION)
def _describe_chunks(columns: Columns, breaks: NDArray[np.int32], start: int, end: int, body: int) -> None:
    first, flags = start, columns[Row.flags.value]
    for stop in range(start + 1, end + 1):
        if stop < end and not (breaks[stop] or (flags[stop - 1] | flags[stop]) & _SEPARATORS):
            continue
        for word in range(first, stop):
            columns[Row.chunk_length.value, word] = _size(stop - first)
            columns[Row.chunk_first.value, word] = columns[Row.stem.value, first]
            columns[Row.chunk_last.value, word] = columns[Row.stem.value, stop - 1]
            columns[Row.chunk_before.value, word] = columns[Row.lower.value, first - 1] if first > body else 0
            columns[Row.chunk_after.value, word] = columns[Row.lower.value, stop] if stop < end else 0
        first = stop
