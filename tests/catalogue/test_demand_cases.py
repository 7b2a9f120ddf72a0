"""What `demand.csv` says of known kinds of wording. Each text is an ad and a group of its own."""

from collections import Counter, defaultdict

import pytest

from spacy_jobtopics import analyze
from spacy_jobtopics.catalogue.loader import Catalogue
from tests.helpers import read_csv

SAME = {
    "teamwork": "en:team player; en:work well in a team; en:teamwork; es:trabajar en equipo; "
    "es:Trabajo en equipo; ca:treball en equip",
    "customer-service": "es:Servicio al cliente",
    "time-management": "es:Gestión del tiempo",
    "working-under-pressure": "en:work under pressure",
    "driving-licence": "es:carnet de conducir; es:permiso de conducción; es:licencia de manejo; es:brevete; "
    "en:driver's license; en:full UK driving licence",
    "class-b-driving-licence driving-licence": "es:carnet B",
    "power-bi": "en:Power BI; en:PowerBI; es:PowerBI",
    "node-js": "en:Node.js; en:NodeJS",
    "postgresql sql": "en:Postgres; en:PostgreSQL",
    "data-modelling": "en:data modelling; en:data modeling",
    "occupational-health-and-safety": "es:PRL; es:prevención de riesgos laborales",
    "sql": "en:𝗦𝗤𝗟; en:SQL",
    "sql-server sql": "en:SQL Server",
    "microsoft-project": "en:MS Project",
    "project-management": "en:project management",
    "solid-edge": "en:Solid Edge",
    "user-experience-design": "en:user experience",
    "advanced-life-support": "en:Advanced Life Support",
    "basic-life-support": "en:Basic Life Support",
}
NOT_THIS = {
    "en:excel at service": "microsoft-excel",
    "en:patient care": "patience",
    "en:organisational change": "organisational-skills",
    "es:redes sociales": "computer-networks",
    "en:project management": "microsoft-project",
    "en:Advanced Life Support": "basic-life-support",
}
NOTHING = [
    "en:SQL is not needed",
    "es:No se requiere inglés",
    "es:sin necesidad de carnet",
    "en:We offer paid training in Tableau",
    "en:About us: a leader in machine learning",
    "en:overlap with EST",
    "en:accredited by the Department of Education",
    "es:Ciclo Formativo de Grado Medio",
    "es:Licenciatura",
    "en:High school diploma",
]
PREFERRED = {"es:Se valorará SAP": "sap", "en:Nice to have: Docker": "docker"}
VERBS = ["en:Install and repair boilers", "es:Pesar y etiquetar paquetes"]
NEW_TOOLS = {"es:Crear cuadros de mando en Zorblax": "Zorblax", "en:Python, SQL and Quuxbase": "Quuxbase"}
ALL = {*(case for cases in SAME.values() for case in cases.split("; ")), *NOT_THIS, *NOTHING, *PREFERRED}
HEADINGS = {"en": "Requirements", "es": "Requisitos", "ca": "Requisits"}


@pytest.fixture(scope="module", params=["{heading}:\n- {text}", "{text}."], ids=["listed", "alone"])
def rows(request):
    found = defaultdict(list)
    for lang, heading in HEADINGS.items():
        cases = sorted(case for case in {*ALL, *VERBS, *NEW_TOOLS} if case.startswith(lang))
        ads = [
            {"description": request.param.format(heading=heading, text=case[3:]), "case": f"case {number}"}
            for number, case in enumerate(cases)
        ]
        results = analyze(
            ads, lang=lang, group_by="case", text_columns=["description"], keep_reposts=True, topics=1
        )
        assert results.summary["analysed"] == len(ads)
        for row in read_csv(results.output / "demand.csv"):
            if row["group_by"] == "case":
                found[cases[int(row["group"].split()[1])]].append(row)
    return found


@pytest.mark.parametrize("concepts", SAME)
def test_wordings_are_one_concept(rows, concepts):
    found = [{row["concept"] for row in rows[case]} for case in SAME[concepts].split("; ")]
    assert all(own == found[0] >= set(concepts.split()) and "" not in own for own in found), found


@pytest.mark.parametrize("case", NOT_THIS)
def test_a_shared_word_is_no_match(rows, case):
    assert NOT_THIS[case] in Catalogue.shipped().numbers
    assert NOT_THIS[case] not in {row["concept"] for row in rows[case]}


@pytest.mark.parametrize("case", NOTHING)
def test_what_is_not_asked_for_has_no_row(rows, case):
    assert rows[case] == []


@pytest.mark.parametrize("case", PREFERRED)
def test_a_wish_is_counted_as_preferred(rows, case):
    assert (PREFERRED[case], "1", "1") in {
        (row["concept"], row["ads"], row["preferred_ads"]) for row in rows[case]
    }


@pytest.mark.parametrize("case", VERBS)
def test_no_bare_verb_is_a_row(rows, case):
    assert rows[case]
    assert not {row["name"].lower() for row in rows[case]} & {"install", "repair", "pesar", "etiquetar"}


@pytest.mark.parametrize("case", NEW_TOOLS)
def test_an_unknown_tool_is_listed_apart(rows, case):
    assert ("skill", NEW_TOOLS[case], "") in {
        (row["kind"], row["name"], row["concept"]) for row in rows[case]
    }


@pytest.fixture(scope="module")
def mixed():
    return analyze(["assets/sample_es.jsonl", "assets/sample_en.jsonl"], group_by="sector", topics=3)


def test_the_tables_add_up(mixed):
    demand, skills = read_csv(mixed.output / "demand.csv"), read_csv(mixed.output / "ad_skills.csv")
    expected = Counter((lang, row["concept"]) for row in skills for lang in (row["lang"], "all"))
    overall = [row for row in demand if row["concept"] and not row["group_by"]]
    assert {(row["lang"], row["concept"]): int(row["ads"]) for row in overall} == expected
    wishes = sum(int(row["preferred_ads"]) for row in overall if row["lang"] == "all")
    assert wishes == sum(row["preferred"] == "True" for row in skills) > 0
    ads = [ad for ad in mixed.ads() if ad["status"] in ("ok", "no_entities")]
    assert {(ad["id"], each["id"]) for ad in ads for each in ad["concepts"]} == {
        (row["id"], row["concept"]) for row in skills
    }
    by_topic = Counter(
        (str(ad["topic"]), concept)
        for ad in ads
        if ad["topic"] is not None
        for concept in {each["id"] for each in ad["concepts"]}
    )
    pooled = [row for row in demand if (row["lang"], row["group_by"]) == ("all", "topic") and row["concept"]]
    assert {(row["group"], row["concept"]): int(row["ads"]) for row in pooled} == by_topic


def test_each_group_is_sorted_with_its_phrases_last(mixed):
    groups = defaultdict(list)
    for row in read_csv(mixed.output / "demand.csv"):
        place = (not row["concept"], ("skill", "task", "major").index(row["kind"]), -int(row["ads"]))
        groups[row["lang"], row["group_by"], row["group"]].append(place)
    assert all(places == sorted(places) for places in groups.values())


@pytest.mark.parametrize("apply", [False, True])
def test_an_ads_concepts_do_not_depend_on_the_others(mixed, apply):
    ads = [ad for ad in mixed.ads() if ad["lang"] == "en"][:3]
    few = analyze(
        [{"title": ad["title"], "text": ad["text"]} for ad in ads], apply=mixed.output if apply else None
    )
    assert [ad["concepts"] for ad in few.ads()] == [ad["concepts"] for ad in ads]
    assert all(ad["concepts"] for ad in ads)


def test_a_users_concepts_and_aliases_are_counted(tmp_path):
    (tmp_path / "own.csv").write_bytes("name;type;broader\nZörblax;tool;sql\n".encode("cp1252"))
    (tmp_path / "aliases.csv").write_text("alias,term\nXLS sheets,MS Excel\nQX|Quux base,Quuxbase\n")
    ads = ["Experience with Zorblax and XLS sheets.", "You know Quux base well, and Microsoft Excel."]
    results = analyze(ads, lang="en", concepts=tmp_path / "own.csv", aliases=tmp_path / "aliases.csv")
    found = {row["concept"]: (row["name"], row["ads"]) for row in read_csv(results.output / "demand.csv")}
    assert found["microsoft-excel"] == ("MS Excel", "2")
    assert (found["zorblax"], found["sql"][1], found["quuxbase"]) == (
        ("Zörblax", "1"),
        "1",
        ("Quuxbase", "1"),
    )
