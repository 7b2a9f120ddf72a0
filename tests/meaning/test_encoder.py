import re
import subprocess
import sys
import unicodedata

import numpy as np
import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.meaning import vectors
from spacy_jobtopics.meaning.encoder import SHIPPED, Encoder
from spacy_jobtopics.meaning.vectors import Quantised, sum_rows, unit
from spacy_jobtopics.meaning.words import WORD, Runs, split


def cosine(first, second):
    ours, theirs = Encoder.shipped().encode([first, second])
    return ours @ theirs


@pytest.mark.parametrize(
    ("text", "near", "far"),
    [
        ("welder", "soldadora", "enfermera"),
        ("atención al cliente", "customer support", "tax law"),
        ("neteja", "cleaning", "accounting"),
        ("electrican", "electrician", "nurse"),
        ("mantenimeinto", "mantenimiento", "cocina"),
    ],
)
def test_meaning_crosses_languages_and_typing_errors(text, near, far):
    assert cosine(text, near) > cosine(text, far) + 0.2


def test_case_accents_and_styled_letters_do_not_matter():
    assert cosine("GESTIÓN de 𝗦𝗤𝗟", "gestio\u0301n de sql") == pytest.approx(1)
    assert max(cosine("C", "C++"), cosine("C++", "C#")) < 0.9


def test_unknown_words_count_and_unknown_numbers_do_not():
    assert cosine("zqxvwk", "zqxvwk") == pytest.approx(1)
    assert cosine("zqxvwk reports", "jjqzyx reports") < 0.9
    assert not Encoder.shipped().encode(["", "¿!", "600123987"]).any()


def test_a_vector_does_not_depend_on_its_batch():
    texts = ["manejo de caja", "", "xkcdq wound care", "x" * 500]
    alone = [Encoder.shipped().encode([text])[0] for text in texts]
    np.testing.assert_allclose(Encoder.shipped().encode(texts), alone, atol=1e-6)


def test_stored_weights_round_trip_and_damage_is_named():
    data = Encoder.shipped().to_bytes()
    assert np.array_equal(Encoder.from_bytes(data).encode(["zz top"]), Encoder.shipped().encode(["zz top"]))
    with pytest.raises(InputError, match="damaged"):
        Encoder.from_bytes(data[:-9])


def test_the_shared_weights_stay_small():
    assert sum(path.stat().st_size for path in SHIPPED.parent.iterdir()) < 20e6


def test_the_quick_split_of_ascii_is_that_of_the_pattern():
    text = "a".join(chr(code) for code in range(128) if chr(code) not in "+#")
    assert split(text) == WORD.findall(text.lower())


def test_characters_are_folded_as_a_whole_text_would_be():
    text = "a".join(map(chr, (*range(0x3A0), *range(0x2000, 0x2200), *range(0xFB00, 0xFFF0))))
    folded = re.sub("[\u0300-\u036f\xad\xb7\u200b-\u200d\ufeff]", "", unicodedata.normalize("NFKD", text))
    assert split(text) == WORD.findall(folded.lower())


def test_four_bits_keep_direction_and_length():
    rows = (
        np.random.default_rng(0).standard_normal((50, 192), np.float32) * np.arange(1, 51, dtype="f")[:, None]
    )
    decoded, keys = np.zeros_like(rows), np.arange(50, dtype=np.uint32)
    vectors.add_known(decoded, keys, Quantised.of(rows), keys, np.arange(51))
    assert (np.linalg.norm(decoded - rows, axis=1) < 0.15 * np.linalg.norm(rows, axis=1)).all()
    assert (unit(decoded) * unit(rows)).sum(axis=1).min() > 0.99


def test_sums_of_rows_compiled_and_not():
    random = np.random.default_rng(0)
    table, lists = random.standard_normal((9, 4), np.float32), [[], [3, 3, 8], [], [0]]
    runs, weights = Runs.of(lists), np.array([1, 2, 3, 4], np.float32)
    expected = [np.zeros(4), 3 * table[3] + 3 * table[8], np.zeros(4), 4 * table[0]]
    np.testing.assert_allclose(sum_rows(table, runs, weights), expected, atol=1e-6)
    for run in (vectors.sum_weighted, vectors.sum_weighted.interpret):
        np.testing.assert_allclose(run(table, *runs, weights), expected, atol=1e-6)


def test_a_few_phrases_need_nothing_heavy():
    program = (
        "import sys, spacy_jobtopics;"
        "assert spacy_jobtopics.link(['team player', 'you will talk with all of our guests'])[0];"
        "print(sorted({'numba', 'scipy', 'torch'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
