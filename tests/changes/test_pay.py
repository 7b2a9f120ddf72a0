import numpy as np
import pytest
from scipy import sparse

from benchmarks.changes import Market, simulate
from spacy_jobtopics.analysis import shares
from spacy_jobtopics.analysis.changes.pay import compare_pay


@pytest.fixture(scope="module")
def market():
    return simulate(Market(2000, 500, 0.5, 0.5, concepts=30, occupations=10), 0, rise=0.15)


def test_only_the_planted_premium_is_clear(market):
    rows = compare_pay(market.jobs, market.sample.marks, market.sample.clusters, 0.01)
    assert [row.item for row in rows if row.clear] == [0]
    assert rows[0].low < np.exp(0.15) < rows[0].high


def test_ratios_match_dense_least_squares(market, monkeypatch):
    monkeypatch.setattr(shares, "BLOCK_ADS", 300)
    jobs, marks, clusters = market.jobs, market.sample.marks, market.sample.clusters
    design = (jobs.occupation[:, None] == np.unique(jobs.occupation)) * 1.0
    pay = np.log(jobs.yearly_pay)
    for row in compare_pay(jobs, marks, clusters, 0.01):
        asks = marks[:, [row.item]].toarray()[:, 0] * 1.0
        weights, residuals = (values - design @ np.linalg.lstsq(design, values)[0] for values in (asks, pay))
        assert np.log(row.ratio) == pytest.approx(np.linalg.lstsq(np.c_[asks, design], pay)[0][0])
        assert row.median == round(np.median(jobs.yearly_pay[asks > 0])) and row.ads == asks.sum()
        robust = np.linalg.norm(np.bincount(clusters, weights * residuals)) / (weights @ weights)
        assert np.log(row.high / row.ratio) >= 1.96 * robust


def test_currencies_and_uncoded_ads_are_kept_apart(market):
    jobs, marks, clusters = market.jobs, market.sample.marks, market.sample.clusters
    abroad = np.arange(2000) % 2 == 0
    jobs = jobs._replace(
        currency=np.where(abroad, b"COP", b"EUR"), yearly_pay=np.where(abroad, 1000, 1) * jobs.yearly_pay
    )
    rows = [row for row in compare_pay(jobs, marks, clusters, 0.01) if row.item == 0]
    assert {row.currency for row in rows} == {"COP", "EUR"} and all(1.05 < row.ratio < 1.3 for row in rows)
    assert compare_pay(jobs._replace(occupation=jobs.occupation.astype("S2")), marks, clusters, 0.01) == []


def test_one_generous_employer_makes_no_finding(market):
    rich = np.arange(2000) < 200
    marks = sparse.csr_array((np.arange(2000) < 260)[:, None].astype(np.int8))
    jobs = market.jobs._replace(yearly_pay=np.where(rich, 2, 1) * market.jobs.yearly_pay)
    assert compare_pay(jobs, marks, np.arange(2000), 0.01)[0].clear
    assert not compare_pay(jobs, marks, np.arange(2000) * ~rich, 0.01)[0].clear
