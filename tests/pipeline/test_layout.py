from itertools import pairwise

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics.pipeline.attributes import ATTRIBUTES, read_attributes
from spacy_jobtopics.pipeline.batch import read_batch
from spacy_jobtopics.text.layout import HEADING, MAX_ITEM
from spacy_jobtopics.text.lexicon import FIELDS, SECTIONS
from spacy_jobtopics.text.tokenizer import blank

OURS = {lang: blank(lang) for lang in ("es", "en")}
STOCK = {lang: spacy.blank(lang) for lang in ("es", "en")}


def items(doc):
    batch = read_batch([doc])
    return [
        (
            SECTIONS[batch.layout.sections[start]],
            doc[batch.positions[start] : batch.positions[end - 1] + 1].text,
        )
        for start, end in pairwise(batch.bounds)
        if batch.layout.roles[end - 1] != HEADING
    ]


@pytest.mark.parametrize("tokenizers", [OURS, STOCK], ids=["ours", "stock"])
@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Duties:\n- Repair pumps\n- Order parts", ["- Repair pumps", "- Order parts"]),
        ("en", "You will lead preventive\nmaintenance of cranes.", None),
        ("en", "KEEP RECORDS OF\nALL DELIVERIES", None),
        ("es", "Revisar los planos de\nAutoCAD del cliente", None),
        ("es", "Excel\nword\ninglés", ["Excel", "word", "inglés"]),
        ("es", "Egresado de Ing. Industrial con sueldo de S/. 900", None),
        ("es", "Cobrar en caja Reponer el lineal", ["Cobrar en caja", "Reponer el lineal"]),
        ("es", "Tareas: - LIMPIAR SALAS - HACER CAMAS", ["- LIMPIAR SALAS", "- HACER CAMAS"]),
        ("es", "Tareas: 1) Atender clientes 2) Cobrar", ["1) Atender clientes", "2) Cobrar"]),
        ("es", "Inglés (nivel 2) Francés", None),
    ],
)
def test_items(tokenizers, lang, text, expected):
    assert [text for _, text in items(tokenizers[lang](text))] == (expected or [text])


@pytest.mark.parametrize(
    ("lang", "text", "sections"),
    [
        ("es", "TAREAS:Revisar frenos.Cambiar aceite.REQUISITOS:Carnet B", "tasks tasks requirements"),
        ("es", "Taller busca peón Se ofrece: coche Datos de contacto: ver web", "none offer contact"),
        ("es", "Funciones\nPintar\nRequisitos\nIdiomas: inglés\nEdad: 20", "tasks requirements requirements"),
        ("en", "What you will do:\nCook\nAbout you\nCalm\nBenefits\nMeals", "tasks requirements offer"),
    ],
)
def test_sections(lang, text, sections):
    assert [section for section, _ in items(OURS[lang](text))] == sections.split()


def test_glued_words_break():
    found = items(OURS["en"]("Run payrollMaintain PostgreSQL reports"))
    assert [text for _, text in found] == ["Run payroll", "Maintain PostgreSQL reports"]


def test_text_without_structure_is_cut_into_items():
    assert np.diff(read_batch([OURS["es"]("uno " * 1000)]).bounds).max() == MAX_ITEM


PIECES = st.sampled_from(
    "Funciones se Revisar de caja EXCEL 1 y - • . : , ( ) .-".split() + [" "] * 6 + ["\n"]
)


@given(st.lists(st.lists(PIECES, max_size=25).map("".join), min_size=1, max_size=4))
def test_an_ads_attributes_do_not_depend_on_its_batch(texts):
    def columns(docs):
        return read_attributes(read_batch(docs), {})

    docs = list(OURS["es"].pipe(texts))
    assert np.array_equal(columns(docs), np.hstack([columns([doc]) for doc in docs]))


def test_attributes_by_hand():
    doc = OURS["es"]("Tareas:\n- Revisar frenos (ABS), luces")
    columns = dict(zip(ATTRIBUTES, read_attributes(read_batch([doc]), {}).tolist(), strict=True))
    assert ATTRIBUTES[: len(FIELDS)] == FIELDS
    heading, _, _, verb, brakes, *_ = columns["stem"]
    assert columns["heading"] == [heading] * 10
    assert columns["first"] == [heading] * 2 + [verb] * 8
    assert columns["last_content"][2:7] == [0, 0, verb, brakes, brakes]
    assert columns["bulleted"] == columns["listed"] == [0] * 2 + [1] * 8
    assert columns["bracketed"] == [0] * 6 + [1, 1, 0, 0]
    assert columns["chunk_last"][3:5] == [brakes] * 2
