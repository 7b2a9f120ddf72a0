"""How long steps report progress without printing: the commands install a display, libraries get none."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Item = TypeVar("Item")
Display = Callable[[Iterable[Any], str, int | None], Iterable[Any]]

_display: Display | None = None


def set_display(display: Display | None) -> None:
    global _display
    _display = display


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """Pass `items` through, showing how far they have got if a display is installed."""
    return items if _display is None else _display(items, description, total)
