"""The tokenizer beside spaCy's on `eures` and on the treebanks, and the cost of finding noise."""

import argparse
import time
from pathlib import Path

import spacy

from spacy_jobtopics.corpora import published
from spacy_jobtopics.text.noise import find_noise, mask_contacts
from spacy_jobtopics.text.tokenizer import blank

TOKENIZERS = {"jobtopics": blank, "spaCy": spacy.blank}
TREEBANKS = {"en": "en_ewt-ud-test", "es": "es_gsd-ud-test"}


def seconds(function, items) -> float:
    start = time.process_time()
    for item in items:
        function(item)
    return time.process_time() - start


def token_f1(nlp: spacy.Language, treebank: Path) -> float:
    shared = total = 0
    for gold in published.read_treebank(treebank, nlp.vocab):
        expected, found = ({(token.idx, len(token)) for token in doc} for doc in (gold, nlp(gold.text)))
        shared += len(expected & found)
        total += len(expected) + len(found)
    return 200 * shared / total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    texts = [
        row["descripcion"] for row in published.read_eures(options.corpora)[: 500 if options.quick else None]
    ]
    nlp = blank("es")
    docs = list(nlp.pipe(texts))
    tokens = sum(map(len, docs))  # One count for both tokenizers, so that their rates compare times.

    print("| Tokenizer | Tokens/s, first pass | Tokens/s, second pass | Token F1, EWT | Token F1, GSD |")
    print("| --- | --- | --- | --- | --- |")
    for name, make in TOKENIZERS.items():
        tokenizer = make("es").tokenizer
        rates = [f"{tokens / seconds(tokenizer, texts):,.0f}" for _ in range(2)]
        scores = [
            f"{token_f1(make(lang), options.corpora / f'ud/{file}.conllu'):.1f}"
            for lang, file in TREEBANKS.items()
        ]
        print("|", " | ".join((name, *rates, *scores)), "|")

    print("\n| Step | Microseconds for 100 tokens |\n| --- | --- |")
    for name, function, items in (
        ("find_noise", find_noise, texts),
        ("mask_contacts", mask_contacts, texts),
        ("jobtopics_normalizer", nlp.add_pipe("jobtopics_normalizer"), docs),
    ):
        print(f"| `{name}` | {seconds(function, items) / tokens * 1e8:.0f} |")


if __name__ == "__main__":
    main()
