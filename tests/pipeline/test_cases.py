"""What the shipped pipelines find in the small inputs that break other tools.

Training has lines like these on purpose, so they guard behaviour and measure nothing: see test_unseen.py.
"""

import pytest
import spacy

import spacy_jobtopics

TASKS, SKILLS = {"es": "FUN", "en": "SKILL"}, {"es": "REQ", "en": "KNOWLEDGE"}
TOOLS = ["C++", "C#", "R", ".NET", "S3", "ISO 9001"]
# Language, text, tasks, skills, and whether spaCy's stock tokens allow the same result.
CASES = [
    ("es", ", ".join(TOOLS), [], TOOLS, False),
    ("en", ", ".join(TOOLS), [], TOOLS, False),
    ("es", "Herramientas:Excel;SAP;Tableau", [], ["Excel", "SAP", "Tableau"], False),
    ("en", "Tools:Excel;SAP;Tableau", [], ["Excel", "SAP", "Tableau"], False),
    ("es", "Manejo de Word/Excel, CI/CD y PL/SQL", [], ["Word", "Excel", "CI/CD", "PL/SQL"], False),
    ("en", "Experience with C++/Qt and PL/SQL", [], ["C++", "Qt", "PL/SQL"], False),
    ("es", "1.-Atender pedidos\n•Excel", ["Atender pedidos"], ["Excel"], False),
    ("en", "Duties:\n- Repair pumps\n- Order parts", ["Repair pumps", "Order parts"], [], True),
    ("es", "Tareas:\n- Reparar bombas\n- Pedir repuestos", ["Reparar bombas", "Pedir repuestos"], [], True),
    (
        "es",
        "TAREAS:Revisar frenos.Cambiar aceite.REQUISITOS:Carnet B",
        ["Revisar frenos", "Cambiar aceite"],
        ["Carnet B"],
        True,
    ),
    ("en", "Experience with Python. Write to jobs@example.com", [], ["Python"], True),
    ("en", "Models in R.", None, ["R"], False),
    ("en", "react calmly, excel at service, go to reception", None, [], True),
    (
        "en",
        "You will lead preventive\nmaintenance of cranes.",
        ["lead preventive\nmaintenance of cranes"],
        None,
        True,
    ),
    (
        "en",
        "Run payrollMaintain PostgreSQL reports",
        ["Run payroll", "Maintain PostgreSQL reports"],
        None,
        False,
    ),
    ("en", "Build dashboards in Tableau", ["Build dashboards in Tableau"], ["Tableau"], True),
    ("es", "Crear cuadros de mando en Tableau", ["Crear cuadros de mando en Tableau"], ["Tableau"], True),
]


@pytest.fixture(scope="module")
def pipelines():
    hosts = {lang: spacy.blank(lang) for lang in TASKS}
    for host in hosts.values():
        host.add_pipe("jobtopics_recognizer")
    return {lang: (spacy_jobtopics.load(lang), hosts[lang]) for lang in TASKS}


@pytest.mark.parametrize(("lang", "text", "tasks", "skills", "stock"), CASES)
def test_spans(pipelines, lang, text, tasks, skills, stock):
    for nlp in pipelines[lang][: 1 + stock]:
        doc = nlp(text)
        for label, expected in ((TASKS[lang], tasks), (SKILLS[lang], skills)):
            if expected is not None:
                assert [span.text for span in doc.spans["jobtopics"] if span.label_ == label] == expected


def test_the_longer_of_nested_spans_is_the_entity(pipelines):
    doc = pipelines["en"][0]("Build dashboards in Tableau")
    assert [(entity.text, entity.label_) for entity in doc.ents] == [(doc.text, "SKILL")]
