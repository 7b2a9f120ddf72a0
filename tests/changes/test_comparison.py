import numpy as np
import pytest
from scipy import sparse, stats

from benchmarks.changes import DAYS, MARKETS, Market, assemble, clear_items, false_findings, power, simulate
from spacy_jobtopics.analysis import shares
from spacy_jobtopics.analysis.changes.comparison import Comparison, Estimates, holm
from spacy_jobtopics.analysis.changes.findings import compare_groups, compare_periods
from spacy_jobtopics.analysis.changes.mix import Factor, all_strata, by_occupation
from spacy_jobtopics.analysis.changes.records import Held
from spacy_jobtopics.analysis.changes.sample import Sample
from spacy_jobtopics.analysis.results import Grouping

REGION = Held("column", "region")


def market(*blocks):
    """From (region, later, ads, asking, employer). Without an employer, each ad has its own."""
    regions, later, sizes, _, employers = map(np.array, zip(*blocks, strict=True))
    asking = np.concatenate([np.arange(ads) < count for _, _, ads, count, _ in blocks])
    employers = employers.repeat(sizes)
    clusters = np.where(employers > 0, employers, 100 + np.arange(len(asking)))
    marks = sparse.csr_array(asking[:, None].astype(np.int8))
    return Sample(marks, clusters, [Factor.of_codes(REGION, regions.repeat(sizes))]), DAYS[
        later.repeat(sizes)
    ]


def only_change(*blocks):
    (change,) = compare_periods(*market(*blocks)).rows
    return change


def test_two_regions_with_steady_rates_show_no_change():
    change = only_change((0, 0, 900, 450, 0), (1, 0, 100, 10, 0), (0, 1, 100, 50, 0), (1, 1, 900, 90, 0))
    assert (change.before, change.after, change.adjusted, change.clear) == (0.46, 0.14, 0, False)


def test_a_rise_that_the_mix_hides_is_found():
    change = only_change((0, 0, 900, 450, 0), (1, 0, 300, 30, 0), (0, 1, 300, 195, 0), (1, 1, 900, 225, 0))
    assert change.after < change.before and change.adjusted == 0.15 and change.clear


def test_a_region_of_one_period_is_set_aside():
    changes = compare_periods(*market((0, 0, 500, 50, 0), (0, 1, 500, 50, 0), (1, 1, 500, 500, 0)))
    assert changes.compared == 1000 and changes.rows[0].adjusted == 0
    assert compare_periods(*market((0, 0, 500, 50, 0), (1, 1, 500, 500, 0))).reason == "no_overlap"


@pytest.mark.parametrize("others", [100, 150])
def test_a_rise_that_is_mostly_one_employers_is_no_finding(others):
    blocks = [(0, 0, 1000, 100, 0), (0, 1, 1000, others, 0)]
    assert only_change(*blocks, (0, 1, 200, 200, 0)).clear
    assert not only_change(*blocks, (0, 1, 200, 200, 1)).clear


@pytest.mark.parametrize(
    ("others", "employers", "holds"), [(100, 200, False), (300, 200, True), (30, 0, False)]
)
def test_a_difference_must_hold_without_its_largest_contributor(others, employers, holds):
    # In the last case the employer makes a fall by not asking.
    sample, days = market(
        (0, 0, 1000, 100 if employers else 30, 0), (0, 1, 1000, others, 0), (0, 1, 200, employers, 1)
    )
    everyone = np.ones(len(days), bool)
    comparison = Comparison(all_strata([], len(days)), sample.clusters, days == DAYS[1], everyone)
    passed = Estimates(comparison.estimate(sample.marks).value, np.array([1e-3]), 1000)
    assert comparison.holds(sample.marks, passed, np.array([True])).tolist() == [holds]


def test_too_few_ads_or_employers_give_no_rows():
    assert compare_periods(*market((0, 0, 10, 0, 0), (0, 1, 500, 500, 0))).reason == "too_few"
    assert compare_periods(*market((0, 0, 500, 0, 1), (0, 1, 500, 500, 2))).reason == "too_few"


def test_estimates_match_dense_least_squares_with_many_valued_groups(monkeypatch):
    monkeypatch.setattr(shares, "BLOCK_ADS", 100)
    sample, days, *_ = simulate(Market(500, 80, 0.7, 0.6, 0.5, 1.0, concepts=8, regions=4, occupations=6), 0)
    tags = sparse.csr_array((np.random.default_rng(0).random((3, 500)) < 0.4).astype(np.int32))
    strata = all_strata([*sample.factors, Factor.of(REGION, tags)], 500)
    comparison = Comparison(strata, sample.clusters, days == DAYS[1], np.ones(500, bool))
    found, kept = comparison.estimate(sample.marks), comparison.compared
    design, side, marks = (
        strata.toarray()[kept] * 1.0,
        comparison.second[kept] * 1.0,
        sample.marks.toarray()[kept],
    )
    assert found.value == pytest.approx(np.linalg.lstsq(np.c_[side, design], marks)[0][0], abs=1e-6)

    fitted = design @ np.linalg.lstsq(design, side)[0]
    weights, spread = side - fitted, np.maximum(fitted * (1 - fitted), 0)
    information = weights @ weights
    spread *= information / spread.sum()
    share = spread @ marks / information
    parts = [sample.clusters[kept] == code for code in set(sample.clusters[kept])]
    residuals = marks - share - np.outer(weights, found.value)
    jackknife = sum(
        (weights[p] @ residuals[p] / (1 - weights[p] @ weights[p] / information)) ** 2 for p in parts
    )
    pooled = sum((np.sqrt(spread[p]) @ (marks - share)[p]) ** 2 for p in parts)
    pooled *= sum(weights[p].sum() ** 2 for p in parts) / sum(np.sqrt(spread[p]).sum() ** 2 for p in parts)
    variance = np.max([jackknife, pooled, information * share * (1 - share)], axis=0)
    variance += np.sum(weights**4) / information
    assert found.error == pytest.approx(np.sqrt(variance) / information, rel=1e-4)


def test_independent_ads_get_about_the_textbook_interval():
    change = only_change((0, 0, 2000, 400, 0), (0, 1, 2000, 500, 0))
    reach = stats.norm.ppf(0.975) * np.sqrt((0.2 * 0.8 + 0.25 * 0.75) / 2000)
    assert (change.low, change.high) == pytest.approx((0.05 - reach, 0.05 + reach), abs=1e-3)


def test_holm_stops_at_the_first_failure():
    assert holm(np.array([0.04, 0.001, 0.03, 0.015]), 0.05).tolist() == [False, True, False, True]


def test_rare_occupations_join_the_group_above():
    codes = np.array([b"2211"] * 5 + [b"2221"] * 3 + [b"2222"] * 2 + [b"9111", b""])
    assert sorted(by_occupation(codes).strata.sum(axis=0)) == [2, 5, 5]


def test_a_group_differs_only_by_more_than_its_mix():
    sample, _, _, group = simulate(Market(shift=1.5), 0, rise=0.15)
    assert [row.item for row in compare_groups(sample, [group])] == [0]
    assert len(compare_groups(Sample(sample.marks, sample.clusters, []), [group])) > 1


def test_a_place_is_compared_with_other_places():
    regions = np.arange(2000) % 4
    marks = sparse.csr_array(((regions == 0) | (np.arange(2000) < 400))[:, None].astype(np.int8))
    sample = assemble(marks, np.arange(2000), regions, regions * 0, regions > 0, np.ones(2000)).sample
    group = Grouping("region", "column", ["north"], sparse.csr_array((regions == 0)[None].astype(np.int32)))
    assert [(row.group, row.adjusted) for row in compare_groups(sample, [group])] == [("north", 0.8)]


def test_expected_shares_follow_the_mix():
    sample, days = market((0, 0, 900, 450, 0), (1, 0, 100, 10, 0), (0, 1, 100, 90, 0), (1, 1, 900, 90, 0))
    members = sparse.csr_array((days == DAYS[:, None]).astype(np.int32))
    assert sample.expected(members)[:, 0] == pytest.approx([0.9 * 0.54 + 0.01, 0.054 + 0.09])


def test_false_findings_are_rare():
    rates = [false_findings(market._replace(ads=1000, concepts=60), 15) for market in MARKETS.values()]
    _, anything, covered = np.mean(rates, axis=0)
    assert anything < 0.05 and covered > 0.94


def test_planted_rises_are_found():
    assert power(MARKETS["Shifting mix"]._replace(concepts=60), 20) >= 0.8


def test_the_simulation_fools_a_comparison_that_ignores_mix_or_clusters():
    sample, days, *_ = simulate(MARKETS["Templates and shifting mix"], 1)
    assert clear_items(Sample(sample.marks, np.arange(len(days)), sample.factors), days)
    sample, days, *_ = simulate(MARKETS["Shifting mix"], 1)
    assert clear_items(Sample(sample.marks, sample.clusters, []), days)
