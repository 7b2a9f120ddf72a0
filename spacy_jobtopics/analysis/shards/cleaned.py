"""The first pass: ads cleaned into shards on disk, and then reposts and boilerplate found across them all."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ... import __version__
from ...ads.cleaning import clean_ad
from ...ads.cleaning.titles import placeholder_titles
from ...ads.records import Ad
from ...ads.signatures import Signatures, sign
from ...ads.survey import survey
from ...ads.survey.boilerplate import Boilerplate
from ...progress import track
from .workspace import Parts, Workspace, digest, pack, unpack

# Shards depend on the input alone, so any number of workers gives the same ones.
SHARD_ADS = 1000
SHARD_CHARACTERS = 2_000_000
_TITLE_SHARDS = 10  # Enough to tell a placeholder title.


class Shard(NamedTuple):
    name: str
    ads: slice  # Their places in the input.


@dataclass(frozen=True)
class CleanedAds:
    shards: list[Shard]
    repost_of: NDArray[np.int64]  # The place of each ad's original, or -1.
    boilerplate: Boilerplate
    placeholders: frozenset[str]  # Titles that only stand in for one.


def read_corpus(ads: Iterable[Ad], workspace: Workspace, keep_reposts: bool) -> CleanedAds:
    bounds = [0]

    def tasks() -> Iterator[tuple[str, list[Ad]]]:
        for batch in _batches(track(ads, "Reading ads")):
            bounds.append(bounds[-1] + len(batch))
            yield digest(__version__, batch), batch

    names = list(workspace.make(_clean, tasks()))
    stored = (workspace.read(name)["signatures"] for name in track(names, "Finding reposts"))
    found = survey(Signatures(**unpack(signatures)) for signatures in stored)
    shards = [Shard(name, slice(*bounds[n : n + 2])) for n, name in enumerate(names)]
    sample = names[:: len(names) // _TITLE_SHARDS + 1]
    placeholders = placeholder_titles(ad for name in sample for ad in unpack_ads(workspace.read(name)["ads"]))
    repost_of = np.full(bounds[-1], -1) if keep_reposts else found.repost_of
    return CleanedAds(shards, repost_of, found.boilerplate, placeholders)


def _batches(ads: Iterable[Ad]) -> Iterator[list[Ad]]:
    batch, characters = [], 0
    for ad in ads:
        batch.append(ad)
        characters += len(ad.text)
        if len(batch) == SHARD_ADS or characters >= SHARD_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _clean(raw: list[Ad]) -> Parts:
    ads = list(map(clean_ad, raw))
    rows = [tuple(ad._replace(date=ad.date and ad.date.toordinal())) for ad in ads]  # type: ignore[arg-type]
    return {"ads": pack(rows=rows), "signatures": pack(**sign(ads)._asdict())}


def unpack_ads(data: bytes) -> list[Ad]:
    return [
        Ad(identifier, title, text, day and datetime.date.fromordinal(day), *rest)
        for identifier, title, text, day, *rest in unpack(data)["rows"]
    ]
