import pytest

from spacy_jobtopics.text.keys import phrase_key


@pytest.mark.parametrize(
    ("lang", "first", "second"),
    [
        ("es", "GESTIÓN de Almacenes", "gestion de almacén"),
        ("es", "Técnico/a I&D", "técnicos i y d"),
        ("en", "driver's licence", "Drivers-Licence"),
        ("en", "𝗦𝗤𝗟", "sql"),
        ("ca", "instal·lacions", "installació"),
    ],
)
def test_variants_share_a_key(lang, first, second):
    assert phrase_key(first, lang) == phrase_key(second, lang) != ""


def test_names_that_differ_by_a_mark_stay_apart():
    names = ["C", "C++", "C#", ".NET", "net"]
    assert len({phrase_key(name, "en") for name in names}) == len(names)


def test_an_at_sign_stands_for_its_vowel():
    assert phrase_key("CARPINTER@S de obra", "es") == phrase_key("carpintero/a de obra", "es")
