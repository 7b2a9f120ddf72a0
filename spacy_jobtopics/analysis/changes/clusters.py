"""Clusters of dependent ads: those of one employer, or of one template."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ...ads.records import Ad
from ...ads.signatures import word_codes
from ...ads.survey.boilerplate import Boilerplate, Ranges
from ...ads.survey.phrases import phrase_keys
from ...ads.words import split_words, without
from ..shares import Codes

LANES = 16  # Min-hashes of an ad's five-word phrases. Each pair of them is a band.
SHARED_LANES = 7  # Equal in two ads of one template, which then share about 40% of their phrases.
MIN_CONCEPTS = 6  # Ads agree on a smaller set by chance.
MIN_PROFILE = 80  # Characters of a passage on the employer that can stand in for its name.
# It is the site's own form: a passage in more of the ads, or texts that join more ads or employers.
MAX_PASSAGE_SHARE, MAX_JOINED_SHARE = 1 / 3, 2 / 3
_MULTIPLIERS = np.random.default_rng(1).integers(2**31, size=LANES, dtype=np.uint32) * 2 + 1


class Traces(NamedTuple):
    """What shows where each ad comes from. A hash of nothing is 0."""

    sketches: NDArray[np.uint16]  # (ads, LANES)
    passages: NDArray[np.uint32]  # A hash of its longest passage that other jobs share.
    concepts: NDArray[np.uint32]  # A hash of its set of concepts.
    profiles: NDArray[np.uint32]  # A hash of its passages on the employer.

    @classmethod
    def of(
        cls,
        ads: Sequence[Ad],
        boilerplate: Boilerplate,
        ranges: Sequence[Ranges],
        concepts: Iterable[Iterable[int]],
    ) -> "Traces":
        """`ranges` are each ad's boilerplate, and `concepts` what it asks for."""
        texts = [without(ad.text, ad.aside_ranges()) for ad in ads]
        sets = [np.array(sorted(set(asked)), np.int32) for asked in concepts]
        profiles = ["".join(ad.text[a:b] for a, b, role in ad.asides if role == "employer") for ad in ads]
        return cls(
            _sketch(list(map(without, texts, ranges))),
            boilerplate.templates(texts),
            _hashes(found.tobytes() * (len(found) >= MIN_CONCEPTS) for found in sets),
            _hashes(text.encode(errors="replace") * (len(text) >= MIN_PROFILE) for text in profiles),
        )

    @classmethod
    def joined(cls, parts: Iterable["Traces"]) -> "Traces":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def _hashes(contents: Iterable[bytes]) -> NDArray[np.uint32]:
    return np.array([zlib.crc32(content) for content in contents], np.uint32)


def _sketch(texts: Sequence[str]) -> NDArray[np.uint16]:
    words = split_words(texts)
    lengths = np.diff(words.offsets)
    keys, whole = phrase_keys(word_codes(words.hashes), lengths)
    keys, owners = keys[whole], np.repeat(np.arange(len(texts)), lengths)[whole]
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    sketches = np.zeros((len(texts), LANES), np.uint16)
    for lane, multiplier in enumerate(_MULTIPLIERS):
        least = np.minimum.reduceat(keys * multiplier, starts)
        sketches[owners[starts], lane] = (least ^ least >> 16).astype(np.uint16)
    return sketches


def find_clusters(traces: Traces, employers: Codes) -> NDArray[np.int32]:
    """A code for each ad. `employers` is -1 where none is named.

    An employer's ads stay together. They join a template that most of them use, as a chain's branches do.
    """
    ads = len(employers)
    links = sparse.coo_array((np.ones(ads, bool), (np.arange(ads), _models(traces.sketches))), (ads, ads))
    templates = connected_components(links, directed=False)[1]
    if np.bincount(templates).max(initial=0) > MAX_JOINED_SHARE * ads:
        templates = np.arange(ads)
    _, passages, uses = np.unique(traces.passages, return_inverse=True, return_counts=True)
    templates = _join(templates, traces.passages * (uses[passages] <= MAX_PASSAGE_SHARE * ads))
    templates = _join(templates, traces.concepts)
    by_profile = (employers < 0) & (traces.profiles > 0)
    owners = np.where(by_profile, traces.profiles.astype(np.int64) + ads, employers)
    if ads and owners.min() == owners.max():  # No employer, or one, which is then the population.
        return templates
    known = owners >= 0
    groups = np.where(known, owners, -1 - np.arange(ads))
    clusters = _join(groups, templates + 1)
    if len(np.unique(clusters[known])) < (1 - MAX_JOINED_SHARE) * len(np.unique(owners[known])):
        return _join(groups, (templates + 1) * ~known)
    return clusters


def _join(groups: Codes, keys: Codes) -> NDArray[np.int32]:
    """Merge the groups in which most ads have the same key, other than 0. Unlike links, it never chains."""
    _, groups, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    pairs, uses = np.unique((groups << 32 | keys)[keys > 0], return_counts=True)
    main = pairs[uses * 2 > sizes[pairs >> 32]]
    homes = -1 - np.arange(len(sizes))
    homes[main >> 32] = main & 0xFFFFFFFF
    return np.unique(homes, return_inverse=True)[1].astype(np.int32)[groups]


def _models(sketches: NDArray[np.uint16]) -> NDArray[np.int64]:
    """For each ad, the most typical ad that it is like, or itself.

    One link an ad, where all pairs would chain unrelated templates into one cluster.
    """
    bands = np.ascontiguousarray(sketches).view(np.uint32).T
    buckets, crowds = [], np.zeros(len(sketches), np.int64)
    for band in bands:
        _, bucket, sizes = np.unique(band, return_inverse=True, return_counts=True)
        buckets.append(bucket.astype(np.int32))
        crowds += sizes[bucket]
    # Hashes break ties, so that the order of the rows does not matter.
    content = bands.T @ _MULTIPLIERS[: len(bands)]
    order = np.argsort(crowds << 32 | content)
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order))
    best = ranks.copy()
    for band, places in zip(bands, buckets, strict=True):
        leaders = np.zeros(len(order), np.int64)
        np.maximum.at(leaders, places, ranks)
        offered = leaders[places]
        ads = np.flatnonzero((offered > best) & (band > 0))
        ads = ads[(sketches[ads] == sketches[order[offered[ads]]]).sum(axis=1) >= SHARED_LANES]
        best[ads] = offered[ads]
    return order[best]
