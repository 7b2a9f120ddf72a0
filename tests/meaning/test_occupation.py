from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from spacy_jobtopics import InputError
from spacy_jobtopics.catalogue.occupations import occupation_name
from spacy_jobtopics.corpora.occupation_tuning import fit_curve, fit_weights
from spacy_jobtopics.lang import CODES
from spacy_jobtopics.meaning import views
from spacy_jobtopics.meaning.network import log_softmax
from spacy_jobtopics.meaning.vectors import unit
from spacy_jobtopics.meaning.words import Runs
from spacy_jobtopics.pipeline.occupation import Occupation, OccupationCoder, split_title

BAKERY = "Buscamos panadero para nuestro obrador. Amasarás, hornearás pan y prepararás bollería."


def code(title, text=""):
    return OccupationCoder.shipped().code([title], [text])[0]


@pytest.mark.parametrize(
    ("title", "group"),
    [
        ("Docente de Ingeniería Civil", "23"),
        ("Asistente de Gerencia", "334"),
        ("🎯 Tech Lead Java - 100% remoto (Ref. 12)", "251"),
        ("URGENTE!! SOLDADORES/AS MIG-MAG (ZARAGOZA)", "7212"),
        ("Cambrer/a de sala per a caps de setmana", "5131"),
        ("Night Shift Forklift Driver | Leeds | £13ph", "8344"),
    ],
)
def test_noisy_titles(title, group):
    assert code(title).likely.startswith(group)


@pytest.mark.parametrize("title", ["", "Oferta de empleo", "¡Gran oportunidad, urgente!", "🔥"])
def test_the_text_decides_where_the_title_names_no_job(title):
    assert code(title, BAKERY).isco == "7512"


def test_what_names_no_job_stays_uncoded():
    assert code("", "") is code("🔥", "123987456") is None
    assert code("Great job opportunity", "Apply today. We offer a good salary.").likely == ""
    assert code("qwrtz plmnb").likely == ""


def test_confidence_falls_with_each_digit_whatever_the_batch():
    ads = [("Técnico", ""), ("", BAKERY), ("Manager", "Run our hotel."), ("", "x " * 100_000)]
    together = OccupationCoder.shipped().code(*zip(*ads, strict=True))
    for ad, found in zip(ads, together, strict=True):
        assert list(found.confidences) == sorted(found.confidences, reverse=True)
        assert found.isco == code(*ad).isco
        assert found.confidences == pytest.approx(code(*ad).confidences, abs=0.002)


def test_a_texts_views_are_weighted_sums_of_its_words():
    random = np.random.default_rng(0)
    table, roles = random.standard_normal((9, 4), np.float32), random.random((2, 12))
    runs = Runs.of([[3, 1, 4], [], random.integers(0, 9, 9)])
    words = views.Words(table, np.arange(9, dtype=np.uint32), runs, roles)
    named, whole = views.text_views(words)
    places, (in_title, in_text), rows = np.arange(9), roles[:, 3:], table[runs.values[3:]]

    def first_of(chances):
        return chances * np.cumprod([1, *(1 - views.SETTLES * chances[:-1])])

    def sums(*weightings):
        return unit(np.array(weightings) @ rows).ravel()

    first = first_of(in_text) / (1 + places / views.OPENING_FADE)
    near, fading = np.convolve(first, views.REACH)[2:11], 1 / (1 + places / views.TITLE_FADE)
    assert named.dense[2] == pytest.approx(sums(near, first, near * in_title), abs=1e-5)
    assert whole.dense[2] == pytest.approx(sums(1 / (1 + places / views.TEXT_FADE)), abs=1e-5)
    assert named.features.lengths.tolist()[1:] == [0, 2 * np.count_nonzero(near > views.NEAR_ENOUGH)]
    title = sums(fading, first_of(in_title), in_title * fading)
    assert views.title_view(words).dense[2] == pytest.approx(title, abs=1e-5)


def test_the_likely_level():
    assert Occupation("2512", (0.9, 0.8, 0.4, 0.3)).likely == "25"


def test_every_group_has_a_name_in_every_language():
    groups = {code[:digits] for code in OccupationCoder.shipped().codes for digits in range(1, 5)}
    assert len(groups) == 619
    assert all(occupation_name(group, lang) for group in groups for lang in CODES)


@pytest.mark.parametrize(
    ("text", "title"),
    [("\nWelder\nWeld pipes.", "Welder"), ("Welder", "Welder"), ("Duties:\nWeld", ""), ("word " * 30, "")],
)
def test_a_first_line_may_be_a_title(text, title):
    assert split_title(text)[0] == title


def test_a_saved_coder_keeps_its_own_encoder():
    coder = OccupationCoder.shipped()
    words = coder.encoder.words
    other = replace(coder, encoder=replace(coder.encoder, words=words._replace(scales=words.scales * 2)))
    assert OccupationCoder.from_bytes(other.to_bytes()).code([""], [BAKERY]) == other.code([""], [BAKERY])
    with pytest.raises(InputError, match="another encoder"):
        OccupationCoder.from_bytes(other.to_bytes(with_encoder=False))


def test_calibration_recovers_a_known_curve():
    random = np.random.default_rng(0)
    odds = random.normal(0, 3, 5000)
    right = random.random(5000) < expit(0.5 * odds - 1)
    assert fit_curve(odds, right) == pytest.approx([0.5, -1], abs=0.1)


def test_a_vote_that_knows_nothing_gets_no_weight():
    random = np.random.default_rng(0)
    votes = np.stack([log_softmax(random.normal(0, 2, (2000, 6))) for _ in range(3)], axis=1)
    truth = (votes[:, 0] + random.gumbel(size=(2000, 6))).argmax(axis=1)
    weights = fit_weights(votes, np.eye(6, dtype=bool)[truth], np.array([0.5, 0.5, 0]))
    assert weights == pytest.approx([1, 0, 0], abs=0.1)
