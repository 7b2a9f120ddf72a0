"""Fictional ads with their spans marked in the text: `[Manejo de [Excel|REQ]|FUN]`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..errors import InputError
from .labelled import LabelledAd

_MARKS = re.compile(r"(\[|\|[A-Z]+\])")
_BETWEEN_ADS = "\n====\n"


def read_marked(path: Path, labels: Sequence[str]) -> Iterator[LabelledAd]:
    """What comes before the first line of `====` describes the file."""
    for number, marked in enumerate(path.read_text("utf8").split(_BETWEEN_ADS)[1:], 1):
        ad, opened = LabelledAd("", [], labels), []
        for part in _MARKS.split(marked.strip()):
            if part == "[":
                opened.append(len(ad.text))
            elif opened and part[:1] == "|" and part[1:-1] in labels:
                ad.spans.append((opened.pop(), len(ad.text), part[1:-1]))
            else:
                ad.text += part
        if opened or "]" in ad.text:
            raise InputError(f"{path}, ad {number}: a bracket is unpaired, or its label is unknown.")
        yield ad
