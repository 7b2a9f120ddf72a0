"""The cost of starting: loading a pipeline for one ad, `--help`, and our weight on other spaCy programs."""

import compileall
import os
import statistics
import subprocess
import sys
from tempfile import TemporaryDirectory

import spacy_jobtopics

from .harness import header, row
from .spacy_ner import run_measured

AD = "Duties:\\n- Prepare monthly reports in Excel\\nRequirements: a degree in accounting.\\n"
TAG = f'("{AD}" * 7)'
# What `spacy.blank` imports of ours is imported first, and timed apart.
BLANK = """
import time
start = time.perf_counter()
import spacy
before = time.perf_counter()
import spacy_jobtopics.factories
ours = time.perf_counter() - before
spacy.blank("en")
print(100 * ours / (time.perf_counter() - start - ours))
"""
PROGRAMS = {
    "`en_core_web_sm`, one ad": ("-c", f"import spacy; spacy.load('en_core_web_sm'){TAG}"),
    "Spanish pipeline, one ad": ("-c", f"import spacy; spacy.load('spacy_jobtopics'){TAG}"),
    "English pipeline, one ad": ("-c", f"import spacy_jobtopics; spacy_jobtopics.load('en'){TAG}"),
    "`jobtopics --help`": ("-m", "spacy_jobtopics", "--help"),
}


def main():
    # pip has done this for the peer, and for any install of ours that is not editable.
    compileall.compile_dir(spacy_jobtopics.__path__[0], quiet=1)
    header("Whole process", "Seconds")
    rounds = [[run_measured(*program)["wall"] for program in PROGRAMS.values()] for _ in range(11)]
    for name, times in zip(PROGRAMS, zip(*rounds, strict=True), strict=True):
        row(name, f"{statistics.median(times):.2f}")
    shares = [float(subprocess.check_output([sys.executable, "-c", BLANK])) for _ in range(5)]
    row("Added to `import spacy; spacy.blank(...)`", f"{statistics.median(shares):.1f}%")
    with TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder
        for run in ("first run, compiling", "second run"):
            command = (
                "-m",
                "spacy_jobtopics",
                "analyze",
                "assets/sample_es.jsonl",
                "--output",
                f"{folder}/out",
            )
            row(f"`analyze` on the sample, {run}", run_measured(*command)["wall"])


if __name__ == "__main__":
    main()
