"""Readable names for topics: their most distinctive words, each grown into the job that ads name with it."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..demand.counting import Demand
from ..demand.phrases import sentence_case
from ..terms.variants import phrase_key

PARTS = 3
MAX_CHARACTERS = 60
MAX_PART_CHARACTERS = 36
STEM = 6  # Letters that two words share to count as one: `enfermero` and `enfermería`.
MIN_SHARE = 0.01  # Of a topic's ads.


def distinctive(shares: NDArray[np.float64], overall: NDArray[np.float64]) -> NDArray[np.intp]:
    """A topic's words by their part in its divergence from all words, and a little by their own weight."""
    return np.argsort(-shares * (np.log(shares / overall) + 0.1), kind="stable")


def common_phrases(members: sparse.csr_array, demand: Demand, rows: NDArray[np.int64]) -> list[list[str]]:
    """Each topic's phrases, the commonest first. `members` is (rows, topics), for those rows of `demand`."""
    counts, found = (members.T @ demand.asked[rows].sign()).tocsr(), []
    for topic, size in enumerate(members.sum(axis=0)):
        row = counts[[topic]].toarray()[0]
        best = np.argsort(-row, kind="stable")[:100]
        labels = (demand.items[n].label for n in best[row[best] >= max(MIN_SHARE * size, 2)])
        found.append([label for label in labels if len(label) <= MAX_PART_CHARACTERS])
    return found


def name_topics(
    words: list[list[str]], jobs: list[list[str]], skills: list[list[str]], lang: str
) -> list[str]:
    """From each topic's most distinctive words, and its `common_phrases` of both kinds."""
    names: list[str] = []
    for topic, lists in enumerate(zip(words, jobs, skills, strict=True)):
        name = _name(*lists, lang=lang)
        names.append(name if name not in names else f"{name} ({topic + 1})")
    return names


def _stems(text: str, lang: str) -> set[str]:
    return {key[:STEM] for key in phrase_key(text, lang).split()}


def _name(words: list[str], jobs: list[str], skills: list[str], *, lang: str) -> str:
    """Skills, and then bare words, serve only where the ads name too few jobs."""

    def grown(word: str, phrases: list[str]) -> str | None:
        return next((phrase for phrase in phrases if _stems(word, lang) <= _stems(phrase, lang)), None)

    parts: list[str] = []
    as_jobs = filter(None, (grown(word, jobs) for word in words))
    for candidates in (as_jobs, (grown(word, skills) or sentence_case(word) for word in words)):
        for candidate in candidates:
            stems = _stems(candidate, lang)
            is_new = not any(stems <= _stems(part, lang) or _stems(part, lang) <= stems for part in parts)
            if (
                is_new
                and len(parts) < PARTS
                and (not parts or len(" · ".join([*parts, candidate])) <= MAX_CHARACTERS)
            ):
                parts.append(candidate)
        if len(parts) > 1:
            break
    return " · ".join(parts)
