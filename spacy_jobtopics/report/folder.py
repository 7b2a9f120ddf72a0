"""The output folder: replaced only on success, and never over a file that a run did not write."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..ads.reading.folders import MANIFEST
from ..errors import InputError
from ..storage import replacing

WORK = ".jobtopics-work"

Manifest = dict[str, list[str]]


class OutputFolder:
    """Write results to `staging`; they move to `path` when `output_folder`'s block ends well."""

    def __init__(self, path: Path, names: Sequence[str]) -> None:
        self.path, self.names = path, names
        self.work = path / WORK
        self.shards, self.staging, self._replaced = self.work / "shards", self.work / "new", self.work / "old"

    @property
    def own_paths(self) -> list[Path]:
        """What must not be read as ads, should the input folder hold this one."""
        return [self.work, self.path / MANIFEST, *(self.path / name for name in self.names)]

    def _manifest(self) -> Manifest:
        """The checksums of the files that earlier runs wrote."""
        try:
            return dict(json.loads((self.path / MANIFEST).read_bytes())["files"])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return {}

    def _record(self, files: Manifest) -> None:
        with replacing(self.path / MANIFEST) as scratch:
            scratch.write_text(json.dumps({"format_version": 1, "files": files}, indent=1, sort_keys=True))

    def check(self) -> Manifest:
        """The earlier results, after making sure that nothing else is in the way."""
        known, found = self._manifest(), {}
        for name in self.names:
            path = self.path / name
            if not os.path.lexists(path):
                continue
            checksum = _checksum(path) if name in known and path.is_file() else None
            if checksum is None or checksum not in known[name]:
                cause = (
                    "has changed since jobtopics wrote it"
                    if name in known
                    else "was not written by jobtopics"
                )
                raise InputError(f"{path} {cause}, so it is left alone. Move it, or choose another --output.")
            found[name] = [checksum]
        return found

    def publish(self) -> None:
        old = self.check()
        new = {
            name: [_checksum(self.staging / name)] for name in self.names if (self.staging / name).exists()
        }
        moves = [(self.path / name, self._replaced / name) for name in old]
        moves += [(self.staging / name, self.path / name) for name in new]
        for _, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
        # Both sets count as ours until the last move, so that a kill between two moves blocks no later run.
        self._record({name: old.get(name, []) + new.get(name, []) for name in old | new})
        done = []
        try:
            for source, target in moves:
                done.append((source, target))
                source.replace(target)
        except BaseException:
            for source, target in reversed(done):
                if not source.exists():
                    target.replace(source)
            raise
        self._record(new)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def output_folder(path: Path, names: Sequence[str]) -> Iterator[OutputFolder]:
    """Hold `path` for one run that may write `names`. A failed run keeps its finished shards."""
    if path.exists() and not path.is_dir():
        raise InputError(f"--output must be a folder, and {path} is a file.")
    folder, existed = OutputFolder(path, names), path.exists()
    folder.check()
    try:
        folder.work.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.work / "lock", timeout=0):
            try:
                shutil.rmtree(folder.staging, ignore_errors=True)
                folder.staging.mkdir()
                yield folder
                folder.publish()
                shutil.rmtree(folder.shards, ignore_errors=True)
            finally:
                shutil.rmtree(folder.staging, ignore_errors=True)
                if not any(folder.shards.glob("*")):
                    shutil.rmtree(folder.work, ignore_errors=True)
    except Timeout as error:
        raise InputError(
            f"Another run is writing to {path}. Wait for it, or choose another --output."
        ) from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise OSError(
            error.errno,
            f"The disk that holds {path} is full. Earlier results are intact. Free some space and run "
            "the same command again: it resumes from its finished shards.",
        ) from error
    finally:
        if not existed:
            with suppress(OSError):
                path.rmdir()
