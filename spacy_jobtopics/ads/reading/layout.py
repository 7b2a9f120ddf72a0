"""The columns of one source by their roles, chosen from its first rows and again when a new one fills."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from ...errors import InputError
from ...text.noise import mask_contacts
from ..language import by_function_words
from ..names import LEANING, language_of_names, read_name
from ..records import ASIDES, BadRow, Row
from . import label_columns
from .cells import Sections, filled_text
from .columns import Columns, Wanted, find_column, listing
from .fact_columns import choose_facts
from .samples import Sample
from .sources import Source
from .text_columns import PROSE, TextColumn, choose_text, role_of

_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 2_000_000
_PATIENCE = 1000  # Records without a text column, before a source is taken to have none.
_MOST_CHANGES = 200
_MOST_NAMES = 2000
_TYPE_FIELDS = ("@type", "@context", "__typename", "__CLASS__")
_LONG = 100  # Characters.


class Layout:
    """Each role has a list of columns: a record uses the first that it has."""

    def __init__(self, samples: Mapping[str, Sample], wanted: Wanted, source: Source) -> None:
        names = list(samples)
        self.text = _named_text(samples, wanted.text)
        found = [sample for name, sample in samples.items() if not name.endswith(_TYPE_FIELDS)]
        if not wanted.text or (source.is_document and not self.text):
            self.text = choose_text(found, source.name)
        self.groups = [find_column(names, name) for name in wanted.groups]
        in_text = {column.column for column in self.text}
        filled = [sample for sample in found if sample.values]
        rest = [sample for sample in filled if sample.column not in in_text]
        main = samples[self.text[0].column] if self.text else Sample("", {})

        def chosen(given: str | None, candidates: Iterable[Sample]) -> list[str]:
            if given:
                return list(filter(None, [find_column(names, given)]))
            return [sample.column for sample in candidates]

        self.title = chosen(wanted.title, label_columns.titles(rest, main))
        self.date = chosen(wanted.date, label_columns.posting_dates(rest))
        self.scraped = chosen(None, label_columns.scrape_date(rest, next(iter(self.date), None)))
        self.all_dates = [sample.column for sample in rest if sample.name.own & label_columns.ANY_DATE]
        self.id = chosen(wanted.id, label_columns.ids(rest))
        self.link = chosen(None, label_columns.links(rest))
        self.employer = chosen(wanted.employer, label_columns.employers(rest))
        self.place = chosen(None, label_columns.places(rest))
        self.facts = choose_facts(filled)
        self.is_cut = main.is_cut
        self.lang = ""
        if any(column.role != "text" for column in self.text) or main.lists or main.has_sections:
            self.lang = _language(samples, self.title[:1], self.text)
        used = {*self.title[:1], *(fact.column for fact in self.facts), *self.groups, *self.place}
        self.unused = [s.column for s in rest if s.length >= PROSE and s.is_wording and s.column not in used]

    def columns(self, source: str) -> Columns:
        """For the summary, so with any contact details masked."""

        def shown(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(map(mask_contacts, names))

        title, date, identifier, employer = (
            mask_contacts(names[0]) if names else None
            for names in (self.title, self.date, self.id, self.employer)
        )
        read = [column for column in self.text if not column.copy_of]
        return Columns(
            mask_contacts(source),
            shown(column.column for column in read if column.role not in ASIDES),
            title,
            date,
            identifier,
            employer,
            shown(column.column for column in read if column.role in ASIDES),
            shown(fact.column for fact in self.facts),
            shown([*self.unused, *(column.column for column in self.text if column.copy_of)]),
        )


def _language(samples: Mapping[str, Sample], title: list[str], text: list[TextColumn]) -> str:
    """By the titles and the prose, or else by the columns' names. Keywords are much the same in any."""
    prose = [column.column for column in text if column.role != "skills" and not samples[column.column].lists]
    shown = " ".join(value[:_LONG] for column in (*title, *prose) for value in samples[column].texts)
    return by_function_words(shown, language_of_names([*title, *(column.column for column in text)]))


def _named_text(samples: Mapping[str, Sample], names: Sequence[str]) -> list[TextColumn]:
    """The user's own choice, all of which is read as the job's text."""
    found = dict.fromkeys(filter(None, (find_column(list(samples), name) for name in names)))
    roles = (role_of(read_name(column)) for column in found)
    return [
        TextColumn(column, "text" if role in ASIDES else role)
        for column, role in zip(found, roles, strict=True)
    ]


class _Seen:
    """The values met so far, which the layout is chosen from."""

    def __init__(self, wanted: Wanted) -> None:
        self.values: dict[str, dict[int, Any]] = {}
        self.blank: set[str] = set()
        self.known: set[str] = set()
        self._samples: dict[str, Sample] = {}
        self._wanted = wanted
        self._rows = self.characters = 0

    def add(self, row: Mapping[str, Any]) -> None:
        for name, value in row.items():
            if name not in self.values:
                if len(self.values) >= _MOST_NAMES:
                    continue
                self.values[name] = {}
                self.known.add(name)
                self.blank.add(name)
            if text := filled_text(value):
                self.values[name][self._rows] = value
                self.characters += len(text)
                if name in self.blank:
                    self.blank.remove(name)
                    self._samples.pop(name, None)
        self._rows += 1

    def is_news(self, row: Mapping[str, Any]) -> bool:
        """Whether the row fills a column that has been blank or absent, and that could matter."""
        new = () if row.keys() <= self.known else row.keys() - self.known
        return any(
            self._matters(name, row[name]) for name in chain(new, self.blank) if row.get(name) is not None
        )

    def _matters(self, name: str, value: Any) -> bool:
        if (isinstance(value, str) and not value) or not (text := filled_text(value)):
            return False
        if len(text) >= _LONG or isinstance(value, list | Sections) or read_name(name).own - LEANING:
            return True
        return read_name(name).is_main or any(
            find_column([name], given) for _, given in self._wanted.options()
        )

    def samples(self) -> dict[str, Sample]:
        # An object that holds most of the fields is a wrapper, whatever its name: `_source`.
        outer = Counter(name.partition(".")[0] for name in self.values if "." in name)
        wrappers = [name for name, count in outer.items() if 2 * count > len(self.values)]
        wrapper = "".join(f"{name}." for name in wrappers if "other" in read_name(name).tags)
        for name in self.values.keys() - self._samples.keys():
            self._samples[name] = Sample(name, self.values[name], wrapper)
        return {name: self._samples[name] for name in self.values}


def laid_out(
    rows: Iterator[Row], wanted: Wanted, source: Source, names: dict[str, None]
) -> Iterator[tuple[Row, Layout]]:
    """Each row with its layout. `names` gains the columns met. Raises InputError if none holds ads."""
    seen = _Seen(wanted)
    held: list[Row] = []
    failure, layout = None, None
    try:
        for row in rows:
            held.append(row)
            if not isinstance(row, BadRow):
                seen.add(row)
            if len(held) % _SAMPLE_ROWS == 0 or seen.characters > _SAMPLE_CHARACTERS:
                layout, seen.characters = Layout(seen.samples(), wanted, source), 0
                if layout.text or (len(held) >= _PATIENCE and seen.values):
                    break
        else:
            layout = None
    except InputError as error:  # The rows before the fault are still read.
        failure, layout = error, None
    layout = layout or Layout(seen.samples(), wanted, source)
    names.update(dict.fromkeys(seen.values))
    if not layout.text and (fault := failure or _no_text(held, list(seen.values), wanted, source)):
        raise fault
    yield from ((row, layout) for row in held)
    if failure:
        raise failure
    changes = 0
    for row in rows:
        if changes < _MOST_CHANGES and not isinstance(row, BadRow) and seen.is_news(row):
            seen.add(row)
            names.update(dict.fromkeys(seen.values))
            changed, changes = Layout(seen.samples(), wanted, source), changes + 1
            layout = changed if changed.text else layout
        yield row, layout


def _no_text(held: list[Row], names: list[str], wanted: Wanted, source: Source) -> InputError | None:
    if names:
        sought = listing(wanted.text) if wanted.text else "text"
        return InputError(
            f"Cannot read {source.name}: found no {sought} column among {listing(names)}. "
            "Name the one that holds the ads with --text-column."
        )
    if held and not source.is_document and isinstance(held[0], BadRow):
        return InputError(f"Cannot read {source.name}: no row is sound; {held[0].reason}.")
    return None
