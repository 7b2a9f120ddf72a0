"""Association measures from an n-gram's whole contingency table (Huetle-Figueroa et al. 2018, section 3)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

MEASURES = ("pmi", "likelihood_ratio", "chi_square")
_ROUNDING = 1e-9


def score(marginals: NDArray[Any]) -> NDArray[np.float64]:
    """MEASURES as (3, n-grams), from marginals of shape (2 ** size, n-grams).

    Row `subset` counts the windows that agree with the n-gram at the positions whose bits it has set:
    the first row is all windows, and the last the n-gram's count. The null hypothesis is that positions are
    independent. PMI is in bits. The likelihood ratio is -2 log λ, negated for an n-gram rarer than expected.
    """
    size = len(marginals).bit_length() - 1
    observed = marginals.astype(np.float64)
    total = observed[0].copy()
    expected = total[None]
    for position in range(size):
        present = marginals[1 << position]
        expected = np.concatenate((expected * ((total - present) / total), expected * (present / total)))
        # Inclusion and exclusion, a position at a time: "any word here" becomes "another word here".
        halves = observed.reshape(len(observed) >> position + 1, 2, 1 << position, len(total))
        halves[:, 0] -= halves[:, 1]
    # A cell that is expected to be empty is empty, and adds nothing.
    expected[expected == 0] = np.finfo(float).tiny
    ratio = observed / expected
    # Python's `sum` adds in one order; numpy's depends on the shape, and so would the last digits.
    chi_square = sum((observed - expected) ** 2 / expected)
    logs = np.log(np.where(observed > 0, ratio, 1))
    likelihood_ratio = np.maximum(2 * sum(observed * logs), 0)
    pmi = np.where(abs(logs[-1]) < 1e-14, 0, logs[-1] / np.log(2))
    return np.array([pmi, np.where(pmi < 0, -likelihood_ratio, likelihood_ratio), chi_square])


def intersect(scores: NDArray[np.float64], measures: tuple[str, ...], top_share: float) -> NDArray[np.bool_]:
    """Which n-grams are in the top share by every one of `measures`. Those that tie at a cut all stay.

    The likelihood ratio's set holds no negative association, whatever the share.
    """
    kept = np.ones(scores.shape[1], bool)
    if not len(kept):
        return kept
    place = len(kept) - max(int(np.ceil(top_share * len(kept) - _ROUNDING)), 1)
    for measure in measures:
        values = scores[MEASURES.index(measure)]
        cut = np.partition(values, place)[place]
        kept &= values >= cut - _ROUNDING * abs(cut)
    if "likelihood_ratio" in measures:
        kept &= scores[MEASURES.index("pmi")] >= 0
    return kept
