"""Every component, command and function on 1, 1,000 and 100,000 generated ads, with peak memory.

Each measurement has a process of its own. Ads come from word chains over `eures` and `nhs`, so none was
seen in tuning. A full run takes about a quarter of an hour for each language.
"""

import json
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from .harness import header, jobtopics, parser, row
from .spacy_ner import run_measured

SMALL = 1000  # Commands that fit many models, or learn from labels, are timed only up to this many ads.
INTERFACES = ("nlp(text)", "nlp.pipe", "host.pipe", "peer.pipe", "peer(text)")
FUNCTIONS = ("analyze", "rank_terms", "fit_lda", "coherence")


def commands(lang, ads, folder, size):
    docs, model, gold = folder / "ads.spacy", folder / "topics", folder / "gold.spacy"
    yield "analyze", ads, "--output", folder / "report"
    yield "extract", ads, "--lang", lang, "--output", docs
    yield "terms", docs, "--output", folder / "terms.csv"
    yield "topics", docs, "--topics", 20, "--output", model
    yield "infer", model, docs, "--output", folder / "inferred"
    yield "index", docs, "--output", folder / "reference.index"
    yield "coherence", model, "--reference", folder / "reference.index", "--output", folder / "coherence.csv"
    yield "prelabel", ads, "--model", lang, "--ads", min(size, SMALL), "--output", folder / "labelled.jsonl"
    if size <= SMALL:
        yield "compare", docs, "--topics", 20, "--output", folder / "compare.csv"
        yield "search", docs, "--topics", 10, "--topics", 20, "--output", folder / "search"
        yield "cluster", folder / "labelled.jsonl", "--lang", lang, "--output", folder / "brown.bin"
        yield "convert", folder / "labelled.jsonl", "--lang", lang, "--output", gold
        yield "evaluate", lang, gold
        yield "train", gold, "--model", lang, "--output", folder / "retrained"


def attempt(run, *arguments):
    """The cost of a run, or None if the input was too small for it and it said so."""
    try:
        return run(*arguments)
    except RuntimeError:
        return None


def measure(lang, size, mirror):
    """A cell of the table for each row."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ads, result = folder / "ads.jsonl", folder / "result.json"
        run_measured("-m", "benchmarks.in_process", "generate", lang, ads, result, size, mirror)
        for task in (*INTERFACES, *FUNCTIONS):
            if cost := attempt(run_measured, "-m", "benchmarks.in_process", task, lang, ads, result):
                for name, figure in json.loads(result.read_text()).items():
                    yield name, f"{figure}, {cost['memory']:,.0f} MB"
        for command in commands(lang, ads, folder, size):
            if cost := attempt(jobtopics, *command):
                yield f"`jobtopics {command[0]}`", f"{cost['wall']:.1f} s, {cost['memory']:,.0f} MB"


def main():
    options = parser(__doc__)
    options.add_argument("--lang", nargs="+", default=["es", "en"])
    options.add_argument("--ads", nargs="+", type=int, default=[1, 1000, 100_000])
    options = options.parse_args()
    cells = {}
    for lang, size in product(options.lang, sorted(options.ads, key=lambda size: size != SMALL)):
        for name, cell in measure(lang, size, options.corpora):
            cells.setdefault(name, {})[lang, size] = cell
    columns = list(product(options.lang, options.ads))
    header("", *(f"{lang}, {size:,}" for lang, size in columns))
    for name, found in cells.items():
        row(name, *(found.get(column, "") for column in columns))


if __name__ == "__main__":
    main()
