"""The findings, the changes and the differences in pay, as the plain data that the page reads."""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from ..analysis.run import Run

DECIMALS = 6
CHANGE = ("item", "before", "after", "adjusted", "low", "high", "clear")  # Without names, as there are many.


def compared(run: Run, numbers: Mapping[int, int]) -> dict[str, Any]:
    """`numbers` gives an item's number in the page by its place in the run's demand."""

    def plain(record: Any) -> dict[str, Any]:
        return {name: convert(name, value) for name, value in record._asdict().items()}

    def convert(name: str, value: Any) -> Any:
        if name == "item":
            return numbers[value]
        if name == "items":
            return [numbers[item] for item in value]
        if name == "held":
            return list(map(plain, value))
        return round(value, DECIMALS) if isinstance(value, float) else value

    def is_kept(record: Any) -> bool:
        return not hasattr(record, "item") or record.item in numbers

    changes = run.changes
    return {
        "findings": [plain(finding) for finding in run.findings if is_kept(finding)],
        "changes": {
            "reason": changes.reason,
            "before": changes.before and plain(changes.before),
            "after": changes.after and plain(changes.after),
            "compared": changes.compared,
            "held": convert("held", changes.held),
            "rows": [itemgetter(*CHANGE)(plain(row)) for row in changes.rows if is_kept(row)],
        },
        "pay": [plain(row) for row in run.pay if is_kept(row)],
    }
