import pickle
import random
import re

import pytest
import spacy
from spacy.tokens import DocBin

import spacy_jobtopics
from spacy_jobtopics.lang import CODES, OTHER, rules
from spacy_jobtopics.text.facts import read_facts
from spacy_jobtopics.text.facts.amounts import parse_number
from spacy_jobtopics.text.facts.folding import Folded
from spacy_jobtopics.text.facts.openings import openings
from spacy_jobtopics.text.facts.passage import Passage
from spacy_jobtopics.text.facts.triggers import Triggers
from spacy_jobtopics.text.facts.values import CHOICES, FACTS
from spacy_jobtopics.text.facts.vocabulary import CUED, Vocabulary, vocabulary

AD = """Auxiliar contable
Requisitos: técnico en contabilidad y 2 años de experiencia.
Modalidad híbrida, tiempo completo y contrato a término indefinido en Bogotá.
Salario: $1.900.000 mensuales."""
TERMS = {
    "education": "vocational",
    "experience_years": 2,
    "salary": {"min": 1_900_000, "max": 1_900_000, "currency": "COP", "period": "month"},
    "workplace": "hybrid",
    "contract": "permanent",
    "hours": "full",
}


def terms(doc):
    return {fact: doc._.job[fact] for fact in FACTS}


def evidence(doc):
    return [(span.label_, span.text) for span in doc.spans["facts"]]


@pytest.fixture(scope="module")
def host():
    nlp = spacy.blank("es")
    nlp.add_pipe("jobtopics_facts")
    return nlp


def test_each_value_rests_on_its_own_words(host):
    doc = host(AD)
    assert list(doc._.job) == ["isco", "isco_confidence", *FACTS]
    assert terms(doc) == TERMS
    assert evidence(doc) == [
        ("education", "técnico"),
        ("experience_years", "2 años"),
        ("workplace", "híbrida"),
        ("hours", "tiempo completo"),
        ("contract", "indefinido"),
        ("salary", "$1.900.000 mensuales"),
    ]


def test_an_empty_doc_states_nothing(host):
    assert set(host("")._.job.values()) == {None}


def test_the_shipped_pipelines_have_it():
    assert terms(spacy_jobtopics.load("es")(AD)) == TERMS
    assert spacy_jobtopics.load("en")("Cook\nPart time.")._.job["hours"] == "part"


def test_a_language_without_words_gives_no_terms():
    nlp = spacy.blank("fi")
    nlp.add_pipe("jobtopics_facts")
    assert set(terms(nlp(AD)).values()) == {None}


def test_it_survives_a_docbin_and_other_processes(host):
    expected = host(AD)
    stored = DocBin().from_bytes(DocBin(docs=[expected], store_user_data=True).to_bytes())
    docs = [*stored.get_docs(spacy.blank("es").vocab), *host.pipe([AD, AD], n_process=2, batch_size=1)]
    for doc in (*docs, pickle.loads(pickle.dumps(host))(AD)):
        assert (doc._.job, evidence(doc)) == (expected._.job, evidence(expected))


def test_a_saved_component_keeps_its_own_words(host, tmp_path, monkeypatch):
    host.to_disk(tmp_path)
    monkeypatch.setattr(rules("es", "facts"), "WORKPLACE", {})
    assert Vocabulary("es").triggers.find(b" hibrida ", b"hibrida") == {}
    assert spacy.load(tmp_path)(AD)._.job == host(AD)._.job


@pytest.mark.parametrize(
    "retyped",
    [
        AD.upper(),
        AD.replace("\n", "\r\n"),
        AD.replace(" ", "\xa0 "),
        AD.replace("é", "e\u0301").replace("ñ", "n\u0303").replace("í", "i\u0301"),
        AD.replace(".\n", "").replace("2 años", "𝟐 𝐚ñ𝐨𝐬"),
    ],
)
def test_typing_changes_nothing(host, retyped):
    doc = host(retyped)
    assert terms(doc) == TERMS
    assert doc.spans["facts"][3].text.lower().split() == ["tiempo", "completo"]


def test_folded_offsets_lead_back_to_the_same_characters():
    generator = random.Random(0)
    for _ in range(300):
        text = "".join(generator.choices("aaabAB12  \n\r\u0301", k=30))
        folded = Folded(text)
        for place, character in enumerate(folded.cased):
            if character != "\n":
                assert text[slice(*folded.original(place, place + 1))] == character


def test_numbers_are_read_in_every_style():
    generator = random.Random(0)
    for _ in range(300):
        number = generator.randrange(10 ** generator.randint(1, 10)) / 100
        for thousands, decimal in (",.", ".,", "',", " ,"):
            assert parse_number(f"{number:,.2f}".translate({44: thousands, 46: decimal})) == number


@pytest.mark.parametrize("lang", CODES)
def test_every_list_is_explained_and_every_cue_opens_with_a_word(lang):
    words = vocabulary(lang)
    assert set(vars(words.lists)) == set(vars(rules(OTHER, "facts")))
    for name, value in vars(words.lists).items():
        if name in CUED:
            for rule in words.rules_of(name):
                assert rule.pattern.groups == 0 and not (rule.lead and rule.lead.groups), rule.source
                assert all(re.fullmatch(r"[a-z]+ ?|\d+", word) for word in openings(rule.source)), rule.source
        elif isinstance(value, str | dict) and name not in ("ENDINGS", "NUMBERS", "NO_FINER_CODE"):
            assert not words.anywhere[name].search(""), name


def pieces(lang):
    """The language's own words, among numbers and marks."""
    words = sorted(set(re.findall("[a-z]+", repr(vars(rules(lang, "facts"))))))
    marks = [
        *"$€£.,:-/+()\n%'?",
        "1",
        "12",
        "40",
        "2.500",
        "45k",
        "1,200.50",
        "0",
        "9" * 30,
        "\u0301",
        "ß",
        "İ",
    ]
    return words + marks * (len(words) // len(marks))


@pytest.mark.parametrize("lang", CODES)
def test_any_text_gives_valid_values(lang):
    generator, choices, stated = random.Random(1), pieces(lang), set()
    for _ in range(1500):
        drawn = generator.choices(choices, k=generator.randint(0, 60))
        text = "".join(piece + generator.choice(("", " ", " ")) for piece in drawn)
        values, ranges = read_facts(text, lang)
        assert {fact for *_, fact in ranges} == {fact for fact in FACTS if values[fact] is not None}
        assert all(0 <= start < end <= len(text) for start, end, _ in ranges)
        assert all(values[fact] in (None, *allowed) for fact, allowed in CHOICES.items())
        if salary := values["salary"]:
            assert 0 <= (salary["min"] or 0) <= salary["max"] and salary["period"] in (
                None,
                "hour",
                "day",
                "week",
                "month",
                "year",
            )
        stated |= {fact for *_, fact in ranges}
    assert len(stated) >= 4


def test_triggers_are_the_places_where_an_opening_starts():
    generator = random.Random(3)

    def word():
        return "".join(generator.choices("ab", [9, 1], k=generator.randint(1, 12)))

    for _ in range(200):
        opens = sorted(
            {word() + generator.choice(["", " "]) for _ in range(generator.randint(0, 8))} | {"37"}
        )
        text = " ".join(generator.choice([word(), word(), "137"]) for _ in range(20))
        letters = re.sub("[^a-z]", " ", f" {text} ")
        expected = [
            (start, opening)
            for start in range(len(text))
            for opening in opens
            if letters.startswith(f" {opening}", start) or text[start : start + 2] == opening == "37"
        ]
        triggers = Triggers((opening, "GROUP", opening) for opening in opens)
        found = triggers.find(letters.encode(), text.encode())["GROUP"]
        assert sorted((start, rule) for start, tried in found for rule in tried) == expected


@pytest.mark.parametrize("lang", CODES)
def test_the_index_hides_no_cue(lang):
    """Against trying every rule at every word."""
    words, generator, choices = vocabulary(lang), random.Random(2), pieces(lang)
    passage = Passage(" ".join(generator.choices(choices, k=1500)), words)
    for group in CUED:
        for rule in words.rules_of(group):
            opens = tuple(openings(rule.source))
            for match in re.finditer(rf"(?<![a-z])(?=[a-z])(?:{rule.pattern.pattern})", passage.text):
                assert (re.match("[a-z]+", passage.text[match.start() :])[0] + " ").startswith(opens), (
                    rule.source
                )
