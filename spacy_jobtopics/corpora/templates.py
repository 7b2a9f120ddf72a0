"""Labelled ads made by filling templates, for the lists and degrees that the public corpora lack."""

import random
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .labelled import LabelledAd

_PARTS = re.compile(r"([<>]|\{\w+\+?\})")
_BULLETS = ("", "", "", "- ", "• ", "* ")


def fill_templates(path: Path, n_ads: int, labels: tuple[str, ...]) -> Iterator[LabelledAd]:
    """The file explains its own notation. The ads are the same in every run."""
    templates = tomllib.loads(path.read_text("utf8"))
    templates["fillers"] = {slot: re.split(r",\s+", text) for slot, text in templates["fillers"].items()}
    chance = random.Random(0)
    for _ in range(n_ads):
        ad = LabelledAd("", [], labels)
        # Ads of one line teach that a line needs no heading or neighbours.
        alone = chance.random() < 0.5
        for section in chance.sample(templates["sections"], 1 if alone else 3):
            if not alone and (heading := chance.choice(section["headings"])):
                ad.text += heading + "\n"
            bullet, lines = chance.choice(_BULLETS), section["lines"].strip().split("\n")
            for line in chance.sample(lines, 1 if alone else 1 + len(lines) // 12):
                ad.text += bullet
                _add_line(ad, line, templates, chance)
        yield ad


def _add_line(ad: LabelledAd, line: str, templates: dict[str, Any], chance: random.Random) -> None:
    start = opened = len(ad.text)
    lower = chance.random() < 0.5
    for part in _PARTS.split(line):
        if part == "<":
            opened = len(ad.text)
        elif part == ">":
            ad.spans.append((opened, len(ad.text), templates["bracket_label"]))
        elif part.startswith("{"):
            slot = part.strip("{+}")
            fillers = chance.sample(templates["fillers"][slot], chance.randint(1, 5) if "+" in part else 1)
            for number, filler in enumerate(fillers):
                if number:
                    ad.text += (
                        ", " if number < len(fillers) - 1 else chance.choice(templates["last_separators"])
                    )
                ad.text += filler.lower() if lower and slot == "field" else filler
                end = len(ad.text)
                ad.spans += [(end - len(filler), end, label) for label in templates["labels"].get(slot, ())]
        else:
            ad.text += part
    if chance.random() < 0.85:
        ad.text = ad.text[:start] + ad.text[start].upper() + ad.text[start + 1 :]
    ad.text += "\n"
