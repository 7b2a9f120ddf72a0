"""Files that release 0.1.0 wrote from the fictional sample, and what it read from them. Never remake them."""

import json
from pathlib import Path

import numpy as np
import pytest
import spacy

import spacy_jobtopics
from spacy_jobtopics.pipeline.word_classes import WordClasses
from spacy_jobtopics.topics.model import TopicModel
from tests.helpers import ASSETS, read_csv, run

FILES = Path(__file__).parent / "version1"
EXPECTED = json.loads((FILES / "expected.json").read_bytes())


def described(doc):
    spans = {key: [f"{s.start}-{s.end} {s.label_}" for s in group] for key, group in doc.spans.items()}
    return {"text": doc.text, "tags": " ".join(token.pos_ for token in doc), "spans": spans}


@pytest.mark.parametrize("lang", ["es", "en"])
def test_a_pipeline_gives_the_same_results_also_when_saved_again(lang, tmp_path):
    texts = [ad["text"] for ad in EXPECTED[lang]]
    nlp = spacy.load(FILES / f"pipeline_{lang}")
    assert list(map(described, nlp.pipe(texts))) == EXPECTED[lang]
    nlp.to_disk(tmp_path)
    assert list(map(described, spacy.load(tmp_path).pipe(texts))) == EXPECTED[lang]


def test_word_classes():
    table = WordClasses.load(FILES / "brown.bin")
    found = {"words": len(table.words), "sums": [table.words.sum(), table.classes.sum()]}
    assert found == EXPECTED["classes"]


def test_a_topic_model():
    model, expected = TopicModel.load(FILES / "model.bin"), EXPECTED["model"]
    assert model.top_words(3) == expected["top_words"]
    np.testing.assert_allclose(model.doc_topic, expected["doc_topic"], atol=1e-4)
    np.testing.assert_allclose(model.infer([["steel", "lathe"]]), expected["infer"], atol=1e-3)


def test_a_topics_folder_infers_extracted_docs(tmp_path):
    run("infer", FILES / "topics", FILES / "ads.spacy", "--output", tmp_path / "out")
    found, expected = read_csv(tmp_path / "out/documents.csv"), read_csv(FILES / "inferred.csv")
    assert [(row["id"], row["tokens"], row["topic"]) for row in found] == [
        (row["id"], row["tokens"], row["topic"]) for row in expected
    ]


def test_a_reference_index(tmp_path):
    run(
        "coherence",
        FILES / "topics",
        "--reference",
        FILES / "reference.index",
        "--output",
        tmp_path / "c.csv",
    )
    found = [float(row["npmi"]) for row in read_csv(tmp_path / "c.csv")]
    assert found == pytest.approx([-0.463368, -0.491421, -0.27254], abs=1e-5)


def test_a_saved_run_is_applied():
    ads = [
        json.loads(line)
        for lang, count in (("es", 45), ("en", 40))
        for line in (ASSETS / f"sample_{lang}.jsonl").read_bytes().splitlines()[:count]
    ]
    results = spacy_jobtopics.analyze(ads, apply=FILES / "run")
    topics = sorted(results.summary["topics"], key=lambda topic: topic["topic"])
    assert [topic["name"] for topic in topics] == EXPECTED["topic_names"]
    # Not all: the shipped recogniser, which finds the words, is not part of a saved run.
    same = [ad["topic"] == topic for ad, topic in zip(results.ads(), EXPECTED["applied"], strict=True)]
    assert np.mean(same) > 0.9
