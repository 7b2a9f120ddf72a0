"""Our own short names for the groups of ISCO-08, at all four levels."""

import csv
from functools import cache
from pathlib import Path

from ..lang import code_of


def occupation_name(code: str, lang: str) -> str:
    """The name of a group of one to four digits; empty if there is no such group."""
    names = _names().get(code, {})
    return names.get(code_of(lang)) or next(iter(names.values()), "")


@cache
def _names() -> dict[str, dict[str, str]]:
    with Path(__file__).with_name("occupations.csv").open(encoding="utf8", newline="") as file:
        return {row.pop("code"): row for row in csv.DictReader(file)}
