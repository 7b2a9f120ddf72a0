import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.attrs import LOWER

from spacy_jobtopics.lang import CODES
from spacy_jobtopics.text.lexemes import quicken
from spacy_jobtopics.text.tokenizer import blank

GETTERS = {code: [make(code).vocab.lex_attr_getters for make in (blank, spacy.blank)] for code in CODES}


@pytest.mark.parametrize("lang", CODES)
@given(word=st.text(min_size=1) | st.text("aAÁß1²中", min_size=1) | st.text("a1.@€", min_size=1))
def test_a_word_has_the_attributes_that_spacy_gives_it(lang, word):
    ours, stock = ({name: getter(word) for name, getter in own.items()} for own in GETTERS[lang])
    assert ours == stock


@pytest.mark.parametrize(
    "word",
    ["cajas", "Cajas", "Caja", "CAJAS", "CAJA中", "中cajas", "12345", "a" * 100, "a@b.es", "www.a.es", "€"],
)
def test_the_edges_of_the_shortcuts(word):
    ours, stock = ([getter(word) for getter in own.values()] for own in GETTERS["es"])
    assert ours == stock


def test_a_users_function_stays():
    vocab = spacy.blank("es").vocab
    vocab.lex_attr_getters[LOWER] = str.casefold
    quicken(vocab)
    assert vocab["Straße"].lower_ == "strasse"


def test_a_pickled_doc_does_not_need_this_package():
    pickled = pickle.dumps(blank("es")("Soldador"))
    assert b"spacy_jobtopics" not in pickled
    assert pickle.loads(pickled).vocab["Torno"].shape_ == "Xxxxx"
