import random

import numpy as np

from spacy_jobtopics.ads.records import Ad
from spacy_jobtopics.ads.signatures import sign
from spacy_jobtopics.ads.survey import survey
from spacy_jobtopics.analysis.changes.clusters import Traces, find_clusters

FOOTER = (
    "To apply please send your CV and cover letter by email quoting the reference before the closing date. "
    "Applications are processed under our privacy policy and only shortlisted applicants will be contacted "
    "for interview."
)


def prose(count, seed):
    chance = random.Random(seed)
    return " ".join("".join(chance.choices("bdfgklmnprstuoa", k=7)) for _ in range(count))


def own(count):
    return [prose(60, f"own {number}") for number in range(count)]


def clustered(texts, employers=None, concepts=None, asides=()):
    """The clusters of more than one ad, as lists of places."""
    ads = [Ad(str(n), prose(2, text), text, asides=asides) for n, text in enumerate(texts)]
    boilerplate = survey([sign(ads)]).boilerplate
    traces = Traces.of(ads, boilerplate, boilerplate.ranges(texts), concepts or [[]] * len(ads))
    codes = find_clusters(traces, np.array(employers or [-1] * len(ads)))
    found = (np.flatnonzero(codes == code).tolist() for code in set(codes))
    return sorted(places for places in found if len(places) > 1)


def test_light_edits_of_a_short_text_are_one_template():
    texts = [f"{prose(22, 'form')} {prose(1, n)}" for n in range(10)] + own(40)
    assert clustered(texts) == [list(range(10))]


def test_a_long_shared_passage_makes_a_template_and_a_footer_does_not():
    texts = own(60)
    texts[:8] = [f"{text}. {prose(30, 'blurb')}." for text in texts[:8]]
    texts[20:35] = [f"{text}. {FOOTER}" for text in texts[20:35]]
    assert clustered(texts) == [list(range(8))]


def test_a_passage_of_the_whole_site_makes_no_template():
    assert clustered([f"{text}. {prose(30, 'site')}." for text in own(40)]) == []


def test_a_form_that_all_ads_fill_in_makes_no_template():
    texts = [f"{prose(40, 'form')} {prose(2, n)}" for n in range(40)]
    assert clustered(texts) == []
    two_forms = [f"{prose(40, n % 2)} {prose(2, n + 2)}" for n in range(40)]
    assert len(clustered(two_forms)) == 2 and clustered(two_forms, list(range(40))) == []


def test_only_a_large_set_of_concepts_makes_a_template():
    assert clustered(own(4), concepts=[range(6), range(5, -1, -1), [1, 2], [1, 2]]) == [[0, 1]]


def test_an_employers_ads_stay_together_and_branches_join_their_template():
    texts = own(12)
    texts[2] = texts[3] = texts[4] = texts[5]
    assert clustered(texts, [0, 0, 0, 1, 2, -1, -1, 3, 4, 5, 6, 7]) == [[0, 1, 2], [3, 4, 5]]


def test_the_only_employer_is_the_population():
    assert clustered(own(5), [0] * 5) == []


def test_a_profile_stands_in_for_the_employers_name():
    texts = [f"{prose(15, n // 2)} {text}" for n, text in enumerate(own(4))]
    assert clustered(texts, asides=((0, 119, "employer"),)) == [[0, 1], [2, 3]]


def test_the_order_of_ads_does_not_matter_and_empty_texts_stay_apart():
    words = prose(60, "chain").split()
    texts = [" ".join(words[start : start + 20]) for start in range(40)] + ["", "", "a b", *own(20)]
    backwards = [sorted(len(texts) - 1 - place for place in places) for places in clustered(texts[::-1])]
    assert clustered(texts) == sorted(backwards) != []
    assert max(map(max, backwards)) < 40
