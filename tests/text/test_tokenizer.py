import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics.errors import InputError
from spacy_jobtopics.text.tokenizer import CACHE_SIZE, blank

PIPELINES = {lang: blank(lang) for lang in ("es", "en", "de")}


def tokens(nlp, text):
    return [token.text for token in nlp(text)]


@pytest.mark.parametrize("lang", PIPELINES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("C++, C#, R, .NET, S3, ISO 9001", "C++ , C# , R , .NET , S3 , ISO 9001"),
        ("Node.js, asp.net (Vue.js).", "Node.js , asp.net ( Vue.js ) ."),
        ("C++/Qt C#/.NET C/C++ F#.", "C++ / Qt C# / .NET C / C++ F# ."),
        ("Tools:Excel;SAP;Tableau Word/Excel", "Tools : Excel ; SAP ; Tableau Word / Excel"),
        ("CI/CD, PL/SQL y/o TCP/IP I+D R&D", "CI/CD , PL/SQL y/o TCP/IP I+D R&D"),
        ("-Manejo •Excel 1.-Atender *Caja ·Word", "- Manejo • Excel 1 .- Atender * Caja · Word"),
        ("ingeniero(a), Técnico/a mozos/as.", "ingeniero(a) , Técnico/a mozos/as ."),
        ("ENFERMER@ candidat@s.Se conductores/ores", "ENFERMER@ candidat@s . Se conductores/ores"),
        ("euros/año IRPF/IVA m/s", "euros / año IRPF / IVA m / s"),
        (
            "TAREAS:Revisar frenos.Cambiar aceite.REQUISITOS:",
            "TAREAS : Revisar frenos . Cambiar aceite . REQUISITOS :",
        ),
        ("payrollMaintain PostgreSQLMaintain", "payroll Maintain PostgreSQL Maintain"),
        ("RequisitosManejo formatoTu doInvestigate", "Requisitos Manejo formato Tu do Investigate"),
        ("SCADAGood ServiceNow eCommerce", "SCADA Good ServiceNow eCommerce"),
        ("cajaREQUISITOS FUNCIONESAtender", "caja REQUISITOS FUNCIONES Atender"),
        ("PostgreSQL JavaScript PowerPoint iOS AutoCAD SuccessFactors", None),
        ("gestio\u0301n GESTIO\u0301N INSTAL·LACIONS", None),
        ("Models in R.", "Models in R ."),
        ("Ing. Civil, E.S.O, C.V. e.g.", "Ing . Civil , E.S.O , C.V. e.g."),
        ("2,500.00 8:30am 12/05/25, 3,5.", "2,500.00 8:30am 12/05/25 , 3,5 ."),
        ("(careers.example.com/jobs). www.example.es,", "( careers.example.com/jobs ) . www.example.es ,"),
        ("rrhh@example.com.Enviar [EMAIL], [PHONE]", "rrhh@example.com . Enviar [EMAIL] , [PHONE]"),
    ],
)
def test_tokens(lang, text, expected):
    assert tokens(PIPELINES[lang], text) == (expected or text).split()


def test_english_clitics():
    assert tokens(PIPELINES["en"], "We don't, you’ll, driver's") == [
        "We",
        "do",
        "n't",
        ",",
        "you",
        "’ll",
        ",",
        "driver",
        "'s",
    ]


def test_line_breaks_are_tokens():
    assert tokens(PIPELINES["en"], "Duties:\n- Repair\r\n\r\nOrder") == [
        "Duties",
        ":",
        "\n",
        "-",
        "Repair",
        "\r\n\r\n",
        "Order",
    ]


@given(st.text() | st.text("aZé1.,:/@-+#()'· \n\u0301"))
def test_text_is_unchanged(text):
    assert PIPELINES["en"](text).text == text


def test_rules_and_cache_survive_saving_and_pickling(tmp_path):
    nlp, text = PIPELINES["es"], "Técnico/a.Manejo de C++/Qt"
    nlp.to_disk(tmp_path)
    for copy in (
        spacy.load(tmp_path),
        pickle.loads(pickle.dumps(nlp)),
        blank("es").from_bytes(nlp.to_bytes()),
    ):
        assert tokens(copy, text) == tokens(nlp, text)
        assert copy.tokenizer.max_cache_size == CACHE_SIZE


def test_unknown_language():
    with pytest.raises(InputError, match="no language 'zz'"):
        blank("zz")
