"""What counts as one term, and where a term may lie."""

import unicodedata

import pytest
import spacy
from spacy.tokens import Doc, Span

from spacy_jobtopics import InputError, rank_terms
from spacy_jobtopics.analysis.terms.variants import Aliases, phrase_key
from spacy_jobtopics.text.tokenizer import blank

OURS = {lang: blank(lang) for lang in ("es", "en")}
STOCK = {lang: spacy.blank(lang) for lang in ("es", "en")}


def counts(docs, **options):
    options = {"min_count": 1, "pos_filter": False, "measures": (), **options}
    return {term.text: term.count for term in rank_terms(docs, **options)}


def tagged(lang, text, kind="pos"):
    words, tags = zip(*(word.split("/") for word in text.split()), strict=True)
    return Doc(STOCK[lang].vocab, list(words), **{kind: list(tags)})


def with_entities(text, *phrases, label="SKILL"):
    doc = OURS["en"](text)
    doc.spans["jobtopics"] = [
        doc.char_span(text.index(each), text.index(each) + len(each), label) for each in phrases
    ]
    return doc


@pytest.mark.parametrize("pipelines", [OURS, STOCK], ids=["ours", "stock"])
@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Duties:\n- Repair pumps\n- Order parts", {"Repair pumps", "Order parts"}),
        ("en", "Repair pumps\nOrder parts", {"Repair pumps", "Order parts"}),
        ("en", "pumps, valves; hoses (rubber) and. More", set()),
        ("en", "We lead preventive\nmaintenance", {"We lead", "lead preventive", "preventive maintenance"}),
        ("en", "bachelor's degree", {"bachelor's degree"}),
        ("en", "good problem-solving skills", {"problem-solving"}),
        ("en", "write to jobs@example.com today", {"write to"}),
        ("en", "ISO 9001", {"ISO 9001"}),
        (
            "es",
            "-Manejo básico\n•Excel avanzado\n1.-Atender pedidos",
            {"Manejo básico", "Excel avanzado", "Atender pedidos"},
        ),
        ("es", "600 000 000", set()),
    ],
)
def test_bigrams_of(pipelines, lang, text, expected):
    assert set(counts([pipelines[lang](text)], sizes=[2])) == expected


def test_items_glued_together_are_apart():
    doc = OURS["es"]("TAREAS:Revisar frenos.Cambiar aceite.REQUISITOS:Carnet B")
    assert set(counts([doc])) == {"Revisar frenos", "Cambiar aceite", "Carnet B"}
    assert set(counts([OURS["es"]("cobrar caja-Atender pedidos")])) == {"cobrar caja", "Atender pedidos"}


def test_a_long_item_is_not_cut():
    assert counts([Doc(STOCK["en"].vocab, ["weld"] * 1000)], sizes=[3]) == {"weld weld weld": 998}


def test_noise_and_boilerplate_are_left_out():
    doc = OURS["en"]("apply by May 3 for level 3 welding, equal opportunities")
    doc.spans["noise"] = [Span(doc, 2, 4, "DATE"), Span(doc, 6, 7, "NUMBER")]
    doc.spans["boilerplate"] = [doc[-2:]]
    assert set(counts([doc], sizes=[2])) == {"apply by", "for level", "level 3", "3 welding"}


def test_case_and_accents_merge_into_the_commonest_spelling():
    spellings = ["GESTIÓN", "gestion", "Gestión", unicodedata.normalize("NFD", "Gestión")]
    assert counts(OURS["es"].pipe(f"{word} comercial" for word in spellings)) == {"Gestión comercial": 4}


@pytest.mark.parametrize("pipelines", [OURS, STOCK], ids=["ours", "stock"])
@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        (
            "es",
            [
                "técnico de redes",
                "técnico de redes",
                "Técnico/a de redes",
                "técnico(a) de red",
                "TECNICAS DE RED",
            ],
        ),
        ("en", ["problem-solving skills", "problem-solving skills", "Problem solving skill"]),
        ("en", ["health and safety", "health and safety", "Health & Safety"]),
    ],
)
def test_inflections_merge(pipelines, lang, texts):
    assert counts(pipelines[lang].pipe(texts), sizes=[3], merge="inflection") == {texts[0]: len(texts)}
    assert len({phrase_key(text, lang) for text in texts}) == 1


def test_marks_that_name_a_language_keep_terms_apart():
    texts = [f"{name} developer" for name in ("C", "C++", "C#", ".NET", "net")]
    assert set(counts(OURS["en"].pipe(texts), merge="inflection")) == set(texts)
    assert len({phrase_key(text, "en") for text in texts}) == len(texts)


def test_the_papers_pattern_on_universal_and_penn_tags():
    universal = tagged("en", "ensure/VERB high/ADJ quality/NOUN of/ADP care/NOUN")
    penn = tagged("en", "ensure/VB high/JJ quality/NN of/IN care/NN", "tags")
    expected = {"high quality", "quality of care", "high quality of care"}
    assert set(counts([universal], pos_filter=True)) == set(counts([penn], pos_filter=True)) == expected
    assert set(counts([penn], pos_filter=True, patterns=["VB JJ NN|NNS", "ADP NOUN"])) == {
        "ensure high quality",
        "of care",
    }


def test_the_spanish_pattern_takes_adjectives_after_nouns():
    doc = tagged(
        "es", "hacer/VERB mantenimiento/NOUN preventivo/ADJ ,/PUNCT la/DET base/NOUN de/ADP datos/NOUN"
    )
    assert set(counts([doc], pos_filter=True)) == {"mantenimiento preventivo", "base de datos"}


def test_most_occurrences_decide_the_pattern():
    noun, verb = tagged("en", "support/NOUN staff/NOUN"), tagged("en", "support/VERB staff/NOUN")
    assert counts([noun, noun, verb], pos_filter=True) == {"support staff": 3}
    assert counts([noun, verb, verb], pos_filter=True) == {}


@pytest.mark.parametrize(
    ("docs", "patterns", "message"),
    [
        ([STOCK["en"]("cost control")], None, "jobtopics_tagger"),
        ([["cost", "control"]], None, "pos_filter=False"),
        ([tagged("en", "cost/NOUN control/NOUN")], "NN NN", "needs Penn tags"),
        ([tagged("en", "cost/NOUN control/NOUN")], "NOUN NUON", "Unknown tag 'NUON'"),
        ([tagged("en", "cost/NOUN control/NOUN"), tagged("es", "base/NOUN")], None, "one language at a time"),
    ],
)
def test_a_pattern_that_cannot_apply_is_an_error(docs, patterns, message):
    with pytest.raises(InputError, match=message):
        rank_terms(docs, patterns=patterns)


def test_no_documents_give_no_terms():
    assert rank_terms([]) == rank_terms([STOCK["en"]("")]) == []


def test_terms_stay_inside_one_entity():
    doc = with_entities("we want cost control risk analysis here", "cost control", "risk analysis")
    assert set(counts([doc], entities=True)) == {"cost control", "risk analysis"}
    assert counts([doc], entities=["KNOWLEDGE"]) == {}
    doc.ents = [doc.spans.pop("jobtopics")[0]]
    assert set(counts([doc], entities=True)) == {"cost control"}


def test_whole_entities_may_be_nested():
    doc = with_entities("build dashboards in Power BI", "build dashboards in Power BI", "Power BI")
    assert counts([doc], entities=True, whole_share=0.5) == {"Power BI": 1}


def test_one_ad_repeating_itself_makes_no_term():
    ads = [["free", "fruit", ","] * 9, ["cost", "control"], ["cost", "control", ",", "cost", "control"]]
    assert counts(ads, min_count=2, distinct_ads=True) == {"cost control": 2}


def test_a_fragment_goes_and_a_term_that_stands_alone_stays():
    ads = [["natural", "language", "processing"]] * 4 + [["natural", "language"]] * 3
    assert counts(ads, fragments=False) == {"natural language processing": 4, "natural language": 7}


def test_many_rare_terms_do_not_make_a_common_one_their_fragment():
    ads = [[word, "communication", "skills"] for word in ("written", "oral", "good")]
    assert counts(ads, fragments=False)["communication skills"] == 3


def test_aliases_count_as_their_term():
    aliases = Aliases(
        "en", [("ML", "machine learning"), ("Excel", "Microsoft Excel"), ("learning by machines", "ML")]
    )
    texts = ["ML, Machine Learning", "learning by machine", "ml models", "Excel", "Microsoft Excel"]
    terms = rank_terms(OURS["en"].pipe(texts), min_count=1, pos_filter=False, measures=(), aliases=aliases)
    assert {term.text: (term.count, term.ads) for term in terms} == {
        "machine learning": (4, 3),
        "machine learning models": (1, 1),
        "learning models": (1, 1),
        "Microsoft Excel": (2, 2),
    }


def test_an_alias_keeps_its_entity_whole():
    doc = with_entities("strong ML skills", "ML")
    aliases = {"ML": "machine learning"}
    assert counts([doc], entities=True, whole_share=1, aliases=aliases) == {"machine learning": 1}


@pytest.mark.parametrize(
    ("pairs", "message"),
    [([("a b", "c"), ("A B", "d")], "both"), ([("a", "b"), ("b", "a")], "circle"), ([("a", "")], "no word")],
)
def test_contradictory_aliases_are_refused(pairs, message):
    with pytest.raises(InputError, match=message):
        Aliases("en", pairs)
