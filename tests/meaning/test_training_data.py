import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.corpora import classifications, encoder
from spacy_jobtopics.corpora.titled_ads import read_training_ads
from spacy_jobtopics.corpora.titles import read_coded_ads
from tests.helpers import ASSETS


def test_the_files_that_users_supply_are_named(tmp_path):
    with pytest.raises(InputError, match=r"skills_en\.csv is missing"):
        encoder.fetch_corpora(tmp_path, None)


def test_escos_own_download_is_enough(tmp_path, monkeypatch):
    (tmp_path / "esco-full").mkdir()
    header = "conceptUri,preferredLabel,altLabels,description\n"
    (tmp_path / "esco-full/skills_en.csv").write_text(
        header + 'u,weld,"join\nfuse",Melt metal. Let it cool.\n'
    )
    (tmp_path / "esco-full/skills_es.csv").write_text(header + "u,soldar,,\n")
    monkeypatch.setattr(classifications, "_SKILL_FILES", ("skills_en.csv", "skills_es.csv"))
    entry = classifications.read_skills(tmp_path)["u"]
    assert (entry.labels, entry.sentences) == (
        ["weld", "join", "fuse", "soldar"],
        ["Melt metal.", "Let it cool."],
    )
    assert classifications.read_unaligned_skills(tmp_path) == []


def test_long_numbers_in_ads_get_no_vector():
    words, spellings, _ = encoder.vocabulary(
        ["ISO 27001"], ["Gestión GESTIÓN gestion, call 600123987 x600123987"]
    )
    assert dict(zip(words, spellings, strict=True)) == {
        "iso": "iso",
        "27001": "27001",
        "gestion": "gestión",
        "call": "call",
    }


def test_no_scored_ad_is_trained_on(corpora):
    trained = {ad.text for ads in read_training_ads(corpora, ASSETS).values() for ad in ads}
    scored = {ad.text for ad in read_coded_ads(corpora, ASSETS, ("eures", "emscad"))}
    assert len(trained) > 3000 and len(scored) > 100
    assert not trained & scored
