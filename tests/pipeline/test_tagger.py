import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example

NAME = "jobtopics_tagger"


def test_it_learns_both_tag_sets_and_survives_saving(tmp_path):
    nlp = spacy.blank("de")
    nlp.add_pipe(NAME)
    tags = {"pos": ["PRON", "VERB", "NOUN"], "tags": ["PPER", "VVFIN", "NN"]}
    gold = [Example.from_dict(nlp.make_doc("Wir suchen Köche"), tags)]
    nlp.initialize(lambda: gold)
    for _ in range(30):
        nlp.update(gold)
    nlp.to_disk(tmp_path)
    doc = spacy.load(tmp_path)("Wir suchen Köche\n")
    assert [token.pos_ for token in doc] == [*tags["pos"], "SPACE"]
    assert [token.tag_ for token in doc] == [*tags["tags"], "_SP"]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "MANTENIMIENTO PREVENTIVO DE MAQUINARIA", "NOUN ADJ ADP NOUN"),
        ("es", "Manejo de caja", "NOUN ADP NOUN"),
        ("en", "STRONG ANALYTICAL SKILLS", "ADJ ADJ NOUN"),
        ("en", "Prepare the weekly reports", "VERB DET ADJ NOUN"),
    ],
)
def test_the_shipped_taggers_read_capitals_and_list_items(lang, text, expected):
    nlp = spacy.blank(lang)
    nlp.add_pipe(NAME)
    assert [token.pos_ for token in nlp(text)] == expected.split()


@pytest.mark.parametrize(("overwrite", "expected"), [(False, "X"), (True, "DET")])
def test_the_hosts_tags_stay(overwrite, expected):
    nlp = spacy.blank("en")
    nlp.add_pipe(NAME, config={"overwrite": overwrite})
    doc = nlp(Doc(nlp.vocab, words=["the", "reports"], pos=["X", ""]))
    assert [token.pos_ for token in doc] == [expected, "NOUN"]
    assert doc[1].tag_ == "NNS"
