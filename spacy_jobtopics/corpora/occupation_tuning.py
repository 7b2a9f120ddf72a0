"""Weighing the occupation coder's votes and calibrating its confidence, on ads that it never saw."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from ..meaning.vectors import Vectors
from ..pipeline.occupation import LEVELS, OccupationCoder

# Where the weights start and are drawn back to, since the ads are few. A zero stays.
START = np.array([[0, 0.45, 0.6], [0.7, 0.12, 0.35], [1, 0, 0]])
WEIGHT_PULL, CALIBRATION_PULL = 10.0, 2.0
SECOND_BEST = 0.5  # How right an acceptable code counts as, when it is not the best one.

Coded = tuple[str, str, tuple[str, ...]]  # A title, a text and the acceptable codes, best first.


def tune(coder: OccupationCoder, ads: Sequence[Coded]) -> OccupationCoder:
    """`ads` must have some of each kind: without a title, with both, and without a text."""
    titles, texts, codes = zip(*ads, strict=True)
    evidence = coder.weigh(titles, texts)
    kinds = [evidence.cases == case for case in range(len(START))]
    allowed = np.array([np.isin(coder.codes, own) for own in codes])
    weights = [
        fit_weights(evidence.votes[rows], allowed[rows], start)
        for rows, start in zip(kinds, START, strict=True)
    ]
    coder = replace(coder, weights=np.array(weights, np.float32))
    best, odds = coder.choose(evidence)
    right = np.array([_rightness(coder.codes[number], own) for number, own in zip(best, codes, strict=True)])
    curves = [[fit_curve(odds[rows, level], right[rows, level]) for level in range(LEVELS)] for rows in kinds]
    return replace(coder, calibration=np.array(curves, np.float32))


def fit_weights(votes: Vectors, allowed: np.ndarray, start: np.ndarray) -> np.ndarray:
    def loss(weights: np.ndarray) -> float:
        scores = np.einsum("v,avg->ag", weights, votes)
        surprise = logsumexp(scores, axis=1) - logsumexp(np.where(allowed, scores, -np.inf), axis=1)
        return surprise.sum() + WEIGHT_PULL * np.sum((weights - start) ** 2 / np.maximum(start, 0.1))

    return minimize(loss, start, bounds=[(0, None if weight else 0) for weight in start]).x


def fit_curve(odds: Vectors, right: np.ndarray) -> np.ndarray:
    """Platt's scaling: a slope and an intercept, drawn towards leaving the odds as they are."""

    def loss(curve: np.ndarray) -> float:
        scaled = curve[0] * odds.astype(float) + curve[1]
        return np.sum(np.logaddexp(0, scaled) - right * scaled) + CALIBRATION_PULL * np.sum(
            (curve - (1, 0)) ** 2
        )

    return minimize(loss, np.array([1.0, 0.0])).x


def _rightness(code: str, acceptable: tuple[str, ...]) -> list[float]:
    return [
        1.0
        if acceptable[0].startswith(prefix)
        else SECOND_BEST * any(each.startswith(prefix) for each in acceptable)
        for prefix in (code[:digits] for digits in range(1, LEVELS + 1))
    ]
