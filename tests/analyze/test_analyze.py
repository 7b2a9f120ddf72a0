import json
from collections import Counter

import pandas
import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from spacy_jobtopics import InputError, analyze
from spacy_jobtopics.analysis.shards.annotation import Routed
from spacy_jobtopics.analysis.shards.docs import ExtractedAds
from tests.helpers import ASSETS, read_csv, run


@pytest.fixture(scope="module")
def ads(planted):
    return planted(240)


@pytest.fixture(scope="module")
def results(ads, ruler):
    return analyze(ads, group_by=["city"], **ruler)


def test_demand_equals_a_direct_count(ads, results):
    expected, totals = Counter(), Counter()
    names = {"Python", "Tableau", "C++", "TIG welding"}
    for ad in ads:
        for group in (("", ""), ("city", ad["city"].lower()), ("month", ad["date"][:7])):
            totals[group] += 1
            expected.update((skill, *group) for skill in names.intersection(ad["planted"]))
    rows = [
        row
        for row in read_csv(results.output / "demand.csv")
        if row["name"] in names and row["group_by"] in ("", "city", "month")
    ]
    assert {(row["name"], row["group_by"], row["group"].lower()): int(row["ads"]) for row in rows} == expected
    for row in rows:
        assert int(row["total"]) == totals[row["group_by"], row["group"].lower()]
        assert float(row["low"]) <= float(row["share"]) <= float(row["high"])
        assert float(row["share"]) == pytest.approx(int(row["ads"]) / int(row["total"]), 1e-5)


def test_topics_recover_the_trades_and_are_named_after_them(ads, results):
    topics = {int(row["topic"]): row for row in read_csv(results.output / "topics.csv")}
    assert len(topics) == 3
    assert {"C++", "ISO 9606"} <= {word for row in topics.values() for word in row["words"].split(", ")}
    for ad, record in zip(ads, results.ads(), strict=True):
        shares = record["topic_shares"]
        assert topics[record["topic"]]["name"].startswith(ad["title"])
        assert shares.index(max(shares)) == record["topic"]
        assert sum(shares) == pytest.approx(1, abs=1e-4)
    assert all(row["ads"] == "80" and float(row["stability"]) > 0.9 for row in topics.values())


def test_majors_group_the_ads(results):
    rows = [
        row for row in read_csv(results.output / "topics_by_group.csv") if row["group"] == "Culinary arts"
    ]
    assert [row["name"][:4] for row in rows if float(row["mean_membership"]) > 0.8] == ["Cook"]


def test_a_title_that_says_nothing_forms_no_topic(planted, ruler):
    ads = [{**ad, "title": "NOT GIVEN"} if number % 2 else ad for number, ad in enumerate(planted(300))]
    results = analyze(ads, topics=3, **ruler)
    assert len({(number % 3, record["topic"]) for number, record in enumerate(results.ads())}) == 3
    assert "given" not in str(read_csv(results.output / "topics.csv")).lower()


def test_a_saved_run_keeps_its_topics(planted, results, ruler):
    later = analyze(planted(6, seed=1), apply=results.output, **ruler)
    assert [topic["name"] for topic in later.summary["topics"]] == [
        t["name"] for t in results.summary["topics"]
    ]
    assert [ad["topic"] for ad in later.ads()] == [ad["topic"] for ad in results.ads()][:6]
    with pytest.raises(InputError, match="--model"):
        analyze(planted(6), apply=results.output)


def test_a_damaged_saved_run_is_named(planted, results, tmp_path):
    (tmp_path / "model.jobtopics").write_bytes((results.output / "model.jobtopics").read_bytes()[:-20])
    with pytest.raises(InputError, match="truncated"):
        analyze(planted(3), apply=tmp_path)


def test_every_ad_is_accounted_for_and_shifts_no_other(ads, results, ruler):
    odd = [
        {**ads[0], "id": "blank", "description": ""},
        {**ads[0], "id": "number", "description": 12},
        {**ads[5], "id": "again", "date": "2025-02-08"},
        {**ads[0], "id": "plain", "title": "", "description": "Nothing much is said here about anything."},
    ]
    mixed = analyze([*odd, *ads], **ruler)
    records = list(mixed.ads())
    assert [record["status"] for record in records[:4]] == ["empty", "empty", "repost", "no_entities"]
    assert (records[2]["repost_of"], records[2]["topic"]) == (ads[5]["id"], records[9]["topic"])
    assert records[3]["topic"] is None
    assert [record["spans"] for record in records[4:]] == [record["spans"] for record in results.ads()]
    assert +Counter(mixed.summary["statuses"]) == Counter(record["status"] for record in records)
    assert mixed.summary["analysed"] == len(ads) + 1


def test_too_few_ads_still_give_demand(planted, ruler):
    results = analyze(pandas.DataFrame(planted(2)), **ruler)
    assert "2" in results.summary["languages"]["en"]["no_topics"]
    assert "Too few" in results.report.read_text(encoding="utf-8")
    assert {row["name"] for row in read_csv(results.output / "demand.csv")} & {
        "SQL",
        "Python",
        "Tableau",
        "C++",
    }
    assert read_csv(results.output / "topics.csv") == []


def test_nothing_to_analyse_still_gives_a_report():
    results = analyze([{"description": ""}, {"description": "7"}])
    assert results.summary["statuses"]["empty"] == 2
    assert results.report.exists()


def test_contacts_appear_in_no_output(planted, ruler):
    contact = "ana.x@example.com or 020 7946 0000"
    ads = [
        {**ad, **{key: f"{ad[key]} {contact}" for key in ("title", "description", "city")}}
        for ad in planted(60)
    ]
    results = analyze(ads, group_by="city", source="whole", **ruler)
    for path in results.output.glob("[!.]*.[chj][stm]*"):
        assert not any(part in path.read_text(encoding="utf-8") for part in ("ana.x", "7946 0000")), path.name


def test_aliases_and_a_taxonomy_apply_to_demand(ads, ruler, tmp_path):
    (tmp_path / "aliases.csv").write_text("alias,term\nTIG welding,Welding\nMIG welding,Welding\n")
    (tmp_path / "taxonomy.csv").write_text(
        "conceptUri,preferredLabel,altLabels\nu1,use spreadsheets,Microsoft Excel\n"
    )
    results = analyze(
        ads, aliases=tmp_path / "aliases.csv", taxonomy=tmp_path / "taxonomy.csv", topics=3, **ruler
    )
    rows = {row["name"]: row for row in read_csv(results.output / "demand.csv") if not row["group_by"]}
    assert int(rows["Welding"]["ads"]) == sum("welding" in str(ad["planted"]) for ad in ads)
    assert "TIG welding" not in rows
    assert rows["Microsoft Excel"]["concept_uri"] == "u1"
    missing = {row["name"] for row in read_csv(results.output / "not_in_taxonomy.csv")}
    assert "SQL" in missing and "Microsoft Excel" not in missing


def test_the_command_sends_each_ad_to_its_own_language(tmp_path):
    french = "Nous recherchons une personne avec de l’expérience pour travailler en boutique le samedi."
    srsly.write_jsonl(tmp_path / "fr.jsonl", [{"id": "fr-1", "text": french}])
    inputs = [ASSETS / "sample_es.jsonl", ASSETS / "sample_en.jsonl", tmp_path / "fr.jsonl"]
    assert "text = text" in run("analyze", *inputs, "--output", tmp_path / "out", "--topics", 4)
    records = list(srsly.read_jsonl(tmp_path / "out" / "ads.jsonl"))
    assert records[-1]["status"] == "other_language"
    assert all(record["lang"] == record["id"][:2] for record in records)
    assert all(
        ad["text"][span["start"] : span["end"]] == span["text"] for ad in records for span in ad["spans"]
    )
    topics = json.loads((tmp_path / "out" / "summary.json").read_bytes())["topics"]
    assert [topic["topic"] for topic in topics] == list(range(8))
    assert all(topics[ad["topic"]]["lang"] == ad["lang"] for ad in records if ad["topic"] is not None)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"topics": "many"}, "--topics"),
        ({"source": "x"}, "--source"),
        ({"lang": "fr"}, "--lang"),
        ({"jobs": 0}, "--jobs"),
        ({"model": "no_such_pipeline"}, "no_such_pipeline"),
        ({"apply": "nowhere"}, "--apply"),
    ],
)
def test_a_bad_option_is_named(planted, options, message):
    with pytest.raises(InputError, match=message):
        analyze(planted(3), **options)


def test_extract_writes_docs_with_their_columns(planted, ruler, tmp_path):
    ads = planted(9)
    pandas.DataFrame([*ads, ads[0]]).to_csv(tmp_path / "ads.csv", index=False)
    options = "-o", tmp_path / "ads.spacy", "--model", ruler["model"], "--lang", "en"
    assert "1 repost" in run("extract", tmp_path / "ads.csv", *options)
    docs = DocBin().from_disk(tmp_path / "ads.spacy").get_docs(spacy.blank("en").vocab)
    for ad, doc in zip(ads, docs, strict=True):
        assert [entity.text for entity in doc.ents if entity.label_ == "TOOL"] == ad["planted"]
        assert (doc.user_data["city"], doc.user_data["date"], doc.spans["title"][0].text) == (
            ad["city"],
            ad["date"],
            ad["title"],
        )


def test_extract_annotates_only_the_language_that_it_keeps(monkeypatch):
    english = list(srsly.read_jsonl(ASSETS / "sample_en.jsonl"))[:3]
    spanish = list(srsly.read_jsonl(ASSETS / "sample_es.jsonl"))[:5]
    annotate, annotated = Routed.annotate, []
    monkeypatch.setattr(Routed, "annotate", lambda *given: annotated.append(given[1]) or annotate(*given))
    source = ExtractedAds([*english, *spanish, spanish[0]])
    assert annotated == ["es"]
    assert source.left_out == {"other_language": 3, "repost": 1}
    assert [doc.user_data["id"] for doc in next(source.batches())] == [ad["id"] for ad in spanish]


def test_extract_leaves_a_placeholder_title_out_of_the_text(planted, ruler):
    ads = [{**ad, "title": "NOT GIVEN"} if number > 8 else ad for number, ad in enumerate(planted(40))]
    (docs,) = ExtractedAds(ads, **ruler).batches()
    assert [len(doc.spans["title"]) for doc in docs] == [1] * 9 + [0] * 31
    assert docs[-1].user_data["title"] == "NOT GIVEN"


def test_a_masked_contact_is_no_entity():
    text = "We need experience with C++ and SQL. Call 020 7946 0000 or jobs@example.com"
    (ad,) = analyze([text], lang="en").ads()
    assert [span["text"] for span in ad["spans"]] == ["C++", "SQL"]
