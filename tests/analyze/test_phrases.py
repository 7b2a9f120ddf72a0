import pytest

from spacy_jobtopics.analysis.demand.majors import listed_majors, major_names
from spacy_jobtopics.analysis.demand.phrases import content_words, cut, sentence_case
from spacy_jobtopics.text.tokenizer import blank


def phrases(text, lang, kind="skill"):
    return cut(tuple(token.text_with_ws for token in blank(lang)(text)), lang, kind)


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Manejo de Excel y SAP a nivel avanzado", "es", ["Excel", "SAP"]),
        ("Experiencia mínima de 2 años en cocina", "es", ["cocina"]),
        ("Experiencia mínima de un año", "es", []),
        ("buen nivel de inglés, buena presencia", "es", ["inglés", "buena presencia"]),
        ("limpieza de aulas y oficinas", "es", ["limpieza de aulas"]),
        ("bases de datos y SQL", "es", ["bases de datos", "SQL"]),
        ("carga y descarga", "es", ["carga y descarga"]),
        ("planificar y organizar eventos", "es", ["organizar eventos"]),
        ("C++, C#, R, .NET, S3, ISO 9001", "en", ["C++", "C#", "R", ".NET", "S3", "ISO 9001"]),
        ("3D printing, CI/CD and PL/SQL", "en", ["3D printing", "CI/CD", "PL/SQL"]),
        ("excellent communication skills", "en", ["communication skills"]),
        ("knowledge of health and safety", "en", ["health and safety"]),
        ("IT skills", "en", ["IT skills"]),
        ("provide support", "en", []),
        ("[EMAIL]", "en", []),
    ],
)
def test_a_span_is_cut_into_what_it_asks_for(text, lang, expected):
    assert [phrase.text for phrase in phrases(text, lang) if phrase.whole] == expected


@pytest.mark.parametrize(
    ("one", "other", "lang"),
    [
        ("ATENCION A CLIENTES", "atención al cliente", "es"),
        ("permiso de conducir", "Carné de conducir", "es"),
        ("MS Excel", "Excel", "en"),
        ("problem-solving skills", "Problem solving", "en"),
    ],
)
def test_variants_have_the_same_words(one, other, lang):
    assert [phrase.words for phrase in phrases(one, lang)] == [phrases(other, lang)[0].words]


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Ing. de Sistemas", "es", ["Ingeniería de sistemas"]),
        ("INGENIERIA DE SISTEMAS", "es", ["Ingeniería de sistemas"]),
        ("Ingenieros/as mecánicos", "es", ["Ingeniería mecánica"]),
        ("Lic. en Adm. de Empresas o afines", "es", ["Administración de empresas"]),
        ("ADE", "es", ["Administración de empresas"]),
        ("Contador", "es", ["Contabilidad"]),
        ("Grado en Enfermería", "es", ["Enfermería"]),
        ("Grado medio en Electricidad", "es", ["Electricidad"]),
        ("Medio Ambiente", "es", ["Medio ambiente"]),
        ("Hotelería y Turismo", "es", ["Hotelería y turismo"]),
        ("Ing. Civil, de Minas o Economía", "es", ["Ingeniería civil", "Ingeniería de minas", "Economía"]),
        ("carreras afines", "es", []),
        ("Bachelor's degree in Computer Science or a related field", "en", ["Computer science"]),
        ("B.Sc. in Maths", "en", ["Mathematics"]),
        ("Mechanical or Electrical Engineering", "en", ["Mechanical engineering", "Electrical engineering"]),
    ],
)
def test_majors_get_one_name(text, lang, expected):
    assert major_names(text, lang) == expected


def test_a_branch_borrows_engineering_only_from_a_neighbour():
    assert listed_majors(("Ing. Industrial", "Química"), "es")[1] == ["Ingeniería química"]
    assert listed_majors(("Biología", "Química"), "es")[1] == ["Química"]


def test_a_major_is_the_same_without_its_preposition():
    assert content_words(["Ingeniería", "en", "Sistemas"], "es") == content_words(
        ["ingenieria", "sistemas"], "es"
    )


def test_shouting_is_calmed_but_acronyms_stay():
    assert list(map(sentence_case, ["CARNET DE CONDUCIR B", "HACCP", "iOS"])) == [
        "Carnet de conducir B",
        "HACCP",
        "iOS",
    ]
