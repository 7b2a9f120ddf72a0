"""What the recogniser's benchmarks share: options, converted corpora and Markdown rows."""

import argparse
from pathlib import Path

from .spacy_ner import run_measured

BUILD = Path("build/benchmarks")
PAPER_LABELS = ("FUN", "REQ", "CARR")


def parser(description: str) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--corpora", type=Path, required=True, help="the mirror of the public corpora")
    return options


def jobtopics(*arguments: object) -> dict[str, float]:
    return run_measured("-m", "spacy_jobtopics", *arguments)


def spanish_corpus(mirror: Path) -> Path:
    """The Spanish corpora and the sample, with `brown.bin` beside it. Made once."""
    folder = BUILD / "es"
    if not (folder / "brown.bin").exists():
        jobtopics("prepare", "sample", "--output", folder)
        jobtopics("prepare", "real", "--output", folder, "--mirror", mirror)
        jobtopics("cluster", folder / "unlabelled.jsonl", "--output", folder / "brown.bin")
    return folder


def training_paths(corpus: Path, train: str = "train", dev: str = "dev") -> dict[str, str]:
    return {
        "paths.train": str(corpus / train),
        "paths.dev": str(corpus / dev),
        "paths.brown": str(corpus / "brown.bin"),
        "paths.vectors": "assets/clusters/es_vectors.bin",
    }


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
