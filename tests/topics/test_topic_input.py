import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics import InputError
from spacy_jobtopics.analysis.topics import vocabulary
from spacy_jobtopics.analysis.topics.scores import score_models
from spacy_jobtopics.analysis.topics.vocabulary import Matcher, index_documents, merge_words
from spacy_jobtopics.analysis.topics.words import Selection, read_topic_words
from spacy_jobtopics.text.tokenizer import blank
from spacy_jobtopics.topics.corpus import Corpus
from spacy_jobtopics.topics.formats import read_matrix

WHOLE = Selection("whole")
NLP = {lang: blank(lang) for lang in ("es", "en")}


def spans(doc, *found):
    return [doc.char_span(at := doc.text.index(text), at + len(text), label) for text, label in found]


def read_documents(docs, selection):
    return read_topic_words(docs, selection, docs[0].lang_).corpus


def words(docs, selection=WHOLE):
    return list(merge_words([read_documents(docs, selection)], docs[0].lang_))


def test_names_reach_the_vocabulary_intact():
    doc = NLP["en"]("C++, C#, R, .NET, S3, ISO 9001")
    assert words([doc]) == [["C++", "C#", "R", ".NET", "S3", "ISO 9001"]]


@pytest.mark.parametrize("make", [blank, spacy.blank])
def test_noise_numbers_and_stop_words_are_left_out(make):
    doc = make("en")("Welders for IT: it takes 3 years, £28,050. Write to jobs@example.com or 020 7946 0000")
    assert words([doc]) == [["Welders", "IT", "takes", "years", "Write"]]


def test_variants_merge_under_the_commonest_spelling_across_batches():
    texts = ["GESTIÓN gestión Técnico/a", "gestion gestio\u0301n técnicos técnicos"]
    corpus = merge_words([read_documents([NLP["es"](text)], WHOLE) for text in texts], "es")
    assert list(corpus) == [
        ["gestión", "gestión", "técnicos"],
        ["gestión", "gestión", "técnicos", "técnicos"],
    ]
    assert Matcher(corpus.vocabulary, "es")(["TECNICA", "otra"]).tolist() == [1, -1]


def test_a_token_in_two_entities_counts_once():
    doc = NLP["en"]("Analyst\nBuild dashboards in Tableau for Leeds. Great firm")
    doc.spans["jobtopics"] = spans(
        doc, ("Build dashboards in Tableau", "SKILL"), ("Tableau", "KNOWLEDGE"), ("Leeds", "LUG")
    )
    doc.spans["title"], doc.spans["boilerplate"] = [doc[:1]], [doc[-2:]]
    assert words([doc], Selection()) == [["Analyst", "Build", "dashboards", "Tableau"]]
    assert words([doc], Selection(labels=["KNOWLEDGE"], titles=False)) == [["Tableau"]]
    assert words([doc], Selection("whole", titles=False)) == [["Build", "dashboards", "Tableau", "Leeds"]]


def test_any_pipelines_entities_serve_and_empty_docs_keep_their_place():
    nlp = spacy.blank("en")
    doc = nlp("We use Kafka daily")
    doc.ents = spans(doc, ("Kafka", "TOOL"))
    assert words([nlp(""), doc, nlp("Nothing here")], Selection()) == [[], ["Kafka"], []]
    assert words([nlp("")]) == [[]]


def test_key_terms_become_single_words_that_the_reference_has():
    doc = NLP["es"]("Control de costes según norma ISO 9001")
    doc.spans["terms"] = spans(doc, ("Control de costes", "TERM"), ("norma ISO 9001", "TERM"))
    (topic,) = words([doc], Selection("whole", terms=True))
    assert topic == ["Control de costes", "norma ISO 9001"]
    reference = index_documents(read_documents([doc], WHOLE), "es")
    assert score_models([[topic], [["control de obra", "costes"]]], reference).topics.missing == [
        [],
        ["control de obra"],
    ]


@given(
    st.lists(st.lists(st.lists(st.sampled_from("abAB"), max_size=4), max_size=3), max_size=3), st.booleans()
)
def test_merging_matches_a_direct_count(batches, on_disk):
    documents = [[word.lower() for word in document] for batch in batches for document in batch]
    kept = [[word for word in row if sum(word in other for other in documents) >= 2] for row in documents]
    merged = merge_words(map(Corpus.of, batches), None, min_ads=2, on_disk=on_disk)
    assert [[word.lower() for word in document] for document in merged] == kept


MARKET = "%%MatrixMarket matrix coordinate {} general\n{}\n"


def matrix(folder, text, vocabulary="sql\ngestión\nweld", encoding="utf8"):
    (folder / "counts.dat").write_bytes(text.encode())
    (folder / "vocab.txt").write_bytes(vocabulary.encode(encoding))
    return Corpus.joined(read_matrix(folder / "counts.dat"))


@pytest.mark.parametrize(
    "text",
    [
        "2 0:2 1:1\n0\n0\n1 2:1",
        "\ufeff2 0:2.0\t1:1 \r\n0\r\n0 \r\n\r\n1 2:1\r\n\r\n",
        MARKET.format("real", "4 3 3\n1 1 2.0\n1 2 1\n4 3 1"),
        MARKET.format("integer", "3 4 3\n3 4 1\n1 1 2\n2 1 1"),
    ],
)
def test_matrices_give_the_same_documents(tmp_path, text):
    corpus = matrix(tmp_path, text, "\ufeffsql\r\ngestión \r\nweld\r\n\r\n")
    assert list(corpus) == [["sql", "sql", "gestión"], [], [], ["weld"]]


@pytest.mark.parametrize("writer", ["BleiCorpus", "MmCorpus"])
def test_gensims_files_are_read(tmp_path, writer):
    from gensim import corpora

    getattr(corpora, writer).serialize(str(tmp_path / "counts"), [[(0, 2)], [], [(1, 1)]], {0: "a", 1: "b"})
    (tmp_path / "counts.vocab").write_text("a\nb\n")
    assert list(Corpus.joined(read_matrix(tmp_path / "counts"))) == [["a", "a"], [], ["b"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0\n2 0:1", "line 2: expected"),
        ("1 0:0.5", "line 1: expected"),
        ("", "is empty"),
        ("1 0:1\n\n1 3:1", "line 3: a word number is beyond"),
        ("1 0:9999999", "a count is over"),
        ("1" + " 0:1" * 50_000 + "x", "expected"),
        (MARKET.format("real", "2 3 1\n1 1 0.5"), "tf-idf"),
        (MARKET.format("real", "2 3 1\n1 1 1e15"), "tokens"),
        (MARKET.format("real", "2 9 1\n1 1 1"), "vocabulary has 3"),
        (MARKET.format("real", "2 3 2\n1 1 1"), "Matrix Market"),
        (MARKET.format("real", "99999999999 3 1\n1 1 1"), "cannot hold"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_matrix_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        matrix(tmp_path, text)


def test_a_vocabulary_in_another_encoding_is_named(tmp_path):
    with pytest.raises(InputError, match="UTF-8"):
        matrix(tmp_path, "0", encoding="cp1252")


def test_a_corpus_checks_what_kernels_will_not():
    for numbers, offsets in (([1], [0, 1]), ([-1], [0, 1]), ([0], [0, 2]), ([0], [0, 1, 0, 1])):
        with pytest.raises(InputError):
            Corpus(["a"], np.array(numbers), np.array(offsets))


def test_words_that_would_be_shown_alike_are_one(monkeypatch):
    monkeypatch.setattr(vocabulary, "calm", lambda word: word[:3])
    numbers, words = vocabulary.merged_vocabulary(Corpus.of([["welder", "welding", "sql"]]), "en")
    assert sorted(words) == ["sql", "wel"]
    assert sorted(words[number] for number in numbers) == ["sql", "wel", "wel"]
