"""Invented lines in the manner of Latin American job boards."""

import pytest
import spacy


@pytest.fixture(scope="module")
def nlp():
    made = spacy.blank("es")
    made.add_pipe("jobtopics_linker")
    return made


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Experiencia mínima de 6 meses en ventas.", "sales"),
        ("Moto propia", "own-vehicle"),
        ("Una persona honesta y prolija", "integrity attention-to-detail"),
        ("Mantención preventiva", "preventive-maintenance"),
        ("Armado de reportes", "report-writing"),
        ("Atender de manera cordial a los clientes", "customer-service"),
        ("Licencia categoría C2", "driving-licence"),
        ("Título de Ingeniero Civil Industrial", "major-industrial-engineering"),
        ("Manejo efectivo del tiempo", "time-management"),
        ("Bono por cumplimiento de metas", ""),
        ("Comisiones por ventas", ""),
        ("Manejo de Excel\nPalabras clave: limpieza, facturación", "microsoft-excel"),
        ("Por qué sumarte\nMucho trabajo en equipo\nSobre vos\nLiderazgo", "leadership"),
        ("Descripción de la empresa\nAtención al cliente\nDescripción del empleo\nArqueos", "cashing-up"),
    ],
)
def test_a_line_asks_for_just_these(nlp, text, expected):
    doc = nlp(text)
    assert {span.kb_id_ for span in doc.spans["concepts"]} == set(expected.split())
