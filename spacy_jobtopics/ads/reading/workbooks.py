"""The cells of XLSX, XLS and ODS workbooks."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import IO, Any
from xml.parsers import expat

from ...errors import InputError
from .. import limits
from .files import DAMAGE, ZIP_METHODS, File, check_unpacked, open_bytes

Merge = tuple[tuple[int, int], tuple[int, int]]  # The first and the last (row, column), from 0.
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*+><[vif]')
_BLOCK = 1 << 20


def read_sheets(file: File) -> Iterator[tuple[str, Iterator[list[Any]]]]:
    """(name, rows) of each visible sheet. A cell merged down several rows has its value in each."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with open_bytes(file, whole=True) as stream:
        try:
            # An XLS file is not packed, and its format keeps a sheet within the limit.
            merges = _survey(file, zipfile.ZipFile(stream)) if stream.read(2) == b"PK" else None
            stream.seek(0)
            workbook = CalamineWorkbook.from_filelike(stream)
            for about in workbook.sheets_metadata:
                if about.visible == SheetVisibleEnum.Visible:
                    sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=merges is None)
                    merged = (sheet.merged_cell_ranges if merges is None else merges.get(about.name)) or []
                    if sheet.start:
                        yield about.name, _filled_down(sheet.iter_rows(), merged, sheet.start[1])
        except InputError:
            raise
        except BaseException as error:
            # The library panics on some damage, with an exception that cannot be imported.
            known = (CalamineError, *DAMAGE, ValueError, expat.ExpatError)
            if not isinstance(error, known) and type(error).__name__ != "PanicException":
                raise
            raise InputError(
                f"Cannot read {file}: it is damaged, has a password or is not a workbook."
            ) from error


def _filled_down(rows: Iterable[list[Any]], merged: list[Merge], first_column: int) -> Iterator[list[Any]]:
    starts: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in merged:
        starts.setdefault(top, []).append((column - first_column, bottom))
    carried: dict[int, tuple[Any, int]] = {}
    for number, row in enumerate(rows):
        carried = {column: (value, last) for column, (value, last) in carried.items() if last >= number}
        if carried and any(cell != "" for cell in row):
            for column, (value, _) in carried.items():
                row[column] = value
        for column, last in starts.get(number, ()):
            if 0 <= column < len(row):
                carried[column] = row[column], last
        yield row


def _survey(file: File, archive: zipfile.ZipFile) -> dict[str, list[Merge]] | None:
    """Check the sizes. Gives the merged cells by sheet, or None if the library must look for them."""
    size = sum(member.file_size for member in archive.infolist())
    check_unpacked(file, size)
    if size > limits.WHOLE_FILE_BYTES:
        raise InputError(
            f"Cannot read {file}: it unpacks to more than the limit of {limits.WHOLE_FILE_BYTES:,} bytes "
            "for a workbook. Save it as CSV."
        )
    if any(member.compress_type not in ZIP_METHODS for member in archive.infolist()):
        raise zipfile.BadZipFile
    if "content.xml" in archive.namelist():
        return _OpenDocument(file, archive.open("content.xml")).merges
    sheets = [member for member in archive.infolist() if "worksheets/" in member.filename]
    return None if sum(_has_merges(file, archive.open(member)) for member in sheets) else {}


def _check_area(file: File, cells: int) -> None:
    """The library allocates rows times columns up to the farthest value, empty or not."""
    if cells > limits.SHEET_CELLS:
        raise InputError(
            f"Cannot read {file}: a sheet spans more than the limit of {limits.SHEET_CELLS:,} cells. "
            "Delete any stray cell far from the table, or save it as CSV."
        )


def _has_merges(file: File, sheet: IO[bytes]) -> bool:
    """Also checks the area of an XLSX sheet."""
    names: set[bytes] = set()
    rows, block, found = 0, b"", False
    with sheet:
        while more := sheet.read(_BLOCK):
            block = block[-200:] + more
            cells = _FILLED_CELL.findall(block)
            names.update(name for name, _ in cells)
            rows = max(rows, int(cells[-1][1])) if cells else rows
            found |= b"mergeCell " in block
    columns = (sum((letter - 64) * 26**place for place, letter in enumerate(name[::-1])) for name in names)
    _check_area(file, rows * max(columns, default=0))
    return found


class _OpenDocument:
    """One pass over an ODS file, where a few bytes can repeat a row, a cell or a space a million times."""

    def __init__(self, file: File, content: IO[bytes]) -> None:
        self.file = file
        self.merges: dict[str, list[Merge]] = {}
        self._sheet: list[Merge] = []
        self._row = self._next_row = self._column = self._width = 0
        self._copies = self._characters = self._area = self._earlier_area = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._count(len(text))
        parser.EntityDeclHandler = self._refuse
        with content:
            while block := content.read(16 * _BLOCK):
                parser.Parse(block)
        parser.Parse(b"", True)

    def _refuse(self, *_: object) -> None:
        raise expat.ExpatError

    def _count(self, characters: int) -> None:
        self._characters += characters * max(self._copies, 1)
        if self._characters > limits.UNPACKED_BYTES:
            check_unpacked(self.file, self._characters)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        def number(attribute: str) -> int:
            return max(int(attributes.get(attribute, 1)), 1)

        if name == "table:table":
            self._sheet = self.merges[attributes.get("table:name", "")] = []
            # All the sheets are loaded at once.
            self._earlier_area, self._area, self._next_row, self._width = (
                self._earlier_area + self._area,
                0,
                0,
                0,
            )
        elif name == "table:table-row":
            self._row, self._column = self._next_row, 0
            self._next_row += number("table:number-rows-repeated")
        elif name in ("table:table-cell", "table:covered-table-cell"):
            if (rows := number("table:number-rows-spanned")) > 1:
                self._sheet.append(((self._row, self._column), (self._row + rows - 1, self._column)))
            columns = number("table:number-columns-repeated")
            self._column += columns
            self._copies = columns * (self._next_row - self._row)
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                self._width = max(self._width, self._column)
                self._area = self._width * self._next_row
                _check_area(self.file, self._earlier_area + self._area)
                self._count(len(attributes.get("office:string-value", "")))
        elif name == "text:s":
            self._count(number("text:c"))
