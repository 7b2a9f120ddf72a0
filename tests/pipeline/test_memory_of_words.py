"""The components remember the words that they have met. That must never show in their answers."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import srsly

import spacy_jobtopics
from spacy_jobtopics import compiled
from spacy_jobtopics.pipeline import spellings, tokens
from spacy_jobtopics.pipeline.term_words import read_words
from tests.helpers import ASSETS

SAMPLE = [ad["text"] for ad in srsly.read_jsonl(ASSETS / "sample_es.jsonl")]
TEXTS = [*SAMPLE[:24], "", " \n", "5 €"]


def answers(doc):
    spans = {key: [(s.start, s.end, s.label_, s.kb_id_) for s in group] for key, group in doc.spans.items()}
    return spans, doc.to_array(["TAG", "ENT_TYPE"]).tolist(), doc._.job | {"isco_confidence": None}


@pytest.fixture(scope="module")
def expected():
    return list(map(answers, spacy_jobtopics.load("es").pipe(TEXTS)))


def test_threads_agree_while_the_memory_keeps_starting_again(expected, monkeypatch):
    monkeypatch.setattr(spellings, "MAX_TEXTS", 150)
    with ThreadPoolExecutor(4) as pool:
        assert list(map(answers, pool.map(spacy_jobtopics.load("es"), TEXTS * 3))) == expected * 3


def test_a_first_call_without_numba_agrees(expected, monkeypatch):
    monkeypatch.setattr(compiled.Kernel, "run_on", lambda self, _, *arguments: self.interpret(*arguments))
    for number in (0, 1, -1, -2, -3):
        tokens.forget()
        assert answers(spacy_jobtopics.load("es")(TEXTS[number])) == expected[number]


@pytest.mark.parametrize("interpreted", [False, True])
@pytest.mark.parametrize("step", [1, 1 << 20], ids=["spread", "all in one slot"])
def test_numbering_acts_like_a_dict(interpreted, step, monkeypatch):
    run = compiled.Kernel.interpret if interpreted else compiled.Kernel.__call__
    monkeypatch.setattr(compiled.Kernel, "run_on", lambda self, _, *arguments: run(self, *arguments))
    random, known, expected = np.random.default_rng(0), spellings.Spellings(), {}
    kinds = random.integers(0, 2**64, 600, np.uint64) | np.uint64(step - 1)
    kinds[0] = 0
    for size in (0, 1, 50, 300, 1500):
        hashes = random.choice(kinds, size)
        numbers = [expected.setdefault(key, len(expected)) for key in hashes.tolist()]
        assert known.number(hashes, str).tolist() == numbers
    assert known.texts == list(map(str, expected))


def test_one_ad_does_not_start_numba():
    code = f"import sys, spacy_jobtopics; spacy_jobtopics.load('es')({TEXTS[0]!r}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "spacy_jobtopics.pipeline.linker" in modules
    assert "numba" not in modules


def test_a_shard_of_words_does_not_depend_on_earlier_ones():
    docs = list(map(spacy_jobtopics.load("es").make_doc, TEXTS))
    tokens.forget()
    alone = read_words(docs[:5])
    tokens.forget()
    read_words(docs[::-1])
    np.testing.assert_equal(read_words(docs[:5]).to_dict(), alone.to_dict())
