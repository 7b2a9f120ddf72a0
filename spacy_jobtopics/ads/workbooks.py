"""The cells of XLSX workbooks."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError
from . import limits
from .files import check_unpacked, open_bytes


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
                    yield sheet.name, workbook.get_sheet_by_name(sheet.name).iter_rows()
        except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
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
