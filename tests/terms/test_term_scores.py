"""Counts, scores and the intersection against a direct calculation."""

import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics import InputError, rank_terms
from spacy_jobtopics.pipeline.term_words import read_tokens
from spacy_jobtopics.terms import ranking
from spacy_jobtopics.terms.measures import MEASURES
from spacy_jobtopics.terms.options import Options
from spacy_jobtopics.terms.ranking import rank_shards

CORPORA = st.lists(
    st.lists(st.sampled_from(["weld", "pipe", "steel", "of", "tig", ","]), max_size=40), max_size=6
)
SIZES = st.sampled_from([2, 3, 4])


def windows_of(ads, size, distinct=False):
    found = []
    for ad in ads:
        own = [gram for gram in zip(*(ad[start:] for start in range(size)), strict=False) if "," not in gram]
        found += set(own) if distinct else own
    return found


def direct(windows, gram):
    """The three measures, from a table that is filled one window at a time."""
    cells = Counter(tuple(a == b for a, b in zip(window, gram, strict=True)) for window in windows)
    shares = [
        sum(window[place] == word for window in windows) / len(windows) for place, word in enumerate(gram)
    ]
    ratio = chi_square = 0
    for cell in product((False, True), repeat=len(gram)):
        expected = len(windows) * math.prod(p if hit else 1 - p for hit, p in zip(cell, shares, strict=True))
        chi_square += (cells[cell] - expected) ** 2 / expected if expected else 0
        ratio += 2 * cells[cell] * math.log(cells[cell] / expected) if cells[cell] else 0
    pmi = math.log2(cells[cell] / expected)
    return pmi, -ratio if pmi < -1e-12 else ratio, chi_square


@given(CORPORA, SIZES, st.integers(1, 3), st.booleans())
def test_scores_match_the_full_contingency_table(ads, size, min_count, distinct):
    terms = rank_terms(ads, [size], min_count, pos_filter=False, measures=(), distinct_ads=distinct)
    windows = windows_of(ads, size, distinct)
    frequent = {gram: count for gram, count in Counter(windows).items() if count >= min_count}
    assert {tuple(term.text.split()): term.count for term in terms} == frequent
    for term in terms:
        gram = tuple(term.text.split())
        assert (term.pmi, term.likelihood_ratio, term.chi_square) == pytest.approx(
            direct(windows, gram), abs=1e-8
        )
        assert term.ads == windows_of(ads, size, distinct=True).count(gram)
    assert [term.likelihood_ratio for term in terms] == sorted(
        (t.likelihood_ratio for t in terms), reverse=True
    )


@given(
    CORPORA,
    SIZES,
    st.sampled_from([0.1, 0.5, 1.0]),
    st.sampled_from([chosen for count in (1, 2, 3) for chosen in combinations(MEASURES, count)]),
)
def test_intersection_keeps_what_is_in_the_top_share_of_each_measure(ads, size, share, measures):
    everything = rank_terms(ads, [size], 1, pos_filter=False, measures=())

    def in_top(term, measure):
        better = sum(getattr(other, measure) > getattr(term, measure) + 1e-9 for other in everything)
        return better < math.ceil(share * len(everything) - 1e-9) and (
            measure != "likelihood_ratio" or term.pmi >= 0
        )

    expected = [term for term in everything if all(in_top(term, measure) for measure in measures)]
    assert rank_terms(ads, [size], 1, share, pos_filter=False, measures=measures) == expected


@given(CORPORA, SIZES)
def test_without_stop_words_their_neighbours_join(ads, size):
    stripped = [[word for word in ad if word != "of"] for ad in ads]
    assert rank_terms(ads, [size], pos_filter=False, stop_words="drop") == rank_terms(
        stripped, [size], pos_filter=False
    )


@given(CORPORA, st.integers(1, 3), st.booleans())
def test_sharding_and_key_ranges_change_nothing(ads, step, fragments):
    ads = [[word.title() if (place + len(ad)) % 3 else word for place, word in enumerate(ad)] for ad in ads]
    options = Options(top_share=1, fragments=fragments)
    whole = rank_shards([read_tokens(ads, "en")], options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ranking, "KEYS_AT_ONCE", 30)
        patch.setattr(ranking, "TABLES_AT_ONCE", 5)
        shards = [read_tokens(ads[start : start + step], "en") for start in range(0, len(ads), step)]
        assert rank_shards(shards[::-1], options) == whole


def test_shards_are_counted_in_other_processes():
    ads = [["tig", "welding", ",", "cost", "control"], ["TIG", "welding", "skills"], ["cost", "control"]]
    shards = [read_tokens([ad], "en") for ad in ads]
    with ProcessPoolExecutor(1) as pool:
        terms = rank_shards(shards, Options(), map=pool.map)
    assert terms == rank_terms(ads, pos_filter=False)
    assert {term.text for term in terms} == {"tig welding", "cost control"}


def test_a_repeated_word_has_finite_scores():
    (term,) = rank_terms([["urgent"] * 5 + ["welder"]], sizes=[3], pos_filter=False)
    assert term[:2] == ("urgent urgent urgent", 3)
    assert all(map(math.isfinite, term[2:5]))


def test_negative_association_is_left_out():
    ads = [["red", "pipe"]] * 20 + [["blue", "valve"]] * 20 + [["red", "valve"]] * 2
    assert {term.text for term in rank_terms(ads, top_share=1, pos_filter=False)} == {
        "red pipe",
        "blue valve",
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sizes": [1]}, "2 to 6 words"),
        ({"top_share": 50}, "at most 1, not 50"),
        ({"min_count": 0}, "at least 1"),
        ({"measures": ["dice"]}, "Choose from: pmi"),
        ({"stop_words": "no"}, "Choose from: keep"),
        ({"entities": True}, "jobtopics_recognizer"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        rank_terms([["tig", "welding"]], pos_filter=False, **options)


def test_texts_are_refused():
    with pytest.raises(InputError, match=r"nlp\.pipe"):
        rank_terms(["tig welding"], pos_filter=False)
