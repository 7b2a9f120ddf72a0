"""A random draw of ads with a pipeline's spans, for people to correct."""

import hashlib
import heapq
from collections.abc import Iterable, Iterator
from typing import Any

from spacy.language import Language

from ..ads.cleaning import clean_ad
from ..ads.records import Ad
from ..corpora.span_jsonl import to_record
from ..errors import InputError
from ..progress import track


def prelabel_ads(
    ads: Iterable[Ad], nlp: Language, size: int, *, seed: int = 0, doccano: bool = False
) -> list[dict[str, Any]]:
    """Span JSONL records of up to `size` distinct ads, cleaned and with their contacts masked."""
    drawn = heapq.nsmallest(size, _distinct(track(ads, "Reading ads"), seed))
    cleaned = [ad for ad in (clean_ad(raw) for _, raw in drawn) if ad.status == "ok"]
    if not cleaned:
        raise InputError("Found no ad with text to label.")
    docs = nlp.pipe(f"{ad.title}\n{ad.text}".strip() for ad in cleaned)
    return [to_record(doc, ad.id, doccano=doccano) for doc, ad in zip(docs, cleaned, strict=True)]


def _distinct(ads: Iterable[Ad], seed: int) -> Iterator[tuple[bytes, Ad]]:
    """Each distinct text once, with a key that orders the ads at random."""
    seen = set()
    for ad in ads:
        key = hashlib.blake2b(
            f"{seed} {ad.text or ad.title}".encode(errors="replace"), digest_size=8
        ).digest()
        if ad.status == "ok" and key not in seen:
            seen.add(key)
            yield key, ad
