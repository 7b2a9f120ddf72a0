"""`rank_terms` beside NLTK on `eures`, the component's cost for each ad, and 50 million tokens' memory."""

import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import spacy
from nltk import collocations
from spacy.tokens import Doc

from spacy_jobtopics import rank_terms
from spacy_jobtopics.corpora import published

from .harness import header, parser, row, seconds

PEERS = (
    (collocations.BigramCollocationFinder, collocations.BigramAssocMeasures),
    (collocations.TrigramCollocationFinder, collocations.TrigramAssocMeasures),
    (collocations.QuadgramCollocationFinder, collocations.QuadgramAssocMeasures),
)


def read_eures(corpora: Path, nlp: spacy.Language, limit: int | None) -> list[Doc]:
    return list(nlp.pipe(ad["descripcion"] for ad in published.read_eures(corpora)[:limit]))


def nltk_terms(ads: list[list[str]]) -> None:
    """Count and score by all three measures."""

    def guarded(measure):
        def score(*marginals):
            try:
                return measure(*marginals)
            except (ValueError, ZeroDivisionError):  # Its marginals can make a cell negative.
                return None

        return score

    for finder_class, measures in PEERS:
        finder = finder_class.from_documents(ads)
        finder.apply_freq_filter(2)
        for measure in (measures.pmi, measures.likelihood_ratio, measures.chi_sq):
            finder.score_ngrams(guarded(measure))


def rank_many(corpora: Path, tokens: int) -> tuple[float, int, float]:
    """Seconds, terms and peak GB. Ads are `eures` with a tenth of the words redrawn, for ever new n-grams."""
    nlp = spacy.blank("es")
    ads = [
        np.array([token.text for token in doc], object) for doc in read_eures(corpora, nlp, None) if len(doc)
    ]
    pool, random = np.concatenate(ads), np.random.default_rng(0)
    cuts = np.cumsum([len(ad) for ad in ads])[:-1]

    def stream():
        for _ in range(-(-tokens // len(pool))):
            words = np.where(random.random(len(pool)) < 0.1, random.permutation(pool), pool)
            yield from (ad.tolist() for ad in np.split(words, cuts))

    start = time.process_time()
    terms = rank_terms(stream(), pos_filter=False, lang="es")
    return time.process_time() - start, len(terms), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--quick", action="store_true")
    arguments = options.parse_args()
    nlp = spacy.blank("es")
    docs = read_eures(arguments.corpora, nlp, 500 if arguments.quick else None)
    ads = [[token.lower_ for token in doc] for doc in docs]
    tokens = sum(map(len, docs))

    nltk_terms(ads[:20])
    rank_terms(docs[:100], pos_filter=False)
    peer = seconds(nltk_terms, ads)
    header(f"2-, 3- and 4-grams of {tokens:,} tokens", "CPU seconds", "Times NLTK")
    row("NLTK", f"{peer:.2f}", 1)
    for name, corpus in (("Docs whose words are new to it", docs), ("Docs", docs), ("lists of tokens", ads)):
        ours = seconds(rank_terms, corpus, pos_filter=False, lang="es")
        row(f"`rank_terms` on {name}", f"{ours:.2f}", round(peer / ours))

    component = nlp.add_pipe("jobtopics_collocations")
    header("`jobtopics_collocations`", "Microseconds for 100 tokens")
    for name, run in (("`pipe`", component.pipe), ("one Doc at a time", lambda docs: map(component, docs))):
        row(name, round(seconds(list, run(docs)) / tokens * 1e8))

    many = 1_000_000 if arguments.quick else 50_000_000
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        taken, terms, peak = pool.submit(rank_many, arguments.corpora, many).result()
    header("Tokens", "Terms", "CPU seconds", "Peak memory, GB")
    row(f"{many:,}", f"{terms:,}", round(taken), f"{peak:.2f}")


if __name__ == "__main__":
    main()
