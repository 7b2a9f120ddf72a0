"""A lazy stream of ads from files, folders, records or a data frame."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...text.noise import mask_contacts
from .. import limits
from ..cleaning import clean_label
from ..records import Ad, BadRow, Row
from . import dates
from .cells import filled_text
from .columns import Columns, Wanted, choose_columns, find_column, heading, listing
from .sources import Source, find_sources

_PATIENCE = 1000  # Records without a text column, before a source is taken to have none.


class _UnsettledDatesError(InputError):
    """Stops the run even inside a folder: the ads are sound, and one option reads them."""


def read_ads(
    source: Any,
    *,
    text_columns: Sequence[str] | None = (),
    title_column: str | None = None,
    date_column: str | None = None,
    id_column: str | None = None,
    group_by: Sequence[str] | None = (),
    date_order: str | None = None,
    exclude: Iterable[str | Path] = (),
    keep_columns: bool = False,
) -> "AdReader":
    """Ads from a path, paths, records, descriptions or a data frame. Folders are read without `exclude`."""
    if date_order not in (None, *dates.DATE_ORDERS):
        raise InputError(f"--date-order is {date_order!r}; it must be dmy or mdy.")
    text, groups = (
        (names,) if isinstance(names, str) else tuple(names or ()) for names in (text_columns, group_by)
    )
    return AdReader(
        source, Wanted(text, title_column, date_column, id_column, groups, keep_columns), date_order, exclude
    )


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
        self._orders: dict[Source | None, str | None] = {}
        self._telling: list[str] = []  # Unmistakable dates gone by, which a stream cannot give again.
        self._names: dict[str, None] = {}
        self._layout = lru_cache(1024)(self._choose)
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
        return list(map(mask_contacts, notes))

    def __iter__(self) -> Iterator[Ad]:
        self._undated_count = 0
        uses: dict[str, int] = {}
        failures = []
        for source in self._sources:
            number = 0
            try:
                for number, row in enumerate(self._rows(source), 1):
                    yield self._ad(row, source, number, uses)
            except InputError as error:
                if not source.in_folder or isinstance(error, _UnsettledDatesError):
                    raise
                failures.append(error)
                # The folder's place on this machine is not for the report.
                reason = str(error).partition(f"{Path(source.name).name}: ")[2] or str(error)
                self._found_notes.append(f"Could not read all of {source.name}: {reason}")
                yield self._ad(BadRow(reason), source, number + 1, uses)
        if len(failures) == len(self._sources):
            raise failures[0]
        if not uses:
            raise InputError(f"Found no ads in {listing([source.name for source in self._sources])}.")
        self._check_options()

    def _rows(self, source: Source) -> Iterator[Row]:
        """The source's rows, once one of them has shown that there is a text column."""
        rows = source.rows()
        held: list[Row] = []
        names: dict[str, None] = {}
        for row in rows:
            held.append(row)
            if not isinstance(row, BadRow):
                names.update(dict.fromkeys(row))
                if self._layout(tuple(row), source)[0].text:
                    return chain(held, rows)
            if len(held) > _PATIENCE and names:
                break
        if names:
            sought = listing(self._wanted.text) if self._wanted.text else "text"
            raise InputError(
                f"Cannot read {source.name}: found no {sought} column among {listing(list(names))}. "
                "Name the one that holds the ads with --text-column."
            )
        if held and not source.is_document and isinstance(held[0], BadRow):
            raise InputError(f"Cannot read {source.name}: no row is sound; {held[0].reason}.")
        return iter(held)

    def _choose(self, names: tuple[str, ...], source: Source) -> tuple[Columns, list[str | None]]:
        """The columns and the group columns for rows with these names, which vary among JSON records."""
        columns = choose_columns(names, self._wanted, source.name)
        if source.is_document and not columns.text:
            columns = choose_columns(names, Wanted(), source.name)
        if len(self._names) < 10_000:
            self._names.update(dict.fromkeys(names))
        if columns.text and not any(_is_part(columns, known) for known in self.columns):
            self.columns[:] = [*(known for known in self.columns if not _is_part(known, columns)), columns]
        return columns, [find_column(names, name) for name in self._wanted.groups]

    def _check_options(self) -> None:
        names = list(self._names)
        for option, name in self._wanted.options():
            if names and find_column(names, name) is None:
                raise InputError(f"{option} is {name!r}, but the columns are {listing(names)}.")

    def _ad(self, row: Row, source: Source, number: int, uses: dict[str, int]) -> Ad:
        place = str(number) if len(self._sources) == 1 else f"{source.name}:{number}"
        if source.is_document and number == 1 and (source.in_folder or len(self._sources) > 1):
            place = source.name
        if isinstance(row, BadRow):
            blank = ("",) * len(self._wanted.groups)
            return Ad(_unique(place, uses), groups=blank, status="refused", reason=mask_contacts(row.reason))
        columns, groups = self._layout(tuple(row), source)
        if len(uses) == 10 * _PATIENCE and len(self._sources) == 1:
            self._check_options()  # Rather than at the end of a long run.
        parts = [(name, text) for name in columns.text if (text := filled_text(row[name]))]
        ad = Ad(
            _unique(_cell(row, columns.id) or place, uses),
            _cell(row, columns.title),
            "\n\n".join(heading(name) + text for name, text in parts),
            self._date(_cell(row, columns.date), source, columns),
            tuple(_cell(row, name) for name in groups),
        )
        if self._wanted.others:
            used = (*columns.text, columns.title, columns.id)
            ad = ad._replace(other=tuple((name, _cell(row, name)) for name in row if name not in used))
        if len(ad.text) > limits.MARKUP_CHARACTERS:
            reason = f"the ad is over the limit of {limits.MARKUP_CHARACTERS:,} characters with its markup"
            return ad._replace(text="", status="refused", reason=reason)
        return ad if parts else ad._replace(status="empty", reason="the description is blank")

    def _date(self, text: str, source: Source, columns: Columns) -> datetime.date | None:
        if not text:
            return None
        orders = dates.orders_of(text)
        if len(orders) == 1 and source.is_stream and len(self._telling) < _PATIENCE:
            self._telling.append(text)
        order = self._order(text, source, columns) if len(orders) > 1 else orders[0] if orders else "dmy"
        date = dates.parse_date(text, order)
        if date is None:
            self._undated_example = self._undated_example or clean_label(text)[:60]
            self._undated_count += 1
        return date

    def _order(self, text: str, source: Source, columns: Columns) -> str:
        """Day or month first: as the user says, else as in the file's other dates, else in other files."""
        if self._given_order:
            return self._given_order
        for key, sources in ((source, [source]), (None, self._sources)):
            if key not in self._orders:
                try:
                    where = f"column {columns.date!r} of {source.name if key else 'the files'}"
                    self._orders[key] = dates.settle_order(self._date_cells(sources), where)
                except InputError as error:
                    raise _UnsettledDatesError(str(error)) from None
            if order := self._orders[key]:
                return order
        raise _UnsettledDatesError(
            f"The date {text!r} in column {columns.date!r} of {source.name} may be day-first or "
            "month-first, and no other date settles it. Pass --date-order dmy or --date-order mdy, or write "
            "dates as 2025-05-03."
        )

    def _date_cells(self, sources: list[Source]) -> Iterator[str]:
        yield from self._telling
        for source in sources:
            with suppress(InputError):  # Reported when its turn comes.
                for row in source.ahead():
                    if not isinstance(row, BadRow):
                        yield _cell(row, self._layout(tuple(row), source)[0].date)


def _cell(row: Mapping[str, Any], name: str | None) -> str:
    return "" if name is None else filled_text(row[name])[: 2 * limits.LABEL_CHARACTERS]


def _is_part(columns: Columns, whole: Columns) -> bool:
    return set(columns.text) <= set(whole.text) and all(
        name in (None, other) for name, other in zip(columns[2:], whole[2:], strict=True)
    )


def _unique(identifier: str, uses: dict[str, int]) -> str:
    """With contacts masked, and `#2`, `#3`... on later uses. Digits alone are no phone number."""
    unique = identifier = identifier if identifier.isdecimal() else clean_label(identifier)
    while unique in uses:
        uses[identifier] += 1
        unique = f"{identifier}#{uses[identifier]}"
    uses[unique] = 1
    return unique
