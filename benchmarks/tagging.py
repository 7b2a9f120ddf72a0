"""The first pass over `eures` on one core, beside spaCy's `ner`.

Each measurement has a process of its own, since the components remember the words that they have met. The
warm-up is a line of invented text, which loads the weights and the compiled code.
"""

import gc
import json
import subprocess
import sys
import time
from itertools import product
from os import environ
from pathlib import Path
from statistics import median

from .harness import header, parser, row
from .spacy_ner import ONE_THREAD

ENTITIES = ["jobtopics_normalizer", "jobtopics_recognizer"]
PIPELINES = {"spaCy `ner`": "peer", "Noise and entities": "entities", "All six components": "all"}
PEER_BATCH = 128  # It is slower at spaCy's default of 1,000.
WARM_UP = (
    "Soldador/a. Funciones: afinar pianos viejos. Requisitos: Excel y 2 años. 1.500 € desde el 3 de mayo."
)


def measure(mirror, peer, pipeline, interface):
    """CPU seconds for all the ads, and their number."""
    import spacy

    import spacy_jobtopics
    from spacy_jobtopics.corpora.published import read_eures

    texts = [ad["descripcion"] for ad in read_eures(Path(mirror))]
    if pipeline == "peer":
        nlp = spacy.load(peer, config={"nlp": {"batch_size": PEER_BATCH}})
    else:
        nlp = spacy_jobtopics.load("es", enable=ENTITIES if pipeline == "entities" else [])
    list(nlp.pipe([WARM_UP] * 1000))
    gc.collect()  # Of what loading left, which would otherwise be collected on the clock.
    start = time.process_time()
    for _ in nlp.pipe(texts) if interface == "pipe" else map(nlp, texts):
        pass
    return time.process_time() - start, len(texts)


def in_new_process(*arguments):
    code = f"import json, sys; from {__spec__.name} import measure; print(json.dumps(measure(*sys.argv[1:])))"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, env=environ | ONE_THREAD))


def main():
    options = parser(__doc__)
    options.add_argument("--ner", default="build/peers/es/model-last", help="from benchmarks.recognizer")
    options.add_argument("--rounds", type=int, default=3)
    options = options.parse_args()
    header("Tagging", "`nlp.pipe`, s", "Times `ner`", "`nlp(text)`, ms", "Times `ner`")
    # Each round takes every pipeline in turn, so that a busy spell of the machine slows them all.
    runs = list(product(PIPELINES, ("pipe", "call")))
    rounds = [
        [in_new_process(options.corpora, options.ner, PIPELINES[name], interface) for name, interface in runs]
        for _ in range(options.rounds)
    ]
    ads = rounds[0][0][1]
    times = [median(spent for spent, _ in own) for own in zip(*rounds, strict=True)]
    for name, piped, alone in zip(PIPELINES, times[::2], times[1::2], strict=True):
        row(name, f"{piped:.2f}", times[0] / piped, f"{1000 * alone / ads:.2f}", times[1] / alone)


if __name__ == "__main__":
    main()
