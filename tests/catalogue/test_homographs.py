import pytest

import spacy_jobtopics


def concepts(lang, text):
    doc = spacy_jobtopics.load(lang)(text)
    return {span.kb_id_ for span in doc.spans["concepts"]}


@pytest.mark.parametrize(
    ("lang", "text", "other"),
    [
        ("ca", "REQUISITS: VISIÓ ESTRATÈGICA", "microsoft-visio"),
        ("ca", "FUNCIONS: POLIR PECES", "augmentative-and-alternative-communication"),
        ("ca", "FUNCIONS: SEGUIR LES ETAPES", "etap"),
        ("es", "JORNADA DE 20 H/SEM", "search-engine-marketing"),
        ("es", "QUE SEPA SOLDAR", "payment-systems"),
    ],
)
def test_a_common_word_in_capitals_is_no_acronym(lang, text, other):
    assert other not in concepts(lang, text)


def test_the_product_is_still_found_by_its_full_name():
    assert "microsoft-visio" in concepts("ca", "Requisits: domini de Microsoft Visio")
    assert "search-engine-marketing" in concepts("es", "Funciones: gestionar campañas SEM")


@pytest.mark.parametrize(
    ("lang", "text", "tool"),
    [
        ("es", "Refuerzo para la temporada de primavera.", "oracle-primavera"),
        ("es", "La pega es de lunes a viernes.", "pega"),
        ("es", "Cortar perfiles con amoladora angular.", "angular"),
        ("en", "Replace worn struts on vans.", "struts"),
        ("en", "Read a storybook at nap time.", "storybook"),
        ("en", "Treat atrial flutter.", "flutter"),
    ],
)
def test_a_common_word_is_no_product(lang, text, tool):
    assert tool not in concepts(lang, text)
    assert tool in concepts(lang, f"Python, {tool.split('-')[-1].title()}, SQL")
