"""What the benchmarks share: options, converted corpora, scores, timing and Markdown rows."""

import argparse
import io
import logging
import time
from pathlib import Path

from .spacy_ner import run_measured

BUILD = Path("build/benchmarks")
RECOGNIZER = "jobtopics_recognizer"
PAPER_LABELS = ("FUN", "REQ", "CARR")


def parser(description: str) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--corpora", type=Path, required=True, help="the mirror of the public corpora")
    return options


def jobtopics(*arguments: object) -> dict[str, float]:
    return run_measured("-m", "spacy_jobtopics", *arguments)


def converted(lang: str, mirror: Path) -> Path:
    """A language's corpora and its sample, with `brown.bin` beside them. Made once."""
    folder = BUILD / lang
    if not (folder / "brown.bin").exists():
        if Path(f"assets/sample_{lang}.jsonl").exists():
            jobtopics("prepare", "sample", "--lang", lang, "--output", folder)
        jobtopics("prepare", "real", "--lang", lang, "--output", folder, "--mirror", mirror)
        jobtopics("cluster", folder / "unlabelled.jsonl", "--lang", lang, "--output", folder / "brown.bin")
    return folder


def fit(lang, corpus, overrides=(), initialize=(), learning=(), config=None):
    """A recogniser trained as its config says, but for these changes to it."""
    from spacy.training.initialize import init_nlp
    from spacy.training.loop import train
    from spacy.util import load_config

    paths = {
        "paths.train": str(corpus / "train"),
        "paths.dev": str(min((corpus / "dev").iterdir(), key=lambda path: path.stat().st_size)),
        "paths.brown": str(corpus / "brown.bin"),
        "paths.vectors": f"assets/clusters/{lang}_vectors.bin",
        "paths.translation": str(corpus / "translation.bin"),
        "training.eval_frequency": 100_000,
    }
    settings = load_config(f"configs/{config or lang}.cfg", overrides=paths | dict(overrides))
    settings["initialize"]["components"][RECOGNIZER].update(initialize)
    settings["components"][RECOGNIZER].setdefault("learning", {}).update(learning)
    settings["training"]["logger"]["progress_bar"] = None
    logging.getLogger("spacy").setLevel(logging.ERROR)
    nlp = init_nlp(settings)
    train(nlp, stdout=io.StringIO())
    return nlp


def f1(*tallies) -> float:
    """Micro F1 of at least one tally."""
    return 100 * sum(tallies[1:], tallies[0]).scores()[2]


def precision_recall_f1(right: int, found: int, stated: int) -> list[str]:
    shares = right / max(found, 1), right / max(stated, 1), 2 * right / max(found + stated, 1)
    return [f"{share:.2f}" for share in shares]


def seconds(function, *arguments, **options) -> float:
    """The CPU time of one call."""
    start = time.process_time()
    function(*arguments, **options)
    return time.process_time() - start


def row(*cells: object) -> None:
    print(
        "|",
        " | ".join(f"{cell:,.1f}" if isinstance(cell, float) else str(cell) for cell in cells),
        "|",
        flush=True,
    )


def header(*cells: object) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
