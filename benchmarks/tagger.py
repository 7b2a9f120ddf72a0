"""Accuracy of the shipped taggers."""

from spacy.tokens import Doc, DocBin

import spacy_jobtopics
from spacy_jobtopics.pipeline.retype import retype

from .harness import converted, header, parser, row

TESTS = {"en": ("test/ewt", "dev/ads"), "es": ("test/gsd", "dev/ads"), "ca": ("dev/ads",)}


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


def main():
    mirror = parser(__doc__).parse_args().corpora
    header("Accuracy", "Words", "Universal", "In capitals", "From raw text", "Penn")
    for lang, names in TESTS.items():
        nlp = spacy_jobtopics.load(lang, enable="jobtopics_tagger")
        for name in names:
            path = converted(lang, mirror) / f"treebank/{name}.spacy"
            gold = list(DocBin().from_disk(path).get_docs(nlp.vocab))
            universal = (
                accuracy(nlp, gold),
                accuracy(nlp, gold, ["upper"]),
                accuracy(nlp, gold, from_text=True),
            )
            penn = accuracy(nlp, gold, attribute="tag") if lang == "en" else "-"
            row(f"{lang}, {name}", sum(map(len, gold)), *universal, penn)


if __name__ == "__main__":
    main()
