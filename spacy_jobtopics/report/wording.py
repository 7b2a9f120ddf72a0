"""Numbers, dates and lists as the report writes them."""

from collections.abc import Sequence
from datetime import date

_MONTHS = "January February March April May June July August September October November December"


def count(number: int) -> str:
    return f"{number:,}"


def ads(number: int, kind: str = "") -> str:
    return f"{number:,} {kind}ad{'s' * (number != 1)}"


def percent(share: float) -> str:
    """Halves go up, as in the charts."""
    return f"{share + 1e-12:.1%}" if share < 0.0995 else f"{share + 1e-12:.0%}"


def listing(parts: Sequence[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def month(iso: str) -> str:
    return f"{_MONTHS.split()[int(iso[5:7]) - 1]} {iso[:4]}"


def day(iso: str) -> str:
    return f"{date.fromisoformat(iso).day} {month(iso)}"


def period(first: str, last: str) -> str:
    return first if first == last else f"{first} to {last}"


def language(code: str) -> str:
    names = {
        "es": "Spanish",
        "en": "English",
        "ca": "Catalan",
        "gl": "Galician",
        "eu": "Basque",
        "pt": "Portuguese",
    }
    return (names | {"fr": "French", "de": "German", "it": "Italian", "nl": "Dutch"}).get(code, code)
