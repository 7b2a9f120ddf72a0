import pickle
import subprocess
import sys
import zlib

import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from spacy_jobtopics import InputError

NAME = "jobtopics_collocations"
TEXTS = [
    "cost control, natural language processing",
    "Cost control; natural language",
    "we value cost control",
]
TEXTS += ["natural language processing", "natural language, language processing unit"]


def found(doc):
    return [span.text for span in doc.spans["terms"]]


@pytest.fixture
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe(NAME).fit(map(nlp.make_doc, TEXTS))
    return nlp


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We need COST CONTROLS.", ["COST CONTROLS"]),
        ("natural language processing and cost-control", ["natural language processing", "cost-control"]),
        ("You will lead our cost\ncontrol work.", ["cost\ncontrol"]),
        ("- Reduce cost\n- Control stock", []),
        ("cost, control", []),
        ("", []),
        (" \n", []),
    ],
)
def test_matches(nlp, text, expected):
    assert found(nlp(text)) == expected
    assert [found(doc) for doc in nlp.pipe(["cost", text, "control"])] == [[], expected, []]


def test_scores_are_the_fitted_ones_and_survive_docbin_and_processes():
    nlp = spacy.blank("en")
    scores = {term.text: term.likelihood_ratio for term in nlp.add_pipe(NAME).fit(map(nlp.make_doc, TEXTS))}
    data = DocBin(docs=nlp.pipe(["natural language or cost control"], n_process=2)).to_bytes()
    (doc,) = DocBin().from_bytes(data).get_docs(spacy.blank("en").vocab)
    assert doc.spans["terms"].attrs["scores"] == pytest.approx(
        [scores["natural language"], scores["cost control"]]
    )
    assert {span.label_ for span in doc.spans["terms"]} == {"TERM"}


def test_the_table_travels_with_the_pipeline_and_holds_no_text(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    empty = spacy.blank("en")
    empty.add_pipe(NAME)
    for copy in (spacy.load(tmp_path), empty.from_bytes(nlp.to_bytes()), pickle.loads(pickle.dumps(nlp))):
        assert found(copy("customer service and cost control")) == ["cost control"]
    table = tmp_path / NAME / "table"
    assert b"control" not in zlib.decompress(table.read_bytes())
    table.write_bytes(table.read_bytes()[:-9])
    with pytest.raises(InputError, match="truncated"):
        spacy.load(tmp_path)


def test_initialize_fits_on_examples_but_not_on_stand_ins():
    nlp = spacy.blank("en")
    nlp.add_pipe(NAME)
    nlp.initialize(lambda: [Example.from_dict(nlp.make_doc(text), {}) for text in ["blue widgets"] * 2])
    nlp.initialize()
    assert found(nlp("blue widget, cost control")) == ["blue widget"]


def test_initialize_runs_earlier_components_over_a_corpus(tmp_path):
    srsly.write_jsonl(tmp_path / "ads.jsonl", [{"text": "blue widgets, free fruit"}] * 2)
    config = {"initialize": {"components": {NAME: {"corpus": str(tmp_path / "ads.jsonl")}}}}
    config["initialize"]["components"]["entity_ruler"] = {
        "patterns": [{"label": "SKILL", "pattern": "blue widgets"}]
    }
    nlp = spacy.blank("en", config=config)
    nlp.add_pipe("entity_ruler")
    nlp.add_pipe(NAME)
    nlp.initialize()
    assert found(nlp("free fruit, blue widgets")) == ["blue widgets"]


def test_patterns_filter_matches_and_need_tags():
    nlp = spacy.blank("en")
    component = nlp.add_pipe(NAME, config={"patterns": ["NOUN NOUN"]})
    noun, verb = (Doc(nlp.vocab, ["support", "staff"], pos=[tag, "NOUN"]) for tag in ("NOUN", "VERB"))
    component.fit([noun, noun])
    assert [found(doc) for doc in component.pipe([noun, verb])] == [["support staff"], []]
    with pytest.raises(InputError, match="jobtopics_tagger"):
        nlp("support staff")


def test_an_empty_table_matches_nothing(nlp):
    assert nlp.get_pipe(NAME).fit([]) == []
    assert found(nlp("cost control")) == []


def test_a_language_without_a_table_says_what_to_do():
    nlp = spacy.blank("de")
    nlp.add_pipe(NAME)
    with pytest.raises(InputError, match="Fit it first"):
        nlp("Hallo Welt")


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "es",
            "Harás mantenimiento preventivo y la base de datos.",
            ["mantenimiento preventivo", "base de datos"],
        ),
        (
            "en",
            "You know machine learning and project management.",
            ["machine learning", "project management"],
        ),
    ],
)
def test_the_shipped_table_works_on_a_bare_host(lang, text, expected):
    nlp = spacy.blank(lang)
    nlp.add_pipe(NAME)
    assert found(nlp(text)) == expected


def test_matching_one_ad_does_not_import_numba(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    code = "import spacy, sys; spacy.load(sys.argv[1])('cost control'); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).strip() == "False"
