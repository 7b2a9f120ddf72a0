"""The genuine English ads of EMSCAD (University of the Aegean), from three overlapping extracts."""

import html
import re
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .held_out import resembles
from .published import read_csv

# Labels name an ad by its position, so neither this order nor the rule for repeats may change.
FILES = ("hsu_verification.csv", "ishita_first499.csv", "vulcan_verification_2.csv")
EMSCAD_LABELS = ("SKILL", "KNOWLEDGE", "CARR", "JOB", "BEN", "SAL", "LUG")
_CONTACT = re.compile(r"#(?:EMAIL|PHONE)_\w{64}")  # EMSCAD masks each by its hash.
# A profile opens with its employer's name or site.
_OPENING = re.compile(r"\A(?:#URL_\w{64}|(?!We|About)[A-Z]\w+ [A-Z]\w+)")
_PROSE = re.compile(r"(?:\b[a-z]++ ){5}")
_ALSO_RELATED = (346, 2111)  # Set aside with the held-out ads when they were labelled. They have no profile.
_SAME_TEXT, _SAME_PROFILE = 0.25, 0.4  # Shares of word trigrams.


class EmscadAd(NamedTuple):
    title: str
    company_profile: str
    description: str
    requirements: str
    benefits: str

    @property
    def text(self) -> str:
        """The ad without its title and its employer's profile. Glued list items stay glued."""
        return "\n\n".join(filter(None, (self.description, self.requirements, self.benefits)))


def read_emscad(folder: Path) -> list[EmscadAd]:
    """The ads that are not marked as fraudulent, in file order and without repeats of a text."""
    ads: dict[str, EmscadAd] = {}
    for name in FILES:
        for row in read_csv(folder / "emscad" / name):
            if row["fraudulent"].strip() == "0":
                ad = EmscadAd(*(html.unescape(row[column]).strip() for column in EmscadAd._fields))
                ads.setdefault("".join(ad.text.lower().split()), ad)
    return list(ads.values())


def unrelated_rows(ads: Sequence[EmscadAd], held_out: Sequence[str]) -> list[int]:
    """The ads that share neither an employer nor much of their text with one of the `held_out` texts."""
    held = [ad for ad in ads if ad.text in held_out]
    held = list(compress(ads, _same_employer(ads, held)))  # Their other ads may show other contacts.
    related = resembles([ad.text for ad in ads], [*held_out, *(ad.text for ad in held)], _SAME_TEXT)
    related |= _same_employer(ads, held)
    return [row for row in np.flatnonzero(~related).tolist() if row not in _ALSO_RELATED]


def _same_employer(ads: Sequence[EmscadAd], others: Sequence[EmscadAd]) -> NDArray[np.bool_]:
    def marks(ad: EmscadAd) -> list[str]:
        return _CONTACT.findall(f"{ad.text} {ad.company_profile}") + _OPENING.findall(ad.company_profile)

    known = {mark for ad in others for mark in marks(ad)}
    profiles = [ad.company_profile for ad in others if _PROSE.search(ad.company_profile)]
    alike = resembles([ad.company_profile for ad in ads], profiles, _SAME_PROFILE)
    return alike | np.array([not known.isdisjoint(marks(ad)) for ad in ads])
