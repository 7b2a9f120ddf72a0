"""A lazy stream of ads from files, folders, records or a data frame."""

import datetime
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...text.noise import mask_contacts
from .. import limits
from ..cleaning import clean_label
from ..cleaning.keys import clean_key
from ..records import SEPARATOR, Ad, BadRow, Row
from . import dates
from .cells import filled_text, list_items
from .columns import Columns, Wanted, find_column, listing
from .fact_columns import read_facts
from .layout import Layout, laid_out
from .passages import gather
from .sources import Source, find_sources

_TELLING_DATES = 1000
_EARLY_CHECK = 10_000  # Ads read before a misspelt option stops a run on one file.
_MOST_LAYOUTS = 100  # In the summary.
_LONGEST_CELL = 2 * limits.LABEL_CHARACTERS  # So that a contact at the limit is masked before it is cut.
_UNDECODED = "\ufffd"


class _UnsettledDatesError(InputError):
    """Stops the run even inside a folder: the ads are sound, and one option reads them."""


def read_ads(
    source: Any,
    *,
    text_columns: Sequence[str] | None = (),
    title_column: str | None = None,
    date_column: str | None = None,
    id_column: str | None = None,
    employer_column: str | None = None,
    group_by: Sequence[str] | None = (),
    date_order: str | None = None,
    exclude: Iterable[str | Path] = (),
    keep_columns: bool = False,
    optional_groups: Collection[str] = (),
) -> "AdReader":
    """Ads from a path, paths, records, descriptions or a data frame. Folders are read without `exclude`.

    Those of `group_by` that are among `optional_groups` need not be columns.
    """
    if date_order not in (None, *dates.DATE_ORDERS):
        raise InputError(f"--date-order is {date_order!r}; it must be dmy or mdy.")
    text, groups = (
        (names,) if isinstance(names, str) else tuple(names or ()) for names in (text_columns, group_by)
    )
    wanted = Wanted(
        text,
        title_column,
        date_column,
        id_column,
        employer_column,
        groups,
        keep_columns,
        tuple(optional_groups),
    )
    return AdReader(source, wanted, date_order, exclude)


class AdReader:
    """Yields one raw `Ad` for each input ad, in order. `columns` and `notes` fill as it goes."""

    def __init__(
        self, given: Any, wanted: Wanted, date_order: str | None, exclude: Iterable[str | Path]
    ) -> None:
        self.columns: list[Columns] = []
        self._found_notes: list[str] = []
        self._sources = find_sources(given, wanted, exclude, self._found_notes)
        self._wanted = wanted
        self._given_order = date_order
        self._orders: dict[tuple[Source | None, bool], str | None] = {}
        self._telling: list[str] = []  # Unmistakable dates gone by, which a stream cannot give again.
        self._names: dict[str, None] = {}
        self.undecoded = 0  # Characters of the ads' titles and texts.
        self._undated_count, self._undated_example = 0, ""

    @property
    def notes(self) -> list[str]:
        """What was skipped or could not be read, for the summary."""
        notes = list(dict.fromkeys(self._found_notes))
        if self._undated_count:
            notes.append(
                f"{self._undated_count} date(s) could not be read, such as {self._undated_example!r}; "
                "their ads count as undated."
            )
        if self.undecoded:
            notes.append(
                f"{self.undecoded:,} character(s) could not be decoded, and read as {_UNDECODED}. If the "
                "file shows them rightly elsewhere, save it as UTF-8."
            )
        return list(map(mask_contacts, notes))

    def __iter__(self) -> Iterator[Ad]:
        self._undated_count = self.undecoded = 0
        uses: dict[str, int] = {}
        failures = []
        for source in self._sources:
            number, last = 0, None
            try:
                rows = laid_out(source.rows(), self._wanted, source, self._names)
                for number, (row, layout) in enumerate(rows, 1):
                    if layout is not last and layout.text:
                        self._report(last := layout, source)
                    if isinstance(row, BadRow):
                        yield self._refusal(row.reason, self._place(source, number), uses)
                    else:
                        yield self._ad(row, layout, source, number, uses)
            except InputError as error:
                if not source.in_folder or isinstance(error, _UnsettledDatesError):
                    raise
                failures.append(error)
                # The folder's place on this machine is not for the report.
                reason = str(error).partition(f"{Path(source.name).name}: ")[2] or str(error)
                self._found_notes.append(f"Could not read all of {source.name}: {reason}")
                yield self._refusal(reason, self._place(source, number + 1), uses)
        if len(failures) == len(self._sources):
            raise failures[0]
        if not uses:
            raise InputError(f"Found no ads in {listing([source.name for source in self._sources])}.")
        self._check_options()

    def _report(self, layout: Layout, source: Source) -> None:
        columns = layout.columns(source.name)
        if len(self.columns) >= _MOST_LAYOUTS or any(_is_part(columns, known) for known in self.columns):
            return
        self.columns[:] = [*(known for known in self.columns if not _is_part(known, columns)), columns]
        if layout.unused:
            self._found_notes.append(
                f"Long columns that were not read: {listing(layout.unused)}. "
                "To choose the text yourself, give --text-column once for each of its columns."
            )
        if layout.is_cut:
            self._found_notes.append(
                f"The texts in {listing(columns.text[:1])} look like excerpts, so demand will be understated."
            )

    def has_column(self, name: str) -> bool:
        """Among those read so far."""
        return find_column(list(self._names), name) is not None

    def _check_options(self) -> None:
        names = list(self._names)
        for option, name in self._wanted.options():
            is_optional = option == "--group-by" and name in self._wanted.optional_groups
            if names and not is_optional and not self.has_column(name):
                raise InputError(f"{option} is {name!r}, but the columns are {listing(names)}.")

    def _place(self, source: Source, number: int) -> str:
        """The id of an ad that has none."""
        if source.is_document and number == 1 and (source.in_folder or len(self._sources) > 1):
            return clean_key(source.name)
        return str(number) if len(self._sources) == 1 else f"{clean_key(source.name)}:{number}"

    def _refusal(self, reason: str, place: str, uses: dict[str, int]) -> Ad:
        blank = ("",) * len(self._wanted.groups)
        return Ad(_unique(place, uses), groups=blank, status="refused", reason=mask_contacts(reason))

    def _ad(
        self, row: Mapping[str, Any], layout: Layout, source: Source, number: int, uses: dict[str, int]
    ) -> Ad:
        if len(uses) == _EARLY_CHECK and len(self._sources) == 1:
            self._check_options()  # Rather than at the end of a long run.
        text, parts = gather(row, layout.text)
        title, given = _first(row, layout.title), _first(row, layout.id)
        identifier = clean_key(given, layout.id[0]) if given else self._place(source, number)
        self.undecoded += text.count(_UNDECODED) + title.count(_UNDECODED)
        status, reason = ("ok", "") if text else ("empty", "the description is blank")
        if len(text) > limits.MARKUP_CHARACTERS:
            text, parts, status = "", (), "refused"
            reason = f"the ad is over the limit of {limits.MARKUP_CHARACTERS:,} characters with its markup"
        other: tuple[tuple[str, str], ...] = ()
        if self._wanted.others:
            used = {*(column.column for column in layout.text), *layout.title[:1], *layout.id[:1]}
            other = tuple((name, _values(row, name)) for name in row if name not in used)
        return Ad(
            _unique(identifier, uses),
            title,
            text,
            self._date(row, layout, source),
            tuple([clean_key(_values(row, name), name) if name else "" for name in layout.groups]),
            status,
            reason,
            other,
            employer=_first(row, layout.employer).partition("\n")[0],  # A rating may follow.
            fields=read_facts(row, layout.facts),
            place=";".join([_cell(row, name) for name in layout.place]),
            vacancy=identifier if given else clean_key(_first(row, layout.link)),
            lang=layout.lang,
            parts=parts,
        )

    def _date(self, row: Mapping[str, Any], layout: Layout, source: Source) -> datetime.date | None:
        unread = ""
        for column in layout.date:
            if not (text := _cell(row, column)):
                continue
            date = self._parse(text, source, column)
            if date is None and (scraped := _first(row, layout.scraped)):
                day = self._parse(scraped, source, layout.scraped[0])
                date = day and dates.count_back(text, day, scraped)
            if date:
                return date
            unread = unread or text
        if unread:
            self._undated_example = self._undated_example or clean_label(unread)[:60]
            self._undated_count += 1
        return None

    def _parse(self, text: str, source: Source, column: str) -> datetime.date | None:
        orders = dates.orders_of(text)
        if len(orders) == 1 and source.is_stream and len(self._telling) < _TELLING_DATES:
            self._telling.append(text)
        order = self._order(text, source, column) if len(orders) > 1 else orders[0] if orders else "dmy"
        return dates.parse_date(text, order)

    def _order(self, text: str, source: Source, column: str) -> str:
        """Day or month first: as the user says, else as in the column, its file or the other files."""
        if self._given_order:
            return self._given_order
        for key in ((source, False), (source, True), (None, False)):
            if key not in self._orders:
                try:
                    where = f"column {listing([column])} of {source.name if key[0] else 'the files'}"
                    cells = self._date_cells([source] if key[0] else self._sources, key[1])
                    self._orders[key] = dates.settle_order(cells, where)
                except InputError as error:
                    raise _UnsettledDatesError(str(error)) from None
            if order := self._orders[key]:
                return order
        raise _UnsettledDatesError(
            f"The date {text!r} in column {listing([column])} of {source.name} may be day-first or "
            "month-first, and no other date settles it. Pass --date-order dmy or --date-order mdy, or write "
            "dates as 2025-05-03."
        )

    def _date_cells(self, sources: list[Source], any_column: bool) -> Iterator[str]:
        yield from self._telling
        for source in sources:
            with suppress(InputError):  # Reported when its turn comes.
                for row, layout in laid_out(source.ahead(), self._wanted, source, {}):
                    yield from _written_dates(row, layout, any_column)


def _written_dates(row: Row, layout: Layout, any_column: bool) -> list[str]:
    if isinstance(row, BadRow):
        return []
    return [_cell(row, column) for column in (layout.all_dates if any_column else layout.date)]


def _cell(row: Mapping[str, Any], name: str) -> str:
    return filled_text(row.get(name))[:_LONGEST_CELL]


def _first(row: Mapping[str, Any], names: list[str]) -> str:
    for name in names:
        if name in row:
            return _cell(row, name)
    return ""


def _values(row: Mapping[str, Any], name: str) -> str:
    """A cell that may be a list, as `a;b`."""
    items = list_items(row.get(name))
    return _cell(row, name) if items is None else SEPARATOR.join(dict.fromkeys(items))[:_LONGEST_CELL]


def _is_part(columns: Columns, whole: Columns) -> bool:
    return all(
        set(own) <= set(other)
        if isinstance(own, tuple) and isinstance(other, tuple)
        else own in (None, other)
        for own, other in zip(columns[1:], whole[1:], strict=True)
    )


def _unique(identifier: str, uses: dict[str, int]) -> str:
    """With `#2`, `#3`... on later uses."""
    unique = identifier
    while unique in uses:
        uses[identifier] += 1
        unique = f"{identifier}#{uses[identifier]}"
    uses[unique] = 1
    return unique
