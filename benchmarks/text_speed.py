"""The tokenizer beside spaCy's on `eures` and on the treebanks, and the cost of finding noise."""

from collections import deque
from pathlib import Path

import spacy

from spacy_jobtopics.corpora import published
from spacy_jobtopics.text.noise import find_noise, mask_contacts
from spacy_jobtopics.text.tokenizer import blank

from .harness import header, parser, row, seconds

TOKENIZERS = {"jobtopics": blank, "spaCy": spacy.blank}
TREEBANKS = {"en": "en_ewt-ud-test", "es": "es_gsd-ud-test"}


def token_f1(nlp: spacy.Language, treebank: Path) -> float:
    shared = total = 0
    for gold in published.read_treebank(treebank, nlp.vocab):
        expected, found = ({(token.idx, len(token)) for token in doc} for doc in (gold, nlp(gold.text)))
        shared += len(expected & found)
        total += len(expected) + len(found)
    return 200 * shared / total


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--quick", action="store_true")
    options = arguments.parse_args()
    texts = [
        ad["descripcion"] for ad in published.read_eures(options.corpora)[: 500 if options.quick else None]
    ]
    nlp = blank("es")
    docs = list(nlp.pipe(texts))
    tokens = sum(map(len, docs))  # One count for both tokenizers, so that their rates compare times.

    header("Tokenizer", "Tokens/s, first pass", "Tokens/s, second pass", "Token F1, EWT", "Token F1, GSD")
    for name, make in TOKENIZERS.items():
        tokenizer = make("es").tokenizer
        rates = [f"{tokens / seconds(deque, map(tokenizer, texts), 0):,.0f}" for _ in range(2)]
        scores = [
            f"{token_f1(make(lang), options.corpora / f'ud/{file}.conllu'):.1f}"
            for lang, file in TREEBANKS.items()
        ]
        row(name, *rates, *scores)

    header("Step", "Microseconds for 100 tokens")
    for name, function, items in (
        ("find_noise", find_noise, texts),
        ("mask_contacts", mask_contacts, texts),
        ("jobtopics_normalizer", nlp.add_pipe("jobtopics_normalizer"), docs),
    ):
        row(f"`{name}`", round(seconds(deque, map(function, items), 0) / tokens * 1e8))


if __name__ == "__main__":
    main()
