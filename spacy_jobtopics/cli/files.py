"""The check that keeps a command from writing over its own input."""

from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError


def check_files(sources: Iterable[Path | None], *targets: Path | None) -> None:
    """Sources must exist, and each target must be a file of its own. None is an option left out."""
    taken = set()
    for source in filter(None, sources):
        if not source.exists():
            raise InputError(f"{source} does not exist.")
        taken.add(source.resolve())
    for target in filter(None, targets):
        if target.resolve() in taken or target.is_dir():
            raise InputError(f"{target} is a folder or is named twice. Choose another file to write.")
        taken.add(target.resolve())
