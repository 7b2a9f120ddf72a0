"""Workbooks, archives and feeds: the same ads from each, and a clear error from a damaged or hostile one."""

import bz2
import datetime
import gzip
import io
import json
import lzma
import random
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from spacy_jobtopics import InputError
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import read_ads

HEADER = ["id", "título", "descripción", "fecha", "zona"]
ROWS = [
    ["1", "Peón", "Carga y descarga en almacén.", "2025-05-03", "Norte"],
    ["2", "Técnico", "Revisión de grúas.", "2025-05-24", "Norte"],
]
CSV = "\n".join(map(",".join, [HEADER, *ROWS])).encode()


def archive(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return stream.getvalue()


def xlsx():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (["Ofertas de mayo"], [], HEADER, *ROWS):
        book.active.append([None, *row])
    book.active.merge_cells("F4:F5")
    book.save(stream)
    return stream.getvalue()


def cell(text, extra=""):
    return f'<table:table-cell office:value-type="string" {extra}><text:p>{text}</text:p></table:table-cell>'


def ods(*rows, repeated=1):
    start = f'<table:table-row table:number-rows-repeated="{repeated}"><table:table-cell/>'
    body = "".join(f"{start}{row}</table:table-row>" for row in rows)
    padding = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    sheet = (
        f'<office:spreadsheet><table:table table:name="A">{body}{padding}</table:table></office:spreadsheet>'
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{sheet}</office:document-content>",
        }
    )


def feed(form, around="<ofertas>{}</ofertas>"):
    return around.format("".join(form.format(*row) for row in ROWS))


OFFER = "<oferta id='{}'><titulo>{}</titulo><texto>{}</texto><fecha>{}</fecha><zona>{}</zona></oferta>"
FORMS = {
    "a.xls": (Path(__file__).parent / "files" / "merged.xls").read_bytes(),
    "a.xlsx": xlsx(),
    "a.ods": ods(
        "",
        "".join(map(cell, HEADER)),
        "".join(map(cell, ROWS[0][:4])) + cell("Norte", 'table:number-rows-spanned="2"'),
        "".join(map(cell, ROWS[1][:4])) + "<table:covered-table-cell/>",
    ),
    "a.csv.bz2": bz2.compress(CSV),
    "a.CSV.XZ": lzma.compress(CSV),
    "a.zip": archive({"may/a.csv": CSV, "may/": "", "__MACOSX/may/._a.csv": b"\0", "logo.png": b"\x89"}),
    "packed.zip": archive({"a.xlsx.gz": gzip.compress(xlsx())}),
    "a.xml": feed(OFFER),
    "wide.xml": feed(OFFER, "\n<?xml version='1.0' encoding='UTF-8'?><a><b>{}</b></a>").encode("utf-16"),
    "windows.xml": feed(OFFER, "<?xml version='1.0' encoding='latin1'?><a>{}</a>").encode("cp1252"),
    "attributes.xml": feed("<r id='{}' titulo='{}' descripcion='{}' fecha='{}' zona='{}'/>"),
    "fields.xml": feed("<row>" + "".join(f"<field name='{name}'>{{}}</field>" for name in HEADER) + "</row>"),
}


def read(source):
    ads = map(clean_ad, read_ads(source, group_by="zona"))
    return [[ad.id, ad.title, ad.text, str(ad.date), *ad.groups] for ad in ads]


@pytest.mark.parametrize("name", FORMS)
def test_each_format_gives_the_same_ads(save, name):
    assert read(save(name, FORMS[name])) == ROWS


def test_an_archive_is_read_as_a_folder(save):
    members = {"a.txt": "Weld steel", "b.csv": "text\nCook soup", "c.json": "[{", "d.zip": archive({})}
    members |= {f"out/{name}": '{"text": "Old"}' for name in ("ads.jsonl", "summary.json", "report.html")}
    ads = list(read_ads(save("in.zip", archive(members))))
    assert [ad.id for ad in ads] == ["in.zip/a.txt", "in.zip/b.csv:1", "in.zip/c.json:1"]
    assert [ad.status for ad in ads] == ["ok", "ok", "refused"]


def test_a_feed_of_one_ad(save):
    rss = "<rss><channel><title>A</title><description>B</description><item>{}</item></channel></rss>"
    ad = "<title>Cook</title><description>Soup &amp; p&acirc;t&eacute;</description>"
    for form in (rss, "<job>{}</job>", "<jobs><job>{}</job></jobs>"):
        assert [ad[1:3] for ad in read_ads(save("a.xml", form.format(ad)))] == [("Cook", "Soup & pâté")]


def test_nanosecond_times_need_no_pandas(tmp_path):
    times = pyarrow.array([1746264600123456789], pyarrow.timestamp("ns", "UTC"))
    nested = pyarrow.StructArray.from_arrays([times], ["seen"])
    pyarrow.parquet.write_table(
        pyarrow.table({"text": ["Weld"], "date": times, "log": nested}), tmp_path / "a.pq"
    )
    program = """if 1:
        import sys
        class WithoutPandas:
            def find_spec(self, name, *_):
                if name == "pandas":
                    raise ModuleNotFoundError(name)
        sys.meta_path.insert(0, WithoutPandas())
        from spacy_jobtopics.ads.reading import read_ads
        print(next(iter(read_ads(sys.argv[1]))).date)
    """
    run = subprocess.run([sys.executable, "-c", program, tmp_path / "a.pq"], capture_output=True, text=True)
    assert run.stdout.strip() == str(datetime.date(2025, 5, 3)), run.stderr


SPACES = cell('<text:s text:c="2000000000"/>')
REFUSED = {
    "bomb.zip": (lambda: archive({"a.csv": b"a" * 2 * 10**6}), "unpacks to more than"),
    "nested.zip": (lambda: archive({"a.csv.xz": lzma.compress(b"a" * 2 * 10**6)}), "unpacks to more than"),
    "bomb.csv.bz2": (lambda: bz2.compress(b"a" * 2 * 10**6), "unpacks to more than"),
    "method.zip": (lambda: archive({"a.csv": CSV}, zipfile.ZIP_LZMA), "packed in an unusual way"),
    "cut.zip": (lambda: FORMS["a.zip"][:-30], "truncated"),
    "cut.csv.xz": (lambda: lzma.compress(CSV)[:-9], "truncated"),
    "rows.ods": (lambda: ods(cell("a", 'table:number-columns-repeated="999"'), repeated=10**6), "cells"),
    "spaces.ods": (lambda: ods(SPACES), "unpacks to more than"),
    "text.xls": (lambda: CSV, "not a workbook"),
    "entities.xml": (
        lambda: '<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>',
        "defines entities",
    ),
    "deep.xml": (lambda: "<a>" * 100_000, "nested deeper"),
    "cut.xml": (lambda: feed(OFFER)[:-30], "cut short or invalid at line 1"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_hostile_or_damaged_file_is_refused(save, monkeypatch, name):
    monkeypatch.setattr("spacy_jobtopics.ads.limits.UNPACKED_BYTES", 10**6)
    make, message = REFUSED[name]
    with pytest.raises(InputError, match=message):
        read(save(name, make()))


LONG = "weld " * 400
PAST_A_LIMIT = {
    "a.xlsx": ("WHOLE_FILE_BYTES", xlsx()),
    "a.parquet.gz": ("WHOLE_FILE_BYTES", gzip.compress(LONG.encode())),
    "object.json": ("WHOLE_FILE_BYTES", json.dumps({"jobs": [{"text": LONG}]})),
    "array.json": ("ROW_CHARACTERS", json.dumps([{"text": LONG * 600}])),  # Past the first block.
    "a.xml": ("ROW_CHARACTERS", f"<job><description>{LONG}</description></job>"),
    "a.html": ("MARKUP_CHARACTERS", f"<p>{LONG}</p>"),
    "a.csv": ("MARKUP_CHARACTERS", f"text\n{LONG}"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_each_limit_on_size_refuses_the_file_or_the_ad(save, monkeypatch, name):
    limit, content = PAST_A_LIMIT[name]
    monkeypatch.setattr(f"spacy_jobtopics.ads.limits.{limit}", 1000)
    try:
        (ad,) = read_ads(save(name, content))
        reason = ad.reason
    except InputError as error:
        reason = str(error)
    assert "the limit of 1,000" in reason


@pytest.mark.parametrize("name", FORMS)
def test_random_damage_gives_ads_or_a_clear_error(save, name):
    chance = random.Random(name)
    sound = FORMS[name].encode() if isinstance(FORMS[name], str) else FORMS[name]
    for _ in range(40):
        content, at = bytearray(sound), chance.randrange(len(sound))
        content[at : at + chance.choice([0, 1, 1, 1, 9])] = chance.randbytes(1)
        with suppress(InputError):
            assert len(read(save(name, bytes(content)))) <= len(ROWS) + 2
