import random

import pytest

from spacy_jobtopics import analyze
from spacy_jobtopics.errors import InputError
from tests.helpers import read_csv

TEMPLATE = (
    "You must hold a forklift licence and be able to keep the loading bay tidy, label all parcels, count "
    "the stock on every shelf each evening and report any damaged pallets to the shift leader."
)


@pytest.fixture(scope="module")
def ads():
    """Excel follows the town, whose numbers of ads change. Python rises. Forklifts come with one template."""
    chance, found = random.Random(0), []

    def filler():
        return " ".join("".join(chance.choices("bdfgklmnprstuoa", k=7)) for _ in range(6))

    for number in range(700):
        later = number % 2
        leeds = chance.random() < (0.8, 0.2)[later]
        rates = {"Excel": (0.1, 0.7)[leeds], "Python": (0.1, 0.35)[later], "SQL": 0.3}
        lines = [f"- {name} {filler()}" for name, rate in rates.items() if chance.random() < rate]
        lines += [f"- {TEMPLATE}"] * (later and number < 160)
        found.append(
            {
                "title": "Clerk",
                "description": "\n".join(
                    [f"{filler()}. {filler()}.", "Requirements:", *lines, f"- {filler()}"]
                ),
                "date": f"2025-0{1 + 3 * later}-{1 + number % 28:02}" if number else "2012-01-01",
                "city": "Leeds" if leeds else "York",
            }
        )
    return found


def table(results, name):
    return {row["concept"]: row for row in read_csv(results.output / name) if not row.get("group_by")}


def test_only_the_true_change_is_clear(ads):
    results = analyze(ads, lang="en", topics=1, keep_reposts=True)
    changes, demand = table(results, "changes.csv"), table(results, "demand.csv")
    (forklift,) = {concept for concept in changes if "forklift" in concept and "licen" in concept}
    (excel,) = {concept for concept in changes if "excel" in concept}
    assert list(changes[excel])[:7] == ["concept", "name", "before", "after", "adjusted", "low", "high"]
    clear = {row["name"] for row in changes.values() if row["clear"] == "1"}
    assert "Python" in clear and not clear & {changes[forklift]["name"], changes[excel]["name"], "SQL"}
    assert float(changes[excel]["before"]) - float(changes[excel]["after"]) > 0.25
    assert float(changes[excel]["low"]) < 0 < float(changes[excel]["high"])
    assert float(changes[forklift]["after"]) > 0.2
    assert float(demand[forklift]["high"]) - float(demand[forklift]["low"]) > 0.2
    summary = results.summary
    assert (summary["dates"]["first"], summary["dates"]["stray"]) == ("2025-01-01", 1)
    assert summary["changes"]["after"]["first"] == "2025-04-02" and "place" in summary["changes"]["held"]


def test_the_periods_can_be_chosen(ads):
    changes = analyze(ads[:100], lang="en", topics=1, before="..2025-04-10").summary["changes"]
    assert (changes["before"]["last"], changes["after"]["first"]) == ("2025-04-10", "2025-04-12")
    with pytest.raises(InputError, match="need dates"):
        analyze([ad["description"] for ad in ads[:3]], lang="en", after="2025")
