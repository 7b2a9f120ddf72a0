"""The first pass over `eures` on one core, beside spaCy's `ner`.

Each measurement has a process of its own, since the components remember the words that they have met. The
warm-up is a line of invented text, which loads the weights and the compiled code.
"""

import json
import subprocess
import sys
import time
from os import environ
from pathlib import Path
from statistics import median

from .harness import header, parser, row
from .spacy_ner import ONE_THREAD

ENTITIES = ["jobtopics_normalizer", "jobtopics_recognizer"]
PIPELINES = {"spaCy `ner`": "peer", "Noise and entities": "entities", "All six components": "all"}
PEER_BATCH = 128  # It is slower at spaCy's default of 1,000.
ALONE_EVERY = 5  # Single calls are timed on one ad in so many.
WARM_UP = (
    "Soldador/a. Funciones: afinar pianos viejos. Requisitos: Excel y 2 años. 1.500 € desde el 3 de mayo."
)


def measure(mirror, peer, pipeline, interface):
    """CPU seconds, and the number of ads."""
    import spacy

    import spacy_jobtopics
    from spacy_jobtopics.corpora.published import read_eures

    texts = [ad["descripcion"] for ad in read_eures(Path(mirror))]
    if pipeline == "peer":
        nlp = spacy.load(peer, config={"nlp": {"batch_size": PEER_BATCH}})
    else:
        nlp = spacy_jobtopics.load("es", enable=ENTITIES if pipeline == "entities" else [])
    list(nlp.pipe([WARM_UP] * 200))
    texts = texts if interface == "pipe" else texts[::ALONE_EVERY]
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
    base = None
    for name, pipeline in PIPELINES.items():
        piped, alone = (
            [in_new_process(options.corpora, options.ner, pipeline, interface) for _ in range(options.rounds)]
            for interface in ("pipe", "call")
        )
        seconds, each = median(spent for spent, _ in piped), median(spent / ads for spent, ads in alone)
        base = base or (seconds, each)
        row(name, f"{seconds:.2f}", base[0] / seconds, f"{1000 * each:.2f}", base[1] / each)


if __name__ == "__main__":
    main()
