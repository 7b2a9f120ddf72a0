"""What the readers find, as it reaches the results."""

import json
import shutil

import pytest

from spacy_jobtopics import InputError, analyze
from tests.helpers import run

WELD = "Join our workshop, where you need MIG welding and must read blueprints for every frame."
COOK = "Join our kitchen, where you need baking and will write the menus for every season."


def sizes(results, name):
    (grouping,) = (grouping for grouping in results.languages["en"].groupings if grouping.name == name)
    return dict(zip(grouping.values, grouping.sizes.tolist(), strict=True))


def test_a_vacancy_counts_once_overall_and_once_in_each_of_its_groups(ruler):
    ads = [{"title": "Welder", "text": WELD, "city": city} for city in ("Leeds", "York", "LEEDS", "", "York")]
    ads += [
        {"title": "Cook", "text": COOK, "city": "York; Hull"},
        {"text": "Use SQL", "city": ["Hull", "Ely"]},
    ]
    results = analyze([*ads, {"text": "Use Excel"}], group_by="city", **ruler)
    assert results.summary["analysed"] == 4
    assert sizes(results, "city") == {"Hull": 2, "York": 2, "(blank)": 1, "Ely": 1, "LEEDS": 1}


def test_fields_on_the_employer_and_the_benefits_ask_for_nothing(ruler):
    about = "We are the oldest firm in the county that sells Python courses."
    ad = {"description": WELD, "benefits": "Free Tableau lessons", "company_profile": about, "company": "Inn"}
    results = analyze([ad], **ruler)
    (record,) = results.ads()
    assert [span["text"] for span in record["spans"]] == ["MIG welding", "blueprints"]
    assert "Tableau" in record["text"] and record["employer"] == "Inn"
    assert results.summary["employers"] == 1


def test_earlier_results_in_the_input_are_not_ads(tmp_path, ruler):
    (tmp_path / "ads.json").write_text(json.dumps([{"text": WELD}, {"text": COOK}]))
    analyze(tmp_path, tmp_path / "may", **ruler)
    shutil.copytree(tmp_path / "may", tmp_path / "copy", ignore=shutil.ignore_patterns(".*"))
    summary = analyze(tmp_path, tmp_path / "june", **ruler).summary
    assert summary["ads"] == 2
    assert "Skipped the earlier results in may." in summary["notes"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("No description available", "the description is a placeholder"),
        ("Nous recherchons un cuisinier pour notre restaurant", "without a pipeline (fr)"),
    ],
)
def test_a_file_with_nothing_to_analyse_fails_with_the_cause(tmp_path, text, cause):
    (tmp_path / "ads.csv").write_text(f"title,description\nCook,{text}\n")
    assert cause in run("analyze", tmp_path / "ads.csv", "-o", tmp_path / "out", fails=True)


def test_such_a_run_keeps_the_earlier_results(tmp_path, ruler):
    analyze([WELD], tmp_path, **ruler)
    with pytest.raises(InputError, match=r"blank.*are kept"):
        analyze([{"text": ""}], tmp_path, **ruler)
    assert "MIG" in (tmp_path / "ads.jsonl").read_text()
