import re

import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.catalogue.index import NameIndex, rivals
from spacy_jobtopics.catalogue.loader import TYPES, Catalogue, expand, families, read_rows
from spacy_jobtopics.catalogue.search import major_names, search
from spacy_jobtopics.catalogue.wordings import WRITTEN, catalogue_wordings
from spacy_jobtopics.lang import CODES

SHIPPED = Catalogue.shipped()


def clashes(catalogue, lang):
    claims = (
        same for same in rivals(catalogue_wordings(catalogue, lang)).values() if same[0].rank == WRITTEN
    )
    owners = ({catalogue.concepts[wording.concept].id: wording.text for wording in same} for same in claims)
    return [found for found in owners if len(found) > 1]


def named(catalogue, text, lang="en"):
    return [catalogue.concepts[n].id for n in search(NameIndex.of(catalogue, lang), [text]).concepts]


def test_every_concept_is_complete():
    assert len(SHIPPED.numbers) == len(SHIPPED.concepts) >= 3000
    for number, concept in enumerate(SHIPPED.concepts):
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", concept.id)
        assert concept.type in TYPES and concept.family in families(), concept.id
        assert set(concept.names) == set(CODES), concept.id
        assert set(concept.broader) <= SHIPPED.numbers.keys(), concept.id
        assert all(concept.id not in SHIPPED.concepts[n].broader for n in SHIPPED.lineage(number))


@pytest.mark.parametrize("lang", CODES)
def test_no_two_concepts_claim_one_alias(lang):
    assert clashes(SHIPPED, lang) == []
    assert not [label for _, label in SHIPPED.labels(lang) if set(label) & set("{|}")]


def test_a_clash_is_noticed():
    first, second = (concept for concept in SHIPPED.concepts if concept.id in ("sql", "python"))
    rival = first._replace(aliases={"en": "PYTHON"})
    assert clashes(Catalogue([rival, second]), "en") == [{first.id: "PYTHON", second.id: "Python"}]


def test_braces_expand():
    assert expand("a; b {c|d|} e|f\ng") == ["a", "b c e", "b d e", "b e", "f", "g"]
    with pytest.raises(InputError, match="Split it"):
        expand("{a|b}" * 40)


def test_a_users_rows_add_concepts_and_take_over_aliases():
    rows = [
        {"Name": "Zorblax", "type": "Tool", "aliases": "ZBX {suite|};Postgres", "broader": "sql"},
        {"id": "teamwork", "en": "Team spirit", "aliases_en": "pulls together"},
    ]
    catalogue = SHIPPED.extended(rows)
    assert named(catalogue, "zbx suite, Postgres, PostgreSQL") == ["zorblax", "zorblax", "postgresql"]
    assert named(catalogue, "pulls together, teamwork, team player") == ["teamwork"] * 3
    teamwork = catalogue.concepts[catalogue.numbers["teamwork"]]
    assert (teamwork.name("en"), teamwork.name("es")) == ("Team spirit", "Trabajo en equipo")
    assert catalogue.numbers["sql"] in catalogue.lineage(catalogue.numbers["zorblax"])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"name": "X1", "broader": "no-such"}, "unknown broader id 'no-such'"),
        ({"name": "X1", "type": "gadget"}, "Row 2 .* 'gadget'"),
        ({"label": "X1"}, "Its columns are: label"),
        ({"id": "no-such", "aliases": "x"}, "id of a known concept"),
        ({"name": "X1", "aliases": "a {b|{c}}"}, "brace"),
    ],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(InputError, match=message):
        SHIPPED.extended([row])


@pytest.mark.parametrize("text", ['name,aliases\nÑu,"a;b"\n', '\ufeffname;aliases\r\nÑu;"a;b"\r\n'])
def test_a_file_is_read_as_spreadsheets_save_it(text, tmp_path):
    (tmp_path / "own.csv").write_bytes(text.encode())
    assert read_rows(tmp_path / "own.csv") == [{"name": "Ñu", "aliases": "a;b"}]
    (tmp_path / "own.csv").write_bytes(text.lstrip("\ufeff").encode("cp1252"))
    with pytest.raises(InputError, match="UTF-8"):
        read_rows(tmp_path / "own.csv")


def test_majors_share_their_head():
    assert major_names("Ing. Civil o de Minas", "es") == ["Ingeniería civil", "Ingeniería de minas"]
    assert major_names("o afines", "es") == []
