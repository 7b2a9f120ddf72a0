import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.analysis.linking.files import Concept
from spacy_jobtopics.analysis.linking.taxonomy import read_taxonomy
from spacy_jobtopics.analysis.terms.variants import read_aliases

TABLE = """conceptUri,preferredLabel,altLabels
x:1,Python (computer programming),Python 3 | py
x:2,manage budgets,"budget management
cost control"
x:3,cost control,
x:4,C++,
x:5,window,
x:6,Microsoft Windows,Windows
x:7,lead a team,leadership
x:8,lead others,leadership
"""


@pytest.fixture
def taxonomy(tmp_path):
    (tmp_path / "skills.csv").write_text(TABLE)
    return read_taxonomy(tmp_path / "skills.csv", "en")


@pytest.mark.parametrize(
    ("text", "uris"),
    [
        ("PYTHON", "x:1"),
        ("python 3", "x:1"),
        ("Manage budget", "x:2"),
        ("budget-management", "x:2"),
        ("cost control", "x:3"),
        ("C", ""),
        ("Windows", "x:6"),
        ("leadership", "x:7 | x:8"),
        ("", ""),
    ],
)
def test_links(taxonomy, text, uris):
    assert taxonomy.columns_of([text])[0]["concept_uri"] == uris


def test_frequent_terms_that_are_lacking(taxonomy):
    ads = {"Python": 9, "dbt": 3, "prompt design": 5, "rare thing": 1}
    assert taxonomy.missing(ads) == [("prompt design", 5), ("dbt", 3)]


def test_a_spreadsheets_export_reads_the_same(tmp_path):
    path = tmp_path / "skills.csv"
    path.write_text(
        "Mi lista;;\n;;\nID;Preferred label;Alt labels\n7;gestión de almacén;logística\n", "utf-16"
    )
    assert read_taxonomy(path, "es").link_all(["LOGISTICA"])[0] == [Concept("gestión de almacén", "7")]


@pytest.mark.parametrize(
    ("read", "message"), [(read_taxonomy, "preferredLabel"), (read_aliases, "alias and term")]
)
def test_missing_columns_are_named(tmp_path, read, message):
    (tmp_path / "table.csv").write_text("from,to\nML,machine learning\n")
    with pytest.raises(InputError, match=message):
        read(tmp_path / "table.csv", "en")


@pytest.mark.parametrize("read", [read_taxonomy, read_aliases])
@pytest.mark.parametrize("content", ["", "alias,term\n"])
def test_an_empty_table_is_refused(tmp_path, read, content):
    (tmp_path / "table.csv").write_text(content)
    with pytest.raises(InputError, match="has no"):
        read(tmp_path / "table.csv", "en")


def test_aliases_from_a_table(tmp_path):
    (tmp_path / "aliases.csv").write_text("Term;Alias\nmachine learning;ML | deep nets\n;\n")
    aliases = read_aliases(tmp_path / "aliases.csv", "en")
    assert (
        aliases.key("ml") == aliases.key("Deep net") == aliases.key("Machine Learning") != aliases.key("nets")
    )


def test_escos_own_files(corpora):
    taxonomy = read_taxonomy(sorted((corpora / "esco").glob("*.csv")), "en")
    assert [concept.label for concept in taxonomy.link_all(["take the initiative"])[0]] == ["show initiative"]
    assert [concept.label for concept in taxonomy.link_all(["Python"])[0]] == [
        "Python (computer programming)"
    ]
