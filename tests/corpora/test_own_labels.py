import json
from collections import Counter

import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from spacy_jobtopics.corpora.own_labels import read_labelled
from spacy_jobtopics.errors import InputError
from spacy_jobtopics.text.tokenizer import blank
from tests.helpers import run

NLP = blank("es")
TEXT = "Gestión de caja, Excel.\nC#"
SPANS = [(0, 15, "FUN"), (17, 22, "REQ"), (24, 26, "REQ")]
CONLL = "# a comment\nGestión B-FUN\nde I-FUN\ncaja I-FUN\n, O\nExcel B-REQ\n. O\n\nC# B-REQ\n"
PRODIGY = {"text": TEXT, "spans": [{"start": s, "end": e, "label": label} for s, e, label in SPANS]}


def spans(doc):
    return [(span.start_char, span.end_char, span.label_) for span in doc.spans["jobtopics"]]


def read(tmp_path, name, content, encoding="utf8", **options):
    path, problems = tmp_path / name, Counter()
    path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
    return read_labelled([path], NLP, problems, **options), problems


def docbin(key):
    doc = spacy.blank("es")(TEXT)
    found = [doc.char_span(*span) for span in SPANS]
    doc.spans.update({key: found}) if key else doc.set_ents(found)
    return DocBin(docs=[doc]).to_bytes()


@pytest.mark.parametrize("encoding", ["utf8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("prodigy.jsonl", json.dumps(PRODIGY) + "\n\n" + json.dumps(PRODIGY | {"answer": "reject"})),
        ("doccano.JSONL", json.dumps({"text": TEXT, "label": SPANS}, ensure_ascii=False) + "\r\n"),
        ("frame.jsonl", json.dumps({"text": TEXT, "label": [(str(s), e / 1, name) for s, e, name in SPANS]})),
        ("old.jsonl", json.dumps({"text": TEXT, "labels": SPANS})),
        ("array.json", json.dumps([PRODIGY], indent=1)),
        ("spaces.conll", CONLL),
        ("tabs.tsv", "-DOCSTART-\tO\n\n" + CONLL.replace(" ", "\tX\t").replace("\n", "\r\n")),
        ("bilou.iob", CONLL.replace("B-REQ", "U-REQ").replace("caja I", "caja L")),
        ("entities.spacy", docbin(None)),
        ("spancat.spacy", docbin("sc")),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_every_format_gives_the_same_ad(tmp_path, name, content, encoding):
    [doc], problems = read(tmp_path, name, content, encoding)
    assert (doc.text, spans(doc), problems) == (TEXT, SPANS, {})
    assert doc.spans["jobtopics"].attrs["labels"] == ["FUN", "REQ"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conll", "uno O\ndos\n", "a.conll, line 2"),
        ("a.conll", "uno NOUN O\ndos NOUN\n", "a.conll, line 2: expected 3 columns"),
        ("a.conll", "uno SKILL\n", "no labelled span.*mistyped"),
        ("a.conll", "uno O\naño B-X\n".encode("cp1252"), "a.conll, line 2.*UTF-8"),
        ("a.jsonl", '{"text": "a"}\n{"text": ', "a.jsonl, line 2"),
        ("a.jsonl", '{"body": "a"}', "line 1: the field 'text'"),
        ("a.jsonl", '{"text": "a", "label": [[0, 5, "X"]]}', "line 1.*does not fit"),
        ("a.jsonl", '{"text": "\\ud800"}', "line 1"),
        ("a.jsonl", '{"text": "a b", "spans": [{"start": 0, "end": 1, "label": "X", "text": "b"}]}', "'b'"),
        ("a.spacy", docbin(None)[:40], "a.spacy.*truncated"),
        ("a.pdf", "", "Use one of"),
    ],
    ids=lambda value: value if len(value) < 10 and isinstance(value, str) else "",
)
def test_malformed_data_is_named(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_typos_are_counted(tmp_path):
    [doc], problems = read(tmp_path, "a.conll", "uno o\ndos I-X\ntres I-X\n")
    assert spans(doc) == [(4, 12, "X")]
    assert problems == {"mistyped tags 'o', read as O": 1, "I- tags with no B-, read as B-": 1}


def test_spellings_of_a_label_merge(tmp_path):
    [doc], problems = read(tmp_path, "a.conll", "a B-req\nb B-REQ\nc B-REQ\n")
    assert {label for *_, label in spans(doc)} == {"REQ"}
    assert problems == {"spans labelled 'req', read as REQ": 1}


def test_misaligned_and_nested_spans_are_kept(tmp_path):
    record = {"text": "usar excelword hoy", "label": [[0, 15, "FUN"], [5, 10, "REQ"]]}
    [doc], problems = read(tmp_path, "a.jsonl", json.dumps(record))
    assert spans(doc) == [(0, 14, "FUN"), (5, 10, "REQ")]
    assert problems == {"spans that start or end inside a token": 1}


def test_labels_left_out_are_unknown(tmp_path):
    [doc], _ = read(tmp_path, "a.conll", CONLL, labels=["REQ"])
    assert (spans(doc), doc.spans["jobtopics"].attrs["labels"]) == (SPANS[1:], ["REQ"])


def test_convert_sets_ads_aside_and_spares_its_input(tmp_path):
    source, train, dev = tmp_path / "ads.jsonl", tmp_path / "train.spacy", tmp_path / "dev.spacy"
    srsly.write_jsonl(source, [PRODIGY] * 10)
    assert "FUN 8, REQ 16" in run("convert", source, "--output", train, "--dev", dev)
    assert "named twice" in run("convert", train, "--output", train, fails=True)
    assert [len(DocBin().from_disk(path)) for path in (train, dev)] == [8, 2]


@pytest.mark.parametrize("tool", ["prodigy", "doccano"])
def test_prelabelled_ads_convert_back(tmp_path, tool):
    nlp = spacy.blank("es")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "REQ", "pattern": "Excel"}])
    nlp.to_disk(tmp_path / "model")
    ads = [{"text": f"Puesto {number % 3} con Excel. Escribe a rrhh@example.com"} for number in range(6)]
    srsly.write_jsonl(tmp_path / "ads.jsonl", ads)
    output = tmp_path / "out.jsonl"
    arguments = ["prelabel", tmp_path / "ads.jsonl", "--output", output, "--model", tmp_path / "model"]
    assert "Wrote 3 " in run(*arguments, "--tool", tool)
    assert "may hold corrections" in run(*arguments, fails=True)
    assert "example.com" not in output.read_text("utf8")
    docs = read_labelled([output], NLP, Counter())
    assert [[span.text for span in doc.spans["jobtopics"]] for doc in docs] == [["Excel"]] * 3


def test_cluster_and_evaluate_spare_their_input(tmp_path):
    ads, gold = tmp_path / "ads.jsonl", tmp_path / "gold.spacy"
    srsly.write_jsonl(ads, [PRODIGY] * 10)
    gold.write_bytes(docbin("jobtopics"))
    assert "named twice" in run("cluster", ads, "--output", ads, fails=True)
    for source in (gold, tmp_path):
        assert "named twice" in run("evaluate", "es", source, "--output", gold, fails=True)
