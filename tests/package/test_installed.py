"""The product as users get it: installed in a new environment, and run outside the checkout."""

import shutil
import subprocess
import sys
import tomllib
import venv
import zipfile

import pytest

from spacy_jobtopics.pipeline.shipped import LANGUAGES

pytestmark = pytest.mark.installed

USE = """
import spacy, spacy_jobtopics
assert "site-packages" in spacy_jobtopics.__file__
assert [entity.text for entity in spacy.load("spacy_jobtopics")("Manejo de Excel").ents] == ["Excel"]
host = spacy.blank("en")
for name in ("normalizer", "recognizer", "tagger", "collocations", "linker", "facts"):
    host.add_pipe(f"jobtopics_{name}")
doc = host("Experience with Python. Write to jobs@example.com")
assert [span.text for span in doc.spans["jobtopics"]] == ["Python"] and doc.spans["noise"] and doc[0].pos
assert [span.kb_id_ for span in doc.spans["concepts"]] == ["python"] and doc._.job["isco"]
"""
WRITE_ENTITIES = """
import numba, spacy
doc = spacy.load("spacy_jobtopics")("Funciones: revisar las grúas. Requisitos: control de calidad y Excel.")
open("ents", "w").write(ascii(doc.ents))
"""


@pytest.fixture(scope="module")
def root(request):
    return request.config.rootpath


@pytest.fixture(scope="module")
def wheel(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, root], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["wheel", "git", "lowest"])
def python(request, root, wheel, tmp_path_factory):
    """Runs the new environment's Python in a folder that holds only the sample."""
    folder = tmp_path_factory.mktemp(request.param)
    venv.create(folder / "env", with_pip=True)
    shutil.copy(root / "assets/sample_es.jsonl", folder)

    def run(*arguments):
        subprocess.run([folder / "env/bin/python", *arguments], cwd=folder, check=True)
        return folder

    versions = root / "constraints.txt"
    if request.param == "lowest":
        stated = tomllib.loads((root / "pyproject.toml").read_text())["project"]["dependencies"]
        versions = folder / "lowest.txt"
        versions.write_text("\n".join(line.replace(">=", "==") for line in stated))
    source = f"git+{root.as_uri()}" if request.param == "git" else wheel
    run("-m", "pip", "install", "-q", "-c", versions, source)
    return run


def test_each_language_is_under_ten_megabytes(wheel):
    files = zipfile.ZipFile(wheel).infolist()
    for lang in LANGUAGES:
        assert 1e6 < sum(file.file_size for file in files if f"/models/{lang}/" in file.filename) < 10e6


def test_the_components_work(python):
    python("-c", USE)


def test_the_command_writes_a_report(python):
    folder = python("env/bin/jobtopics", "analyze", "sample_es.jsonl", "--output", "out")
    assert len((folder / "out/ads.jsonl").read_bytes().splitlines()) == 150
    assert (folder / "out/report.html").stat().st_size > 10_000


@pytest.mark.parametrize("python", ["wheel"], indirect=True)
def test_an_upgrade_in_place_runs_the_new_kernels(python, wheel, tmp_path):
    before = (python("-c", WRITE_ENTITIES) / "ents").read_text()
    with zipfile.ZipFile(wheel) as old, zipfile.ZipFile(tmp_path / wheel.name, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"0x2545F491", b"0x2545F493"))
    install = ("-m", "pip", "install", "-q", "--no-deps", "--force-reinstall")
    python(*install, tmp_path / wheel.name)
    after = (python("-c", WRITE_ENTITIES) / "ents").read_text()
    python(*install, wheel)
    assert "Excel" in before
    assert after != before


def test_a_retrained_pipeline_is_packaged_and_loaded_by_name(python):
    python("-m", "spacy", "jobtopics", "convert", "sample_es.jsonl", "--output", "gold.spacy")
    folder = python("-m", "spacy", "jobtopics", "train", "gold.spacy", "--output", "mine", "--epochs", "1")
    (folder / "packages").mkdir()
    python("-m", "spacy", "package", "mine", "packages", "--name", "mine", "--build", "none")
    python("-m", "pip", "install", "-q", "--no-deps", next((folder / "packages").iterdir()))
    python("-c", "import spacy; assert spacy.load('es_mine')('Manejo de Excel').ents[0].text == 'Excel'")
