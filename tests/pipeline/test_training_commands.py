import pytest
import spacy
import srsly
from spacy.training import Example
from typer.testing import CliRunner

from spacy_jobtopics.cli import app
from spacy_jobtopics.pipeline.scoring import tally_spans


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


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
    assert run("convert", tmp_path / "ads.jsonl", "--output", gold).exit_code == 0
    assert run("train", gold, "--output", model).exit_code == 0
    row = next(line for line in run("evaluate", model, gold).stdout.splitlines() if "SHIFT" in line)
    assert [cell.strip() for cell in row.split("|")[4:7]] == ["100.0"] * 3
    assert [entity.label_ for entity in spacy.load(model)("Conocimientos de Excel").ents] == ["REQ"]
    assert not any(b"secreto" in file.read_bytes() for file in model.rglob("*") if file.is_file())


@pytest.mark.parametrize("content", [b"", b"not a DocBin"])
def test_a_file_that_is_no_docbin_is_named(tmp_path, content):
    (tmp_path / "gold.spacy").write_bytes(content)
    result = run("evaluate", "es", tmp_path / "gold.spacy")
    assert result.exit_code == 1 and "gold.spacy" in result.output


def test_a_folder_of_other_files_is_not_written_to(tmp_path):
    (tmp_path / "meta.json").write_text("mine")
    assert run("assemble", "--output", tmp_path).exit_code == 1
    assert (tmp_path / "meta.json").read_text() == "mine"
