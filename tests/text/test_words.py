import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics.text.words import fold, stem, stop_words, word_key


@pytest.mark.parametrize(
    ("lang", "variants"),
    [
        ("es", "GESTIÓN gestion Gestión gestio\u0301n gestiones"),
        ("es", "diseño diseno DISEÑOS"),
        ("es", "ingeniero ingeniera ingeniero(a) INGENIEROS/AS ingenier@ INGENIER@S"),
        ("es", "mozo moza mozos/as"),
        ("es", "conductor conductora conductores/as CONDUCTOR@ conductor/ora"),
        ("es", "dependiente dependienta dependient@ dependientes"),
        ("es", "luz luces"),
        ("es", "base bases"),
        ("es", "mes meses"),
        ("es", "inglés ingleses"),
        ("es", "interés intereses"),
        ("es", "ley leyes"),
        ("es", "E.S.O. E.S.O ESO"),
        ("en", "policy Policies"),
        ("en", "process processes"),
        ("en", "analysis analyses"),
        ("en", "API APIs"),
        ("en", "child children"),
        ("en", "skill skill(s) SKILLS"),
    ],
)
def test_variants_share_a_key(lang, variants):
    assert len({word_key(word, lang) for word in variants.split()}) == 1


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        (
            "es",
            "C C++ C# puerto puerta caso casa banco banca político política ingeniero ingeniería calle call",
        ),
        ("en", "SAS SA window Windows team Teams new news statistic statistics net .NET"),
    ],
)
def test_different_words_keep_apart(lang, words):
    assert len({word_key(word, lang) for word in words.split()}) == len(words.split())


@pytest.mark.parametrize("lang", ["es", "en", "de"])
def test_names_stay_whole_and_are_no_stop_words(lang):
    for word in [
        "C++",
        "AWS",
        "SAS",
        "iOS",
        "analysis",
        "CI/CD",
        "Node.js",
        "S3",
        "R",
        "C",
        "Go",
        "IT",
        "trabajo",
    ]:
        assert word_key(word, lang) == word.lower()
        assert fold(word) not in stop_words(lang)


def test_stems_join_derived_words():
    assert stem("supervisar", "es") == stem("Supervisión", "es") != stem("superar", "es")
    assert stem("testing", "en") == stem("tested", "en") == "test"


def test_stop_words_are_folded():
    assert {"segun", "de"} <= stop_words("es")
    assert "fur" in stop_words("de")


@given(st.text() | st.text("aeos@/().É\u0301"), st.sampled_from(["es", "en", "xx"]))
def test_any_string_has_a_folded_key(word, lang):
    assert fold(word_key(word, lang)) == word_key(word, lang)
    assert len(stem(word, lang)) <= 7
