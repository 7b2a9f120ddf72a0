import json

import pytest

from spacy_jobtopics import InputError, link
from spacy_jobtopics.analysis.linking.taxonomy import genders, read_taxonomy
from spacy_jobtopics.catalogue.loader import Catalogue

TABLE = """conceptUri,preferredLabel,altLabels
u:1,securities,stocks and bonds | security
u:2,Python (computer programming),
u:3,manage budgets,budget management
u:4,repair vehicles,fix cars
u:5,SQL,
u:6,camarero/camarera,
u:7,ayudante de sala,camarera
"""


@pytest.fixture
def table(tmp_path):
    (tmp_path / "skills.csv").write_text(TABLE)
    return tmp_path / "skills.csv"


def ids(texts, **options):
    return [[found["id"] for found in links] for links in link(texts, **options)]


def test_one_concept_in_three_languages():
    wordings = {"en": "team player", "es": "TRABAJAR EN EQUIPO", "ca": "treball en equip"}
    found = [link([text], lang)[0][0] for lang, text in wordings.items()]
    assert len({each.id for each in found}) == 1
    assert json.loads(json.dumps(found[1])) == {"id": found[0].id, "name": "Trabajo en equipo", "score": 1}


def test_nothing_fits_unless_the_threshold_is_zero():
    texts = ["purple giraffe on Sundays", "", "?!", None, float("nan")]
    assert link(texts) == [[]] * 5
    for links in link(texts, top=3, threshold=0):
        assert len({found.id for found in links}) == 3
        assert [found.score for found in links] == sorted((found.score for found in links), reverse=True)
    assert link([]) == []


def test_a_sentence_gives_the_names_in_it_first():
    found = link(["You will build dashboards in Tableau from PostgreSQL tables"], top=6, threshold=0)[0]
    assert {"Tableau", "PostgreSQL"} <= {each.name for each in found if each.score >= 0.8}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("python", ["u:2"]),
        ("Securities", ["u:1"]),
        ("security", []),
        ("repairing vehicles", ["u:4"]),
        ("vehicles", []),
        ("wound care", []),
    ],
)
def test_a_taxonomy_by_name_then_by_meaning(table, text, expected):
    assert ids([text], taxonomy=table) == [expected]


def test_a_taxonomy_in_another_language_ranks_by_meaning(table):
    assert ids(["gestionar presupuestos"], lang="es", taxonomy=table, threshold=0) == [["u:3"]]


def test_labels_are_found_inside_a_sentence(table):
    assert set(ids(["Experience with Python and SQL is required"], taxonomy=table, top=5)[0]) == {
        "u:2",
        "u:5",
    }


def test_each_gender_is_a_preferred_label(table):
    assert ids(["Camarero", "camarera", "camarero/a"], lang="es", taxonomy=table) == [["u:6"]] * 3


@pytest.mark.parametrize(
    "label", ["CI/CD", "import/export", "PL/SQL", "Java/JavaScript", "a/", "uno/una/unos"]
)
def test_other_slashes_part_nothing(label):
    assert genders(label) == [label]


def test_top_beyond_the_taxonomy_and_repeated_texts(table):
    first, second = link(["SQL", "SQL"], taxonomy=table, top=99, threshold=0)
    assert len(first) == 7
    assert first == second and first[0] is not second[0]


def test_a_changed_file_is_read_again_and_labels_stand_in_for_ids(table):
    assert ids(["SQL"], taxonomy=table) == [["u:5"]]
    table.write_text("name\nSQL\n")
    assert ids(["SQL"], taxonomy=[str(table)]) == [["SQL"]]


def test_a_catalogue_concept_links_by_its_uri(tmp_path):
    ours = next(concept for concept in Catalogue.shipped().concepts if concept.esco)
    (tmp_path / "esco.csv").write_text(f'uri,label\n{ours.esco},otra cosa\nx,"{ours.name("en")}"\n')
    linked = read_taxonomy(tmp_path / "esco.csv", "en").link_all([ours.name("en")] * 2, [ours, None])
    assert [found[0].uri for found in linked] == [ours.esco, "x"]
    assert ids([ours.name("es")], lang="es", taxonomy=tmp_path / "esco.csv") == [[ours.esco]]


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ("SQL", {}, "list of texts"),
        (["SQL", 3], {}, "text 1"),
        (["SQL"], {"top": 0}, "at least 1"),
        (["SQL"], {"threshold": 80}, "from 0 to 1"),
        (["SQL"], {"lang": "fr"}, "Choose from"),
        (["SQL"], {"taxonomy": "nowhere.csv"}, "no such file"),
    ],
)
def test_bad_arguments_are_named(texts, options, message):
    with pytest.raises(InputError, match=message):
        link(texts, **options)
