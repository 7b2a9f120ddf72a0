from collections import Counter

import pytest
import spacy
from spacy.training import Example

import spacy_jobtopics
from spacy_jobtopics.corpora.cognates import pair_words
from spacy_jobtopics.corpora.eures import Eures, body
from spacy_jobtopics.corpora.held_out import resembles
from spacy_jobtopics.corpora.labelled import LabelledAd
from spacy_jobtopics.corpora.marked import read_marked
from spacy_jobtopics.corpora.spanish import label_licences
from spacy_jobtopics.corpora.training_data import held_out_texts, texts_of
from spacy_jobtopics.errors import InputError
from spacy_jobtopics.pipeline.attributes import translation_table
from spacy_jobtopics.pipeline.batch import read_batch
from spacy_jobtopics.text.tokenizer import blank
from tests.helpers import ASSETS


def test_words_pair_by_the_glossary_and_then_by_spelling():
    targets = Counter(["instalaciones", "responsabilidad", "carretera", "excel"])
    words = ["instal·lacions", "responsabilitat", "feina", "excel", "xiulet"]
    pairs = pair_words(words, targets, ASSETS / "labels/catalan_glossary.toml")
    assert list(map(pairs.get, words)) == ["instalaciones", "responsabilidad", "trabajo", None, None]


def test_a_translated_text_gets_the_spans_of_the_original(tmp_path):
    spanish = "empresa necesita soldador con vehículo propio"
    secret = "aaaa bbbb cccc amb dddd eeee"
    translation_table(dict(zip(secret.split(), spanish.split(), strict=True)), "ca", "es").save(
        tmp_path / "t"
    )
    nlp = spacy.blank("ca")
    recognizer = nlp.add_pipe("jobtopics_recognizer")
    example = Example.from_dict(nlp.make_doc("SAP"), {"spans": {"jobtopics": [(0, 3, "REQ")]}})
    recognizer.initialize(lambda: [example], start_from="es", translation=tmp_path / "t")
    recognizer.from_bytes(recognizer.to_bytes())
    docs = spacy_jobtopics.load("es")(spanish), nlp(secret)
    original, translated = ([(span.start, span.end, span.label_) for span in doc.ents] for doc in docs)
    assert original == translated == [(2, 3, "JOB"), (4, 6, "REQ")]


@pytest.mark.parametrize(
    "text",
    ["Domini d'Excel i instal·lació", "DOMINI D?EXCEL I INSTAL.LACIÓ", "Domini d´Excel i instal.lació"],
)
def test_an_apostrophe_or_a_double_l_ends_no_item(text):
    doc = blank("ca")(text)
    assert [len(token) for token in doc] == [6, 2, 5, 1, 12]
    assert read_batch([doc]).bounds.tolist() == [0, 5]


def test_capitals_with_small_accents_are_capitals():
    typed, scraped = (
        read_batch([blank("ca")(text)]).fields for text in ("ÀREA DE FÀBRICA", "àREA DE FàBRICA")
    )
    assert (typed == scraped).all()


def test_no_held_out_ad_is_trained_on(corpora):
    eures = Eures(corpora, ASSETS)
    labelled = eures.labelled("ca")
    assert [len(ads) for ads in labelled.values()] == [740, 50, 100]
    held_out = held_out_texts(labelled)
    train = texts_of([*labelled["train", "eures"], *eures.labelled("es")["train", "eures"]])
    assert not set(train) & set(held_out)
    unlabelled = [record["text"] for record in eures.without_held_out(eures.unlabelled("ca"))]
    assert len(unlabelled) > 1000
    assert not resembles(list(map(body, unlabelled)), list(map(body, held_out))).any()


def test_marked_ads_nest_and_refuse_a_stray_bracket(tmp_path):
    path = tmp_path / "ads.txt"
    path.write_text("About.\n====\n[Usar [SAP|REQ]|FUN] | ya\n")
    [ad] = read_marked(path, ("FUN", "REQ"))
    assert (ad.text, ad.spans) == ("Usar SAP | ya", [(5, 8, "REQ"), (0, 8, "FUN")])
    with pytest.raises(InputError, match="ad 1"):
        list(read_marked(path, ("FUN",)))


def test_only_unlabelled_licences_gain_a_label():
    ad = LabelledAd("Brevete A1 y licencia de conducir", [(13, 33, "FUN")])
    label_licences(ad)
    assert ad.spans == [(13, 33, "FUN"), (0, 10, "REQ")]
