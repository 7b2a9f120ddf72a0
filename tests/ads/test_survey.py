import datetime
import random
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics.ads import survey as survey_module
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.ads.records import Ad
from spacy_jobtopics.ads.signatures import sign
from spacy_jobtopics.ads.survey import survey
from spacy_jobtopics.ads.survey.phrases import LEVEL, PHRASE, phrase_keys, shared_phrases
from spacy_jobtopics.ads.words import split_words, without

WELD = "Weld steel frames with MIG and TIG, read fabrication drawings and inspect finished joints for cracks."
COOK = "Prepare soups and sauces for the lunch service, order fresh produce and keep the cold store tidy."
BLURB = (
    "Founded in 1950, Brindlewick Holdings is a family company with offices in twelve countries. "
    "Our people bring decades of experience to every harbour, orchard and workshop that we run. "
    "The lighthouse on the letterhead recalls the first warehouse by the estuary. "
    "We believe that patient stewardship makes lasting neighbours, and we are proud of our history. "
    "Every autumn the founders' grandchildren still open the cider press to the whole village. "
    "We welcome everyone, regardless of age, origin or belief."
)


def ad(text, title="", day=None):
    return Ad("", title, text, None if day is None else datetime.date(2025, 5, 3) + datetime.timedelta(day))


def reposts(*ads):
    return survey([sign(ads)]).repost_of.tolist()


def kept(ads):
    texts = [ad.text for ad in ads]
    ranges = survey([sign(ads)]).boilerplate.ranges(texts)
    return [" ".join(without(text, found).split()) for text, found in zip(texts, ranges, strict=True)]


def invented(seed, count):
    rng = random.Random(seed)
    return " ".join("".join(rng.choices("bcdfglmnprstaeiou", k=7)) for _ in range(count))


def test_a_repost_is_within_fifteen_days():
    days = [0, 1, 123, 15, 16]
    assert reposts(*(ad(f"{WELD} Ref. AB-{day}", "Welder", day) for day in days)) == [-1, 0, -1, 0, -1]


def test_the_earliest_is_the_original_and_undated_ads_fit_any_window():
    assert reposts(ad(WELD), ad(WELD, day=3), ad(WELD, day=0), ad(COOK), ad(COOK)) == [2, 2, -1, -1, 3]


def test_light_edits_are_reposts():
    edits = [WELD.upper(), f"Immediate start. {WELD}", WELD.replace("finished", "completed")]
    assert reposts(*(ad(text, "Welder") for text in [WELD, *edits])) == [-1, 0, 0, 0]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Técnico/a de obra", "URGENTE: TECNICOS DE OBRA (Ref. A-1234)", True),
        ("Math Teacher", "Math Teacher - Leeds", True),
        ("Math Teacher", "", True),
        ("Math Teacher", "Science Teacher", False),
        ("Cocinero", "Ayudante de cocinero", False),
        ("Band 5 Nurse", "Band 6 Nurse", False),
        ("C# Developer", "C++ Developer", False),
    ],
)
def test_one_text_under_two_titles(one, other, same):
    assert reposts(ad(BLURB, one), ad(BLURB, other)) == [-1, 0 if same else -1]


@pytest.mark.parametrize("titles", [("Welder", "Cook"), ("", "")])
def test_two_jobs_that_share_a_blurb(titles):
    ads = [ad(f"{BLURB}\n{job}", title) for job, title in zip((WELD, COOK), titles, strict=True)]
    assert reposts(*ads) == [-1, -1]
    assert kept(ads) == [WELD, COOK]


def test_an_ad_reposted_all_year_is_not_boilerplate():
    assert kept([ad(BLURB, "Welder", day) for day in range(0, 360, 30)]) == [BLURB] * 12


@pytest.mark.parametrize(
    "lines",
    [
        "Excellent written and verbal communication skills and the ability to work as part of our team.",
        "Permiso de conducir B y vehículo propio.",
        "Responsibilities:\n- Answer the phone and reply to each customer by email\n"
        "- Stock counts at the end of every month and every quarter\n"
        "- Cash handling at the front desk of the shop",
    ],
)
def test_skill_lines_that_many_ads_share_stay(lines):
    ads = [ad(f"{invented(seed, 20)}.\n{lines}\n\n{BLURB}", invented(-seed, 2)) for seed in range(1, 40)]
    assert {text.partition(". ")[2] for text in kept(ads)} == {" ".join(lines.split())}


@pytest.mark.parametrize("case", [str, str.upper])
def test_a_glued_footer_with_slots(case):
    footer = "Datos de contacto: oferta {}.Las personas interesadas deben enviar su CV a la oficina de {} "
    footer += "indicando su DNI en el asunto."
    jobs = [invented(seed, 3).upper() + "." for seed in range(30)]
    ads = [ad(case(job + footer.format(seed, invented(seed + 99, 1)))) for seed, job in enumerate(jobs)]
    assert reposts(*ads) == [-1] * 30
    assert kept(ads) == jobs


def test_a_crowd_with_one_template_hides_no_repost():
    crowd = [ad(BLURB, invented(seed, 2)) for seed in range(2000)]
    assert reposts(*crowd, *crowd[:5]) == [-1] * 2000 + [0, 1, 2, 3, 4]


@pytest.mark.parametrize("sample", [3000, 10**6])
def test_the_split_makes_no_difference(monkeypatch, sample):
    monkeypatch.setattr(survey_module, "SAMPLE_WORDS", sample)
    ads = [ad(f"{invented(seed % 70, 30)}. {BLURB}", day=seed % 20) for seed in range(100)]
    ads[7] = Ad("", status="empty")
    whole = survey([sign(ads)])
    assert (whole.repost_of >= 0).sum() == 29
    monkeypatch.setattr(survey_module, "_STEP_ADS", 3)
    parts = survey(sign(ads[start : start + 7]) for start in range(0, 110, 7))
    assert np.array_equal(whole.repost_of, parts.repost_of)
    texts = [ad.text for ad in ads]
    assert whole.boilerplate.ranges(texts) == [parts.boilerplate.ranges([text])[0] for text in texts]


def test_saved_boilerplate_serves_a_new_file():
    saved = survey([sign([ad(f"{BLURB} {WELD}", "Welder"), ad(f"{BLURB} {COOK}", "Cook")])]).boilerplate
    assert survey([]).boilerplate.merged(saved).ranges([BLURB]) == [[(0, len(BLURB))]]


@given(st.lists(st.text("abÁ1 .\n-", max_size=30), max_size=4))
def test_words_match_a_regular_expression(texts):
    words = split_words(texts)
    matches = [match for text in texts for match in re.finditer(r"\b[abÁ]+\b", text)]
    assert list(zip(words.starts, words.ends, strict=True)) == [match.span() for match in matches]
    assert len(set(words.hashes)) == len({match[0].replace("Á", "a") for match in matches})


@given(st.lists(st.lists(st.integers(1, 2), max_size=12), min_size=1, max_size=8))
def test_shared_phrases_match_direct_counts(ads):
    words = np.array([word for ad in ads for word in ad], np.uint16)
    lengths = np.array(list(map(len, ads)), np.int32)
    table = shared_phrases(words, lengths, np.zeros((len(ads), 12), np.uint16))
    phrases = [[tuple(ad[start : start + PHRASE]) for start in range(len(ad) - PHRASE + 1)] for ad in ads]
    counts = [sum(phrase in other for other in phrases) for ad in phrases for phrase in ad]
    keys, whole = phrase_keys(words, lengths)
    assert (table.find(keys[whole]) & LEVEL).tolist() == [n.bit_length() if n > 1 else 0 for n in counts]


def test_the_footer_of_real_one_line_ads(corpora):
    ads = [clean_ad(ad) for ad in read_ads(corpora / "eures")]
    assert sum("CÓDIGO DE OFERTA" in ad.text for ad in ads) > 7000
    assert sum("CÓDIGO DE OFERTA" in text for text in kept(ads)) < 50


def test_the_sentence_that_names_the_job_stays_if_little_else_would():
    job = "Nuestra empresa, líder del grupo, selecciona personal de limpieza para nuestras oficinas."
    footer = "Las personas interesadas deben enviar su CV a la oficina de empleo."
    ads = [ad(f"{job} {invented(seed, 12)}. {footer}", invented(-seed, 2)) for seed in range(1, 20)]
    assert kept([ad(f"{job} {footer}"), *ads])[0] == job
