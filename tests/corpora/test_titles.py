import pytest

from spacy_jobtopics.corpora.titles import read_coded_ads, read_coded_texts, read_coded_titles, row_checksum
from spacy_jobtopics.errors import InputError
from tests.helpers import ASSETS, ROOT, read_csv


def test_no_title_to_train_on_comes_from_a_measured_ad(corpora):
    titles = read_coded_titles(corpora, ASSETS) + read_coded_texts(corpora, ASSETS)
    ads = read_coded_ads(corpora, ASSETS)
    occupations = read_csv(ROOT / "spacy_jobtopics/catalogue/occupations.csv")
    unit_groups = {row["code"] for row in occupations if len(row["code"]) == 4}
    assert {title.isco for title in titles}.union(*(ad.codes for ad in ads)) <= unit_groups
    assert {title.lang for title in titles} == {"es", "en", "ca"}
    assert {ad.split for ad in ads} == {"dev", "test"}
    assert not {(ad.corpus, ad.row) for ad in ads} & {(title.corpus, title.row) for title in titles}
    assert not {"nhs", "teachers"} & {title.corpus for title in titles}
    assert all(title.row % 2 == 0 for title in titles if title.corpus == "eures")


@pytest.mark.parametrize("changed", ["title\nWelder\nBaker\n", "title\nWelder\n"])
def test_a_changed_corpus_is_refused(tmp_path, changed):
    for name in ("titles", "labels"):
        (tmp_path / name).mkdir()
    (tmp_path / "labels/titles_written.csv").write_text("lang,title,isco\nen,Soldier,0310\n")
    (tmp_path / "labels/titles_en.csv").write_text(
        f"corpus,row,checksum,isco\ntitle_list,1,{row_checksum('Welder')},7212\n"
    )
    corpus = tmp_path / "titles/title_list.csv"
    corpus.write_text("title\nBaker\nWelder\n")
    found = [(title.title, title.isco) for title in read_coded_titles(tmp_path, tmp_path)]
    assert found == [("Welder", "7212"), ("Soldier", "0310")]
    corpus.write_text(changed)
    with pytest.raises(InputError, match="Row 1 of title_list"):
        read_coded_titles(tmp_path, tmp_path)


def test_ads_of_other_corpora_are_not_read(corpora, tmp_path):
    (tmp_path / "peru-ads").symlink_to(corpora / "peru-ads")
    assert {ad.corpus for ad in read_coded_ads(tmp_path, ASSETS, ["peru"])} == {"peru"}
