"""What `analyze` writes about jobs."""

import random

import numpy as np
import pandas as pd
import pytest
import spacy

import spacy_jobtopics
from spacy_jobtopics.analysis.jobs.arrays import Jobs
from spacy_jobtopics.analysis.jobs.groupings import by_fact
from spacy_jobtopics.analysis.jobs.pay import yearly_pay
from spacy_jobtopics.errors import InputError
from spacy_jobtopics.text.facts.values import FACTS
from tests.helpers import read_csv

POUNDS = [24_000, 26_000, 31_000, 40_000, 45_000]


def ad(number, title, terms, **columns):
    generator = random.Random(number)
    words = " ".join("".join(generator.choices("bdfgklmnprstuoa", k=7)) for _ in range(25))
    return {
        "id": f"ad-{number}",
        "title": title,
        "description": f"{terms}\nYou will use Excel. {words}.",
        **columns,
    }


def make_ads():
    texts = [
        *(
            ("Accountant", f"Salary: £{pay:,} per annum. Degree in accounting. 2 years of experience.")
            for pay in POUNDS
        ),
        ("Accountant", "Salary: £32,000 per hour. Master's degree. 5 years of experience."),
        ("Accountant", "Part time. Salary: £1,000 per month."),
        ("Accountant", "Pay: €20 per hour, fully remote."),
        ("Truck driver", "Pay: $900 a week. No experience required."),
        ("Truck driver", "Salary: COP 2,345,678.50 per month."),
    ]
    ads = [ad(number, *text, town="Leeds", Status="open") for number, text in enumerate(texts)]
    ads.append(ad(10, "Truck driver", "Pay: £9 per hour. Part time.", salary="£30,000", job_type="FULL_TIME"))
    return [*ads, ads[0] | {"id": "again"}, {"id": "blank", "title": "=1+1", "description": ""}]


def groups(results, name):
    grouping = next(grouping for grouping in results.languages["en"].groupings if grouping.name == name)
    return dict(zip(grouping.values, grouping.sizes.tolist(), strict=True))


@pytest.fixture(scope="module")
def results():
    group_by = ["town", "Status", "education", "experience_years", "hours", "workplace", "contract"]
    return spacy_jobtopics.analyze(make_ads(), lang="en", group_by=group_by)


def test_records_have_the_job_and_a_field_wins(results):
    jobs = {record["id"]: record["job"] for record in results.ads()}
    first = make_ads()[0]
    assert (
        jobs["ad-0"]
        == jobs["again"]
        == spacy_jobtopics.load("en")(f"Accountant\n{first['description']}")._.job
    )
    assert jobs["ad-10"]["salary"] == {"min": 30_000, "max": 30_000, "currency": "GBP", "period": None}
    assert jobs["ad-10"]["hours"] == "full"
    assert set(jobs["blank"].values()) == {None}


def test_the_flat_file_has_a_row_for_each_input_ad_and_whole_numbers(results):
    frame = pd.read_csv(results.output / "ad_facts.csv")
    assert frame["id"].tolist() == [ad["id"] for ad in make_ads()]
    assert frame["status"].tolist()[-2:] == ["repost", "empty"]
    assert frame.loc[9, ["salary_min", "salary_yearly"]].tolist() == [2_345_678.5, 28_148_142]
    assert frame.loc[0, ["town", "group_Status", "experience_years"]].tolist() == ["Leeds", "open", 2]
    assert frame["title"].iloc[-1] == "'=1+1"
    # What Stata needs of a variable's name.
    assert all(name.isidentifier() and len(name) <= 32 for name in frame)
    assert len({name.lower() for name in frame}) == len(frame.columns)


def test_salaries_are_never_pooled_and_those_left_out_are_counted(results):
    rows = {row["currency"]: row for row in read_csv(results.output / "salaries.csv") if not row["group_by"]}
    assert set(rows) == {"GBP", "EUR", "COP", ""}
    quartiles = [float(rows["GBP"][f"salary_{name}"]) for name in ("q1", "median", "q3")]
    assert quartiles == np.quantile([*POUNDS, 30_000], [0.25, 0.5, 0.75]).tolist()
    assert [rows["GBP"][name] for name in ("salary_ads", "left_out_implausible", "left_out_part_time")] == [
        "6",
        "1",
        "1",
    ]
    assert (rows["EUR"]["salary_median"], rows[""]["salary_median"]) == ("41600", "")
    assert results.summary["jobs"]["salaries_left_out"] == {
        "no_currency": 1,
        "no_period": 0,
        "part_time": 1,
        "implausible": 1,
    }


def test_each_fact_groups_the_ads(results):
    assert groups(results, "education") == {"bachelor": 5, "master": 1, "(not stated)": 5}
    assert groups(results, "experience_years") == {
        "none needed": 1,
        "2 years": 5,
        "5 to 9 years": 1,
        "(not stated)": 4,
    }
    assert groups(results, "hours") == {"full": 1, "part": 1, "(not stated)": 9}
    assert groups(results, "contract") == {"(not stated)": 11}
    assert {"education", "town"} <= {row["group_by"] for row in read_csv(results.output / "demand.csv")}


def test_a_files_own_column_wins_over_the_fact_of_its_name():
    ads = [row | {"education": "Unspecified", "occupation": "Clerk"} for row in make_ads()[:10]]
    found = spacy_jobtopics.analyze(ads, lang="en", group_by=["education", "occupation", "salary"])
    assert groups(found, "education") == {"Unspecified": 10}
    assert groups(found, "occupation") == {"Clerk": 10}
    assert groups(found, "salary")["GBP 40,000 to under 50,000 a year"] == 2
    assert groups(found, "salary")["(left out)"] == 3
    assert [
        read_csv(found.output / "ad_facts.csv")[0][name] for name in ("group_education", "education")
    ] == [
        "Unspecified",
        "bachelor",
    ]
    with pytest.raises(InputError, match="schooling"):
        spacy_jobtopics.analyze(ads, lang="en", group_by=["schooling"])


def test_a_model_without_the_component_still_gives_facts(results, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "SKILL", "pattern": "Excel"}])
    nlp.to_disk(tmp_path)
    found = spacy_jobtopics.analyze(make_ads(), lang="en", model=tmp_path)
    assert [record["job"] for record in found.ads()] == [record["job"] for record in results.ads()]


@pytest.mark.parametrize(
    ("salary", "hours", "expected"),
    [
        ((15, 25, "USD", "hour"), "part", (41_600, None)),
        ((None, 200, "GBP", "day"), None, (52_000, None)),
        ((2500, 2500, "MXN", "week"), "full", (130_000, None)),
        ((1500, 1500, "EUR", None), None, (18_000, None)),
        ((25_000, 25_000, "EUR", None), None, (25_000, None)),
        ((25_000, 25_000, "MXN", None), None, (300_000, None)),
        ((18, 18, "USD", None), None, (37_440, None)),
        ((45, 85, "USD", None), None, (None, "implausible")),
        ((300_000, 300_000, "JPY", "month"), None, (3_600_000, None)),
        ((300_000, 300_000, "JPY", None), None, (None, "no_period")),
        ((1, 60_000, "GBP", "year"), None, (None, "implausible")),
        ((1_600_000, 1_600_000, "COP", "year"), None, (None, "implausible")),
    ],
)
def test_the_rule_for_periods(salary, hours, expected):
    named = dict(zip(("min", "max", "currency", "period"), salary, strict=True))
    assert yearly_pay({"salary": named, "hours": hours}) == expected


def test_occupation_is_a_grouping_by_default_with_a_table_of_its_own(results):
    rows = read_csv(results.output / "occupations.csv")
    assert [(row["isco"], row["ads"]) for row in rows] == [("2411", "8"), ("8332", "3")]
    assert groups(results, "occupation") == {
        f"{row['isco']} {row['occupation']}": int(row["ads"]) for row in rows
    }
    names = ("currency", "salary_ads", "salary_median", "salaries_in_other_currencies", "salaries_left_out")
    assert [rows[0][name] for name in names] == ["GBP", "5", "31000", "1", "2"]
    assert [rows[0][name] for name in ("education", "education_master", "experience_median")] == [
        "bachelor",
        "1",
        "2",
    ]
    assert "Excel (8)" in rows[0]["top_skills"]


def test_an_ad_counts_at_the_level_that_its_code_is_likely_at():
    codes = ["25", "2512", "", "2512"]
    jobs = Jobs.of([dict.fromkeys(FACTS)] * len(codes), codes)
    grouping = by_fact(jobs, "occupation", "en")
    assert [value.split()[0] for value in grouping.values] == ["2512", "25", "(not"]
    assert grouping.values[1].endswith("unspecified") and grouping.sizes.tolist() == [2, 1, 1]
    assert jobs.summary()["occupations"]["uncoded_share"] == 0.25
