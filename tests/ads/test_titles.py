from spacy_jobtopics.ads.cleaning.titles import placeholder_titles
from spacy_jobtopics.ads.records import Ad

REAL = [Ad("", f"Trade {n}", "You will work on site.") for n in range(30)]


def ads(title, count, text="You will weld frames."):
    return [Ad("", title, text)] * count


def test_a_dominant_title_that_no_text_echoes_is_a_placeholder():
    assert placeholder_titles(REAL + ads("NOT GIVEN", 40)) == {"NOT GIVEN"}
    assert placeholder_titles(REAL + ads("NOT GIVEN", 40) + ads("LOCATION", 30)) == {"NOT GIVEN", "LOCATION"}


def test_real_titles_stay():
    assert not placeholder_titles(REAL + ads("Welder", 40, "We need welders."))
    assert not placeholder_titles(REAL + ads("Welder", 19))
    assert not placeholder_titles([ad for title in "ABCD" for ad in ads(title * 4, 30)])
    assert not placeholder_titles([])
