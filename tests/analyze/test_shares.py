import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from spacy_jobtopics.analysis.shares import differ, interval


@given(st.integers(0, 300), st.integers(0, 300))
def test_intervals_are_wilsons(yes, no):
    if yes + no:
        expected = binomtest(yes, yes + no).proportion_ci(method="wilson")
        assert tuple(map(float, interval(yes, yes + no))) == pytest.approx(tuple(expected))


def test_chance_differences_are_seldom_reported_and_real_ones_are():
    random = np.random.default_rng(0)
    alarms = [
        differ(random.binomial(500, 0.2, 30), 500, random.binomial(300, 0.2, 30), 300).any()
        for _ in range(5000)
    ]
    assert np.mean(alarms) < 0.07
    assert differ([100, 100], 500, [60, 120], 300).tolist() == [False, True]
