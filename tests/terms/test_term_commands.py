import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from tests.helpers import read_csv, run

ADS = [
    ["cost control", "machine learning", "=SUM formulas"],
    ["Cost Control", "ML"],
    ["cost controls", "machine learning"],
]


@pytest.fixture
def docbin(tmp_path):
    """Docs from another pipeline: a label of its own, and no tags."""
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": "NEED", "pattern": skill} for ad in ADS for skill in ad]
    )
    DocBin(docs=nlp.pipe(f"Our cookie policy applies. You bring {', '.join(ad)}." for ad in ADS)).to_disk(
        tmp_path / "ads.spacy"
    )
    return tmp_path / "ads.spacy"


def test_default_lists_what_is_asked_for_and_the_paper_lists_furniture(docbin, tmp_path):
    run("terms", docbin, "--lang", "en", "-o", tmp_path / "terms.csv")
    rows = [(row["term"], row["ads"]) for row in read_csv(tmp_path / "terms.csv")]
    assert [(term.lower().rstrip("s"), ads) for term, ads in rows] == [
        ("cost control", "3"),
        ("machine learning", "2"),
    ]
    assert "cookie policy" in run("terms", docbin, "--lang", "en", "--variant", "paper", "--top-share", 1)
    assert "cookie policy" in run("terms", docbin, "--lang", "en", "--whole-text")


def test_aliases_and_taxonomy(docbin, tmp_path):
    (tmp_path / "aliases.csv").write_text("alias,term\nML,Machine Learning\n")
    (tmp_path / "skills.csv").write_text("conceptUri,preferredLabel,altLabels\nx:1,=budgeting,cost control\n")
    tables = ["--aliases", tmp_path / "aliases.csv", "--taxonomy", tmp_path / "skills.csv"]
    run(
        "terms",
        docbin,
        "--lang",
        "en",
        *tables,
        "-o",
        tmp_path / "terms.csv",
        "--missing",
        tmp_path / "new.csv",
    )
    assert {(row["concept"], row["concept_uri"]) for row in read_csv(tmp_path / "terms.csv")} == {
        ("'=budgeting", "x:1"),
        ("", ""),
    }
    assert read_csv(tmp_path / "new.csv") == [{"term": "Machine Learning", "ads": "3"}]


def test_a_file_of_ads_goes_through_the_shipped_pipeline(tmp_path):
    jobs = ("almacén", "tienda de ropa", "oficina bancaria")
    texts = [
        f"Buscamos personal para {job}.\nRequisitos:\n- Carnet de conducir\nContacto: 600 123 456"
        for job in jobs
    ]
    srsly.write_jsonl(tmp_path / "ads.jsonl", [{"text": text} for text in texts])
    command = ("terms", tmp_path / "ads.jsonl", "--lang", "es", "--keep-reposts")
    assert "| Carnet de conducir | 3 " in run(*command)
    assert "123" not in run(*command, "--variant", "paper", "--no-pos-filter", "--top", 99)


def test_experiments_print_the_papers_tables(docbin, tmp_path):
    output = run("term-experiments", docbin, "--lang", "en", "--size", 2, "-o", tmp_path / "tables.md")
    assert (tmp_path / "tables.md").read_text("utf8") in output
    for condition in ("with", "without"):
        for title in (
            "1, A ∩ B (",
            "1, A ∩ B ∩ C",
            "2, kept by the filter on Penn",
            "2, dropped by the filter on Universal",
        ):
            assert f"## Bigrams {condition} stop words: experiment {title}" in output
    assert "policy/NOUN" in output
    assert "policy/NN " in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--lang", "zz"], "--lang"),
        (["--pattern", "NOUN NOPE"], "Unknown tag"),
        (["--missing", "new.csv"], "needs --taxonomy"),
        (["--aliases", "nowhere.csv"], "does not exist"),
        (["--output", "{input}"], "named twice"),
    ],
)
def test_mistakes_are_explained(docbin, arguments, message):
    assert message in run(
        "terms", docbin, *(argument.format(input=docbin) for argument in arguments), fails=True
    )


def test_a_damaged_docbin_is_named(docbin):
    docbin.write_bytes(docbin.read_bytes()[:50])
    assert "truncated" in run("terms", docbin, fails=True)
