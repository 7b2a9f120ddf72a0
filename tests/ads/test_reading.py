import csv
import datetime
import gzip
import io
import json
import re

import openpyxl
import pandas
import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.ads.reading.tables import read_table

HEADER = ["ID", "Título", "Descripción", "Fecha de publicación", "Provincia"]
ROWS = [
    ["a", "Técnico", 'Funciones:\n- Revisión de "grúas", diseño; gestión', "2025-05-03", "León"],
    ["b", "Peón", "Carga y descarga en almacén, 1.800 €.", "2025-05-24", "Cádiz"],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def read(source, **options):
    return [clean_ad(ad) for ad in read_ads(source, **options)]


def table(rows, separator=",", **options):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, **options).writerows(rows)
    return stream.getvalue()


def workbook(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


FRAME = pandas.DataFrame(RECORDS)
FORMS = {
    "plain.csv": table([HEADER, *ROWS]),
    "excel.CSV": ("sep=;\r\n" + table([HEADER, *ROWS], ";")).encode("cp1252"),
    "titled.csv": table([["Ofertas, mayo"], ["Fecha", "hoy"], [], HEADER, ROWS[0], [""] * 5, ROWS[1]], "|"),
    "joined.tsv": table([HEADER, ROWS[0], HEADER, ROWS[1]], "\t").encode("utf-8-sig"),
    "unicode.txt": table([HEADER, *ROWS], "\t").encode("utf-16"),
    "escaped.csv": table([HEADER, *ROWS], doublequote=False, escapechar="\\", quoting=csv.QUOTE_ALL),
    "packed.csv.gz": gzip.compress(table([HEADER, *ROWS]).encode()),
    "book.xlsx": workbook(
        notes=[["Read me"]], first=[["Ofertas"], HEADER, ROWS[0]], second=[HEADER, ROWS[1]]
    ),
    "array.json": json.dumps(RECORDS, indent=2),
    "wrapped.json": json.dumps({"description": "May", "data": {"jobs": RECORDS}}),
    "columns.json": FRAME.to_json(),
    "split.json": FRAME.to_json(orient="split"),
    "lines.json": FRAME.to_json(orient="records", lines=True),
    "pretty.jsonl": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "nested.jsonl": "\n".join(json.dumps({"company": {"description": "No"}, "job": job}) for job in RECORDS),
    "frame.parquet": FRAME.to_parquet(),
}


def as_rows(ads):
    return [[ad.id, ad.title, ad.text, str(ad.date), *ad.groups] for ad in ads]


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_file_gives_the_same_ads(save, name):
    assert as_rows(read(save(name, FORMS[name]), group_by=["provincia"])) == ROWS


@pytest.mark.parametrize("source", [RECORDS, iter(RECORDS), FRAME, FRAME.to_dict("list")])
def test_ads_in_memory(source):
    assert as_rows(read(source, group_by="provincia")) == ROWS


def test_reading_is_lazy():
    def endless():
        while True:
            yield "Weld steel frames"

    assert next(iter(read_ads(endless()))).text == "Weld steel frames"


def test_the_first_accent_may_come_late(save):
    content = "text\n" + "Weld steel frames\n" * 20_000 + "Gestión del almacén y diseño\n"
    assert (
        list(read_ads(save("late.csv", content.encode("cp1252"))))[-1].text == "Gestión del almacén y diseño"
    )


@pytest.mark.parametrize(("encoding", "rows"), [("cp1252", 1), ("cp1252", 300), ("mac-roman", 300)])
def test_legacy_encodings(save, encoding, rows):
    text = "PEÓN DE ALMACÉN. Gestión y revisión de envíos"
    assert read(save("a.csv", "\r".join(["texto", *[text] * rows]).encode(encoding)))[0].text == text


def test_a_json_array_is_read_across_blocks(save):
    texts = [f"Ad {number} " + "weld " * 200 for number in range(2500)]
    ads = read_ads(save("long.json", json.dumps([{"text": text} for text in texts])))
    assert [ad.text for ad in ads] == [text.strip() for text in texts]


def test_chosen_columns_are_reported_and_sections_join_the_text():
    reader = read_ads(
        [{"name": "Acme", "jobTitle": "Cook", "summary": "S", "description": "Fry", "skills": ["Git", "R"]}]
    )
    assert [clean_ad(ad).text for ad in reader] == ["Fry\n\nSkills:\n- Git\n- R"]
    assert [columns[:5] for columns in reader.columns] == [
        ("the records", ("description", "skills"), "jobTitle", None, None)
    ]


@pytest.mark.parametrize(
    ("record", "options", "message"),
    [
        ({"a": "x", "b": "y"}, {}, "'a', 'b'.*--text-column"),
        (
            {"description_es": "x", "description_en": "y"},
            {},
            "'description_es', 'description_en'.*--text-column",
        ),
        ({"text": "x"}, {"text_columns": ["body"]}, "no 'body' column among 'text'"),
        ({"text": "x"}, {"group_by": ["city"]}, "--group-by is 'city'.*'text'"),
    ],
)
def test_unclear_columns_are_listed_with_the_option(record, options, message):
    with pytest.raises(InputError, match=message):
        read([record], **options)


def test_bad_rows_are_marked_and_shift_no_others(save):
    lines = [
        "id,text,city",
        "1,Weld,Leeds",
        "2,,York",
        "3,42,Hull",
        "4,Cook, clean,Bath",
        '5,"Never closed,Ely',
    ]
    lines += ["6,Drive,Wells", '7,"Teach, mark",Ripon', '8,"Rockstar" coder,Derby', "9,NaN,Truro"]
    ads = read(save("ads.csv", "\n".join(lines)), group_by=["city"])
    assert [ad.status for ad in ads] == ["ok", "empty", "empty", "refused", "ok", "ok", "ok", "ok", "empty"]
    assert [ad.groups[0] for ad in ads[4:]] == ["Ely", "Wells", "Ripon", "Derby", "Truro"]
    assert "line 5" in ads[3].reason


def test_a_bad_json_line_is_refused_alone(save):
    ads = read(
        save("ads.jsonl", '{"text": "Weld"}\n{"text": "Cut\n7\n{"title": "Cook"}\n{"text": "Drive"}\n')
    )
    assert [ad.status for ad in ads] == ["ok", "refused", "refused", "empty", "ok"]


def test_one_column_keeps_its_commas_and_blank_cells(save):
    ads = read(save("ads.csv", 'descripcion\nOferta, texto largo\n""\n\nSoldar\n'))
    assert [ad.text for ad in ads] == ["Oferta, texto largo", "", "Soldar"]


def test_ids_are_unique_and_hold_no_contacts():
    given = ["a", "a", "a#2", None, 4149956952.0, "x@example.com", "y@example.com"]
    ads = read([{"id": identifier, "text": "Weld"} for identifier in given])
    assert [ad.id for ad in ads[:5]] == ["a", "a#2", "a#2#2", "4", "4149956952"]
    assert all(re.fullmatch(r"\[EMAIL-[a-z]{12}\]", ad.id) for ad in ads[5:])


def test_other_columns_are_kept_on_request():
    (ad,) = read([{"text": "Weld", "city": "Leeds", "reply": "x@example.com"}], keep_columns=True)
    assert [(name, value[:6]) for name, value in ad.other] == [("city", "Leeds"), ("reply", "[EMAIL")]


def test_a_folder_of_mixed_files(save, tmp_path):
    save("a.txt", "Job title: Welder\nDescription\nWeld steel")
    save("b.html", "<h1>Cook</h1><p>Make soup</p>")
    save("b_files/frame.html", "<p>Advert</p>")
    save("c.parquet", b"PAR1")
    save("more/d.jsonl", '{"text": "Drive"}')
    save("out/ads.jsonl", '{"text": "Earlier output"}')
    save("logo.png", b"\x89PNG")
    reader = read_ads(tmp_path, exclude=[tmp_path / "out"])
    ads = list(reader)
    assert [ad.id for ad in ads] == ["a.txt", "b.html", "c.parquet:1", "more/d.jsonl:1"]
    assert [ad.status for ad in ads] == ["ok", "ok", "refused", "ok"]
    assert "logo.png" in reader.notes[0]
    assert str(tmp_path) not in str([ads, reader.notes])


@pytest.mark.parametrize(
    "body",
    [
        """<script type="application/ld+json">{"@graph": [{"@type": "Organization", "description": "Acme"},
        {"@type": "JobPosting", "title": "Welder", "description": "Weld steel\n- Read drawings"}]}
        </script>Other jobs""",
        """<div itemscope itemtype="https://schema.org/JobPosting">
        <p itemtype="Organization"><i itemprop="description">Acme</i></p><b itemprop="title">Welder</b>
        <div itemprop="description">Weld steel<li>Read drawings</div></div>""",
        "<h1>Welder</h1><p>Weld steel<ul><li>Read drawings</ul><button>Apply</button><footer>Legal</footer>",
    ],
)
def test_a_saved_page_gives_only_the_ad(save, body):
    page = f"<html><head><title>Jobs</title><script>var a</script></head><body><nav>Home</nav>{body}"
    assert [(ad.title, ad.text) for ad in read(save("page.html", page))] == [
        ("Welder", "Weld steel\n- Read drawings")
    ]


def dated(*dates):
    return [{"text": "Weld", "date": date} for date in dates]


@pytest.mark.parametrize(
    "spelling",
    [
        *(
            "2025-05-03T23:50:00-0500",
            "2025/5/3",
            "20250503",
            "3 de mayo de 2025",
            "May 3rd, 2025",
            "03-MAY-25",
        ),
        *("Publicado el sábado, 3 de mayo de 2025", "Sat, 03 May 2025 10:00:00 GMT", "3 may. 2025", 45780),
        *(1746273600, 1746273600000.0, datetime.datetime(2025, 5, 3, 9), pandas.Timestamp("2025-05-03")),
    ],
)
def test_date_spellings(spelling):
    assert read(dated(spelling))[0].date == datetime.date(2025, 5, 3)


@pytest.mark.parametrize("stream", [list, iter])
@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("other", "month"), [("24/05/2025", 5), ("5.24.25 10:30", 3)])
def test_the_column_settles_day_and_month(stream, step, other, month):
    assert read(stream(dated("03/05/2025", other)[::step]))[::step][0].date.month == month


def test_other_files_settle_day_and_month(save, tmp_path):
    save("a.csv", "text,date\nWeld,03/05/2025")
    with pytest.raises(InputError, match=r"'03/05/2025'.*a\.csv.*--date-order"):
        read(tmp_path)
    assert read(tmp_path, date_order="mdy")[0].date.month == 3
    save("b.csv", "text,date\nWeld,24/05/2025")
    assert read(tmp_path)[0].date.month == 5


def test_mixed_orders_are_not_guessed():
    with pytest.raises(InputError, match="mix day-first and month-first"):
        read(dated("03/05/2025", "24/05/2025", "05/24/2025"))


def test_unreadable_dates_leave_the_ad_undated_and_are_counted():
    reader = read_ads(dated("2 weeks ago", "hace 30 días", "31/02/2025", "3 de mayo", "7", None, pandas.NaT))
    assert {(ad.status, ad.date) for ad in reader} == {("ok", None)}
    assert reader.notes[0].startswith("5 date(s) could not be read, such as '2 weeks ago'")


def test_general_tables(save):
    rows = [["My aliases"], ["Alias", "Term"], ["xl ", "Excel"], [365, "Office"]]
    expected = [{"Alias": "xl", "Term": "Excel"}, {"Alias": "365", "Term": "Office"}]
    assert list(read_table(save("a.csv", table(rows, ";")))) == expected
    assert list(read_table(save("a.xlsx", workbook(a=[["x", "y"], [1, 2]], b=rows)), ["alias"])) == expected
    with pytest.raises(InputError, match="line 3 has 3 cells"):
        list(read_table(save("b.csv", "alias,term\na,b\nc,d,e"), ["alias"]))
