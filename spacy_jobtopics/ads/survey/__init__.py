"""The one step that sees all the ads: which are reposts, and which passages are boilerplate."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..signatures import UNDATED, Signatures, join
from ..title_codes import RANK
from .boilerplate import Boilerplate
from .phrases import SEVERAL, PhraseTable, shared_phrases, word_values
from .reposts import find_reposts
from .towns import without_towns

WINDOW_DAYS = 15
SAMPLE_WORDS = 20_000_000  # Shared phrases are learned from about this many, which bounds time and memory.
_STEP_ADS = 4096
# A title, or a word of titles, says little about an ad if over this share of ads, and this many, have it.
_COMMON_TITLE, _COMMON_WORD, _COMMON_COUNT = 0.1, 0.25, 20


class Survey(NamedTuple):
    repost_of: np.ndarray  # int64 [ads]: the index of the earliest ad that this one repeats, or -1
    boilerplate: Boilerplate


def survey(shards: Iterable[Signatures]) -> Survey:
    """Shards come in input order; how the ads are split among them makes no difference."""
    ads = join(shards)
    ads = ads._replace(titles=without_towns(ads.titles, ads.bodies))
    telling = _telling_titles(ads.titles)
    phrases = _learn_phrases(ads, telling)
    shared = _shared_words(ads, phrases)
    repost_of = find_reposts(ads, shared, telling, WINDOW_DAYS)
    return Survey(repost_of, Boilerplate(*phrases))


def _telling_titles(titles: np.ndarray) -> np.ndarray:
    """False for a missing title, and for one too common to show that two ads are one job."""
    rows = titles.view(f"V{titles.shape[1] * titles.itemsize}").ravel()
    _, kinds, counts = np.unique(rows, return_inverse=True, return_counts=True)
    return (titles[:, 0] > 0) & (counts[kinds] <= max(_COMMON_TITLE * len(titles), _COMMON_COUNT))


def _learn_phrases(ads: Signatures, telling: np.ndarray) -> PhraseTable:
    """Count phrases once for each job, so that an ad reposted all year does not become boilerplate."""
    chosen = ads.contents / 2**32 * len(ads.words) <= SAMPLE_WORDS
    ads, telling = _select(ads, chosen), telling[chosen]
    nothing = np.zeros(len(ads.words) // 8 + 1, np.uint8)
    # Lengths stand in for dates: with the longest first, an ad that is all footer cannot absorb the others.
    by_length = ads._replace(days=-ads.lengths, serials=ads.contents.astype(np.uint64))
    first = find_reposts(by_length, nothing, telling, UNDATED) < 0
    jobs = _select(ads, first)
    counts = np.bincount(jobs.titles.ravel(), minlength=1)[jobs.titles]
    rare = counts <= max(_COMMON_WORD * len(jobs.titles), _COMMON_COUNT)
    trades = jobs.titles * (rare & (jobs.titles < RANK) & telling[first, None])
    return shared_phrases(jobs.words, jobs.lengths, np.ascontiguousarray(np.sort(trades)[:, ::-1]))


def _select(ads: Signatures, chosen: np.ndarray) -> Signatures:
    words = [np.empty(0, np.uint16)]
    for rows, span in _steps(ads.lengths):
        words.append(ads.words[span][np.repeat(chosen[rows], ads.lengths[rows])])
    return Signatures(np.concatenate(words), *(array[chosen] for array in ads[1:]))


def _shared_words(ads: Signatures, phrases: PhraseTable) -> np.ndarray:
    """A bit for each word: whether it is in a phrase of three or more jobs."""
    several = phrases.values & SEVERAL > 0
    table = PhraseTable.of(phrases.keys[several], phrases.values[several])
    bits = np.zeros(len(ads.words) // 8 + 1, np.uint8)
    for rows, span in _steps(ads.lengths):
        shared = word_values(table, ads.words[span], ads.lengths[rows]) > 0
        packed = np.packbits(np.concatenate([np.zeros(span.start % 8, bool), shared]))
        bits[span.start // 8 :][: len(packed)] |= packed
    return bits


def _steps(lengths: np.ndarray) -> Iterable[tuple[slice, slice]]:
    """(ads, their words), a few at a time."""
    start = 0
    for first in range(0, len(lengths), _STEP_ADS):
        rows = slice(first, first + _STEP_ADS)
        end = start + int(lengths[rows].sum())
        yield rows, slice(start, end)
        start = end
