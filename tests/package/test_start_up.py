import subprocess
import sys

import pytest

from spacy_jobtopics import storage


def modules_after(code):
    script = f"import sys\ntry:\n    {code}\nfinally:\n    print(*sys.modules, file=sys.stderr)"
    return set(subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.split())


def test_other_spacy_programs_import_nothing_heavy_of_ours():
    modules = modules_after("import spacy; spacy.blank('en')")
    assert "spacy_jobtopics.factories" in modules
    assert not modules & {"numba", "gensim", "scipy", "pyarrow", "spacy_jobtopics.pipeline"}


def test_help_imports_no_library_but_typer():
    modules = modules_after("from spacy_jobtopics.cli import app; app(['--help'])")
    assert "typer" in modules
    assert not modules & {"spacy", "numpy", "numba"}


def test_kernels_work_where_no_cache_can_be_written():
    # A function with no source file has no folder to cache in, as in a read-only install without a home.
    code = "from spacy_jobtopics.compiled import kernel; print(kernel()(lambda x: x + 1)(41))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "42\n"


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    storage.save(tmp_path / "file", "test", 1, {"value": 1})
    with pytest.raises(OSError, match="disk full"), storage.replacing(tmp_path / "file") as scratch:
        scratch.write_bytes(b"half")
        raise OSError("disk full")
    assert storage.load(tmp_path / "file", "test", 1)["value"] == 1
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
