"""Fetching the public corpora. `spacy project assets` would report success on a failed download."""

import hashlib
import shutil
import urllib.parse
import urllib.request
from collections.abc import Iterable
from http.client import HTTPException
from pathlib import Path

import srsly

from ..errors import InputError
from ..progress import track
from ..storage import replacing

UPSTREAM = "https://raw.githubusercontent.com"
# By each file's place in a corpus folder: its repository, commit and path upstream, and its checksum.
SOURCES: dict[str, dict[str, str]] = srsly.read_json(Path(__file__).with_name("sources.json"))
CORPORA = tuple(dict.fromkeys(name.partition("/")[0] for name in SOURCES))


def fetch(corpora: Iterable[str], folder: Path, mirror: Path | None = None) -> None:
    """Put every file of `corpora` in `folder`, from `mirror` if one is given and else from upstream."""
    corpora = list(corpora)
    if unknown := set(corpora).difference(CORPORA):
        raise InputError(f"Unknown corpus {min(unknown)!r}. Choose from: {', '.join(CORPORA)}.")
    for name in track([name for name in SOURCES if name.partition("/")[0] in corpora], "Fetching corpora"):
        target = folder / name
        if target.is_file() and _is_intact(name, target):
            continue
        url = (
            (mirror / name).resolve().as_uri()
            if mirror
            else f"{UPSTREAM}/{urllib.parse.quote(SOURCES[name]['path'])}"
        )
        with replacing(target) as scratch:
            try:
                with urllib.request.urlopen(url, timeout=60) as response, scratch.open("wb") as file:
                    shutil.copyfileobj(response, file)
            except (OSError, HTTPException) as error:
                raise InputError(f"Could not fetch {name} from {url}: {error}") from error
            if not _is_intact(name, scratch):
                raise InputError(f"{name} from {url} has the wrong checksum.")


def _is_intact(name: str, path: Path) -> bool:
    return hashlib.sha256(path.read_bytes()).hexdigest() == SOURCES[name]["sha256"]
