"""Names and wordings that training never saw. A model may miss a few, so each test asks for a share."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

import spacy_jobtopics
from spacy_jobtopics.catalogue.loader import Catalogue
from spacy_jobtopics.corpora import prepare
from spacy_jobtopics.lang import CODES, rules
from spacy_jobtopics.text.words import fold
from tests.helpers import ASSETS

TOOLS = ("Norvexa", "Quilbee", "Tarnix", "DataKumo", "Zentrify", "VXQ")  # Invented.
TOOL_LINES = {
    "es": ("Volcar los pesajes en {}", "Programar las visitas en {}.", "Se pide soltura con {} y con Excel."),
    "en": ("Log the weighings in {}", "Hands-on use of {} is a plus.", "Fluency with {} and with Excel"),
    "ca": (
        "Introduir els pesatges a {}",
        "Programar les visites amb {}.",
        "Cal destresa amb {} i amb Excel.",
    ),
}
PLACES = ("Valdrecha", "Montcirer", "Harbleton")  # Invented too.
PLACE_LINES = {
    "es": ("Quesería situada en {} precisa ayudante.",),
    "en": ("Our creamery is located in {}.",),
    "ca": ("Formatgeria situada a {} precisa ajudant.",),
}
TASKS = {
    "es": ("Afinar los pianos del auditorio", "Barnizado de cascos de madera", "Etiquetar frascos de miel"),
    "en": (
        "Tunes the concert pianos",
        "Varnish wooden hulls",
        "Inspects beehives for mites",
        "Label honey jars",
    ),
    "ca": ("Afinar els pianos de l'auditori", "Envernissat de cascos de fusta", "Etiquetar pots de mel"),
}
HEADINGS = {"es": "Funciones:", "en": "Duties:", "ca": "Funcions:"}
LICENCE_LINES = (
    "Perfil:\n- Gusto por manejar\n- {} sin infracciones",
    "Pedimos que traigas tu {} original.",
    "Requisitos: radicar cerca, {} sin vencer",
)
LICENCES = ("licencia de conducir", "Licencia de manejo", "licencia de conducción")
SHARE = 2 / 3

load = cache(spacy_jobtopics.load)


def labels_of(lang, text, phrase):
    doc = load(lang)(text)
    return {span.label_ for span in doc.spans["jobtopics"] if span.text == phrase}


def share(lang, lines, phrases, label):
    found = [
        label in labels_of(lang, line.format(phrase), phrase) for line, phrase in product(lines, phrases)
    ]
    return sum(found) / len(found)


@pytest.mark.parametrize("lang", CODES)
def test_an_unknown_tool_is_asked_for_and_an_unknown_town_is_a_place(lang):
    assert share(lang, TOOL_LINES[lang], TOOLS, rules(lang, "labels").SKILLS) >= SHARE
    assert share(lang, TOOL_LINES[lang], TOOLS, "LUG") <= 1 - SHARE
    assert share(lang, PLACE_LINES[lang], PLACES, "LUG") >= SHARE


@pytest.mark.parametrize("lang", CODES)
def test_an_unknown_task_is_whole(lang):
    assert share(lang, [HEADINGS[lang] + "\n- {}\n"], TASKS[lang], rules(lang, "labels").TASKS) >= SHARE


def test_a_latin_american_licence_is_a_requirement():
    assert share("es", LICENCE_LINES, LICENCES, "REQ") >= SHARE


def words(text):
    return " ".join(re.findall(r"\w+", fold(text)))


@pytest.mark.parametrize("lang", CODES)
def test_training_saw_none_of_these(lang, corpora):
    corpus = prepare.RECIPES[lang].read(corpora, ASSETS, Counter())
    sample = ASSETS / f"sample_{lang}.jsonl"
    texts = [
        *(ad.text for ads in corpus.labelled.values() for ad in ads),
        *(record["text"] for record in corpus.unlabelled),
        *(label for _, label in Catalogue.shipped().labels(lang)),
        sample.read_text("utf8") if sample.exists() else "",
    ]
    seen = f" {words(' '.join(texts))} "
    assert " excel " in seen
    # Catalan starts from the Spanish weights, so every language's phrases are looked for in each.
    lines = [line for table in (TOOL_LINES, PLACE_LINES, TASKS) for lines in table.values() for line in lines]
    frames = [max(line.split("{}"), key=len) for line in (*lines, *LICENCE_LINES)]
    assert [phrase for phrase in (*TOOLS, *PLACES, *frames) if f" {words(phrase)} " in seen] == []
