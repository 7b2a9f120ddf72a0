import pytest
import spacy
from spacy.tokens import DocBin

from spacy_jobtopics.text.tokenizer import blank

TEXT = """ISO 9001 y Office 365.
Sueldo: 1.800 € brutos, de 8:30am-6pm. Escribe a rrhh@example.com o llama al +34 600 000 000"""
NOISE = [
    ("1.800 € brutos", "MONEY"),
    ("8:30am-6pm", "HOUR"),
    ("rrhh@example.com", "EMAIL"),
    ("+34 600 000 000", "PHONE"),
]


def noise(doc, key="noise"):
    return [(span.text, span.label_) for span in doc.spans[key]]


@pytest.mark.parametrize("make", [blank, spacy.blank])
@pytest.mark.parametrize("lang", ["es", "en"])
def test_tags_noise_and_changes_nothing_else(make, lang):
    nlp = make(lang)
    norms = [token.norm_ for token in nlp(TEXT)]
    nlp.add_pipe("jobtopics_normalizer")
    for doc in nlp.pipe([TEXT, TEXT]):
        assert noise(doc) == NOISE
        assert doc.text == TEXT
        assert [token.norm_ for token in doc] == norms
    assert noise(nlp("")) == []


def test_a_hosts_long_tokens():
    nlp = spacy.blank("es")
    nlp.add_pipe("jobtopics_normalizer")
    assert noise(nlp("Excel;2 12/05/25;600000000")) == [("12/05/25;600000000", "PHONE")]


def test_survives_disk_processes_and_docbin(tmp_path):
    nlp = blank("es")
    nlp.add_pipe("jobtopics_normalizer", config={"spans_key": "other"})
    nlp.to_disk(tmp_path)
    stored = DocBin(docs=spacy.load(tmp_path).pipe([TEXT] * 2, n_process=2, batch_size=1)).to_bytes()
    assert [noise(doc, "other") for doc in DocBin().from_bytes(stored).get_docs(nlp.vocab)] == [NOISE] * 2
