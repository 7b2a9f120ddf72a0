"""The recogniser's peer: spaCy's `ner` with its default CPU config, trained once and kept."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "BLIS_NUM_THREADS": "1"}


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


def trained_ner(lang: str, train: Path, dev: Path, folder: Path) -> tuple[Path, dict[str, float]]:
    """The peer's best model and what training it cost. It is trained only if `folder` does not have it."""
    cost = folder / "cost.json"
    if not cost.exists():
        folder.mkdir(parents=True, exist_ok=True)
        config = folder / "ner.cfg"
        run_measured("-m", "spacy", "init", "config", config, "--lang", lang, "--pipeline", "ner", "--force")
        paths = ("--paths.train", train, "--paths.dev", dev)
        cost.write_text(json.dumps(run_measured("-m", "spacy", "train", config, *paths, "--output", folder)))
    return folder / "model-best", json.loads(cost.read_text())
