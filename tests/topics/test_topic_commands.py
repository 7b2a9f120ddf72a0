import json

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin

from spacy_jobtopics.paper import topic_study as paper_study
from tests.helpers import read_csv, run

SKILLS = {
    "Data": "SQL Python Spark Tableau Kafka Airflow",
    "Metal": "welding lathe milling steel grinder forklift",
    "Care": "nursing triage wounds dosage hygiene patients",
}
FILLER = "friendly office modern growing company parking pension"
QUICK = ("--topics", 3, "--iterations", 60)


def write_ads(path, case=str):
    nlp, random, docs = spacy.blank("en"), np.random.default_rng(0), DocBin(store_user_data=True)
    for number in range(90):
        sector = list(SKILLS)[number % 3]
        doc = nlp(
            case(" ".join([*random.choice(SKILLS[sector].split(), 5), *random.choice(FILLER.split(), 6)]))
        )
        doc.ents = [doc.char_span(0, len(doc[:5].text), "SKILL")] if number else []
        doc.user_data.update(id=f"=ad{number}", lang="en", Sector=sector if number % 5 else sector.upper())
        docs.add(doc)
    docs.to_disk(path)
    return path


@pytest.fixture(scope="module")
def ads(tmp_path_factory):
    return write_ads(tmp_path_factory.mktemp("ads") / "ads.spacy")


@pytest.fixture(scope="module")
def model(ads):
    run("topics", ads, "-o", ads.parent / "model", "--topics", "auto", "--seeds", 2, "--group-by", "sector")
    return ads.parent / "model"


def test_every_file_has_one_numbering(model):
    topics, documents = read_csv(model / "topics.csv"), read_csv(model / "documents.csv")
    assert len(topics) == 3 and min(float(topic["stability"]) for topic in topics) > 0.95
    assert (documents[0]["id"], documents[0]["topic"], documents[0]["topic_0"]) == ("'=ad0", "", "")
    profiles = {row["group"]: row for row in read_csv(model / "profiles.csv")}
    assert profiles["Data"]["documents"] == "29"
    for number, (sector, skills) in enumerate(SKILLS.items()):
        (topic,) = {row["topic"] for row in documents[3 + number :: 3]}
        assert set(topics[int(topic)]["words"].split(", ")[:6]) == set(skills.split())
        assert float(profiles[sector][f"topic_{topic}"]) > 0.9


@pytest.mark.parametrize("method", ["gibbs", "vem", "online"])
def test_the_same_seed_gives_the_same_files(ads, tmp_path, method):
    for threads in (1, 2):
        run("topics", ads, "-o", tmp_path / str(threads), *QUICK, "--method", method, "--threads", threads)
    for name in ("model.bin", "topics.csv", "documents.csv"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()
    assert len(read_csv(tmp_path / "1" / "documents.csv")) == 90


def test_a_saved_model_serves_ads_in_other_spellings(model, tmp_path):
    run("infer", model, write_ads(tmp_path / "new.spacy", str.upper), "-o", tmp_path)
    found, fitted = (
        [row["topic"] for row in read_csv(folder / "documents.csv")] for folder in (tmp_path, model)
    )
    assert found == fitted


def test_exports_load(model, tmp_path):
    from gensim.models import LdaModel

    run("export-topics", model, "--to", "gensim", "-o", tmp_path / "gensim")
    best = LdaModel.load(str(tmp_path / "gensim" / "lda.gensim")).show_topic(1, 1)[0][0]
    assert read_csv(model / "topics.csv")[1]["words"].startswith(best)
    run("export-topics", model, "--to", "pyLDAvis", "-o", tmp_path / "vis")
    assert len(json.loads((tmp_path / "vis" / "pyldavis.json").read_text())["doc_topic_dists"]) == 89


def test_a_reference_may_be_docs_an_index_or_plain_ads(ads, model, tmp_path):
    texts = [doc.text for doc in DocBin().from_disk(ads).get_docs(spacy.blank("en").vocab)]
    (tmp_path / "ads.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    run("index", ads, "-o", tmp_path / "ads.index")
    references = ads, tmp_path / "ads.index", tmp_path / "ads.jsonl"
    assert (
        len(
            {
                run("coherence", model, "--reference", path, "-o", tmp_path / "scores.csv")
                for path in references
            }
        )
        == 1
    )
    assert {row["missing_words"] for row in read_csv(tmp_path / "scores.csv")} == {"0"}


def test_search_over_topics_and_alpha(ads, tmp_path):
    output = run(
        "search", ads, "-o", tmp_path, *QUICK, "--topics", 2, "--alpha", 0.05, "--alpha", 2, "--folds", 3
    )
    assert "Best perplexity: 3 topics, alpha 0.05." in output
    assert len(read_csv(tmp_path / "search.csv")) == 4


def test_compare_reports_agreement_with_intervals(ads, tmp_path):
    run("compare", ads, *QUICK, "--seeds", 3, "--label-column", "sector", "-o", tmp_path / "compare.csv")
    found = {(row["source"], row["measure"]): row for row in read_csv(tmp_path / "compare.csv")}
    assert float(found["entities", "agreement"]["low"]) > 0.9
    assert float(found["entities - random", "agreement"]["mean"]) > 0
    assert found["random", "tokens_per_ad"]["mean"] == found["entities", "tokens_per_ad"]["mean"]


def test_align_finds_the_same_topics(ads, model, tmp_path):
    run("topics", ads, "-o", tmp_path, *QUICK, "--source", "whole", "--max-share", 0.4)
    assert run("align", tmp_path, model).count("| kept") == 3


def test_the_study_runs_on_count_matrices(plant, tmp_path, monkeypatch):
    monkeypatch.setattr(paper_study, "ALPHAS", (0.1, 1.0))
    corpus, _ = plant(4, documents=40, words=60)
    for name, counts in zip(
        paper_study.FOLDERS.values(), (corpus.counts().toarray(), corpus.counts().toarray() // 2), strict=True
    ):
        (folder := tmp_path / name).mkdir()
        pairs = ([f"{word}:{count}" for word, count in enumerate(row) if count] for row in counts)
        (folder / "word_counts.dat").write_text("\n".join(f"{len(row)} {' '.join(row)}" for row in pairs))
        (folder / "vocab.dat").write_text("\n".join(corpus.vocabulary))
        (folder / "majors_by_doc.dat").write_text("civil\ncivil,minas\nsistemas\n\n" * 10)
    (tmp_path / "map_major_eng.json").write_text('{"minas": "Mining"}')
    run("paper", tmp_path, "-o", tmp_path / "out", "--topics", 2, "--topics", 4, "--folds", 2)
    assert len(list((tmp_path / "out").glob("figure*.png"))) == 5
    assert "Table 6" in (tmp_path / "out" / "study.md").read_text("utf8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--topics", "many"], "auto or a number"),
        (["--source", "all"], "entities or whole"),
        (["--label", "FUN"], "--source whole"),
        (["--group-by", "region"], "Sector"),
        (["--lang", "es"], "one language"),
        (["missing.spacy"], "does not exist"),
    ],
)
def test_mistakes_are_named_and_leave_nothing(ads, tmp_path, options, message):
    assert message in run("topics", ads, "-o", tmp_path / "out", *options, fails=True)
    assert not (tmp_path / "out").exists()


def test_other_files_are_never_overwritten(ads, model, tmp_path):
    (tmp_path / "topics.csv").write_text("mine")
    assert "left alone" in run("topics", ads, "-o", tmp_path, fails=True)
    assert "another --output" in run("infer", model, ads, "-o", model, fails=True)
