import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from spacy_jobtopics.analysis.shards import cleaned
from spacy_jobtopics.analysis.shards.docs import open_docs
from tests.helpers import ASSETS, run

SAMPLE = ASSETS / "sample_es.jsonl"


def content(path):
    docs = [doc for batch in open_docs([path]).batches() for doc in batch]
    return [(doc.text, doc.user_data["id"], [span.text for span in doc.spans["jobtopics"]]) for doc in docs]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cleaned, "SHARD_ADS", 40)
    run("extract", SAMPLE, "-o", tmp_path / "docs")
    return tmp_path / "docs"


def test_a_folder_holds_what_one_file_does_and_other_commands_read_it(folder, tmp_path):
    run("extract", SAMPLE, "-o", tmp_path / "ads.spacy")
    assert len(list(folder.glob("*.spacy"))) == 4
    assert content(folder) == content(tmp_path / "ads.spacy")
    assert run("terms", folder) == run("terms", tmp_path / "ads.spacy")


def test_a_second_run_leaves_no_earlier_docbin(folder, tmp_path):
    srsly.write_jsonl(tmp_path / "few.jsonl", list(srsly.read_jsonl(SAMPLE))[:5])
    run("extract", tmp_path / "few.jsonl", "-o", folder)
    assert len(content(folder)) == 5


def test_a_users_docbin_is_never_replaced_or_mixed_in(tmp_path):
    DocBin(docs=[spacy.blank("es")("mío")]).to_disk(tmp_path / "mine.spacy")
    assert "left alone" in run("extract", SAMPLE, "-o", tmp_path, fails=True)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.spacy"]


def test_help_lists_the_analysts_commands_first():
    text = run("--help")
    places = [
        text.index(part) for part in ("Analyse ads:", "  analyze ", "  topics ", "  train ", "  fetch ")
    ]
    assert places == sorted(places)
