"""One text posted under many titles, which differ only in the town."""

import numpy as np

from ..title_codes import RANK, speciality_codes

_CROWD = 8  # Different titles.
_CORE = 0.7  # The share of them that a word of the job itself is in.
_SPECIALISED = 0.25  # If more of them name a speciality, they are different jobs in one template.


def without_towns(titles: np.ndarray, bodies: np.ndarray) -> np.ndarray:
    """The titles, with those of such a crowd cut down to their ranks and the words that they share."""
    order = np.argsort(bodies, kind="stable")
    found, starts, sizes = np.unique(bodies[order], return_index=True, return_counts=True)
    large = (sizes >= _CROWD) & (found > 0)
    titles = titles.copy()
    for start, size in zip(starts[large].tolist(), sizes[large].tolist(), strict=True):
        members = order[start : start + size]
        distinct = np.unique(titles[members], axis=0)
        codes, counts = np.unique(distinct[distinct > 0], return_counts=True)
        core = codes[counts >= _CORE * len(distinct)]
        specialised = np.isin(distinct, np.setdiff1d(speciality_codes(), core)).any(axis=1)
        if len(distinct) >= _CROWD and (core < RANK).any() and specialised.mean() <= _SPECIALISED:
            members = members[np.isin(titles[members], core).sum(axis=1) == len(core)]
            kept = np.isin(titles[members], core) | (titles[members] >= RANK)
            titles[members] = np.sort(titles[members] * kept)[:, ::-1]
    return titles
