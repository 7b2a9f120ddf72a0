import shutil
import subprocess
import sys

import srsly

from tests.helpers import ASSETS, ROOT


def shipped():
    return {path: path.stat().st_mtime_ns for path in (ROOT / "spacy_jobtopics/models").rglob("*")}


def test_all_runs_on_the_sample(tmp_path):
    project = tmp_path / "a project"
    for folder in ("assets", "configs"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "project.yml", project)
    before = shipped()

    command = [sys.executable, "-m", "spacy", "project", "run", "all", "."]
    run = subprocess.run(command, cwd=project, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout + run.stderr
    out = project / "out/sample/es"
    for name in (
        "scores.md",
        "coherence.csv",
        "terms.csv",
        "topics/entities/topics.csv",
        "report/report.html",
    ):
        assert len((out / name).read_bytes().splitlines()) > 2, name
    ads = list(srsly.read_jsonl(out / "report/ads.jsonl"))
    assert len(ads) == len(list(srsly.read_jsonl(ASSETS / "sample_es.jsonl")))
    assert sum(bool(ad["spans"]) and ad["topic"] is not None for ad in ads) > 0.9 * len(ads)
    assert shipped() == before
