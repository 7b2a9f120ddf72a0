"""The tables and wording behind the page, without a browser."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import sparse

from spacy_jobtopics.analysis.explorer import cells
from spacy_jobtopics.analysis.explorer.companions import count_companions
from spacy_jobtopics.analysis.explorer.examples import varied
from spacy_jobtopics.analysis.explorer.groupings import Explored
from spacy_jobtopics.analysis.explorer.passages import LENGTH, passage
from spacy_jobtopics.report.data import WORDING
from spacy_jobtopics.report.page import SCRIPTS, STATIC


def ones(chance, shape, rates):
    return (chance.random(shape) < rates).astype(np.int32)


def companions(asking, clusters, kin=()):
    matrix = sparse.csr_array(asking)
    return count_companions(matrix, matrix.T.tocsr(), clusters, asking.shape[1], kin)


def test_past_the_limits_only_the_smallest_counts_go(monkeypatch):
    monkeypatch.setattr(cells, "MAX_CELLS", 300)
    monkeypatch.setattr(cells, "MAX_MONTH_CELLS", 300)
    chance = np.random.default_rng(0)
    asking, members = ones(chance, (500, 60), np.geomspace(0.5, 0.01, 60)), ones(chance, (15, 500), 0.2)
    groupings = [
        Explored(kind, kind, [""] * 15, sparse.csr_array(members), kind, 15) for kind in ("column", "month")
    ]
    found = cells.count_groups(SimpleNamespace(clusters=np.arange(500)), sparse.csr_array(asking), groupings)
    counts = members @ asking
    columns, months = (
        sparse.coo_array((one.ads, (one.groups, one.items)), counts.shape).toarray() for one in found.cells
    )
    for kept in columns, months:
        assert 200 < np.count_nonzero(kept) <= 300 + 15 * cells.ALWAYS_KEPT
        assert (kept == counts)[kept > 0].all()
        assert (np.sort(kept)[:, -cells.ALWAYS_KEPT :] == np.sort(counts)[:, -cells.ALWAYS_KEPT :]).all()
    assert counts[columns == 0].max() < found.floor
    assert (months == counts)[:, : found.trends].all()


def test_companions_are_asked_for_together_and_are_not_kin():
    chance = np.random.default_rng(0)
    asking = ones(chance, (2000, 4), 0.2)
    asking[:, 1] |= asking[:, 0] & ones(chance, 2000, 0.5)
    asking[:, 2] |= asking[:, 0]
    found = companions(asking, np.arange(2000), [(2, 0)])
    assert found[0] == [(1, (asking[:, 0] & asking[:, 1]).sum())]
    assert found[3] == []


def test_one_employers_template_makes_no_companions():
    asking = ones(np.random.default_rng(0), (2000, 2), 0.1)
    asking[:200] = 1
    assert all(companions(asking, np.arange(2000)))
    assert not any(companions(asking, np.arange(2000).clip(min=199)))


def test_examples_come_from_different_employers():
    clusters = np.array([0] * 17 + [1, 2, 3])
    assert sorted(clusters[varied(np.arange(20), 4, clusters)]) == [0, 1, 2, 3]
    assert varied(np.arange(0), 4, clusters) == []


@pytest.mark.parametrize("filler", ["word ", "x", "🔧 ", "\n"])
@pytest.mark.parametrize("before", [0, 3, 900])
def test_a_passage_is_short_and_holds_its_match(filler, before):
    start = len(filler) * before
    parts = passage(f"{filler * before}SQL{filler * 900}", [(start, start + 3), (start + 1, start + 2)])
    assert parts[1::2] == ["SQL"]
    assert len("".join(parts)) <= LENGTH + 4


def test_each_language_says_everything_with_the_same_slots():
    def slots(text):
        return set(re.findall(r"\{(\w+)\}", text))

    english = WORDING["en"]
    assert set(WORDING) == {"es", "en"}
    for wording in WORDING.values():
        for name, part in english.items():
            if isinstance(part, dict):
                assert list(wording[name]) == list(part)
        assert len(wording["method"]) == len(english["method"])
        assert [
            key for key, text in english["text"].items() if slots(text) != slots(wording["text"][key])
        ] == []
        assert (
            "This service uses the ESCO classification of the European Commission." in wording["credits"][1]
        )


def test_scripts_use_only_wording_that_exists():
    paths = list((STATIC / "scripts").glob("*.js"))
    assert {path.stem for path in paths} == set(SCRIPTS)
    used = {key for path in paths for key in re.findall(r'(?:say|phrase)\("(\w+)"', path.read_text("utf-8"))}
    assert len(used) > 100
    assert used <= set(WORDING["en"]["text"])
