import numpy as np
import pytest

from spacy_jobtopics.analysis.changes.periods import describe_dates, fit_periods, halves, read_periods
from spacy_jobtopics.errors import InputError


def daily(first, count, *others):
    return np.concatenate([np.datetime64(first) + np.arange(count), np.array(others, "datetime64[D]")])


def shown(spans):
    return " ".join(f"{first}..{last}" for first, last in spans)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (daily("2025-01-01", 90, "1970-01-01", "2026-10-01", "NaT"), ("2025-01-01", "2025-03-31", 2)),
        (daily("2025-01-01", 90, "2025-04-20"), ("2025-01-01", "2025-04-20", 0)),
        (daily("2025-05-03", 2, "2015-05-03"), ("2025-05-03", "2025-05-04", 1)),
        (daily("2025-01-01", 1, "2025-05-01", "2025-09-01"), ("2025-01-01", "2025-09-01", 0)),
        (np.concatenate([daily("2020-01-01", 10), daily("2025-01-01", 90)]), ("2020-01-01", "2025-03-31", 0)),
        (daily("2025-01-01", 1), ("2025-01-01", "2025-01-01", 0)),
    ],
)
def test_stray_dates_do_not_stretch_the_period(days, expected):
    found = describe_dates(days)
    assert (found["first"], found["last"], found["stray"]) == expected


def test_the_default_cut_prefers_the_start_of_a_month():
    assert (
        shown(halves(daily("2025-01-10", 60, "1970-01-01")))
        == "2025-01-10..2025-01-31 2025-02-01..2025-03-10"
    )
    assert shown(halves(daily("2025-01-03", 30))) == "2025-01-03..2025-01-17 2025-01-18..2025-02-01"
    assert halves(daily("2025-01-28", 7)) is None and halves(daily("2025-01-01", 0, "NaT")) is None


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (2024, "2025", "2024-01-01..2024-12-31 2025-01-01..2025-12-31"),
        ("2024-Q4", "2025q1", "2024-10-01..2024-12-31 2025-01-01..2025-03-31"),
        ("2024-01 .. 2024-02", "2024-03-05", "2024-01-01..2024-02-29 2024-03-05..2024-03-05"),
        (None, "2025-02", "2024-01-01..2025-01-31 2025-02-01..2025-02-28"),
        ("..2024-06", None, "2024-01-01..2024-06-30 2024-07-01..2025-05-14"),
        ("2024-02", "2025-03..", "2024-02-01..2024-02-29 2025-03-01..2025-05-14"),
    ],
)
def test_periods_are_read(before, after, expected):
    assert shown(fit_periods(read_periods(before, after), daily("2024-01-01", 500, "1970-01-01"))) == expected


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        *(
            (text, None, "give a year, quarter")
            for text in ("March", "2024-13", "2024-02-30", "", "..", "1/2/24")
        ),
        ("2024-06..2024-01", None, "ends before it starts"),
        ("2024", "2024-06", "must end before --after"),
        ("2020", "2024", "No ad is dated in the earlier period. The ads run from 2024-01-01 to 2024-04-09"),
        ("2024-02..", None, "No ad is dated in the later period"),
    ],
)
def test_bad_periods_are_refused(before, after, message):
    with pytest.raises(InputError, match=message):
        fit_periods(read_periods(before, after), daily("2024-01-01", 100))
