"""From the words that ads offer to the weighted documents that LDA reads."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...text.words import plain
from ..demand.phrases import calm, shouts
from ..results import one_hot
from ..shards.workspace import unpack
from .start import unit_rows
from .words import BODY, JOB, OPENING, TITLE, TopicWords

MAX_ADS = 30_000  # Topics are fitted on a sample of this size, and then inferred for every ad.
TITLE_REPEATS = 6  # How many words of the text a word of the title is worth.
TITLE_WEIGHT = 0.8  # Of the whole title against the whole text, when ads are compared.
STEM = 5  # Letters. `limpieza` and `limpiador` make two ads alike.
MIN_INFORMATION = 0.2  # Share of the clusters' entropy that a word must tell.
PLACEHOLDER_SHARE = 0.05


@dataclass(frozen=True)
class Sample:
    rows: NDArray[np.int64]  # Among the language's counted ads.
    keys: list[str]  # Sorted, so that the result does not depend on the shards.
    spellings: list[str]
    places: sparse.csr_array  # (rows, keys)


def read_sample(shards: Iterable[bytes], total: int, random: np.random.Generator) -> Sample:
    """Up to `MAX_ADS` ads, with the words that several of them have."""
    rows = np.sort(random.permutation(total)[:MAX_ADS])
    numbers: dict[str, int] = {}
    spellings: Counter[tuple[str, str]] = Counter()
    blocks, start = [], 0
    for shard in shards:
        words = TopicWords(**unpack(shard))
        own = sparse.csr_array(
            (words.places, words.columns, words.offsets), shape=(len(words.offsets) - 1, len(words.keys))
        )
        block = own[rows[slice(*np.searchsorted(rows, (start, start + own.shape[0])))] - start]
        start += own.shape[0]
        columns = np.full(len(words.keys), -1, np.int32)
        for column in np.unique(block.indices).tolist():
            columns[column] = numbers.setdefault(words.keys[column], len(numbers))
        blocks.append((block.data, columns[block.indices], block.indptr))
        spellings.update(
            {(key, spelling): count for key, spelling, count in words.spellings if key in numbers}
        )
    places = sparse.vstack(
        [sparse.csr_array(b, shape=(len(b[2]) - 1, len(numbers))) for b in blocks], format="csr"
    )
    ads = np.bincount(places.indices, minlength=len(numbers))
    keys = sorted(key for key, number in numbers.items() if ads[number] >= (2 if total < 1000 else 3))
    shown: dict[str, str] = {}
    for key, spelling in sorted(spellings, key=lambda pair: (-_votes(pair[1], spellings[pair]), pair)):
        shown.setdefault(key, spelling)
    places = places[:, np.array([numbers[key] for key in keys], np.int64)].sorted_indices()
    return Sample(rows, keys, [calm(plain(shown[key])) for key in keys], places)


def _votes(spelling: str, count: int) -> float:
    """Titles and headings capitalise any word, so lower case counts for more."""
    return count * (20 if spelling.islower() else 1 if shouts(spelling) else 4)


def _at(places: sparse.csr_array, wanted: int) -> sparse.csr_array:
    found = sparse.csr_array(
        ((places.data & wanted > 0).astype(np.float32), places.indices, places.indptr),
        places.shape,
        copy=True,
    )
    found.eliminate_zeros()
    return found


def split(
    places: sparse.csr_array, placeholders: NDArray[np.bool_]
) -> tuple[sparse.csr_array, sparse.csr_array]:
    """The words that name each ad's job, and those of its text, as matrices of ones.

    An ad with no title usually names the job as it opens, so there its opening counts as text.
    """
    titles = _at(places, TITLE) @ sparse.diags_array(~placeholders, dtype=np.float32)
    untitled = sparse.diags_array(titles.sum(axis=1) == 0, dtype=np.float32)
    return (titles + _at(places, JOB)).sign(), (_at(places, BODY) + untitled @ _at(places, OPENING)).sign()


def counts(jobs: sparse.csr_array, texts: sparse.csr_array) -> sparse.csr_array:
    """A long text would drown the title, so there the title's words are repeated more."""
    repeats = np.maximum(texts.sum(axis=1) // np.maximum(jobs.sum(axis=1), 2), TITLE_REPEATS).clip(max=30)
    return (sparse.diags_array(repeats) @ jobs + texts).astype(np.int32).sorted_indices()


def _rarity(ads: sparse.csr_array) -> sparse.dia_array:
    return sparse.diags_array(np.log((ads.shape[0] + 1) / np.maximum(ads.sign().sum(axis=0), 1)))


def find_placeholders(places: sparse.csr_array) -> NDArray[np.bool_]:
    """Frequent title words whose ads are hardly more alike than any others, such as a scraper's `N/A`."""
    titles, texts = _at(places, TITLE), _at(places, BODY | JOB)
    vectors = unit_rows(texts @ _rarity(texts))
    frequent = np.flatnonzero(titles.sum(axis=0) >= max(PLACEHOLDER_SHARE * places.shape[0], 20))
    groups = sparse.vstack([titles[:, frequent].T, np.ones((1, places.shape[0]), np.float32)], format="csr")
    sums, sizes = groups @ vectors, groups @ np.diff(texts.indptr).astype(bool)
    likeness = (sums.multiply(sums).sum(axis=1) - sizes) / np.maximum(
        sizes * (sizes - 1), 1
    )  # Mean cosine of pairs.
    placeholders = np.zeros(places.shape[1], bool)
    echoed = titles[:, frequent].multiply(_at(places, BODY | JOB | OPENING)[:, frequent]).sum(axis=0)
    # One source's ads share some wording, so a word that their text never repeats is judged more strictly.
    limit = np.where(echoed < 0.02 * sizes[:-1], np.clip(3 * likeness[-1], None, 0.06), 0)
    placeholders[frequent] = (likeness[:-1] < np.maximum(limit, 1.2 * likeness[-1])) & (sizes[:-1] >= 20)
    return placeholders


def vectors(jobs: sparse.csr_array, texts: sparse.csr_array, keys: list[str]) -> sparse.csr_array:
    """Ads as unit vectors of stems, weighted by their rarity."""
    stems, codes = np.unique([key[:STEM] for key in keys], return_inverse=True)
    jobs, texts = (matrix @ one_hot(codes, len(stems)) for matrix in (jobs, texts))
    rarity = _rarity(jobs + texts)
    return unit_rows(
        TITLE_WEIGHT * unit_rows(jobs.sqrt() @ rarity) + unit_rows(texts.sqrt() @ rarity)
    ).sorted_indices()


def telling_words(documents: sparse.csr_array, clusters: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    """The words whose ads are spread over the clusters unlike words at large. Shared wording is not."""
    table = (one_hot(clusters, count).T @ documents.sign()).toarray()
    table = table[table.any(axis=1)]
    overall = table.sum(axis=1, keepdims=True) / table.sum()
    given = (table + 2 * overall) / (table.sum(axis=0) + 2)
    divergence, entropy = (given * np.log(given / overall)).sum(axis=0), -(overall * np.log(overall)).sum()
    return np.flatnonzero((divergence >= MIN_INFORMATION * entropy - 1e-9) & table.any(axis=0))
