"""Coding an ad to an ISCO-08 unit group from its title and its text, with a calibrated confidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import exp, log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import storage
from ..compiled import kernel
from ..errors import InputError
from ..meaning.encoder import Encoder
from ..meaning.network import Network
from ..meaning.vectors import Numbers, Vectors
from ..meaning.views import TEXT_CHARACTERS, TITLE_CHARACTERS, Roles, read_words, text_views, title_view

SHIPPED = Path(__file__).parents[1] / "models/shared/occupations.bin"
KIND, VERSION = "occupation coder", 1
LEVELS = 4
LIKELY = 0.5
MAX_TITLE_WORDS = 20
NEIGHBOURS = 0.5  # What getting two digits right is worth beside getting all four.
DECISIVE = 0.95  # The text hardly ever overturns such a title, and reading it is most of the work.
BATCH = 1024
LEAST_SHARE = 1e-4
NO_WORDS, TEXT_ALONE, BOTH, TITLE_ALONE = range(-1, 3)  # The cases: what an ad has.


class Occupation(NamedTuple):
    isco: str
    confidences: tuple[float, ...]  # The chance that the first digit is right, the first two, and so on.

    @property
    def likely(self) -> str:
        """The finest group that is more likely right than wrong; empty if not even the first digit is."""
        return self.isco[: sum(confidence >= LIKELY for confidence in self.confidences)]


class Evidence(NamedTuple):
    # (ads, 3, groups): by the title, by a job named in the text, by the text. Log chances, plus a constant.
    votes: Vectors
    cases: Numbers


@dataclass(frozen=True, eq=False)
class OccupationCoder:
    encoder: Encoder
    codes: list[str]  # In order.
    roles: Roles
    by_title: Network
    by_text: Network
    weights: Vectors  # (cases, 3): of the votes.
    calibration: Vectors  # (cases, LEVELS, 2): a slope and an intercept for the log odds.

    @staticmethod
    @cache
    def shipped() -> "OccupationCoder":
        return OccupationCoder.from_bytes(SHIPPED.read_bytes(), SHIPPED)

    def code(self, titles: Sequence[str], texts: Sequence[str], lang: str = "") -> list[Occupation | None]:
        """An occupation for each ad, or None if it has no words. One model serves every `lang`."""
        found: list[Occupation | None] = []
        for start in range(0, len(titles), BATCH):
            evidence = self.weigh(titles[start : start + BATCH], texts[start : start + BATCH], DECISIVE)
            best, odds = self.choose(evidence)
            chances = _calibrated.run_on(len(odds), odds, self.calibration, evidence.cases).tolist()
            found += [
                Occupation(self.codes[number], tuple(row)) if case != NO_WORDS else None
                for number, row, case in zip(best.tolist(), chances, evidence.cases.tolist(), strict=True)
            ]
        return found

    def weigh(self, titles: Sequence[str], texts: Sequence[str], decisive: float = 1.0) -> Evidence:
        """An ad's text is left unread if its title gives one group a chance above `decisive`."""
        votes = np.zeros((len(titles), 3, len(self.codes)), np.float32)
        cases, settled = [NO_WORDS] * len(titles), set()
        if rows := [row for row, title in enumerate(titles) if title]:
            words = read_words([titles[row] for row in rows], TITLE_CHARACTERS, self.encoder, self.roles)
            votes[rows, 0] = logs = self.by_title.log_chances(title_view(words))
            for row, length, top in zip(rows, words.runs.lengths.tolist(), logs.max(1).tolist(), strict=True):
                if length:
                    cases[row] = TITLE_ALONE
                    if top > log(decisive):
                        settled.add(row)
        if rows := [row for row, text in enumerate(texts) if text and row not in settled]:
            words = read_words([texts[row] for row in rows], TEXT_CHARACTERS, self.encoder, self.roles)
            named, whole = text_views(words)
            places = np.array(rows)
            votes[places, 1], votes[places, 2] = self.by_title.scores(named), self.by_text.scores(whole)
            for row, length in zip(rows, words.runs.lengths.tolist(), strict=True):
                if length:
                    cases[row] = BOTH if cases[row] == TITLE_ALONE else TEXT_ALONE
        return Evidence(votes, np.array(cases, np.int64))

    def choose(self, evidence: Evidence) -> tuple[Numbers, NDArray[np.float64]]:
        """Each ad's likeliest group, and the log odds of it at each level, before calibration."""
        return _choose.run_on(len(evidence.votes), *evidence, self.weights, *self._ranges)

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
            "roles": [self.roles.keys, self.roles.chances.astype(np.float16)],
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
        roles = Roles(content["roles"][0], content["roles"][1].astype(np.float32))
        return cls(
            encoder, content["codes"], roles, by_title, by_text, content["weights"], content["calibration"]
        )


@kernel()
def _choose(
    votes: Vectors, cases: Numbers, weights: Vectors, firsts: Numbers, ends: Numbers
) -> tuple[Numbers, NDArray[np.float64]]:
    groups = votes.shape[2]
    best, odds = np.zeros(len(votes), np.int64), np.empty((len(votes), LEVELS))
    scores, totals = np.empty(groups, np.float32), np.zeros(groups + 1)
    for ad in range(len(votes)):
        scores[:] = 0
        for vote in range(votes.shape[1]):
            scores += weights[cases[ad], vote] * votes[ad, vote]
        chances, most = np.exp(scores - scores.max()), 0.0
        for group in range(groups):
            totals[group + 1] = totals[group] + chances[group]
        for group in range(groups):
            worth = chances[group] + NEIGHBOURS * (totals[ends[group, 1]] - totals[firsts[group, 1]])
            if worth > most:
                best[ad], most = group, worth
        for level in range(LEVELS):
            share = (totals[ends[best[ad], level]] - totals[firsts[best[ad], level]]) / totals[groups]
            share = min(max(share, LEAST_SHARE), 1 - LEAST_SHARE)
            odds[ad, level] = log(share / (1 - share))
    return best, odds


@kernel()
def _calibrated(odds: NDArray[np.float64], curves: Vectors, cases: Numbers) -> NDArray[np.float64]:
    chances = np.empty_like(odds)
    for ad in range(len(odds)):
        chance = 0.0
        for level in range(LEVELS - 1, -1, -1):  # A group is right whenever a group within it is.
            slope, intercept = curves[cases[ad], level]
            chance = max(chance, 1 / (1 + exp(-slope * odds[ad, level] - intercept)))
            chances[ad, level] = round(chance * 1000) / 1000
    return chances


def split_title(text: str) -> tuple[str, str]:
    """An ad's first line, if it is short and no heading, and the rest; or else no title and the text."""
    line, _, rest = text.lstrip().partition("\n")
    is_title = len(line) <= TITLE_CHARACTERS and len(line.split()) <= MAX_TITLE_WORDS
    return (line.strip(), rest) if is_title and not line.rstrip().endswith(":") else ("", text)
