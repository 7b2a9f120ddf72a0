"""How often a false change is reported, how often a true one is, and what the statistics cost.

Simulated ads have known effects. With --corpora, real ads have their dates shuffled by cluster.
"""

import argparse
import tracemalloc
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from spacy_jobtopics.analysis.changes.clusters import LANES, Traces, find_clusters
from spacy_jobtopics.analysis.changes.findings import PAY_LEVEL, compare_groups, compare_periods
from spacy_jobtopics.analysis.changes.mix import Factor, by_occupation
from spacy_jobtopics.analysis.changes.pay import compare_pay
from spacy_jobtopics.analysis.changes.records import Held
from spacy_jobtopics.analysis.changes.sample import Sample
from spacy_jobtopics.analysis.jobs.arrays import Jobs
from spacy_jobtopics.analysis.options import Options
from spacy_jobtopics.analysis.results import Grouping
from spacy_jobtopics.analysis.run import run
from spacy_jobtopics.analysis.shards.executor import executor
from spacy_jobtopics.analysis.shards.workspace import Workspace
from spacy_jobtopics.analysis.shares import count_shares
from spacy_jobtopics.corpora.published import AD_FILES
from spacy_jobtopics.topics.profiles import one_hot

from .harness import header, row, seconds

DAYS = np.array(["2025-01-15", "2025-02-15"], "datetime64[D]")
RISE = 0.1  # Planted in concept 0, which 15% of ads ask for.


class Market(NamedTuple):
    ads: int = 3000
    employers: int = 0  # With none, ads are independent.
    skew: float = 0.0  # The exponent of Zipf's law for their sizes.
    copying: float = 0.0  # The chance that an ad takes a concept's presence from its employer's template.
    bursts: float = 0.0  # The chance that an ad is dated with its employer's others.
    shift: float = 0.0  # How much regions and occupations differ in when they post, in log odds.
    later: float = 0.5
    concepts: int = 150
    regions: int = 20
    occupations: int = 60


MARKETS = {
    "Independent ads": Market(),
    "Shifting mix": Market(shift=1.2),
    "Sparse strata, 600 ads": Market(600, shift=1.2, regions=60, occupations=150),
    "A tenth in one period": Market(employers=1000, copying=0.5, bursts=0.5, later=0.1),
    "Templates and shifting mix": Market(employers=1500, skew=0.7, copying=0.7, bursts=0.7, shift=1.0),
    "12 employers, posting throughout": Market(employers=12, copying=0.3),
    "12 employers, posting in bursts": Market(employers=12, skew=0.5, copying=0.7, bursts=0.9),
}


class Simulated(NamedTuple):
    sample: Sample
    days: np.ndarray
    jobs: Jobs
    group: Grouping  # The ads of the later period, to test groups on the same data.


def zipf(random, values, size, skew=1.0):
    weights = np.arange(1, values + 1) ** -float(skew)
    return random.choice(values, size, p=weights / weights.sum())


def simulate(market, seed, rise=0.0):
    """What ads ask for depends on region, occupation and employer, and pay on occupation and employer."""
    random, ads = np.random.default_rng(seed), market.ads
    owners = zipf(random, market.employers, ads, market.skew) if market.employers else np.arange(ads)
    count = owners.max() + 1
    regions = zipf(random, market.regions, count)[owners]
    usual = zipf(random, market.occupations, count)[owners]
    occupations = np.where(random.random(ads) < market.copying, usual, zipf(random, market.occupations, ads))

    def effects(*shape):
        by_region = random.normal(size=(market.regions, *shape))[regions]
        return by_region + random.normal(size=(market.occupations, *shape))[occupations]

    def draws(alike, *shape):
        own, employers = random.random((ads, *shape)), random.random((count, *shape))[owners]
        return np.where(random.random((ads, *shape)) < alike, employers, own)

    later = draws(market.bursts) < special.expit(special.logit(market.later) + market.shift * effects())
    rates = special.expit(np.linspace(-1.5, -5.5, market.concepts) + 0.7 * effects(market.concepts))
    rates[:, 0] *= 0.15 / rates[:, 0].mean()
    rates[:, 0] += rise * later
    marks = sparse.csr_array((draws(market.copying, market.concepts) < rates).astype(np.int32))
    pay = 10 + 0.3 * random.normal(size=market.occupations)[occupations]
    pay += 0.15 * (random.normal(size=count)[owners] + random.normal(size=ads))
    return assemble(
        marks, owners, regions, occupations, later, np.exp(pay + rise * marks[:, [0]].sum(axis=1))
    )


def assemble(marks, owners, regions, occupations, later, pay):
    codes, unstated = (1000 + 7 * occupations).astype("S4"), np.full(len(pay), -1, np.int8)
    jobs = Jobs(codes, *[unstated] * 4, pay * np.nan, np.full(len(pay), b"EUR"), pay, unstated)
    factors = [by_occupation(codes), Factor.of_codes(Held("place", "place"), regions)]
    group = Grouping("side", "column", ["later"], sparse.csr_array(later[None].astype(np.int32)))
    return Simulated(Sample(marks, owners.astype(np.int32), factors), DAYS[later.astype(int)], jobs, group)


def clear_items(sample, days):
    return [change.item for change in compare_periods(sample, days).rows if change.clear]


def false_findings(market, runs):
    """The shares of runs with a false change, with any false finding, and of intervals that hold zero."""
    changes, anything, covered = [], [], []
    for seed in range(runs):
        sample, days, jobs, group = simulate(market, seed)
        rows = compare_periods(sample, days).rows
        pay = compare_pay(jobs, sample.marks, sample.clusters, PAY_LEVEL)
        changes.append(any(change.clear for change in rows))
        anything.append(changes[-1] or any(found.clear for found in pay) or compare_groups(sample, [group]))
        covered += [change.low <= 0 <= change.high for change in rows]
    return np.mean(changes), np.mean(list(map(bool, anything))), np.mean(covered)


def power(market, runs):
    return np.mean([0 in clear_items(*simulate(market, seed, RISE)[:2]) for seed in range(runs)])


def share_coverage(market, runs):
    """How often the interval of a share holds the rate that employers were drawn with."""
    covered = []
    rates = np.array([0.01, 0.05, 0.2, 0.5]).repeat(10)
    for seed in range(runs):
        random = np.random.default_rng(seed)
        owners = zipf(random, market.employers or market.ads, market.ads, market.skew)
        owners = owners if market.employers else np.arange(market.ads)
        own, usual = random.random((2, market.ads, len(rates)))
        marks = np.where(random.random(own.shape) < market.copying, usual[owners], own) < rates
        everyone = sparse.csr_array(np.ones((1, market.ads), np.int32))
        _, low, high = count_shares(everyone, sparse.csr_array(marks.astype(np.int32)), owners).of_group(0)
        covered.append((low <= rates) & (rates <= high))
    return np.mean(covered)


def shuffled(sample, days, runs):
    """Each cluster moves, whole, to the date of a random ad. The shares of runs with a false change, and
    that find a concept near 15% added to a further tenth of the later ads."""
    false, found, dated = [], [], days[~np.isnat(days)]
    item = int(np.abs(sample.marks.mean(axis=0) - 0.15).argmin())
    for seed in range(runs):
        random = np.random.default_rng(seed)
        moved = random.choice(dated, sample.clusters.max() + 1)[sample.clusters]
        changes = compare_periods(sample, moved)
        false.append(any(change.clear for change in changes.rows))
        added = (moved >= np.datetime64(changes.after.first)) & (random.random(len(days)) < RISE / 0.85)
        marks = (sample.marks + one_hot(np.where(added, item, -1), sample.marks.shape[1])).sign()
        found.append(item in clear_items(replace(sample, marks=marks), moved))
    return np.mean(false), np.mean(found)


def real_ads(path):
    with TemporaryDirectory() as folder, executor(1, None) as mapper:
        found = run(path, Options(topics=1), Workspace(Path(folder), mapper))
    return found.sample, found.days


def costs(ads, concepts=3000, asked=12):
    """CPU seconds and peak extra megabytes of each step."""
    random = np.random.default_rng(0)
    owners, later = zipf(random, ads // 4, ads, 0.8), random.random(ads) < 0.5
    regions, occupations = zipf(random, 50, ads), zipf(random, 400, ads)
    columns = zipf(random, concepts, ads * asked, 0.8) + (
        np.repeat(later, asked) & (regions < 5).repeat(asked)
    )
    layout = (
        np.ones(ads * asked, np.int32),
        columns.astype(np.int32),
        np.arange(ads + 1, dtype=np.int32) * asked,
    )
    marks = sparse.csr_array(layout, (ads, concepts + 1))
    marks.sum_duplicates()
    sample, days, jobs, _ = assemble(
        marks.sign().astype(np.int8), owners, regions, occupations, later, random.lognormal(10, 0.3, ads)
    )
    group = Grouping("region", "column", list(map(str, range(50))), one_hot(regions, 50).T.tocsr())
    sketches = random.integers(2**16, size=(ads // 4, LANES), dtype=np.uint16)[owners]
    traces = Traces(sketches, *np.zeros((3, ads), np.uint32))
    steps = {
        "Clusters": lambda: find_clusters(traces, np.full(ads, -1)),
        "Intervals, 50 groups": lambda: count_shares(group.members, sample.marks, sample.clusters),
        "Two periods": lambda: compare_periods(sample, days),
        "Groups against the rest": lambda: compare_groups(sample, [group]),
        "Pay": lambda: compare_pay(jobs, sample.marks, sample.clusters, PAY_LEVEL),
    }
    for name, step in steps.items():
        taken = seconds(step)
        tracemalloc.start()
        step()
        yield name, taken, tracemalloc.get_traced_memory()[1] // 10**6
        tracemalloc.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, help="the mirror of the public corpora")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--ads", type=int, default=1_000_000, help="for the costs")
    options = parser.parse_args()
    header("%", "False change", "Any false finding", "Changes covered", "Shares covered", "Rise found")
    for name, market in MARKETS.items():
        rates = (*false_findings(market, options.runs), share_coverage(market, options.runs))
        row(name, *(100 * float(rate) for rate in (*rates, power(market, options.runs))))
    if options.corpora:
        header("Shuffled, %", "False change", "Rise found")
        for name, path in AD_FILES.items():
            row(
                name,
                *(100 * float(rate) for rate in shuffled(*real_ads(options.corpora / path), options.runs)),
            )
    header(f"{options.ads:,} ads", "Seconds", "MB")
    for cells in costs(options.ads):
        row(*cells)


if __name__ == "__main__":
    main()
