import logging
import pickle
import subprocess
import sys

import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example

import spacy_jobtopics
from spacy_jobtopics import storage
from spacy_jobtopics.pipeline.feature_groups import GROUPS
from spacy_jobtopics.pipeline.retype import FORMS, retype

NAME = "jobtopics_recognizer"
AD = "Funciones:\n- Atender a los clientes\n- Cuadrar la caja\nRequisitos:\n- Conocimientos de Excel"
GERMAN = {
    "Berichte mit Excel erstellen": [(0, 28, "TASK"), (13, 18, "TOOL")],
    "Wir nutzen Python und SQL": [(11, 17, "TOOL"), (22, 25, "TOOL")],
    "Wir sind eine Bank": [],
}


def spans(doc):
    return [(span.start_char, span.end_char, span.label_) for span in doc.spans["jobtopics"]]


def examples(nlp, ads):
    return [
        Example.from_dict(nlp.make_doc(text), {"spans": {"jobtopics": gold}}) for text, gold in ads.items()
    ]


def trained(seed=0, **settings):
    spacy.util.fix_random_seed(seed)
    nlp = spacy.blank("de")
    nlp.add_pipe(NAME)
    nlp.config["initialize"]["components"][NAME] = {"min_count": 1, **settings}
    gold = examples(nlp, GERMAN)
    nlp.initialize(lambda: gold)
    for _ in range(40):
        nlp.update(gold, drop=0.1)
    return nlp


@pytest.fixture(scope="module")
def ads(request):
    return [ad["text"] for ad in srsly.read_jsonl(request.config.rootpath / "assets/sample_es.jsonl")]


@pytest.mark.parametrize("settings", [{}, {"scheme": "BIO", "features": list(GROUPS)}])
def test_it_overfits_any_language_and_survives_saving(settings, tmp_path):
    nlp = trained(**settings)
    nlp.to_disk(tmp_path)
    from_bytes = spacy.blank("de")
    from_bytes.add_pipe(NAME).from_bytes(nlp.get_pipe(NAME).to_bytes())
    sourced = spacy.blank("de")
    sourced.add_pipe(NAME, source=spacy.load(tmp_path))
    for copy in (nlp, spacy.load(tmp_path), from_bytes, sourced, pickle.loads(pickle.dumps(nlp))):
        assert {text: spans(copy(text)) for text in GERMAN} == GERMAN
    assert [entity.label_ for entity in nlp(next(iter(GERMAN))).ents] == ["TASK"]
    assert nlp.evaluate(examples(nlp, GERMAN))["spans_jobtopics_f"] == 1


def test_training_repeats_from_a_seed():
    first, again, other = (trained(seed).get_pipe(NAME).to_bytes() for seed in (1, 1, 2))
    assert first == again != other


def test_features_are_chosen_for_each_label():
    counts = trained(label_features={"TOOL": ["word"]}).get_pipe(NAME).feature_counts()
    assert 0 < counts["TOOL"] <= 5 * 13 < counts["TASK"]
    with pytest.raises(ValueError, match="Unknown feature 'wrod'"):
        trained(features=["wrod"])


def test_spans_that_cut_a_token_are_counted_and_not_learnt_as_outside(caplog):
    nlp = spacy.blank("de")
    recognizer = nlp.add_pipe(NAME)
    reference = Doc(nlp.vocab, words=["Excel", "kenntnisse"], spaces=[False, False])
    reference.spans["jobtopics"] = [Span(reference, 0, 1, "TOOL")]
    gold = [Example(nlp.make_doc(reference.text), reference)]
    with caplog.at_level(logging.WARNING, "spacy"):
        recognizer.initialize(lambda: gold)
    assert "1 of 1 gold spans cut a token" in caplog.text
    assert recognizer.update(gold) == {NAME: 0}


def test_training_continues_from_the_shipped_weights_with_a_new_label():
    nlp = spacy_jobtopics.load("es", enable=[NAME])
    before = spans(nlp(AD))
    gold = examples(nlp, {"Turno de noche": [(9, 14, "SHIFT")]})
    gold[0].reference.spans["jobtopics"].attrs["labels"] = ["SHIFT"]
    for _ in range(30):
        nlp.update(gold)
    assert (9, 14, "SHIFT") in spans(nlp("Turno de noche"))
    assert [span for span in spans(nlp(AD)) if span[2] != "SHIFT"] == before != []


def test_a_bare_component_has_the_shipped_weights_and_keeps_them(tmp_path):
    host = spacy.blank("es")
    host.add_pipe(NAME)
    host.initialize()
    host.to_disk(tmp_path)
    found = [AD[start:end] for start, end, _ in spans(spacy.load(tmp_path)(AD))]
    assert found == ["Atender a los clientes", "Cuadrar la caja", "Excel"]


def test_a_language_without_weights_says_so():
    nlp = spacy.blank("de")
    nlp.add_pipe(NAME)
    with pytest.raises(ValueError, match="no weights for the language 'de'"):
        nlp("Hallo")


@pytest.mark.parametrize(
    ("overwrite", "expected"), [(False, ["FUN", "HOST", "REQ"]), (True, ["FUN", "FUN", "REQ"])]
)
def test_the_hosts_entities_stay_whole(overwrite, expected):
    host = spacy.blank("es")
    host.add_pipe("entity_ruler").add_patterns([{"label": "HOST", "pattern": "caja"}])
    host.add_pipe(NAME, config={"overwrite_ents": overwrite})
    doc = host(AD)
    assert [entity.label_ for entity in doc.ents] == expected
    assert len(doc.spans["jobtopics"]) == 3


def test_every_interface_gives_the_same_docs(ads):
    def summary(doc):
        groups = {
            key: [(span.start, span.end, span.label_) for span in group] for key, group in doc.spans.items()
        }
        return groups, [(token.ent_iob_, token.ent_type_, token.pos_) for token in doc]

    nlp, texts = spacy.load("spacy_jobtopics"), ["", " \n", *ads[:40]]
    expected = [summary(nlp(text)) for text in texts]
    stored = DocBin().from_bytes(DocBin(docs=nlp.pipe(texts)).to_bytes()).get_docs(spacy.blank("es").vocab)
    for docs in (nlp.pipe(texts), nlp.pipe(texts, n_process=2, batch_size=7), stored):
        assert list(map(summary, docs)) == expected


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_first_ad_needs_no_numba_and_gets_the_same_result(lang):
    script = f"""
import spacy, sys
nlp = spacy.load("spacy_jobtopics", config={{"nlp": {{"lang": "{lang}"}}}})
assert nlp.lang == "{lang}"
first = nlp({AD!r})
assert "numba" not in sys.modules
nlp("a " * 3000)
assert "numba" in sys.modules and nlp({AD!r}).to_json() == first.to_json()
"""
    assert subprocess.run([sys.executable, "-W", "error::RuntimeWarning", "-c", script]).returncode == 0


def test_damaged_and_newer_files_get_a_clear_message():
    recognizer = trained().get_pipe(NAME)
    with pytest.raises(spacy_jobtopics.InputError, match="truncated"):
        recognizer.from_bytes(recognizer.to_bytes()[:-9])
    with pytest.raises(spacy_jobtopics.InputError, match=r"version 99.*Upgrade"):
        recognizer.from_bytes(storage.pack(NAME, 99, {}))


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("one_line", "Tareas:- Gestión ágil.- Cobros Fin"),
        ("spaced_line", "Tareas: - Gestión ágil. - Cobros Fin"),
        ("no_stops", "Tareas:\n- Gestión ágil\n- Cobros\nFin"),
        ("upper", "TAREAS:\n- GESTIÓN ÁGIL.\n- COBROS\nFIN"),
        ("no_accents", "Tareas:\n- Gestion agil.\n- Cobros\nFin"),
    ],
)
def test_retyping_keeps_spans_on_their_words(form, expected):
    nlp = spacy_jobtopics.load("es")
    gold = examples(nlp, {"Tareas:\n- Gestión ágil.\n- Cobros\nFin": [(10, 22, "FUN"), (26, 32, "FUN")]})
    text, doc = retype(gold[0].reference, [form])
    assert text == doc.text == expected
    assert [span.text for span in doc.spans["jobtopics"]] == FORMS[form](["Gestión ágil", "Cobros"])
