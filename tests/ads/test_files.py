"""Files as scrapers really save them: no ad is invented, damaged or counted twice."""

import datetime
import json
import random

import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.language import language_of
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.ads.signatures import sign
from spacy_jobtopics.ads.survey import survey

DRIVE = "Deliver parcels from the depot, keep the van clean and record each drop on the handheld scanner."


def read(source, **options):
    return [clean_ad(ad) for ad in read_ads(source, **options)]


def reposts(records):
    return survey([sign(read(records))]).repost_of.tolist()


def test_an_empty_column_is_never_chosen_and_a_long_unused_one_is_named():
    record = {"job_name": "Cook", "details": "", "Funciones": "Cocinar", "how_to_apply": DRIVE}
    reader = read_ads([record])
    assert [ad.title for ad in reader] == ["Cook"]
    assert (reader.columns[0].text, reader.columns[0].unused) == (("Funciones",), ("how_to_apply",))
    assert "'how_to_apply'" in reader.notes[0]


def test_a_teaser_is_the_text_only_if_there_is_no_other():
    record = {"title": "Driver", "teaser": "Drive a new van around the county", "key_skills": "Driving, Maps"}
    assert read([record])[0].text == "Drive a new van around the county\n\nSkills:\n- Driving\n- Maps"
    assert "county" not in read([record | {"body": DRIVE}])[0].text


def test_a_column_that_fills_late_is_read():
    records = [{"description": DRIVE, "Preferred Skills": ""}] * 500
    late = [
        {"description": DRIVE, "Preferred Skills": "Excel"},
        {"descripcion": "Repartir", "titulo": "Chófer"},
    ]
    ads = read(records + late)
    assert ads[-2].text == f"{DRIVE}\n\nPreferred:\n- Excel"
    assert ads[-1][1:3] == ("Chófer", "Repartir")


def test_a_copy_stands_in_where_the_text_is_blank():
    records = [{"description_html": f"<p>{DRIVE}</p>", "description": DRIVE}, {"description": DRIVE}]
    assert [ad.text for ad in read(records)] == [DRIVE] * 2


@pytest.mark.parametrize(
    "cell",
    [
        ["rpg", "as 400"],
        "['rpg', 'as 400']",
        "['rpg' 'as 400']",
        '["rpg","as 400"]',
        "rpg; as 400",
        'c("rpg", "as 400")',
    ],
)
def test_a_list_gives_one_item_each_and_no_language(cell):
    (ad,) = read([{"titulo": "Software Engineer", "conocimientos": cell}])
    assert (ad.text, language_of(ad)) == ("Conocimientos:\n- rpg\n- as 400", "es")


def test_headings_are_in_the_language_of_the_ad():
    (ad,) = read(
        [{"description": "Reparto de paquetes en la zona norte.", "desiredRequirements": "Carnet C"}]
    )
    assert ad.text.endswith("Se valorará:\n- Carnet C")


def test_equal_lists_from_two_employers_are_no_repost():
    firms = ["Alfa", "Beta", "ALFA, S.L."]
    assert reposts(
        [{"title": "Dev", "skills": ["Go", "Rust", "Git"], "company": firm} for firm in firms]
    ) == [-1, -1, 0]
    assert reposts([{"title": "Driver", "text": DRIVE * 2, "company": firm} for firm in firms]) == [-1, 0, 0]


def test_each_column_keeps_its_own_lines():
    (ad,) = read(
        [{"description": "<p>Join the\nyard.</p><p>Days.</p>", "responsibilities": "Load vans\nSweep up"}]
    )
    assert ad.text == "Join the yard.\n\nDays.\n\nResponsibilities:\nLoad vans\nSweep up"


def test_microdata_with_repeated_and_nested_properties(save):
    page = """<div itemscope itemtype="https://schema.org/JobPosting"><h1 itemprop="title name">Cook</h1>
        <p itemprop="identifier" itemscope><i itemprop="name">Inn</i><meta itemprop="value" content="c7"></p>
        <p itemprop="hiringOrganization" itemscope itemtype="Organization"><b itemprop="name">Inn</b></p>
        <div itemprop="description">Make soup from <time itemprop="datePosted">2025-05-03</time></div>
        <i itemprop="skills">Baking</i><i itemprop="skills">HACCP</i></div>"""
    (ad,) = read(save("a.html", page))
    assert (ad.id, ad.title, ad.employer, str(ad.date)) == ("c7", "Cook", "Inn", "2025-05-03")
    assert ad.text == "Make soup from 2025-05-03\n\nSkills:\n- Baking\n- HACCP"


def test_a_graph_gives_its_posting_and_the_employer_that_it_refers_to(save):
    posting = {
        "@type": "JobPosting",
        "@id": "#jobposting",
        "description": DRIVE,
        "hiringOrganization": {"@id": "#o"},
    }
    graph = {"@graph": [{"@type": "Organization", "@id": "#o", "name": "Inn", "description": DRIVE}, posting]}
    assert [(ad.id, ad.employer) for ad in read(save("a.json", json.dumps(graph)))] == [("1", "Inn")]


@pytest.mark.parametrize(
    ("age", "days"),
    [
        *(("3 days ago", 3), ("Posted 30+ days ago", 30), ("a week ago", 7), ("Just posted", 0), ("5d", 5)),
        *(
            ("2 hours ago", 0),
            ("Hace 20 horas", 1),
            ("Ayer", 1),
            ("hace más de 30 días", 30),
            ("fa 2 dies", 2),
        ),
        *(("7 de abril", 3), ("Dec 31", 100)),
    ],
)
def test_an_age_is_counted_back_from_the_scrape(age, days):
    ads = read(
        [{"text": "Weld", "posted": posted, "scraped_at": "2026-04-10 13:01"} for posted in (age, "today")]
    )
    assert ads[0].date == datetime.date(2026, 4, 10) - datetime.timedelta(days)


@pytest.mark.parametrize(
    "text",
    [
        *("No description available", "Please enable JavaScript and cookies to continue.", "N/A", "n.a."),
        *(
            "<p>Descripción no disponible</p>",
            "Lo sentimos, esta oferta ya no está disponible.",
            "Loading...",
        ),
    ],
)
def test_a_placeholder_is_empty(text):
    assert [ad.status for ad in read([text + " ", DRIVE] if " " in text else [DRIVE, text])].count(
        "empty"
    ) == 1


def test_a_short_ad_that_quotes_a_notice_is_kept():
    assert read(["Fix access denied faults in SharePoint and Azure."])[0].status == "ok"


@pytest.mark.parametrize(
    "content",
    [
        '7,Baker,"A bakery needs help.\nDuties\nKnead, shape, bake"\n8,Porter,"Carry bags.\nDescription"\n',
        f"Driver;{DRIVE}\nJob;{DRIVE}\n",
        f"{DRIVE}\n{DRIVE}\n",
    ],
)
def test_a_missing_header_is_named(save, content):
    with pytest.raises(InputError, match="no header row"):
        read(save("a.csv", content))


@pytest.mark.parametrize(
    ("rest", "statuses"),
    [
        ('2,Baker,"Bake bread.\nYou know rye, spelt, and wheat\nYou are early, neat, and qui', ["refused"]),
        ('2,Baker,"Bake bre', ["refused"]),
        ('2,Baker,"Bake "real" bread.\nrye,spelt,wheat\nand more"\n3,Porter,Carry bags', ["refused", "ok"]),
    ],
)
def test_a_broken_cell_gains_no_ads(save, rest, statuses):
    ads = read(save("a.csv", f"id,title,description\n1,Cook,Make soup\n{rest}"))
    assert [ad.status for ad in ads] == ["ok", *statuses]


def test_ids_and_groups_join_back():
    keys = [
        "li-4149956900",
        "cb18763622358eda",
        "https://example.com/a-at-b.co/600000000?c&amp;d",
        "4149956955.0",
    ]
    keys += ["20600000001", "30-60000000-1", "900.000.001-7", "B60000001", "600-000-001"]
    ads = read([{"id": key, "text": "Weld", "firm": key} for key in keys], group_by="firm")
    assert [(ad.id, *ad.groups) for ad in ads] == [(key, key) for key in keys]
    assert read([{"text": "Weld", "NIT": "900 000 001"}], group_by="NIT")[0].groups == ("900 000 001",)


@pytest.mark.parametrize(
    ("column", "form"), [("from", "a{}@example.com"), ("from", "+3460000000{}"), ("teléfono", "60000000{}")]
)
def test_a_contact_gets_a_stable_pseudonym(column, form):
    values = [form.format(number) for number in (1, 2, 1)]
    groups = [
        ad.groups[0] for ad in read([{"text": "Weld", column: value} for value in values], group_by=column)
    ]
    assert groups[0] == groups[2] != groups[1]
    assert not any(character.isdigit() or character == "@" for character in "".join(groups))


def test_file_and_column_names_are_masked(save, tmp_path):
    save("from ana@example.com.csv", f"description,Notes for bo@example.com\n{DRIVE},{DRIVE}")
    save("tel 600 000 001.txt", DRIVE)
    reader = read_ads(tmp_path, keep_columns=True)
    shown = str([list(map(clean_ad, reader)), reader.columns, reader.notes])
    assert "@" not in shown and "600 000" not in shown


def test_undecoded_characters_are_counted(save):
    reader = read_ads(save("a.csv", ("text\n" + "Gestión\n" * 20_000).encode() + b"Pe\xf3n de almac\xe9n"))
    assert list(reader)[-1].text == "Pe\ufffdn de almac\ufffdn"
    assert reader.undecoded == 2 and "2 character(s)" in reader.notes[0]


def test_a_text_file_may_open_with_its_title(save):
    (ad,) = read(save("a.txt", f"Title: Driver\nCompany: Inn\nDate: 3 May 2025\nSalary: £12\n\n{DRIVE}"))
    assert (ad.title, ad.employer, str(ad.date)) == ("Driver", "Inn", "2025-05-03")
    assert ad.text == f"Salary: £12\n\n{DRIVE}"


def test_bold_search_words_leave_a_title():
    assert read([{"title": "Senior <b>Van</b> <b>Driver</b>", "text": DRIVE}])[0].title == "Senior Van Driver"


def towns(count):
    chance = random.Random(0)
    words = ["".join(chance.choices("bdfglmnprstaeiou", k=7)).title() for _ in range(count)]
    return [chance.choice(["", "", "San ", "La ", "Upper "]) + word for word in words]


@pytest.mark.parametrize("text", [DRIVE, "Work in {}. " + DRIVE])
@pytest.mark.parametrize("title", ["Van Driver - {}", "{} Van Driver", "Repartidor/a en {}", "Van Driver"])
def test_one_text_for_many_towns_is_one_vacancy(title, text):
    records = [{"title": title.format(town), "text": text.format(town)} for town in towns(300)]
    if "{}" not in title:
        records = [record | {"city": town} for record, town in zip(records, towns(300), strict=True)]
    assert reposts(records) == [-1] + [0] * 299


def test_two_towns_need_to_be_known_as_towns():
    assert reposts([{"title": f"Driver ({town})", "text": DRIVE} for town in ("Leeds", "York")]) == [-1, 0]
    assert reposts([{"title": f"Driver {town}", "text": DRIVE, "city": town} for town in towns(2)]) == [-1, 0]


def test_many_subjects_in_one_template_are_many_jobs():
    subjects = "Math Science English French History Geography Physics Music Drama Latin".split()
    assert reposts([{"title": f"Teacher - {subject}", "text": DRIVE} for subject in subjects]) == [-1] * 10


@pytest.mark.parametrize("column", ["id", "url"])
def test_one_id_scraped_every_week_is_one_vacancy(column):
    days = [datetime.date(2025, 1, 1) + datetime.timedelta(weeks=week) for week in range(20)]
    records = [{column: "https://example.com/7", "text": DRIVE, "scraped": day} for day in days]
    changed = records[-1] | {
        "text": "Prepare soups and sauces for the lunch service and order fresh produce."
    }
    assert reposts([*records, changed]) == [-1] + [0] * 19 + [-1]


def test_rules_and_totals_are_no_ads(save):
    ads = read(save("a.csv", "company,text,pay\n-,-,-\nTotal,Refine oil,9\nTotal:,,9\n"))
    assert [(ad.employer, ad.text) for ad in ads] == [("Total", "Refine oil")]


def test_lists_of_codes_in_a_small_file_are_not_skills():
    text = "Repair pumps and order parts for the works, with two colleagues on each shift of the week."
    ads = [
        {"description": f"{text} {n}", "codes": ["AA", "BB", "CC", "DD"], "marks": ["x", "x", "y", f"z{n}"]}
        for n in range(3)
    ]
    reader = read_ads(ads)
    assert len(list(reader)) == 3
    assert reader.columns[0].text == ("description",)


def test_a_catalan_date_column():
    (ad,) = read([{"títol": "Cuiner", "descripció": "Preparar els menús del dia.", "Data": "23/05/2025"}])
    assert ad.date == datetime.date(2025, 5, 23)
