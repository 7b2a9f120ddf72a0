"""From shards of words to one ranked list of terms. The result does not depend on how ads are sharded."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..progress import track
from . import counting, measures
from .counting import ADS, FITTING, OCCURRENCES, TIE_BITS, WHOLE
from .index import KeyIndex, opens
from .options import Options
from .windows import Keys, combine
from .words import JOINERS, SPELLING, Words

Map = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]
Round = Callable[..., Iterable[Any]]

KEYS_AT_ONCE = 60_000_000  # A larger corpus is read several times, for one range of keys each time.
TABLES_AT_ONCE = 1 << 13
FRAGMENT_SHARE = 2 / 3  # An n-gram is the fragment of a term that has more than this share of its count.


class Term(NamedTuple):
    text: str  # The commonest spelling.
    count: int  # type: ignore[assignment]  # Occurrences or, with `distinct_ads`, ads.
    pmi: float
    likelihood_ratio: float
    chi_square: float
    ads: int
    size: int  # In words.
    key: int  # A hash that all its spellings share.


def rank_shards(
    shards: Sequence[Words], options: Options, *, map: Map = map, limit: int | None = None
) -> list[Term]:
    """Rank the n-grams of shards. `map` may run its calls anywhere."""
    shards = [counting.prepare(shard, options) for shard in shards]

    def run(function: Callable[..., Any], *arguments: Any) -> Iterable[Any]:
        return map(partial(_call, function, (options, *arguments)), shards)

    corpus = _Corpus(run(counting.survey), options.level)
    if not corpus.words:
        return []
    min_count = max(options.min_count, math.ceil(options.min_share * corpus.ads))
    longer: list[tuple[Keys, NDArray[np.int32]]] = []
    found = []
    for size in track(sorted(set(options.sizes), reverse=True), "Counting terms"):
        frequent = _frequent(run, size, min_count, math.ceil(corpus.words / KEYS_AT_ONCE))
        spelt, counts = corpus.commonest(counting.merge_tallies(run(counting.tally, size, frequent)))
        count = counts[ADS if options.distinct_ads else OCCURRENCES]
        hashes = corpus.hashes[corpus.places(spelt)]
        scores = _score(run, hashes, count)
        kept = measures.intersect(scores, options.measures, options.top_share)
        kept &= 2 * counts[FITTING] >= counts[OCCURRENCES]
        kept &= counts[WHOLE] >= options.whole_share * counts[OCCURRENCES]
        if not options.fragments:
            kept &= _commonest_holder(frequent, size, longer) <= FRAGMENT_SHARE * count
            longer.append((hashes[:, kept], count[kept]))
        columns = (count, *scores, counts[ADS], np.full(len(count), size), frequent.keys)
        found.append([corpus.texts(spelt[:, kept]), *(column[kept] for column in columns)])
    table = dict(
        zip(Term._fields, (np.concatenate(parts) for parts in zip(*found, strict=True)), strict=True)
    )
    order = np.lexsort((table["key"], -table["likelihood_ratio"], -table[options.order]))[:limit]
    return [
        Term._make(row) for row in zip(*(column[order].tolist() for column in table.values()), strict=True)
    ]


def _call(function: Callable[..., Any], arguments: tuple[Any, ...], shard: Words) -> Any:
    return function(shard, *arguments)


def _frequent(run: Round, size: int, min_count: int, parts: int) -> KeyIndex:
    found = []
    for part in range(parts):
        keys = np.concatenate(list(run(counting.list_keys, size, part, parts)))
        keys.sort()
        later = keys[min_count - 1 :]
        found.append(later[(later == keys[: len(later)]) & opens(keys[: len(later)])])
        del keys, later
    return KeyIndex(np.concatenate(found))


def _commonest_holder(
    frequent: KeyIndex, size: int, longer: list[tuple[Keys, NDArray[np.int32]]]
) -> NDArray[np.int32]:
    """For each n-gram, the highest count of a term that holds it. `longer` has terms' hashes and counts.

    One term must account for a fragment: in a large corpus, many rare terms together cover any common one.
    """
    highest = np.zeros(len(frequent), np.int32)
    for hashes, counts in longer:
        for start in range(len(hashes) - size + 1):
            places = frequent.find(combine(hashes[start : start + size]))
            np.maximum.at(highest, places[places >= 0], counts[places >= 0])
    return highest


def _score(run: Round, hashes: Keys, count: NDArray[Any]) -> NDArray[np.float64]:
    """The measures of the n-grams whose words have `hashes`, of shape (size, n-grams)."""
    subsets = counting.subsets(len(hashes))
    wanted = [KeyIndex(combine(hashes, positions)) for positions in subsets]
    windows, totals = 0, [np.zeros(len(index), np.int64) for index in wanted]
    for shard_windows, found in run(counting.count_marginals, len(hashes), wanted):
        windows += shard_windows
        for total, (places, counts) in zip(totals, found, strict=True):
            total[places] += counts
    scores = np.empty((len(measures.MEASURES), len(count)))
    for start in range(0, len(count), TABLES_AT_ONCE):
        chunk = slice(start, start + TABLES_AT_ONCE)
        marginals = [
            total[index.find(combine(hashes[:, chunk], positions))]
            for positions, index, total in zip(subsets, wanted, totals, strict=True)
        ]
        scores[:, chunk] = measures.score(
            np.array([np.full(len(count[chunk]), windows), *marginals, count[chunk]])
        )
    return scores


class _Corpus:
    """The size of all shards together, and their spellings."""

    def __init__(self, surveys: Iterable[tuple[int, int, list[str], Keys]], level: int) -> None:
        self.words = self.ads = 0
        seen: set[str] = set()
        spellings, hashes = [], [np.zeros((2, 0), np.uint64)]
        for words, ads, texts, rows in surveys:
            self.words, self.ads = self.words + words, self.ads + ads
            new = [place for place, text in enumerate(texts) if text not in seen]
            spellings += [texts[place] for place in new]
            hashes.append(rows[:, new][[SPELLING, level]])
            seen.update(texts)
        own, compared = np.concatenate(hashes, axis=1)
        self._index = KeyIndex(own & ~TIE_BITS)
        self.hashes = np.zeros(len(self._index), np.uint64)
        self._spellings = np.zeros(len(self._index), object)
        places = self.places(own)
        self.hashes[places], self._spellings[places] = compared, spellings
        self._plainness = np.array(
            [2 * text.islower() + (not text.isupper()) for text in self._spellings], np.int8
        )

    def places(self, spelt: Keys) -> NDArray[np.int32]:
        return self._index.find(spelt.ravel() & ~TIE_BITS).reshape(spelt.shape)

    def commonest(self, tally: counting.Tally) -> tuple[Keys, NDArray[np.int32]]:
        """Each n-gram's commonest spelling, with fewer capitals on a tie, and all spellings' counts."""
        plainness = self._plainness[self.places(tally.spelt)].sum(axis=0)
        merit = tally.counts[OCCURRENCES].astype(np.int64) << 5 | plainness
        order = np.argsort((tally.grams.astype(np.int64) << 32) - merit, kind="stable")
        best = order[opens(tally.grams[order])]
        return tally.spelt.take(best, axis=1), counting.sum_by(tally.grams, tally.counts)

    def texts(self, spelt: Keys) -> NDArray[np.object_]:
        pieces = np.empty((2 * len(spelt), spelt.shape[1]), object)
        pieces[0::2] = np.array(JOINERS, object)[spelt & TIE_BITS]
        pieces[1::2] = self._spellings[self.places(spelt)]
        return np.array(list(map("".join, zip(*pieces[1:].tolist(), strict=True))), object)
