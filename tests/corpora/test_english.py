from collections import Counter
from itertools import product

import numpy as np
import pytest
import spacy
import srsly
from spacy.tokens import Doc

from spacy_jobtopics.corpora import english, published
from spacy_jobtopics.corpora.bio import join_sentences
from spacy_jobtopics.corpora.emscad import EmscadAd, read_emscad, unrelated_rows
from spacy_jobtopics.corpora.labelled import LabelledAd
from spacy_jobtopics.corpora.parts_of_speech import drop_conflicts, read_tagged_ads
from spacy_jobtopics.corpora.teacher_ads import label_ads, tagged_passages
from spacy_jobtopics.corpora.teacher_spans import label_sentences
from spacy_jobtopics.corpora.templates import fill_templates
from spacy_jobtopics.corpora.training_data import held_out_texts
from spacy_jobtopics.pipeline.word_classes import WordClasses
from spacy_jobtopics.text.lexicon import hash_text
from spacy_jobtopics.text.tokenizer import blank
from tests.helpers import ASSETS, run


def texts(ad, label):
    return [ad.text[start:end] for start, end, name in ad.spans if name == label]


def test_commas_part_touching_spans_and_stay_inside_the_other_layer():
    skill = ["B-SKILL", *["I-SKILL"] * 4]
    knowledge = ["O", "B-KNOWLEDGE", "I-KNOWLEDGE", "B-KNOWLEDGE", "O"]
    sentence = list(zip(["use", "Power", "BI", "SQL", "daily"], skill, knowledge, strict=True))
    ad = join_sentences([english.with_commas(sentence)], Counter())
    assert texts(ad, "SKILL") == ["use Power BI, SQL daily"]
    assert texts(ad, "KNOWLEDGE") == ["Power BI", "SQL"]


@pytest.mark.parametrize(
    ("span", "trimmed"), [("SQL;", "SQL"), ("Git),", "Git"), ("BSc (Hons)", "BSc (Hons)")]
)
def test_training_spans_lose_stray_punctuation(span, trimmed):
    assert english.trim(span) == trimmed


def test_teacher_spans_are_the_best_valid_ones():
    words = ["plan", "the", "work", "of", "teams"]
    valid = [
        states
        for states in product(range(3), repeat=5)
        if (0, 2) not in zip((0, *states), states, strict=False)
        and all(not states[place] or states[place + 1] == 2 for place in (1, 3))
    ]
    for probabilities in np.random.default_rng(0).dirichlet(np.ones(3), (30, 5, 2)):
        [record] = label_sentences([words], lambda _, found=probabilities: [found])
        for layer, label in enumerate(published.SKILLSPAN_LABELS):
            states = [0] * 5
            for start, end, _ in (span for span in record["spans"] if span[2] == label):
                states[start:end] = [1] + [2] * (end - start - 1)
            best = max(valid, key=lambda path: probabilities[range(5), layer, path].prod())
            assert tuple(states) == best


def test_a_comma_that_the_teacher_never_saw_parts_knowledge_but_not_skills():
    def predict(sentences):
        assert sentences == [["welding", "brazing"]]
        return [np.eye(3)[[[1, 1], [2, 2]]]]

    [record] = label_sentences([["welding", ",", "brazing"]], predict)
    assert record["spans"] == [(0, 3, "SKILL"), (0, 1, "KNOWLEDGE"), (2, 3, "KNOWLEDGE")]


def test_templates_label_their_fillers_the_same_in_every_run(tmp_path):
    path = tmp_path / "templates.toml"
    section = '[[sections]]\nheadings = ["Duties"]\nlines = "<draw in {tool+}> at {place}"\n'
    path.write_text(
        'bracket_label = "TASK"\nlast_separators = [" or "]\nlabels = {tool = ["TOOL"]}\n'
        'fillers = {tool = "A, B b, C, D, E", place = "home"}\n' + 3 * section
    )
    ads = list(fill_templates(path, 20, ("TASK", "TOOL")))
    assert ads == list(fill_templates(path, 20, ("TASK", "TOOL")))
    assert {tool for ad in ads for tool in texts(ad, "TOOL")} == {"A", "B b", "C", "D", "E"}
    for ad in ads:
        lines = [line.lstrip("-•* ") for line in ad.text.splitlines() if line != "Duties"]
        assert texts(ad, "TASK") == [line.removesuffix(" at home") for line in lines]


def test_skillspan_is_scored_as_published_and_model_labels_fit_their_sentences(corpora):
    labelled = english.read_sentences(corpora, ASSETS, Counter())
    as_published = [join_sentences(ad, Counter()) for ad in published.read_skillspan(corpora, "test")]
    assert [(ad.text, ad.spans) for ad in labelled["test", "skillspan"]] == [
        (ad.text, ad.spans) for ad in as_published
    ]
    for source in (("train", "skillspan"), ("train", "green"), ("dev", "majors"), ("test", "majors")):
        majors = Counter(major.lower() for ad in labelled[source] for major in texts(ad, "CARR"))
        assert majors.most_common(1)[0][0] in ("computer science", "engineering")
    assert all(start < end for ads in labelled.values() for ad in ads for start, end, _ in ad.spans)


def test_the_teacher_gets_back_the_spans_that_it_was_shown():
    nlp, labels = blank("en"), ("SKILL", "KNOWLEDGE")
    line = "- Draw plans in Revit\n"
    spans = [
        (22 * n + start, 22 * n + 21, label)
        for n in range(40)
        for start, label in ((2, "SKILL"), (16, "KNOWLEDGE"))
    ]
    passages = list(tagged_passages(nlp, LabelledAd(40 * line, spans), labels))
    assert len(passages) > 1

    def predict(sentences):
        assert sentences == [[word for word, *_ in passage] for passage in passages]
        return [
            np.eye(3)[[["OBI".index(tag) for tag in tags] for _, *tags in passage]] for passage in passages
        ]

    assert label_ads([nlp(40 * line)], labels, predict) == [spans]


def test_ads_of_a_held_out_employer_are_related():
    def ad(text, profile=""):
        return EmscadAd("", profile, text, "", "")

    mail = "#EMAIL_" + 64 * "a"
    ads = [
        ad(f"Bake bread at dawn for our shops. {mail}", "Crumb Brothers is a chain of town bakeries."),
        ad("Bake bread at dawn in a hotel kitchen."),
        ad(f"Drive the van on country roads. {mail}"),
        ad("Keep the books and pay wages.", "Crumb Brothers sells loaves."),
        ad("Weld gates and railings to order.", "A forge by the river."),
        ad("Teach piano to young children."),
    ]
    assert unrelated_rows(ads, [ads[0].text]) == [4, 5]


def test_the_teacher_labelled_no_ad_related_to_a_held_out_one(corpora):
    ads = read_emscad(corpora)
    free = unrelated_rows(ads, held_out_texts(english.labelled_emscad(ads, ASSETS)))
    for name in ("emscad", "emscad_taught"):
        records = srsly.read_jsonl(ASSETS / f"labels/{name}.jsonl")
        rows = {record["row"] for record in records if record["split"] == "train"}
        assert len(rows) > 400
        assert rows <= set(free)


@pytest.mark.parametrize("lang", ["en", "es", "ca"])
def test_every_word_of_the_tagged_ads_has_its_tags(lang):
    docs = read_tagged_ads(ASSETS / f"labels/parts_of_speech_{lang}.jsonl", "train", spacy.blank(lang).vocab)
    words = [token for doc in docs for token in doc if not token.is_space]
    assert len(words) > 500
    assert all(token.pos and bool(token.tag) == (lang == "en") for token in words)
    assert {token.pos_ for token in words if token.text in (",", ".")} == {"PUNCT"}


def test_tags_that_conflict_with_the_standard_become_unknown():
    vocab = spacy.blank("es").vocab
    standard = [Doc(vocab, ["su", "casa"], pos=["DET", "NOUN"])] * 3
    [doc] = drop_conflicts(
        [Doc(vocab, ["Su", "casa", "Real", "ya"], pos=["PRON", "NOUN", "ADJ", "ADV"])], standard
    )
    assert [token.pos_ for token in doc] == ["", "NOUN", "", "ADV"]


def test_words_with_like_vectors_share_a_class(tmp_path):
    nlp = spacy.blank("es")
    vectors = {"Camión": [1, 0.1], "coche": [1, 0], "enfermero": [0, 1], "médico": [0.1, 1], "camion": [0, 1]}
    for word, vector in vectors.items():
        nlp.vocab.set_vector(word, np.array(vector, np.float32))
    nlp.to_disk(tmp_path / "pipeline")
    output = tmp_path / "classes.bin"
    run("cluster-vectors", tmp_path / "pipeline", "--output", output, "--clusters", 1, 2, 9)
    words = np.array([hash_text(word) for word in ("camion", "coche", "enfermero", "medico", "otro")])
    lorry, car, nurse, doctor, unknown = WordClasses.load(output).look_up(words)[:, 1]
    assert lorry == car != nurse == doctor != unknown == 0


def test_a_pipeline_without_vectors_is_refused(tmp_path):
    spacy.blank("es").to_disk(tmp_path / "pipeline")
    printed = run("cluster-vectors", tmp_path / "pipeline", "--output", tmp_path / "x.bin", fails=True)
    assert "no word vectors" in printed
