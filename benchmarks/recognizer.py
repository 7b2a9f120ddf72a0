"""The Spanish recogniser beside spaCy's `ner`: test scores, training cost and tagging speed.

The peer takes about ten minutes to train on each of two training sets, so it is kept in build/peers.
"""

import time
from pathlib import Path

import spacy
import srsly
from threadpoolctl import threadpool_limits

import spacy_jobtopics
from spacy_jobtopics.pipeline.evaluation import evaluate
from spacy_jobtopics.pipeline.retraining import read_gold
from spacy_jobtopics.pipeline.scoring import Tally

from .harness import BUILD, PAPER_LABELS, header, parser, row, spanish_corpus, training_paths
from .spacy_ner import run_measured, trained_ner

FORMS = ("one_line", "upper", "lower", "no_accents")
PERU = ("train/peru.spacy", "dev/peru.spacy")


def f1(tallies):
    return 100 * sum(tallies, Tally()).scores()[2]


def train(config, corpus, data=PERU):
    output = BUILD / f"{Path(config).stem}-{Path(data[0]).stem}"
    paths = [part for name, path in training_paths(corpus, *data).items() for part in (f"--{name}", path)]
    return output / "model-best", run_measured("-m", "spacy", "train", config, *paths, "--output", output)


def scores(pipelines, corpus):
    header("Peruvian test ads", *PAPER_LABELS, "Micro", *FORMS)
    for name, nlp in pipelines.items():
        gold = read_gold(corpus / "test/peru.spacy", nlp)
        typed = evaluate(nlp, gold, PAPER_LABELS).values()
        retyped = (f1(evaluate(nlp, gold, PAPER_LABELS, [form]).values()) for form in FORMS)
        row(name, *(f1([tally]) for tally in typed), f1(typed), *retyped)
    header("Set-aside `eures` ads", *PAPER_LABELS, "Micro", "Micro, eight labels")
    for name, nlp in pipelines.items():
        tallies = evaluate(nlp, read_gold(corpus / "test/eures.spacy", nlp))
        three = [tallies[label] for label in PAPER_LABELS]
        row(name, *(f1([tally]) for tally in three), f1(three), f1(tallies.values()))


def seconds(run, texts):
    start = time.perf_counter()
    for _ in run(texts):
        pass
    return time.perf_counter() - start


def speeds(peer, texts):
    header(
        "Tagging `eures`", "`nlp.pipe`, first pass, s", "Second pass, s", "Ratio", "`nlp(text)`, ms", "Ratio"
    )
    parts = ["jobtopics_recognizer", "jobtopics_normalizer", "jobtopics_tagger", "jobtopics_collocations"]
    pipelines = {
        "spaCy `ner`": lambda: spacy.load(peer),
        "Entities": lambda: spacy_jobtopics.load(enable=parts[:1]),
        "Entities and noise": lambda: spacy_jobtopics.load(enable=parts[:2]),
        "All four components": spacy_jobtopics.load,
    }
    base = None
    for name, load in pipelines.items():
        nlp = load()
        seconds(nlp.pipe, texts[:100])
        first, second = (
            seconds(lambda texts, nlp=nlp: nlp.pipe(texts, batch_size=128), texts) for _ in range(2)
        )
        single = seconds(lambda texts, nlp=nlp: map(nlp, texts), texts[::7]) / len(texts[::7]) * 1000
        base = base or (second, single)
        row(name, f"{first:.2f}", f"{second:.2f}", base[0] / second, f"{single:.2f}", base[1] / single)


def main():
    options = parser(__doc__)
    options.add_argument("--only", choices=("scores", "speed"))
    options = options.parse_args()
    corpus = spanish_corpus(options.corpora)
    peer, peer_cost = trained_ner("es", *(corpus / part for part in PERU), Path("build/peers/peru"))
    if options.only != "speed":
        ours, cost = train("configs/es.cfg", corpus)
        paper, paper_cost = train("configs/es_paper.cfg", corpus)
        header("Training on the 560 Peruvian ads", "CPU, s", "Peak memory, MB", "Ratio")
        for name, spent in (("spaCy `ner`", peer_cost), ("`es.cfg`", cost), ("`es_paper.cfg`", paper_cost)):
            row(name, spent["cpu"], round(spent["memory"]), peer_cost["cpu"] / spent["cpu"])
        peer_on_all, _ = trained_ner("es", corpus / "train", corpus / "dev", Path("build/peers/all"))
        pipelines = {
            "Shipped pipeline": spacy_jobtopics.load("es"),
            "`es.cfg`, all training ads": spacy.load(train("configs/es.cfg", corpus, ("train", "dev"))[0]),
            "spaCy `ner`, all training ads": spacy.load(peer_on_all),
            "`es.cfg`, Peruvian ads only": spacy.load(ours),
            "`es_paper.cfg`, Peruvian ads only": spacy.load(paper),
            "spaCy `ner`, Peruvian ads only": spacy.load(peer),
        }
        scores(pipelines, corpus)
    if options.only != "scores":
        with threadpool_limits(1):
            speeds(peer, [ad["text"] for ad in srsly.read_jsonl(corpus / "ads.jsonl")])


if __name__ == "__main__":
    main()
