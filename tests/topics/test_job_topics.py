"""The topics of `analyze`: their names, their fit to new ads, and the commands that read them."""

import json
import random

import pytest
import srsly

from spacy_jobtopics import analyze
from spacy_jobtopics.analysis.shards import cleaned
from spacy_jobtopics.analysis.topics import jobs
from spacy_jobtopics.analysis.topics.names import JOINT, MIN_SHARE, find_topic_words
from spacy_jobtopics.text.keys import phrase_key
from spacy_jobtopics.text.tokenizer import blank
from tests.helpers import ASSETS, read_csv, run

SAMPLES = [ASSETS / f"sample_{lang}.jsonl" for lang in ("es", "en")]
CARE = {
    "Consultant": "triage audit diagnosis prescribing clinics rounds",
    "Staff Nurse": "wounds dosage hygiene catheters vitals handover",
    "Pharmacist": "dispensing formulary stock labelling counselling compounding",
}
WORKS = {
    "Welder": "welding grinding lathe steel blueprints brazing",
    "Baker": "dough ovens yeast icing flour proving",
}
SPECIALTIES = "Geriatric Acute Renal Stroke Liver Chest Skin Eye Bone Heart".split()
TOWNS = dict(
    zip([*CARE, *WORKS], ("Brindlewick", "Port Avery", "Oxmere", "Dunhollow", "Stavely"), strict=True)
)


def make_ads(trades, count, seed=0):
    """Each trade has one town and one rank in every title, so both tell the trades apart perfectly."""
    chance, ads = random.Random(seed), []
    for number in range(count):
        job = list(trades)[number % len(trades)]
        title = f"Senior {job} {TOWNS[job]} - Full Time"
        if job == "Consultant":
            title = f"Consultant in {chance.choice(SPECIALTIES)} Medicine"
        skills = [*chance.sample(trades[job].split(), 4), chance.choice(CARE["Staff Nurse"].split())]
        filler = ("".join(chance.choices("bdfgklmnprstuoa", k=7)) for _ in skills)
        text = ", ".join(f"{word} {skill}" for word, skill in zip(filler, skills, strict=True))
        ads.append({"id": f"{seed}-{number}", "title": title, "description": f"{text} in {TOWNS[job]}."})
    return ads


def topics_by_id(results):
    return {ad["id"]: ad["topic"] for ad in results.ads()}


@pytest.fixture(scope="module")
def ruler(tmp_path_factory):
    nlp, folder = blank("en"), tmp_path_factory.mktemp("ruler")
    skills = " ".join([*CARE.values(), *WORKS.values()]).split()
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "TOOL", "pattern": skill} for skill in skills])
    nlp.to_disk(folder)
    return {"model": str(folder), "lang": "en"}


@pytest.fixture(scope="module")
def care(ruler):
    return analyze(make_ads(CARE, 150), topics=3, **ruler)


@pytest.fixture(scope="module")
def sample():
    return analyze(SAMPLES, topics=5)


def test_a_name_has_no_rare_specialty_town_or_rank(care):
    names = sorted(topic["name"] for topic in care.summary["topics"])
    assert [name.split(JOINT)[0] for name in names] == ["Consultant", "Pharmacist", "Staff Nurse"]
    assert not {"senior", "full", "time", *" ".join([*SPECIALTIES, *TOWNS.values()]).lower().split()} & set(
        " ".join(names).lower().split()
    )


def test_every_part_of_a_name_is_true_of_a_good_share_of_its_ads(sample):
    for topic in sample.summary["topics"]:
        lang, ads = topic["lang"], [ad for ad in sample.ads() if ad["topic"] == topic["topic"]]
        words = [set(phrase_key(f"{ad['title']} {ad['text']}", lang).split()) for ad in ads]
        for part in topic["name"].split(JOINT):
            having = sum(set(phrase_key(part, lang).split()) <= found for found in words)
            assert having >= MIN_SHARE * len(ads) or part.startswith(("Mixed jobs", "Empleos varios"))


def test_the_same_ads_in_another_order_give_the_same_topics(monkeypatch):
    monkeypatch.setattr(cleaned, "SHARD_ADS", 40)
    monkeypatch.setattr(jobs, "MAX_ADS", 120)
    ads = [{**ad, "id": str(number)} for number, ad in enumerate(srsly.read_jsonl(SAMPLES[0]))]
    # Of an ad and its edited copy on the same day, the same one must count.
    ads += [
        {**ad, "id": f"copy {ad['id']}", "text": f"{ad['text']} Imprescindible Excel."} for ad in ads[:20]
    ]
    first, second = (analyze(order, lang="es") for order in (ads, random.Random(1).sample(ads, len(ads))))
    assert read_csv(first.output / "topics.csv") == read_csv(second.output / "topics.csv")
    assert first.summary["statuses"]["repost"] >= 20
    assert topics_by_id(first) == topics_by_id(second)


def test_the_topics_command_ignores_the_order_too(tmp_path):
    ads = list(srsly.read_jsonl(SAMPLES[0]))
    for name, order in (("a", ads), ("b", ads[::-1])):
        srsly.write_jsonl(tmp_path / f"{name}.jsonl", order)
        run(
            "topics",
            tmp_path / f"{name}.jsonl",
            "-o",
            tmp_path / name,
            "--topics",
            "auto",
            "--iterations",
            50,
        )
    assert read_csv(tmp_path / "a" / "topics.csv") == read_csv(tmp_path / "b" / "topics.csv")


def test_topics_fit_new_ads_of_their_field(care, ruler):
    later = analyze(make_ads(CARE, 30, seed=1), apply=care.output, **ruler)
    assert not later.summary["languages"]["en"]["topics_fit_badly"] and not later.summary["notes"]
    assert None not in topics_by_id(later).values()


def test_ads_from_another_field_have_no_topic_and_the_summary_says_so(care, ruler):
    """Each of these ads has one word of a saved topic."""
    later = analyze([*make_ads(WORKS, 30, seed=1), *make_ads(CARE, 3, seed=2)], apply=care.output, **ruler)
    assert [ad["topic"] is None for ad in later.ads()] == [True] * 30 + [False] * 3
    assert later.summary["languages"]["en"]["topics_fit_badly"]
    assert "fit these ads badly: 30 of the 33" in later.summary["notes"][0]


def test_a_topics_words_are_found_in_any_spelling():
    text = "TÉCNICAS de C++/.NET, ISO 9001 e ISO 14001; técnico/a, cocinar."
    found = find_topic_words(text, ["técnico", "C++", ".NET", "ISO 9001", "cocina"], "es")
    assert [text[start:end] for start, end in found] == ["TÉCNICAS", "C++", ".NET", "ISO 9001", "técnico/a"]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_infer_gives_a_runs_topics_under_its_numbers(sample, lang, tmp_path):
    run("infer", sample.output, ASSETS / f"sample_{lang}.jsonl", "-o", tmp_path)
    expected = {ad["id"]: str(ad["topic"]).replace("None", "") for ad in sample.ads() if ad["lang"] == lang}
    found = {row["id"]: row["topic"] for row in read_csv(tmp_path / "documents.csv")}
    assert len(found) > 100 and found.items() <= expected.items()


def test_the_preset_gives_the_topics_of_analyze_and_the_other_commands_take_its_folder(tmp_path):
    results = analyze(SAMPLES[0], tmp_path / "run", topics=4)
    run("topics", SAMPLES[0], "-o", tmp_path / "preset", "--preset", "analyze", "--topics", 4)
    names = [row["name"] for row in read_csv(tmp_path / "preset" / "topics.csv")]
    assert names == [topic["name"] for topic in results.summary["topics"]]
    assert run("align", results.output, tmp_path / "preset").count("| kept") == 4
    run("coherence", results.output, "--reference", SAMPLES[0], "-o", tmp_path / "scores.csv")
    assert [row["missing_words"] for row in read_csv(tmp_path / "scores.csv")] == ["0"] * 4
    run("export-topics", results.output, "--to", "pyldavis", "-o", tmp_path / "vis")
    exported = json.loads((tmp_path / "vis" / "pyldavis.json").read_text())
    assert len(exported["doc_topic_dists"]) == sum(topic["ads"] for topic in results.summary["topics"])
