"""A language's recogniser beside spaCy's `ner` on the same data, scored on the test ads.

The peer takes half an hour to train, so it is kept in build/peers.
"""

import shutil
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import spacy
from spacy.tokens import DocBin

import spacy_jobtopics
from spacy_jobtopics.corpora.held_out import resembles
from spacy_jobtopics.pipeline.evaluation import evaluate
from spacy_jobtopics.pipeline.retraining import read_gold
from spacy_jobtopics.text.tokenizer import blank

from .harness import PAPER_LABELS, converted, f1, fit, header, parser, row
from .spacy_ner import trained_ner

FORMS = ("one_line", "upper", "lower", "no_accents")
FOLDS = 5
STARTS_FROM = {"ca": ["es"]}  # The peer gets the ads behind the weights that ours starts from, too.
# Test files, each with the labels of its first micro F1. The second is over all of its labels.
TESTS = {
    "es": {"peru": PAPER_LABELS, "eures": PAPER_LABELS},
    "en": {"emscad": ("SKILL", "KNOWLEDGE", "CARR"), "skillspan": ("SKILL", "KNOWLEDGE")},
    "ca": {"eures": PAPER_LABELS},
}


def scores(pipelines, corpus, tests):
    for source, labels in tests.items():
        header(f"Test ads of `{source}`", *labels, "Micro", *FORMS, "Micro, all labels")
        for name, nlp in pipelines.items():
            gold = read_gold(corpus / f"test/{source}.spacy", nlp)
            tallies = evaluate(nlp, gold)
            main = [tallies[label] for label in labels]
            retyped = (f1(*evaluate(nlp, gold, labels, [form]).values()) for form in FORMS)
            row(name, *map(f1, main), f1(*main), *retyped, f1(*tallies.values()))


def cross_validate(corpus):
    """All 800 Peruvian ads, in folds. The other sources always train, and a fold's near-duplicates never."""
    nlp = blank("es")
    ads = [
        doc for split in ("train", "dev", "test") for doc in read_gold(corpus / f"{split}/peru.spacy", nlp)
    ]
    header("Fold", "Ads trained on", "Micro", "One line")
    results = []
    for fold in range(FOLDS):
        held_out = ads[fold::FOLDS]
        alike = resembles([doc.text for doc in ads], [doc.text for doc in held_out])
        train = [doc for doc, is_alike in zip(ads, alike, strict=True) if not is_alike]
        with TemporaryDirectory() as folder:
            shutil.copytree(
                corpus / "train", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("peru*")
            )
            DocBin(docs=train).to_disk(Path(folder) / "peru.spacy")
            trained = fit("es", corpus, {"paths.train": folder}, {"labels": list(PAPER_LABELS)})
        results.append(
            [f1(*evaluate(trained, held_out, PAPER_LABELS, forms).values()) for forms in ([], FORMS[:1])]
        )
        row(fold + 1, len(train), *results[-1])
    row("Mean", "", *map(mean, zip(*results, strict=True)))


def main():
    options = parser(__doc__)
    options.add_argument("--lang", choices=TESTS, default="es")
    options.add_argument("--only", choices=("folds", "paper"), help="for Spanish")
    options = options.parse_args()
    lang, only = options.lang, options.only
    corpus = converted(lang, options.corpora)
    if only == "folds":
        return cross_validate(corpus)
    if only == "paper":
        paper = fit("es", corpus, {"paths.train": str(corpus / "train/peru.spacy")}, config="es_paper")
        return scores({"`es_paper.cfg`": paper}, corpus, TESTS["es"])
    others = [converted(other, options.corpora) for other in STARTS_FROM.get(lang, ())]
    peer, cost = trained_ner(lang, [corpus, *others], Path("build/peers") / lang)
    print(f"The peer took {cost['cpu']:.0f} s of CPU.")
    scores({"Shipped": spacy_jobtopics.load(lang), "spaCy `ner`": spacy.load(peer)}, corpus, TESTS[lang])


if __name__ == "__main__":
    main()
