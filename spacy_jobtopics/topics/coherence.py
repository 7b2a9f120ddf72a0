"""Topic coherence: UMass (Mimno and others, 2011), NPMI and C_v (Röder, Both and Hinneburg, 2015)."""

import logging
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from .corpus import Documents
from .model import Floats
from .reference import Reference

logger = logging.getLogger(__name__)

WINDOWS = {"umass": None, "npmi": 10, "c_v": 110}
MEASURES = tuple(WINDOWS)
EPSILON = 1e-12
_SPELLINGS = {"umass": "umass", "npmi": "npmi", "cnpmi": "npmi", "cv": "c_v"}


class Scores(NamedTuple):
    values: dict[str, Floats]  # By measure, one for each topic.
    missing: list[list[str]]  # Each topic's words that the reference lacks.


def coherence(
    topics: Iterable[Sequence[str]], reference: Documents | Reference, measure: str = "umass"
) -> list[float]:
    """One score for each topic, a list of words with the likeliest first. Higher is better.

    A word that the reference lacks scores the worst that the measure allows, and their number is logged.
    """
    scores = score_topics(topics, reference, [measure])
    if missing := sorted({word for words in scores.missing for word in words}):
        logger.warning(
            "The reference lacks %d of the topic words, which score lowest: %s",
            len(missing),
            ", ".join(missing[:10]),
        )
    return scores.values[measure_name(measure)].tolist()


def measure_name(measure: str) -> str:
    """gensim's names also serve."""
    if (name := _SPELLINGS.get(str(measure).lower().replace("_", ""))) is None:
        raise InputError(f"Unknown measure {measure!r}: choose from {', '.join(MEASURES)}.")
    return name


def score_topics(
    topics: Iterable[Sequence[str]], reference: Documents | Reference, measures: Iterable[str] = MEASURES
) -> Scores:
    """Score the topics of any number of models together: each pair of words is counted once."""
    names, topics = list(map(measure_name, measures)), list(topics)
    for topic in topics:
        if isinstance(topic, str) or len(topic) < 2 or not all(isinstance(word, str) for word in topic):
            raise InputError(f"Each topic must be a list of at least two words, not {topic!r:.60}.")
    index = Reference.of(reference)
    if not any(len(segment.words) for segment in index.segments):
        raise InputError("The reference corpus has no words.")
    if not topics:
        return Scores({name: np.zeros(0) for name in names}, [])
    numbers: dict[str, int] = {}
    rows = [np.array([numbers.setdefault(word, len(numbers)) for word in topic]) for topic in topics]
    cells = [np.minimum.outer(row, row) * len(numbers) + np.maximum.outer(row, row) for row in rows]
    codes = np.unique(np.concatenate(cells, axis=None))
    pairs, places = np.stack(np.divmod(codes, len(numbers)), 1), [codes.searchsorted(cell) for cell in cells]
    values, missing = {}, []
    for name in names:
        together, windows = index.count(list(numbers), pairs, WINDOWS[name])
        joints = [together[place] / windows for place in places]
        values[name] = np.array(list(map(_FORMULAS[name], joints)))
        missing = [
            [topic[place] for place in np.flatnonzero(joint.diagonal() == 0).tolist()]
            for topic, joint in zip(topics, joints, strict=True)
        ]
    return Scores(values, missing)


# Each formula takes the probabilities of a topic's words in pairs, with each word's own on the diagonal.


def _umass(joint: Floats) -> float:
    known, own = _known(joint)
    scores = np.log((joint + EPSILON) / np.where(known, own, 1))
    return scores[np.tri(len(joint), k=-1, dtype=bool)].mean()


def _npmi(joint: Floats) -> float:
    return _associations(joint, -1)[np.tri(len(joint), k=-1, dtype=bool)].mean()


def _c_v(joint: Floats) -> float:
    vectors = _associations(joint, 0)
    whole = vectors.sum(axis=0)
    cosines = vectors @ whole / np.maximum(np.linalg.norm(vectors, axis=1) * np.linalg.norm(whole), 1e-300)
    return np.where(joint.diagonal() > 0, cosines, -1).mean()


def _associations(joint: Floats, unknown: float) -> Floats:
    known, own = _known(joint)
    together = np.log(joint + EPSILON)
    scores = (np.log(np.where(known, np.outer(own, own), 1)) - together) / together
    return np.where(known, np.where(joint == 1, 1, scores), unknown)  # Words in every window give 0 / 0.


def _known(joint: Floats) -> tuple[NDArray[np.bool_], Floats]:
    own = joint.diagonal()
    return np.outer(own > 0, own > 0), own


_FORMULAS = {"umass": _umass, "npmi": _npmi, "c_v": _c_v}
