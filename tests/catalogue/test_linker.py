import pickle
import random

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin, Span

from spacy_jobtopics import compiled
from spacy_jobtopics.catalogue.index import Trie
from spacy_jobtopics.catalogue.matching import CONCEPT, START, find_matches
from spacy_jobtopics.catalogue.pieces import Text
from spacy_jobtopics.text.tokenizer import blank


@pytest.fixture(scope="module", params=[spacy.blank, blank], ids=["stock tokens", "our tokens"])
def pipelines(request):
    found = {lang: request.param(lang) for lang in ("en", "es", "ca")}
    for nlp in found.values():
        nlp.add_pipe("jobtopics_linker")
    return found


def linked(doc):
    """Ids in order, with `?` after those that are only preferred."""
    spans = doc.spans["concepts"]
    marks = ["?" * preferred for preferred in spans.attrs["preferred"]]
    return " ".join(dict.fromkeys(span.kb_id_ + mark for span, mark in zip(spans, marks, strict=True)))


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        # Coordination, gaps and forms of verbs.
        ("es", "Comunicación oral y escrita", "communication-skills writing-skills"),
        ("es", "Mantenimiento preventivo y correctivo", "preventive-maintenance corrective-maintenance"),
        ("es", "Gestionarás los proyectos", "project-management"),
        ("es", "Gestión integral de proyectos", "project-management"),
        ("en", "Organisational and communication skills", "organisational-skills communication-skills"),
        ("en", "Prepare and check the weekly budgets", "budgeting"),
        ("en", "Managing several regional projects", "project-management"),
        ("en", "Meet the management team", ""),
        ("en", "Tools:Excel;SAP;Tableau", "microsoft-excel sap tableau"),
        ("en", "Time\n\nManagement", ""),
        ("en", "Planning and decision-making skills", "organisational-skills decision-making"),
        ("en", "Up to 30% travel", "willingness-to-travel"),
        ("en", "Greet every customer", "customer-service"),
        ("en", "Able to think on your feet", "problem-solving"),
        ("en", "We would like to receive applications from team players", "teamwork"),
        # Common words.
        ("en", "React calmly, excel at service and go home", ""),
        ("en", "Experience with Python, R and Go.", "python r go"),
        ("en", "Models in R. Able to excel.", "r"),
        ("es", "Permiso de conducir C+E", "class-ce-driving-licence class-c-driving-licence"),
        ("es", "Turno C, de noche", "night-work"),
        ("en", "Join a friendly and enthusiastic team.", ""),
        ("es", "Escribe por correo electrónico", ""),
        ("en", "Knowledge of Canvas", "canvas-lms"),
        # Majors.
        ("en", "Degree in Marketing or Economics", "major-marketing major-economics"),
        ("en", "Experience in marketing", "marketing"),
        ("en", "Education: high school diploma. College education and training.", ""),
        ("es", "Grado en Enfermería y experiencia en contabilidad", "major-nursing accounting"),
        # Scope.
        ("en", "🎁 Benefits\nA culture of teamwork\n🔎 Requirements\nSQL", "sql"),
        ("en", "**Benefits**\n- Teamwork\n**Skills**\n- SQL", "sql"),
        ("en", "**About us**\nKnown for teamwork.\n**Your tasks**\n- Data entry", "data-entry"),
        ("es", "¿Qué ofrecemos?\nClases de inglés\n¿Qué buscamos?\nManejo de Excel", "microsoft-excel"),
        ("en", "Java required, Python preferred", "java python?"),
        ("en", "Desirable:\n- Docker\n- Java\nDuties:\n- Data entry", "docker? java? data-entry"),
        ("en", "Docker is useful but not essential", "docker?"),
        ("en", "No experience with SQL or Java is needed, but you must know Python", "python"),
        ("en", "Benefits:\n- First aid courses\nRequirements:\n- SQL", "sql"),
        ("es", "Inglés (valorable). Excel", "english? microsoft-excel"),
        ("es", "Empresa dedicada a la limpieza busca persona con carnet de conducir", "driving-licence"),
        ("es", "Se ofrece: turnos rotativos y clases de inglés", "shift-work"),
        ("ca", "Cal carnet de conduir. Es valorarà coneixement d'anglès", "driving-licence english?"),
        ("ca", "Per tal de fer-ho, d'acord amb el pla", ""),
        ("ca", "Experiència en I+D", "research-and-development"),
        ("ca", "Imprescindible atención al cliente i machine learning", "customer-service machine-learning"),
    ],
)
def test_names_are_read_in_their_context(pipelines, lang, text, expected):
    assert sorted(linked(pipelines[lang](text)).split()) == sorted(expected.split())


def test_a_recognised_span_is_linked_by_meaning_or_left_alone():
    nlp = blank("es")
    linker = nlp.add_pipe("jobtopics_linker")
    for text, expected in (("mediación en conflictos", "conflict-resolution"), ("pintar zorblas azules", "")):
        doc = nlp.make_doc(text)
        doc.spans["jobtopics"] = [Span(doc, 0, 3, "FUN")]
        assert linked(linker(doc)) == expected
        assert all(0.5 < score < 1 for score in doc.spans["concepts"].attrs["scores"])


def test_a_doc_is_linked_alike_alone_in_a_batch_and_without_numba(pipelines, monkeypatch):
    words = (
        "manage projects and , / ( ) : - . \n not no SQL Excel skills degree in marketing we offer a plus 's"
    )
    chance, nlp = random.Random(0), pipelines["en"]
    texts = [" ".join(chance.choices(words.split(" "), k=chance.randrange(14))) for _ in range(400)]
    together = [linked(doc) for doc in nlp.pipe(texts)]
    monkeypatch.setattr(compiled.Kernel, "run_on", lambda self, _, *arguments: self.interpret(*arguments))
    assert [linked(nlp(text)) for text in texts] == together
    assert len(set(together)) > 5


def test_no_match_is_lost_where_every_word_has_several():
    arrays = [0, 0, 0], [], [], [0, 0, 3], [7, 8, 9], [0, 0, 0]  # Word 1 names three concepts.
    trie = Trie(*(np.array(array, np.int32) for array in arrays))
    matches = find_matches(Text(np.ones(200, np.int64), *np.zeros((2, 200), np.int64)), trie, False)
    assert matches[:, [START, CONCEPT]].tolist() == [
        [start, own] for start in range(200) for own in (7, 8, 9)
    ]


def test_an_extended_linker_survives_saving_docbins_and_processes(tmp_path):
    (tmp_path / "own.csv").write_text("name,type,aliases\nZorblax,tool,ZBX\n")
    nlp = spacy.blank("en")
    nlp.add_pipe("jobtopics_linker", config={"concepts": str(tmp_path / "own.csv")})
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "own.csv").unlink()
    loaded, text = spacy.load(tmp_path / "saved"), "SQL required, ZBX a plus"
    docs = [*loaded.pipe([text, text], n_process=2), pickle.loads(pickle.dumps(loaded))(text)]
    for doc in DocBin().from_bytes(DocBin(docs=docs).to_bytes()).get_docs(spacy.blank("en").vocab):
        assert linked(doc) == "sql zorblax?"
        assert [span.label_ for span in doc.spans["concepts"]] == ["tool", "tool"]
