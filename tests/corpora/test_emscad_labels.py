"""The reader of EMSCAD, and the labels that point into its ads."""

from itertools import combinations

import pytest

from spacy_jobtopics.corpora.emscad import EMSCAD_LABELS, FILES, read_emscad
from spacy_jobtopics.corpora.offsets import read_offsets
from tests.helpers import ASSETS

LABELS = ASSETS / "labels/emscad.jsonl"
HEADER = "title,company_profile,description,requirements,benefits,function.,fraudulent\n"


def test_frauds_and_repeats_are_dropped(tmp_path):
    (tmp_path / "emscad").mkdir()
    rows = (
        "Baker,We bake.,Knead &amp; proveShape loaves,,Free bread,Production,0\n",
        "Courier,,Forward parcels,,,Other,1\n",
        "Night baker,,KNEAD &amp; proveShape  loaves,,Free bread,Production,0\n",
    )
    for name, row in zip(FILES, rows, strict=True):
        (tmp_path / "emscad" / name).write_text(HEADER + row, "utf8")
    [ad] = read_emscad(tmp_path)
    assert (ad.title, ad.company_profile) == ("Baker", "We bake.")
    assert ad.text == "Knead & proveShape loaves\n\nFree bread"


@pytest.mark.parametrize(("split", "size"), [("train", 480), ("dev", 50), ("test", 100)])
def test_labels_fit_their_ads_and_only_knowledge_nests(corpora, split, size):
    ads = list(read_offsets(LABELS, [ad.text for ad in read_emscad(corpora)], split, EMSCAD_LABELS))
    assert len(ads) == size
    for ad in ads:
        for start, end, label in ad.spans:
            assert label in EMSCAD_LABELS
            assert len(ad.text[start:end].strip()) == end - start > 0
        for (_, end, label), (next_start, next_end, next_label) in combinations(ad.spans, 2):
            assert next_start >= end or (next_end <= end and (label, next_label) == ("SKILL", "KNOWLEDGE"))
