import hashlib
from collections import Counter

import pytest
import srsly

from spacy_jobtopics.corpora import published, sources, spanish
from spacy_jobtopics.corpora.held_out import resembles
from spacy_jobtopics.corpora.offsets import read_offsets
from spacy_jobtopics.errors import InputError
from spacy_jobtopics.text.tokenizer import blank
from tests.helpers import ASSETS


def test_reposts_and_fragments_resemble_their_ad():
    ad = "Buscamos soldador con experiencia en estructuras metálicas, lectura de planos y carnet de conducir."
    texts = [
        f"REF 77: {ad.upper()} Urgente.",
        "soldador estructuras metalicas xxrare planos carnet",
        "Buscamos cocinero con experiencia en banquetes, control de alérgenos y carnet de conducir.",
    ]
    assert resembles(texts, [ad, ""]).tolist() == [True, True, False]


def test_offsets_refuse_another_text(tmp_path):
    path, checksum = tmp_path / "labels.jsonl", hashlib.sha256(b"Excel").hexdigest()[:12]
    srsly.write_jsonl(path, [{"row": 0, "checksum": checksum, "split": "dev", "spans": [[0, 5, "REQ"]]}])
    assert [ad.spans for ad in read_offsets(path, ["Excel"], "dev", ["REQ"])] == [[(0, 5, "REQ")]]
    with pytest.raises(InputError, match="line 1"):
        list(read_offsets(path, ["Word"], "dev", ["REQ"]))


@pytest.mark.parametrize(
    ("lang", "words", "tags"),
    [("es", ["del", "."], ["ADP", "PUNCT"]), ("en", ["de", "l", "."], ["ADP", "DET", "PUNCT"])],
)
def test_treebank_words_are_as_written(tmp_path, lang, words, tags):
    rows = [
        ("1-2", "del", "_", "SpaceAfter=No"),
        ("1", "de", "ADP", "_"),
        ("2", "l", "DET", "_"),
        ("3", ".", "PUNCT", "_"),
    ]
    path = tmp_path / "a.conllu"
    lines = ("\t".join((number, word, "_", tag, "X", *"____", misc)) for number, word, tag, misc in rows)
    path.write_text("# text = del.\n" + "\n".join(lines) + "\n\n")
    [doc] = published.read_treebank(path, blank(lang).vocab)
    assert (doc.text, [token.text for token in doc], [token.pos_ for token in doc]) == ("del. ", words, tags)


def test_the_mirror_has_the_listed_checksums(corpora):
    for name, source in sources.SOURCES.items():
        assert hashlib.sha256((corpora / name).read_bytes()).hexdigest() == source["sha256"]


def test_peru_has_the_papers_counts(corpora):
    problems = Counter()
    splits = [list(published.read_peru(corpora, split, problems)) for split in published.SPLITS]
    counts = Counter(label for ads in splits for ad in ads for *_, label in ad.spans)
    assert list(map(len, splits)) == [560, 120, 120]
    # The paper counts B- tags; a few spans open with I-.
    strays = problems["I- tags with no B-, read as B-"]
    assert all(
        0 <= counts[label] - count <= strays
        for label, count in (("FUN", 3291), ("REQ", 4833), ("CARR", 2097))
    )
    assert problems.total() == 9 + 3


def test_no_evaluation_ad_is_in_the_unlabelled_text(corpora):
    corpus = spanish.read(corpora, ASSETS, Counter())
    held_out = {ad.text for (split, _), ads in corpus.labelled.items() if split != "train" for ad in ads}
    assert len(corpus.labelled["test", "eures"]) == 100
    assert len(corpus.unlabelled) > 13_000
    assert held_out.isdisjoint(record["text"] for record in corpus.unlabelled)
