"""A run's comparisons, and the few findings that its report opens with."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

import numpy as np

from ..demand.mentions import KINDS
from ..groups import BLANK
from ..results import Grouping, LanguageResults
from ..shares import Floats
from .comparison import Comparison, Estimates, holm
from .mix import Flags, all_strata, comparable
from .pay import compare_pay
from .periods import Days, Span, halves
from .records import Change, Changes, Contrast, Finding, Held, NoChange, Pay, Period, Top
from .sample import Sample

# The chances of any false finding of each kind in a run, which add up to 5%.
CHANGE_LEVEL, CONTRAST_LEVEL, PAY_LEVEL = 0.03, 0.01, 0.01
MIN_SIDE_ADS = 20
MIN_COMPARED = 0.25  # Of each side's ads. Fewer do not speak for it.
MIN_OPENING = 0.01  # A smaller difference in share, or in log pay, is no news.
TOP_ITEMS, OPENING_CHANGES, OPENING_CONTRASTS, OPENING_PAY = 3, 3, 2, 1
NEAR_TOP = 5  # Places.
MIN_TOP_SHARE = 0.03  # Below it, a ranking is mostly noise.
CONTRASTED_GROUPS, MIN_GROUP_ADS = 8, 50
CONTRASTED_ITEMS = 20  # The largest gaps of a group. The correction still counts every concept.
SAME_ADS = 0.6  # Two concepts are one finding if this share of the rarer one's ads ask for both.

Found = TypeVar("Found", Change, Contrast, Pay)


class Comparisons(NamedTuple):
    changes: Changes
    pay: list[Pay]
    findings: list[Finding]


def compare(
    part: LanguageResults, sample: Sample, days: Days, chosen: tuple[Span, Span] | None
) -> Comparisons:
    changes = compare_periods(sample, days, chosen)
    pay = compare_pay(part.jobs, sample.marks, sample.clusters, PAY_LEVEL)
    contrasts = compare_groups(sample, [grouping for grouping in part.groupings if grouping.kind == "column"])
    clear = [row for row in changes.rows if row.clear]
    findings: list[Finding] = [
        *_tops(part, sample),
        *([] if changes.reason or clear else [NoChange(changes.tested)]),
        *_opening(clear, sample, OPENING_CHANGES),
        *_opening(contrasts, sample, OPENING_CONTRASTS),
        *_opening([row for row in pay if row.clear and row.ratio > 1], sample, OPENING_PAY),
    ]
    return Comparisons(changes, pay, findings)


def compare_periods(sample: Sample, days: Days, chosen: tuple[Span, Span] | None = None) -> Changes:
    spans = chosen or halves(days)
    if spans is None:
        return Changes("no_dates" if np.isnat(days).all() else "one_period")
    earlier, later = sides = [span.holds(days) for span in spans]
    periods = [Period(str(days[ads].min()), str(days[ads].max()), int(ads.sum())) for ads in sides]
    changes = Changes("too_few", periods[0], periods[1], held=[factor.held for factor in sample.factors])
    if min(period.ads for period in periods) < MIN_SIDE_ADS:
        return changes
    comparison = Comparison(all_strata(sample.factors, len(days)), sample.clusters, later, earlier | later)
    changes = changes._replace(compared=int(comparison.compared.sum()))
    if max(comparison.compared[ads].mean() for ads in sides) < MIN_COMPARED:
        return changes._replace(reason="no_overlap")
    if not comparison.is_possible:
        return changes
    found, tested = comparison.estimate(sample.marks), comparison.tested(sample.marks)
    broad, passed = comparison.balanced.estimate(sample.marks), tested.copy()
    passed[tested] = holm(broad.chance[tested], CHANGE_LEVEL)
    passed &= found.value * np.sign(broad.value) > found.reach
    clear = comparison.holds(sample.marks, found, passed)
    before, after = sample.shares(earlier), sample.shares(later)
    items = np.flatnonzero(before + after)
    columns = (before, after, *_differences(found), clear)
    rows = list(map(Change, items.tolist(), *(column[items].tolist() for column in columns)))
    rows.sort(key=lambda row: (not row.clear, -row.adjusted))
    return changes._replace(reason=None, rows=rows, tested=int(tested.sum()))


def compare_groups(sample: Sample, groupings: Sequence[Grouping]) -> list[Contrast]:
    """What each of the largest groups clearly asks for more than the rest."""
    ads = len(sample.clusters)
    groups = [
        (grouping, group)
        for grouping in groupings
        for group, size in enumerate(grouping.sizes.tolist())
        if MIN_GROUP_ADS <= size <= ads - MIN_GROUP_ADS and grouping.values[group] != BLANK
    ]
    groups = sorted(groups, key=lambda pair: -pair[0].sizes[pair[1]])[:CONTRASTED_GROUPS]
    return [row for pair in groups for row in _contrasts(sample, *pair, CONTRAST_LEVEL / len(groups))]


def _contrasts(sample: Sample, grouping: Grouping, group: int, level: float) -> Iterator[Contrast]:
    inside = grouping.members[[group]].toarray()[0] > 0
    everyone = np.ones(len(inside), bool)
    # A province cannot be compared with the rest within places, since it is those places.
    factors = [
        factor
        for factor in sample.factors
        if factor.held != Held("column", grouping.name)
        and (
            factor.held.kind != "place" or comparable(factor.strata, inside, everyone)[inside].mean() > 1 / 2
        )
    ]
    comparison = Comparison(all_strata(factors, len(inside)), sample.clusters, inside, everyone)
    if comparison.compared[inside].mean() < MIN_COMPARED or not comparison.is_possible:
        return
    share, rest = sample.shares(inside), sample.shares(~inside)
    tested = comparison.tested(sample.marks)
    gaps = (comparison.weights @ sample.marks) * (tested & (share > rest))
    items = np.argsort(-gaps, kind="stable")[: min(CONTRASTED_ITEMS, np.count_nonzero(gaps > 0))]
    marks = sample.marks[:, items]
    found = comparison.estimate(marks)
    clear = comparison.holds(marks, found, found.chance * tested.sum() <= level)
    table = np.stack([share[items], rest[items], *_differences(found)], axis=1)
    held = [factor.held for factor in factors]
    for item, (own, others, adjusted, low, high) in zip(
        items[clear].tolist(), table[clear].tolist(), strict=True
    ):
        yield Contrast(grouping.name, grouping.values[group], item, own, others, adjusted, low, high, held)


def _differences(found: Estimates) -> Floats:
    """Rounding removes the solver's last digits, which depend on the order of the ads."""
    table = np.clip([found.value, found.value - found.reach, found.value + found.reach], -1, 1)
    return np.asarray(table.round(6) + 0.0)


def _tops(part: LanguageResults, sample: Sample) -> Iterator[Top]:
    """The head of each ranking in `demand.csv`, as far as each stays near it without its largest cluster."""
    kinds = np.array([item.kind for item in part.demand.items if item.concept], str)
    counts = np.array([item.ads for item in part.demand.items if item.concept])

    def holds(item: int) -> bool:
        if counts[item] < MIN_TOP_SHARE * part.total:
            return False
        largest = np.bincount(sample.clusters[sample.askers(item)]).argmax()
        left = counts - sample.marks[np.flatnonzero(sample.clusters == largest)].sum(axis=0)
        return bool(left[item] and np.sum(left[kinds == kinds[item]] > left[item]) < NEAR_TOP)

    for kind in KINDS:
        if items := list(takewhile(holds, np.flatnonzero(kinds == kind)[:TOP_ITEMS].tolist())):
            yield Top(kind, items)


def _least(row: Change | Contrast | Pay) -> float:
    """The smallest size within its interval."""
    return float(np.log(row.low)) if isinstance(row, Pay) else max(row.low, -row.high)


def _opening(rows: Sequence[Found], sample: Sample, count: int) -> list[Found]:
    """The surest, leaving out any that mostly the same ads make, as a concept's broader one."""
    chosen: list[Found] = []
    askers: list[Flags] = []
    for row in sorted(rows, key=lambda row: -_least(row)):
        if len(chosen) == count or _least(row) < MIN_OPENING:
            break
        own = sample.askers(row.item)
        if all((own & other).sum() < SAME_ADS * min(own.sum(), other.sum()) for other in askers):
            chosen.append(row)
            askers.append(own)
    return chosen
