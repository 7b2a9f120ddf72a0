"""What must survive, and what must not, when the package's files are replaced."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spacy_jobtopics

# With numba imported, even a short text goes through the compiled kernels.
TAG = """
import numba, spacy, spacy_jobtopics, sys
text = "Funciones:\\n- Revisar las grúas\\nRequisitos: control de calidad y Excel. Desde el 3 de mayo"
if sys.argv[1] == "shipped":
    nlp = spacy_jobtopics.load("es", enable=["jobtopics_normalizer", "jobtopics_recognizer"])
else:
    nlp = spacy.load(sys.argv[1])
doc = nlp(text)
print({key: [(span.text, span.label_, span.kb_id_) for span in group] for key, group in doc.spans.items()})
print([token.pos_ for token in doc], doc.user_data)
"""


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(Path(spacy_jobtopics.__file__).parent, tmp_path / "spacy_jobtopics")
    return tmp_path


def tag(folder, pipeline):
    done = subprocess.run([sys.executable, "-c", TAG, pipeline], cwd=folder, capture_output=True, check=True)
    return done.stdout.decode()


def edit(path, old, new):
    assert old in path.read_text("utf8")
    path.write_text(path.read_text("utf8").replace(old, new), "utf8")


def test_a_kernel_follows_a_constant_in_another_file(copy):
    before = tag(copy, "shipped")
    edit(copy / "spacy_jobtopics/sequence/features.py", "0x2545F491", "0x2545F493")
    assert "Excel" in before
    assert tag(copy, "shipped") != before


def test_a_saved_pipeline_ignores_changed_lists(copy):
    spacy_jobtopics.load("es").to_disk(copy / "saved")
    before, shipped = tag(copy, "saved"), tag(copy, "shipped")
    for path in (copy / "spacy_jobtopics/lang/es").glob("*.py"):
        path.write_text("")
    assert tag(copy, "saved") == before
    assert tag(copy, "shipped") != shipped
