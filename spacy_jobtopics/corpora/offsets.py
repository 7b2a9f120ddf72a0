"""Labels that are kept as offsets, without the text of their ads."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import srsly

from ..errors import InputError
from .labelled import LabelledAd


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_offsets(path: Path, texts: Sequence[str], split: str, labels: Sequence[str]) -> Iterator[LabelledAd]:
    """Each record names its ad by `row` in `texts`, and has a `checksum` of the text that was labelled."""
    for number, record in enumerate(srsly.read_jsonl(path), 1):
        if record["split"] == split:
            text = texts[record["row"]] if record["row"] < len(texts) else ""
            if checksum(text) != record["checksum"]:
                raise InputError(
                    f"{path}, line {number}: row {record['row']} is not the ad that was labelled."
                )
            yield LabelledAd(text, [tuple(span) for span in record["spans"]], labels)
