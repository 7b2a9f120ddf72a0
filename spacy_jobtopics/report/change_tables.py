"""The CSV files on changes between two periods, and on the pay that goes with each concept."""

from collections.abc import Sequence
from pathlib import Path

from ..analysis.changes.records import Change, Pay
from ..analysis.run import Run
from .spreadsheet import write_csv

FILES = ("changes.csv", "skill_pay.csv")
_CHANGES = ("before", "after", "adjusted", "low", "high", "clear")
_PAY = ("currency", "ads", "other_ads", "occupations", "median", "ratio", "low", "high", "clear")


def write_change_tables(run: Run, folder: Path) -> None:
    items = run.pooled.demand.items if run.pooled else []
    tables: tuple[Sequence[Change | Pay], ...] = (run.changes.rows, run.pay)
    for name, columns, rows in zip(FILES, (_CHANGES, _PAY), tables, strict=True):
        cells = (
            (
                *(items[row.item].concept, items[row.item].name),
                *(getattr(row, column) for column in columns[:-1]),
                *(int(row.clear), items[row.item].type),
            )
            for row in rows
        )
        write_csv(folder / name, ("concept", "name", *columns, "type"), cells)
