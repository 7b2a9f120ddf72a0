"""The cells of XLSX workbooks."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from ...errors import InputError
from .. import limits
from .files import check_unpacked, open_bytes

_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*+><[vif]')


def read_sheets(path: Path) -> Iterator[tuple[str, Iterator[list[Any]]]]:
    """(name, rows) of each visible sheet."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with open_bytes(path) as stream:
        try:
            _check_size(path, zipfile.ZipFile(stream))
            stream.seek(0)
            workbook = CalamineWorkbook.from_filelike(stream)
            for sheet in workbook.sheets_metadata:
                if sheet.visible == SheetVisibleEnum.Visible:
                    yield (
                        sheet.name,
                        workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).iter_rows(),
                    )
        except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError) as error:
            raise InputError(
                f"Cannot read {path}: it is damaged, has a password or is not an XLSX workbook."
            ) from error


def _check_size(path: Path, archive: zipfile.ZipFile) -> None:
    size = sum(member.file_size for member in archive.infolist())
    check_unpacked(path, size)
    if size > limits.WHOLE_FILE_BYTES:
        raise InputError(
            f"Cannot read {path}: it unpacks to more than the limit of {limits.WHOLE_FILE_BYTES:,} bytes "
            "for a workbook. Save it as CSV."
        )
    for member in archive.infolist():
        if "worksheets/" in member.filename and _area(archive.open(member)) > limits.SHEET_CELLS:
            raise InputError(
                f"Cannot read {path}: a sheet spans more than the limit of {limits.SHEET_CELLS:,} cells. "
                "Delete any stray cell far from the table, or save it as CSV."
            )


def _area(sheet: IO[bytes]) -> int:
    """Rows times columns up to the farthest value: the reader allocates them all, empty or not."""
    names: set[bytes] = set()
    rows, block = 0, b""
    with sheet:
        while more := sheet.read(1 << 20):
            block = block[-200:] + more
            cells = _FILLED_CELL.findall(block)
            names.update(name for name, _ in cells)
            rows = max(rows, int(cells[-1][1])) if cells else rows
    columns = (sum((letter - 64) * 26**place for place, letter in enumerate(name[::-1])) for name in names)
    return rows * max(columns, default=0)
