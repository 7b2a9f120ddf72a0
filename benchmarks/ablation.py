"""What each choice in configs/es.cfg is worth, as micro F1 of FUN, REQ and CARR on the dev ads."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import srsly

from spacy_jobtopics.corpora.labelled import write_docs
from spacy_jobtopics.pipeline.evaluation import evaluate
from spacy_jobtopics.pipeline.feature_groups import DEFAULT_FEATURES
from spacy_jobtopics.pipeline.retraining import find_recognizer, read_gold
from spacy_jobtopics.sequence.index import indexed_keys
from spacy_jobtopics.sequence.weights import make_table

from .harness import PAPER_LABELS, converted, f1, fit, header, parser, row

FEATURES = [*DEFAULT_FEATURES, "names"]


def without(*groups):
    return {"features": [group for group in FEATURES if group not in groups]}


CHANGES = {
    "BIO instead of BILOU": {"initialize": {"scheme": "BIO"}},
    "No margin": {"learning": {"margin": 0, "miss_margin": 0}},
    "No extra margin for misses": {"learning": {"miss_margin": 0}},
    "Whole steps instead of adaptive ones": {"learning": {"adaptive": False}},
    "No feature dropout": {"overrides": {"training.dropout": 0.0}},
    "No item or section features": {"initialize": without("items", "sections")},
    "No phrase features": {"initialize": without("phrases")},
    "No catalogue names": {"initialize": without("names")},
    "No name dropout": {"initialize": {"name_dropout": 0}},
    "No Brown clusters": {"overrides": {"paths.brown": None}},
    "No vector classes": {"overrides": {"paths.vectors": None}},
    "No retyped copies": {"overrides": {"corpora.train.augmenter.copies": 0}},
    "With lexicalised transitions": {"initialize": {"features": [*FEATURES, "word_transitions"]}},
}


def fit_spanish(corpus, overrides=(), initialize=(), learning=()):
    return fit("es", corpus, overrides, {**dict(initialize), "labels": list(PAPER_LABELS)}, learning)


def average(pipelines):
    """Sum the runs' weights into the first, which decodes as their mean does."""
    models = [find_recognizer(nlp).learnt for nlp in pipelines]
    for factor in range(2):
        tables = [model.tables[factor] for model in models]
        keys, rows = np.unique(
            np.concatenate([indexed_keys(table.slots) for table in tables]), return_inverse=True
        )
        weights = np.zeros((len(keys), tables[0].weights.shape[1]), np.int16)
        np.add.at(weights, rows, np.concatenate([table.weights[1:] for table in tables]))
        models[0].tables[factor] = make_table(keys, weights)
    return pipelines[0]


def self_trained(teacher, corpus):
    texts = [ad["text"] for ad in srsly.read_jsonl(corpus / "unlabelled.jsonl") if ad["source"] == "eures"]
    with TemporaryDirectory() as folder:
        shutil.copytree(corpus / "train", folder, dirs_exist_ok=True)
        write_docs(teacher.pipe(texts[::4]), Path(folder) / "silver.spacy")
        return fit_spanish(corpus, {"paths.train": folder})


def main():
    corpus = converted("es", parser(__doc__).parse_args().corpora)

    def report(name, nlp):
        peru, eures = (read_gold(corpus / f"dev/{source}.spacy", nlp) for source in ("peru", "eures"))
        sets = ((peru, []), (peru, ["one_line"]), (eures, []))
        row(name, *(f1(*evaluate(nlp, gold, PAPER_LABELS, forms).values()) for gold, forms in sets))
        return nlp

    header("Change", "Peruvian, as typed", "Peruvian, one line", "`eures`")
    runs = [report(f"None, seed {seed}", fit_spanish(corpus, {"system.seed": seed})) for seed in range(3)]
    for name, change in CHANGES.items():
        report(name, fit_spanish(corpus, **change))
    report("Self-training on a quarter of `eures`", self_trained(runs[0], corpus))
    report("Three runs averaged", average(runs))


if __name__ == "__main__":
    main()
