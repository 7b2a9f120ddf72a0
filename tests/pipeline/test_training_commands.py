import pytest
import spacy
import srsly
from spacy.training import Example

from spacy_jobtopics.pipeline.scoring import tally_spans
from tests.helpers import run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_word_classes_do_not_depend_on_the_encoding(encoding, tmp_path):
    lines = '{"text": "Técnico de nóminas con inglés y atención al público en España"}\n' * 3
    for name in ("utf-8", encoding):
        (tmp_path / "ads.jsonl").write_text(lines, name)
        run("cluster", tmp_path / "ads.jsonl", "--min-count", 1, "--clusters", 2, "--output", tmp_path / name)
    assert (tmp_path / encoding).read_bytes() == (tmp_path / "utf-8").read_bytes()


def test_scores_by_hand():
    nlp = spacy.blank("en")
    text = "aa bb cc dd ee"
    predicted = Example.from_dict(
        nlp.make_doc(text), {"spans": {"key": [(0, 2, "X"), (6, 8, "X"), (12, 14, "X")]}}
    )
    gold = Example.from_dict(nlp.make_doc(text), {"spans": {"key": [(0, 2, "X"), (6, 11, "X")]}})
    tally = tally_spans([Example(predicted.reference, gold.reference)], "key", ["X"])["X"]
    assert tally.scores() == pytest.approx((1 / 3, 1 / 2, 0.4))
    assert tally.scores(overlap=True) == pytest.approx((2 / 3, 1, 0.8))
    assert tally.accuracy == pytest.approx(3 / 5)


def test_retraining_learns_a_label_keeps_the_others_and_saves_no_text(tmp_path):
    span = {"start": 9, "end": 14, "label": "SHIFT"}
    ads = [{"text": f"Turno de noche. Escribir a secreto{n}@example.com", "spans": [span]} for n in range(12)]
    srsly.write_jsonl(tmp_path / "ads.jsonl", ads)
    gold, model = tmp_path / "gold.spacy", tmp_path / "model"
    run("convert", tmp_path / "ads.jsonl", "--output", gold)
    run("train", gold, "--output", model)
    row = next(line for line in run("evaluate", model, gold).splitlines() if "SHIFT" in line)
    assert [cell.strip() for cell in row.split("|")[4:7]] == ["100.0"] * 3
    assert [entity.label_ for entity in spacy.load(model)("Conocimientos de Excel").ents] == ["REQ"]
    assert not any(b"secreto" in file.read_bytes() for file in model.rglob("*") if file.is_file())


@pytest.mark.parametrize("content", [b"", b"not a DocBin"])
def test_a_file_that_is_no_docbin_is_named(tmp_path, content):
    (tmp_path / "gold.spacy").write_bytes(content)
    assert "gold.spacy" in run("evaluate", "es", tmp_path / "gold.spacy", fails=True)


@pytest.mark.parametrize("option", ["--meta", "--terms"])
def test_malformed_json_is_named(tmp_path, option):
    (tmp_path / "bad.json").write_text("{no")
    assert "bad.json" in run(
        "assemble", "--output", tmp_path / "out", option, tmp_path / "bad.json", fails=True
    )


def test_a_folder_of_other_files_is_not_written_to(tmp_path):
    (tmp_path / "meta.json").write_text("mine")
    run("assemble", "--output", tmp_path, fails=True)
    assert (tmp_path / "meta.json").read_text() == "mine"
