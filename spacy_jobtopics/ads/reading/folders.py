"""The files that the user's paths stand for: those in folders and ZIP archives too."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from ...errors import InputError
from .. import limits
from .files import DAMAGE, FORMATS, File, check_unpacked

MANIFEST = ".jobtopics.json"  # In a folder of results: the files that `analyze` wrote.
_FEW_MEMBERS = 50
_HIDDEN = (".", "~$", "__MACOSX")
# They mark a folder of results that was copied without its hidden manifest.
_RESULTS = frozenset(("ads.jsonl", "summary.json", "report.html"))


class Found(NamedTuple):
    """`name` leaves out where the input is kept, so that ids are the same on any machine."""

    file: File
    name: str
    in_folder: bool
    fault: InputError | None = None  # Of an archive that cannot be opened.


def find_files(paths: list[Path], exclude: Iterable[str | Path], notes: list[str]) -> Iterator[Found]:
    """The named files, and those of the named folders in order of name, each once."""
    seen = {Path(path).resolve() for path in exclude}
    for path in paths:
        if not path.exists():
            raise InputError(f"Cannot read {path}: there is no such file or folder.")
    named = {path.resolve() for path in paths}
    seen -= named
    for path in paths:
        for file in _walk(path, seen, notes) if path.is_dir() else [path]:
            if (real := file.resolve()) in seen:
                continue
            seen.add(real)
            name = file.name if real in named else file.relative_to(path).as_posix()
            found = Found(File(file), name, real not in named)
            try:
                yield from _members(found, notes) if found.file.format == "archive" else [found]
            except InputError as error:
                yield found._replace(fault=error)


def _walk(folder: Path, excluded: set[Path], notes: list[str]) -> Iterator[Path]:
    paths = sorted(folder.iterdir())
    names = {path.name for path in paths}
    results = _results(folder, names)
    if any((folder / name).resolve() not in excluded for name in results):
        notes.append(f"Skipped the earlier results in {folder.resolve().name}.")
    for path in paths:
        if path.name.startswith(_HIDDEN) or path.name in results or path.resolve() in excluded:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and not _is_page_assets(path.name, names):
            yield from _walk(path, excluded, notes)


def _results(folder: Path, names: set[str]) -> set[str]:
    """What `analyze` wrote here. The user's own files may lie beside it."""
    if MANIFEST in names:
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return {
                name.partition("/")[0] for name in json.loads((folder / MANIFEST).read_bytes())["files"]
            } & names
    return names if names >= _RESULTS else set()


def _is_page_assets(folder: str, beside: set[str]) -> bool:
    """Browsers save a page's images and frames beside it, in a folder such as `NAME_files`."""
    return any(folder.rpartition("_")[0] + suffix in beside for suffix in FORMATS["page"])


def _members(found: Found, notes: list[str]) -> list[Found]:
    file = found.file
    try:
        archive = zipfile.ZipFile(file.path)
    except (*DAMAGE, ValueError) as error:
        raise InputError(f"Cannot read {file}: it is truncated, damaged or not a ZIP archive.") from error
    members = sorted(
        (member for member in archive.infolist() if not member.filename.endswith("/")),
        key=lambda member: member.filename,
    )
    # Opening it for each member would take quadratic time, and a folder may have too many to keep all open.
    held = archive if len(members) > _FEW_MEMBERS else None
    if held is None:
        archive.close()
    check_unpacked(file, sum(member.file_size for member in members))
    names = {member.filename for member in members}
    results = {
        PurePosixPath(name).parent
        for name in names
        if PurePath(name).name in _RESULTS
        and all(str(PurePosixPath(name).parent / result) in names for result in _RESULTS)
    }
    if results:
        notes.append(f"Skipped the earlier results in {found.name}.")
    kept = []
    for member in members:
        path = PurePosixPath(member.filename)
        if path.parent in results or any(part.startswith(_HIDDEN) for part in path.parts):
            continue
        if not _is_page_assets(str(path.parent), names):
            # Members that are packed themselves share what one file may unpack to.
            allowance = max(
                limits.UNPACKED_BYTES // len(members), limits.UNPACKED_RATIO * member.compress_size
            )
            kept.append(Found(File(file.path, held, member, allowance), f"{found.name}/{path}", True))
    return kept
