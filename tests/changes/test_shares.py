import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, stats

from spacy_jobtopics.analysis import shares
from spacy_jobtopics.analysis.shares import count_shares


def one_share(asking, clusters):
    marks = sparse.csr_array(np.array(asking, np.int32)[:, None])
    everyone = sparse.csr_array(np.ones((1, len(asking)), np.int32))
    return tuple(count_shares(everyone, marks, np.array(clusters)).of_group(0)[1:, 0])


@given(st.integers(0, 300), st.integers(0, 300))
def test_independent_ads_get_wilsons_interval(yes, no):
    if yes + no:
        expected = stats.binomtest(yes, yes + no).proportion_ci(method="wilson")
        assert one_share([1] * yes + [0] * no, range(yes + no)) == pytest.approx(tuple(expected))


def test_copies_add_nothing():
    asking = np.arange(40) < 12
    assert one_share(asking.repeat(25), np.arange(40).repeat(25)) == pytest.approx(
        one_share(asking, range(40)), abs=0.01
    )
    assert one_share([1] * 500, [0] * 500) == one_share([1], [0])


def test_intervals_match_a_loop_over_groups_and_clusters(monkeypatch):
    monkeypatch.setattr(shares, "BLOCK_ADS", 70)
    random = np.random.default_rng(0)
    clusters = random.zipf(1.4, 400) % 90
    members = random.random((4, 400)) < [[1], [0.5], [0.1], [0]]
    marks = random.random((400, 6)) < random.beta(0.3, 1, (90, 6))[clusters] * [1, 1, 1, 0.1, 0.01, 0]
    found = count_shares(*(sparse.csr_array(array.astype(np.int32)) for array in (members, marks)), clusters)
    for group, column in np.ndindex(3, 6):
        asking, own = marks[members[group], column], clusters[members[group]]
        parts, ads, share = [asking[own == code] for code in set(own)], len(own), asking.mean()
        spread = sum((part.sum() - share * len(part)) ** 2 / (1 - len(part) / ads) for part in parts)
        size, expected = sum(len(part) ** 2 for part in parts) / ads, [asking.sum()]
        least = min(ads / size, ads**2 * share * (1 - share) / (spread * (1 - 1 / ads)) if spread else ads)
        for end in (0, 1):
            imagined = shares.IMAGINED * size * (end - share) ** 2
            effect = max((spread + imagined * size) / (ads * share * (1 - share) + imagined + 1e-12), 1)
            worth = ads / effect * (stats.norm.ppf(0.975) / stats.t.ppf(0.975, len(parts) - 1)) ** 2
            expected.append(float(shares.interval(share, max(worth, least))[end]))
        assert found.of_group(group)[:, column].tolist() == pytest.approx(expected)
