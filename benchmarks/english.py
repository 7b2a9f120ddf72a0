"""Test scores of the English recogniser and both taggers, or with --ablation what each source adds."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from spacy_jobtopics.docbins import SPANS_KEY
from spacy_jobtopics.pipeline.evaluation import evaluate
from spacy_jobtopics.pipeline.retraining import read_gold
from spacy_jobtopics.pipeline.retype import retype
from spacy_jobtopics.pipeline.scoring import Tally, tally_spans
from spacy_jobtopics.pipeline.shipped import load_pipeline

from .harness import BUILD, header, jobtopics, parser, row, spanish_corpus
from .spacy_ner import run_measured

LABELS = ("SKILL", "KNOWLEDGE")
SOURCES = ("skillspan", "sample", "templates", "commas", "green")


def english_corpus(mirror):
    folder = BUILD / "en"
    if not (folder / "brown.bin").exists():
        jobtopics("prepare", "sample", "--lang", "en", "--output", folder)
        jobtopics("prepare", "real", "--lang", "en", "--output", folder, "--mirror", mirror)
        jobtopics("cluster", folder / "unlabelled.jsonl", "--lang", "en", "--output", folder / "brown.bin")
    return folder


def f1(*tallies):
    return 100 * sum(tallies, Tally()).scores()[2]


def span_row(name, tallies):
    total = sum(tallies.values(), Tally())
    row(name, total.gold, *map(f1, tallies.values()), *(100 * score for score in total.scores()))


def without_seen(example, seen):
    """Drop the gold and predicted spans that start in one of the `seen` lines."""
    text = example.reference.text + "\n"
    for doc in (example.predicted, example.reference):
        doc.spans[SPANS_KEY] = [
            span
            for span in doc.spans[SPANS_KEY]
            if text[text.rfind("\n", 0, span.start_char) + 1 : text.index("\n", span.start_char)] not in seen
        ]
    return example


def recognizer_scores(nlp, corpus):
    header("SkillSpan", "Gold spans", *LABELS, "Micro P", "Micro R", "Micro F1")
    train, dev, test = (
        read_gold(corpus / split / "skillspan.spacy", nlp) for split in ("train", "dev", "test")
    )
    span_row("Dev", evaluate(nlp, dev, LABELS))
    span_row("Test", evaluate(nlp, test, LABELS))
    seen = {line for doc in train for line in doc.text.split("\n")}
    unseen = (without_seen(Example(nlp(doc.text), doc.copy()), seen) for doc in test)
    span_row("Test, sentences unseen in training", tally_spans(unseen, SPANS_KEY, LABELS))
    for form in ("one_line", "upper", "lower"):
        span_row(f"Test, `{form}`", evaluate(nlp, test, LABELS, [form]))
    header("CARR, model-labelled", "Gold spans", "P", "R", "F1")
    for split in ("dev", "test"):
        tally = evaluate(nlp, read_gold(corpus / split / "majors.spacy", nlp))["CARR"]
        row(split.title(), tally.gold, *(100 * score for score in tally.scores()))


def accuracy(nlp, gold, forms=(), attribute="pos", from_text=False):
    """The share of gold words with the right tag. From text, a word that we tokenize otherwise is wrong."""
    references = [retype(doc, forms)[1] for doc in gold]
    docs = (
        doc.text if from_text else Doc(nlp.vocab, [t.text for t in doc], [bool(t.whitespace_) for t in doc])
        for doc in references
    )
    right = total = 0
    for pair in zip(nlp.pipe(docs), references, strict=True):
        found, expected = (
            {(t.idx, len(t), getattr(t, attribute)) for t in doc if not t.is_space} for doc in pair
        )
        right, total = right + len(found & expected), total + len(expected)
    return 100 * right / total


def tagger_scores(nlp, treebank, names):
    for name, path in names.items():
        gold = list(DocBin().from_disk(treebank / path).get_docs(nlp.vocab))
        penn = accuracy(nlp, gold, attribute="tag") if nlp.lang == "en" else "-"
        row(
            name,
            accuracy(nlp, gold),
            accuracy(nlp, gold, ["upper"]),
            accuracy(nlp, gold, from_text=True),
            penn,
        )


def ablation(corpus):
    paths = {"brown": corpus / "brown.bin", "vectors": "assets/clusters/en_vectors.bin"}
    runs = {
        "SkillSpan alone, no word classes": (SOURCES[:1], ()),
        "With vector classes and Brown clusters": (SOURCES[:1], paths),
        "With the sample, templates and commas too": (SOURCES[:4], paths),
        "With Green too: as shipped": (SOURCES, paths),
    }
    header("Training data", *LABELS, "Micro", "Micro, held-out fictional ads")
    for name, (sources, classes) in runs.items():
        with TemporaryDirectory() as train, TemporaryDirectory() as output:
            for source in sources:
                shutil.copy(corpus / f"train/{source}.spacy", train)
            options = [f"--paths.{key}={paths[key]}" for key in classes]
            options += [f"--paths.train={train}", f"--paths.dev={corpus / 'dev/sample.spacy'}"]
            run_measured("-m", "spacy", "train", "configs/en.cfg", "--output", output, *options)
            nlp = spacy.load(Path(output) / "model-last")
        dev, sample = (
            evaluate(nlp, read_gold(corpus / f"dev/{source}.spacy", nlp), LABELS).values()
            for source in SOURCES[:2]
        )
        row(name, *map(f1, dev), f1(*dev), f1(*sample))


def main():
    options = parser(__doc__)
    options.add_argument("--ablation", action="store_true")
    options.add_argument("--english", default="en", help="a pipeline to score in place of the shipped one")
    options.add_argument("--spanish", default="es", help="the same for Spanish")
    options = options.parse_args()
    corpus = english_corpus(options.corpora)
    if options.ablation:
        return ablation(corpus)
    english, spanish = load_pipeline(options.english), load_pipeline(options.spanish)
    recognizer_scores(english, corpus)
    header("Accuracy", "Universal", "In capitals", "From raw text", "Penn")
    for nlp, folder, name in ((english, corpus, "ewt"), (spanish, spanish_corpus(options.corpora), "gsd")):
        names = {f"{name.upper()} test": f"test/{name}.spacy", f"Fictional ads, {nlp.lang}": "dev/ads.spacy"}
        with nlp.select_pipes(enable="jobtopics_tagger"):
            tagger_scores(nlp, folder / "treebank", names)


if __name__ == "__main__":
    main()
