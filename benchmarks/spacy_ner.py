"""The recogniser's peer: spaCy's `ner` with its default CPU config, trained once and kept."""

import json
import os
import shutil
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "BLIS_NUM_THREADS": "1"}
STEPS = 20_000  # The most that its default config trains for.


def run_measured(*arguments: object) -> dict[str, float]:
    """Run Python on one thread. Returns wall and CPU seconds, and peak memory in MB."""
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, env={**os.environ, **ONE_THREAD}, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"Failed: {' '.join(command)}")
    return {
        "wall": time.perf_counter() - start,
        "cpu": usage.ru_utime + usage.ru_stime,
        "memory": usage.ru_maxrss / 1024,
    }


def trained_ner(lang: str, corpora: list[Path], folder: Path) -> tuple[Path, dict[str, float]]:
    """The peer and what training it cost. It is trained only if `folder` does not have it.

    Like the shipped pipelines, it has our tokenizer and learns from the training and the dev ads.
    """
    cost = folder / "cost.json"
    if not cost.exists():
        for corpus, split in product(corpora, ("train", "dev")):
            shutil.copytree(corpus / split, folder / "ads" / corpus.name / split, dirs_exist_ok=True)
        config = folder / "ner.cfg"
        run_measured("-m", "spacy", "init", "config", config, "--lang", lang, "--pipeline", "ner", "--force")
        options = {
            "output": folder,
            "paths.train": folder / "ads",
            "paths.dev": min((corpora[0] / "dev").iterdir(), key=lambda path: path.stat().st_size),
            "nlp.tokenizer.@tokenizers": "jobtopics.Tokenizer.v1",
            "training.max_steps": STEPS,
            "training.eval_frequency": STEPS,
            "training.patience": 0,
        }
        arguments = [f"--{name}={value}" for name, value in options.items()]
        cost.write_text(json.dumps(run_measured("-m", "spacy", "train", config, *arguments)))
    return folder / "model-last", json.loads(cost.read_text())
