"""Coding an ad to an ISCO-08 unit group from its title and its text, with a calibrated confidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import storage
from ..errors import InputError
from ..meaning.encoder import Encoder
from ..meaning.network import Network, log_softmax
from ..meaning.vectors import Numbers, Vectors
from ..meaning.views import TEXT_CHARACTERS, TITLE_CHARACTERS, Roles, Words, text_views, title_view

SHIPPED = Path(__file__).parents[1] / "models/shared/occupations.bin"
KIND, VERSION = "occupation coder", 1
LEVELS = 4
LIKELY = 0.5
MAX_TITLE_WORDS = 20
NEIGHBOURS = 0.5  # What getting two digits right is worth beside getting all four.
DECISIVE = 0.95  # The text hardly ever overturns such a title, and reading it is most of the work.
BATCH = 1024


class Occupation(NamedTuple):
    isco: str
    confidences: tuple[float, ...]  # The chance that the first digit is right, the first two, and so on.

    @property
    def likely(self) -> str:
        """The finest group that is more likely right than wrong; empty if not even the first digit is."""
        return self.isco[: sum(confidence >= LIKELY for confidence in self.confidences)]


class Evidence(NamedTuple):
    """`votes` is (ads, 3, groups): log chances by the title, by a job named in the text, by the text."""

    votes: Vectors
    has_title: NDArray[np.bool_]
    has_text: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class OccupationCoder:
    encoder: Encoder
    codes: list[str]  # In order.
    roles: Roles
    by_title: Network
    by_text: Network
    # Row 0 is for ads without a title, row 1 for those with one and a text, row 2 for a title alone.
    weights: Vectors  # (3, 3): of the votes.
    calibration: Vectors  # (3, LEVELS, 2): a slope and an intercept for the log odds.

    @staticmethod
    @cache
    def shipped() -> "OccupationCoder":
        return OccupationCoder.from_bytes(SHIPPED.read_bytes(), SHIPPED)

    def code(self, titles: Sequence[str], texts: Sequence[str], lang: str = "") -> list[Occupation | None]:
        """An occupation for each ad, or None if it has no words. One model serves every `lang`."""
        found: list[Occupation | None] = []
        for start in range(0, len(titles), BATCH):
            evidence = self.weigh(titles[start : start + BATCH], texts[start : start + BATCH], DECISIVE)
            best, shares = self.choose(evidence)
            slopes, intercepts = self.calibration[cases(evidence)].transpose(2, 0, 1)
            chances = 1 / (1 + np.exp(-slopes * log_odds(shares) - intercepts))
            # A group is right whenever a group within it is.
            chances = np.maximum.accumulate(chances[:, ::-1], axis=1)[:, ::-1].astype(float).round(3)
            coded = (evidence.has_title | evidence.has_text).tolist()
            found += [
                Occupation(self.codes[number], tuple(row)) if has_words else None
                for number, row, has_words in zip(best.tolist(), chances.tolist(), coded, strict=True)
            ]
        return found

    def weigh(self, titles: Sequence[str], texts: Sequence[str], decisive: float = 1.0) -> Evidence:
        """An ad's text is left unread if its title gives one group a chance above `decisive`."""
        votes = np.zeros((len(titles), 3, len(self.codes)), np.float32)
        has_title, has_text = np.zeros((2, len(titles)), bool)
        if rows := [row for row, title in enumerate(titles) if title]:
            words = Words([titles[row] for row in rows], TITLE_CHARACTERS, self.encoder, self.roles)
            votes[rows, 0], has_title[rows] = (
                self.by_title.log_chances(title_view(words)),
                words.runs.lengths > 0,
            )
        is_settled = has_title & (votes[:, 0].max(axis=1) > np.log(decisive))
        if rows := [row for row, text in enumerate(texts) if text and not is_settled[row]]:
            words = Words([texts[row] for row in rows], TEXT_CHARACTERS, self.encoder, self.roles)
            named, whole = text_views(words)
            votes[rows, 1], votes[rows, 2] = self.by_title.log_chances(named), self.by_text.log_chances(whole)
            has_text[rows] = words.runs.lengths > 0
        return Evidence(votes, has_title, has_text)

    def choose(self, evidence: Evidence) -> tuple[Numbers, Vectors]:
        """Each ad's likeliest group, and the share of the votes for it at each level, before calibration."""
        chances = np.exp(log_softmax(np.einsum("av,avg->ag", self.weights[cases(evidence)], evidence.votes)))
        totals = np.zeros((len(chances), len(self.codes) + 1), np.float32)
        chances.cumsum(axis=1, out=totals[:, 1:])
        rows, (firsts, ends) = np.arange(len(chances))[:, None], self._ranges
        best = (chances + NEIGHBOURS * (totals[:, ends[:, 1]] - totals[:, firsts[:, 1]])).argmax(axis=1)
        return best, totals[rows, ends[best]] - totals[rows, firsts[best]]

    @cached_property
    def _ranges(self) -> tuple[Numbers, Numbers]:
        """Both (groups, LEVELS): where the codes that share each one's first digits start, and end."""
        levels = np.array(self.codes).astype(int) // 10 ** np.arange(LEVELS)[::-1, None]
        firsts = np.array([level.searchsorted(level) for level in levels]).T
        return firsts, np.array([level.searchsorted(level, "right") for level in levels]).T

    def to_bytes(self, with_encoder: bool = True) -> bytes:
        """Without its encoder, the coder opens only beside the shipped one that it was trained on."""
        content = {
            "encoder": self.encoder.to_bytes() if with_encoder else self.encoder.fingerprint,
            "codes": self.codes,
            "roles": list(self.roles),
            "networks": [self.by_title.to_list(), self.by_text.to_list()],
            "weights": self.weights,
            "calibration": self.calibration,
        }
        return storage.pack(KIND, VERSION, content, level=0)

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "the occupation coder") -> "OccupationCoder":
        content = storage.unpack(data, KIND, VERSION, source)
        own = content["encoder"]
        encoder = Encoder.from_bytes(own, source) if isinstance(own, bytes) else Encoder.shipped()
        if isinstance(own, str) and own != encoder.fingerprint:
            raise InputError(
                f"Cannot use {source}: it was trained on another encoder. Run train-occupations."
            )
        by_title, by_text = map(Network.from_list, content["networks"])
        roles = Roles(*content["roles"])
        return cls(
            encoder, content["codes"], roles, by_title, by_text, content["weights"], content["calibration"]
        )


def cases(evidence: Evidence) -> Numbers:
    """Each ad's row in a coder's `weights` and `calibration`."""
    return evidence.has_title * (2 - evidence.has_text)


def log_odds(chances: Vectors) -> Vectors:
    chances = chances.clip(1e-4, 1 - 1e-4)
    return np.log(chances / (1 - chances))


def split_title(text: str) -> tuple[str, str]:
    """An ad's first line, if it is short and no heading, and the rest; or else no title and the text."""
    line, _, rest = text.lstrip().partition("\n")
    is_title = len(line) <= TITLE_CHARACTERS and len(line.split()) <= MAX_TITLE_WORDS
    return (line.strip(), rest) if is_title and not line.rstrip().endswith(":") else ("", text)
