import gzip
import io
import json
import subprocess
import sys
from contextlib import suppress

import openpyxl
import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics import InputError
from spacy_jobtopics.ads import limits
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.language import detect_language
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.ads.signatures import sign
from spacy_jobtopics.ads.survey import survey

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import InputError, read_ads
try:
    print({(ad.status, ad.reason) for ad in map(clean_ad, read_ads(sys.argv[1]))})
except InputError as error:
    print(error)
"""
# Each repeated up to the size of an ad: one quadratic pattern would use up the time allowed.
RUNS = [
    *(
        "<",
        "<a ",
        "<div ",
        "</b>",
        "<!--",
        '<a b="',
        "</a ",
        "<x ",
        "<li> ",
        "<script>",
        "<br>",
        "&",
        "&amp;",
        "&#1",
    ),
    *(
        "*",
        "**a",
        " *a",
        "_",
        " __a",
        "[",
        "[a](/",
        "\\",
        "#",
        "\n",
        " ",
        "\n ",
        "\n-",
        "\u0301\u0316",
        "Ã³",
        "1/",
    ),
    *("contact Ana ", "ask for A. ", "Mr ", "Ana 600000000 ", " at a.", "a(a)b.", "𝟔", "['a',", "[{"),
]


def sheet_with(cell):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active[cell] = "text", "Weld"
    book.save(stream)
    return stream.getvalue()


HOSTILE = {
    "bomb.csv.gz": (lambda: gzip.compress(b"a" * 10**7) * 100, "unpacks to more than the limit"),
    "cut.csv.gz": (lambda: gzip.compress(b"text\nWeld")[:-9], "truncated"),
    "far.xlsx": (lambda: sheet_with("BZ1048576"), "limit of 30,000,000 cells"),
    "deep.html": (lambda: "<div>" * 500_000, "nested deeper than the limit"),
    "crowded.html": (lambda: "<p " + "/".join(f"a{n}" for n in range(300_000)) + ">", "1,000 attributes"),
    "deep.json": (lambda: "[" * 200_000, "nested too deeply"),
    "cut.json": (lambda: '[{"text": "Weld"},\n{"text": "Cu', "cut short or invalid at line 2"),
    "long.txt": (lambda: "weld " * 30_000, "limit of 100,000 characters"),
    "line.jsonl": (lambda: '{"text": "a"}\n' + "a" * (limits.ROW_CHARACTERS + 1), "line 2 is over the limit"),
    "quotes.csv": (lambda: "title,text\n" + 'a","b\n' * 200_000, "quotes are never closed"),
    "wide.csv": (lambda: "text" + ",a" * 500_000 + "\nx" * 20_000, "limit of 1,000 columns"),
    "runs.json": (lambda: json.dumps(["<p>ad</p>" + run * (99_000 // len(run)) for run in RUNS]), "'ok'"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_files_under_a_cap_on_memory_and_time(tmp_path, name):
    make, message = HOSTILE[name]
    content = make()
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    run = subprocess.run([sys.executable, "-c", CAPPED, tmp_path / name], capture_output=True, text=True)
    assert message in run.stdout, run.stderr


def run_through(source):
    """Either InputError, or ads that every later step can take."""
    with suppress(InputError):
        ads = [clean_ad(ad) for ad in read_ads(source, keep_columns=True)]
        assert len({ad.id for ad in ads}) == len(ads)
        assert all((ad.status == "ok") == bool(ad.text) == (not ad.reason) for ad in ads)
        json.dumps(ads, default=str, ensure_ascii=False).encode()
        found = survey([sign(ads)])
        for ad, ranges in zip(ads, found.boilerplate.ranges([ad.text for ad in ads]), strict=True):
            bounds = [0, *(bound for pair in ranges for bound in pair), len(ad.text)]
            assert bounds == sorted(bounds)
            assert detect_language(ad.title, ad.text, ranges)


PIECES = [
    *RUNS,
    *',;\t"\r\0{}]:>',
    *(
        "text",
        "date",
        "id",
        "03/05/2025",
        "mayo",
        "9" * 30,
        "\ud800",
        "&#1;",
        "<p>",
        "<h1>",
        "<main>",
        "²",
        "١",
    ),
    *(
        '<script type="application/ld+json">',
        '{"@type":"JobPosting","description":',
        "<i itemtype=JobPosting>",
    ),
    "Please send your CV to apply now. ",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25).map("".join)
NAMES = st.sampled_from(
    ["text", "title", "date", "id", "jobs", "data", "columns", "@type", "@graph", "skills", ""]
)
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=12,
)
SOUND = {
    "a.xlsx": sheet_with("A2"),
    "a.parquet": pandas.DataFrame({"text": ["Weld"], "date": [pandas.Timestamp("2025-05-03")]}).to_parquet(),
    "a.csv.gz": gzip.compress(b"text\nWeld"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@given(st.sampled_from(["a.csv", "a.json", "a.html", "a.txt"]), st.sampled_from(["", "text,date\n"]), TEXTS)
def test_fuzzed_text_files(folder, name, header, text):
    (folder / name).write_bytes((header + text).encode(errors="surrogatepass"))
    run_through(folder / name)


@given(VALUES)
def test_fuzzed_json(folder, value):
    (folder / "b.json").write_text(json.dumps(value))
    run_through(folder / "b.json")


@given(
    st.lists(st.fixed_dictionaries({"text": TEXTS, "title": TEXTS, "date": VALUES, "id": VALUES}), max_size=4)
)
def test_fuzzed_records(records):
    run_through(records)


@given(st.sampled_from(list(SOUND)), st.integers(0, 5000), st.binary(min_size=1, max_size=4))
def test_damaged_binary_files(folder, name, position, damage):
    content = bytearray(SOUND[name])
    content[position % len(content) : position % len(content) + len(damage)] = damage
    (folder / name).write_bytes(content)
    run_through(folder / name)
