"""However a run is spread or interrupted, it writes the same files."""

import os
import signal
import socket
import subprocess
import sys
import threading
import weakref

import pytest
import srsly

from spacy_jobtopics import InputError, analyze, progress
from spacy_jobtopics.analysis.extraction import Extraction
from spacy_jobtopics.analysis.shards import annotation
from spacy_jobtopics.analysis.shards import cleaned as corpus
from spacy_jobtopics.analysis.shards.executor import executor
from spacy_jobtopics.report.folder import WORK
from tests.helpers import ASSETS

SHARD_ADS = 10
KILLED_RUN = f"""
import os, signal, sys
from spacy_jobtopics import analyze, progress
from spacy_jobtopics.analysis.shards import cleaned as corpus

def kill_midway(items, description, total):
    for number, item in enumerate(items):
        if description == "Finding skills" and number == 6:
            os.kill(os.getpid(), signal.SIGKILL)
        yield item

corpus.SHARD_ADS = {SHARD_ADS}
progress.set_display(kill_midway)
analyze(sys.argv[1], sys.argv[2], model=sys.argv[3], lang="en", jobs=2)
"""


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(scope="module")
def ads(planted, tmp_path_factory):
    path = tmp_path_factory.mktemp("ads") / "ads.jsonl"
    rows = planted(200)
    for number, row in enumerate(rows):
        row["description"] += f" Full time, permanent. Salary £{25 + number % 20},000 a year."
    srsly.write_jsonl(path, rows)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corpus, "SHARD_ADS", SHARD_ADS)
        yield path


@pytest.fixture(scope="module")
def expected(ads, ruler):
    results = analyze(ads, **ruler)
    assert all(ad["concepts"] and ad["job"]["salary"] and ad["job"]["isco"] for ad in results.ads())
    return files(results.output)


def test_two_processes_write_the_same_files(ads, ruler, expected, tmp_path):
    analyze(ads, tmp_path, jobs=2, **ruler)
    assert files(tmp_path) == expected


def test_two_processes_write_the_same_files_in_several_languages(tmp_path):
    samples = [ASSETS / "sample_es.jsonl", ASSETS / "sample_en.jsonl"]
    for jobs in (1, 2):
        analyze(samples, tmp_path / str(jobs), topics=4, jobs=jobs)
    assert files(tmp_path / "1") == files(tmp_path / "2")


def test_spawned_processes_write_the_same_files(ads, ruler, expected, tmp_path, monkeypatch):
    """macOS and Windows cannot fork, so a worker has only what is pickled for it."""
    monkeypatch.setattr("spacy_jobtopics.analysis.shards.executor.START_METHOD", "spawn")
    analyze(ads, tmp_path, jobs=2, **ruler)
    assert files(tmp_path) == expected


def test_the_size_of_shards_does_not_matter(ads, ruler, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "SHARD_ADS", 1000)
    analyze(ads, tmp_path, **ruler)
    assert files(tmp_path) == expected


def test_a_pipeline_with_a_grown_vocabulary_is_loaded_afresh(ruler, monkeypatch):
    monkeypatch.setattr(annotation, "NEW_STRINGS", 50)
    monkeypatch.setattr(annotation, "_loaded", threading.local())
    pipelines = annotation.Pipelines.choose(**ruler)
    first = pipelines.load("en")
    assert pipelines.load("en") is first
    first(" ".join(f"word{number}" for number in range(60)))
    assert pipelines.load("en") is not first


def test_only_a_long_run_unloads_its_pipelines(ads, ruler, expected, tmp_path, monkeypatch):
    first = weakref.ref(annotation.Pipelines.choose(**ruler).load("en"))
    analyze(ads, tmp_path, **ruler)
    assert annotation.Pipelines.choose(**ruler).load("en") is first()
    monkeypatch.setattr(annotation, "MANY_SHARDS", 20)
    analyze(ads, tmp_path, **ruler)
    assert first() is None
    assert files(tmp_path) == expected


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_killed_run_resumes_from_its_shards(ads, planted, ruler, expected, tmp_path, monkeypatch):
    analyze(planted(3), tmp_path, **ruler)
    earlier = files(tmp_path)
    # Reading the output to its end also shows that no worker outlives the run.
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_RUN, ads, tmp_path, ruler["model"]], capture_output=True, timeout=120
    )
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    assert files(tmp_path) == earlier

    newest = max((tmp_path / WORK / "shards").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    newest.write_bytes(newest.read_bytes()[:-5])
    extract, calls = Extraction.__call__, []
    monkeypatch.setattr(Extraction, "__call__", lambda self, task: calls.append(1) or extract(self, task))
    analyze(ads, tmp_path, **ruler)
    assert len(calls) in (20 - 7, 20 - 6)  # Files written in one tick of the clock cannot be told apart.
    assert files(tmp_path) == expected
    assert not (tmp_path / WORK).exists()


def test_a_dead_worker_process_is_reported():
    with pytest.raises(InputError, match="worker process was killed"), executor(jobs=2) as mapper:
        list(mapper(os._exit, [1]))


def test_map_is_lazy_and_ordered():
    taken = []
    with executor(jobs=2) as mapper:
        results = mapper(abs, (taken.append(n) or -n for n in range(50)))
        assert next(results) == 0 and len(taken) < 10
        assert list(results) == list(range(1, 50))


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two worker processes on loopback, each in a folder of its own."""
    distributed = pytest.importorskip("distributed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--nthreads", "1", "--no-nanny"]
    processes = []
    try:
        for number, arguments in enumerate((["scheduler", "--port", str(port)], worker, worker)):
            (folder := tmp_path / str(number)).mkdir()
            command = [sys.executable, "-m", "dask", *arguments, *local]
            processes.append(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
        with distributed.Client(address, timeout=90, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
            yield address, client, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_dask_writes_the_same_files_even_if_a_worker_is_killed(ads, ruler, expected, cluster, tmp_path):
    address, client, workers = cluster
    analyze(ads, tmp_path / "whole", scheduler=address, **ruler)
    assert files(tmp_path / "whole") == expected
    assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

    def kill_midway(items, description, total):
        for number, item in enumerate(items):
            if description == "Finding skills" and number == 5:
                workers[0].kill()
            yield item

    progress.set_display(kill_midway)
    try:
        analyze(ads, tmp_path / "killed", scheduler=address, **ruler)
    finally:
        progress.set_display(None)
    assert len(client.nthreads()) == 1
    assert files(tmp_path / "killed") == expected
