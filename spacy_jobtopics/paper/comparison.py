"""Whole text against entities, and against as many words taken at random."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from ..analysis.shards.executor import Map
from ..analysis.topics.fit import Recipe, read_corpus
from ..analysis.topics.input import TopicInput
from ..analysis.topics.scores import score_models
from ..analysis.topics.vocabulary import index_both, index_documents
from ..analysis.topics.words import Selection
from ..errors import InputError
from ..progress import track
from ..topics.agreement import adjusted_mutual_information
from ..topics.corpus import Corpus
from ..topics.fit import check_whole, fit_lda
from ..topics.model import Floats
from ..topics.quality import diversity
from ..topics.reference import Reference
from ..topics.search import TOP_WORDS, Setting

WHOLE, ENTITIES, RANDOM = SOURCES = ("whole", "entities", "random")


class Interval(NamedTuple):
    """A mean over seeds, and its 95% interval by Student's t."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, values: Floats) -> "Interval":
        margin = stdtrit(len(values) - 1, 0.975) * values.std(ddof=1) / np.sqrt(len(values))
        return cls(values.mean(), values.mean() - margin, values.mean() + margin)

    def __format__(self, digits: str) -> str:
        return f"{self.mean:{digits}} ± {self.high - self.mean:{digits}}"


class Comparison(NamedTuple):
    scores: dict[str, dict[str, Interval]]  # By source, or by `entities - SOURCE`, and then by measure.
    labelled: int  # The ads that agreement is measured on.
    labels: int


def read_sources(
    documents: TopicInput,
    matrix: Path | None,
    titles: bool,
    min_ads: int,
    max_share: float,
    column: str | None,
) -> tuple[Corpus, Corpus, Reference]:
    """The whole text, the entities, and an index with the words of both. Count matrices come as a pair."""
    if (documents.lang is None) != (matrix is not None):
        raise InputError(
            "Give Docs or ads alone, or the whole text's matrix with the entities' as --entities."
        )
    selections = Selection(WHOLE, titles=titles), Selection(ENTITIES, titles=titles)
    batches = list(documents.parts(*selections, group_by=column))
    whole = [batch[0] for batch in batches]
    entities = [batch[1] for batch in (TopicInput([matrix]).parts(*selections) if matrix else batches)]
    recipe, text = (
        Recipe(min_ads=min_ads, max_share=max_share),
        Corpus.joined(words.corpus for words in whole),
    )
    return (
        read_corpus(whole, documents.lang, recipe),
        read_corpus(entities, documents.lang, recipe),
        index_both(text, Corpus.joined(words.corpus for words in entities))
        if matrix
        else index_documents(text, documents.lang),
    )


def compare(
    whole: Corpus,
    entities: Corpus,
    reference: Reference,
    setting: Setting,
    seeds: Sequence[int],
    groups: Sequence[Sequence[str]] | None,
    min_label_ads: int,
    map: Map,
) -> Comparison:
    """The random sample tells what entities gain by their choice of words from what any shorter text gains.

    Agreement is over the ads with exactly one of `groups`, if it has `min_label_ads`.
    Ads without a topic form one class.
    """
    check_whole("The number of seeds", len(seeds), 2)
    for name, size in (("entities", len(entities)), ("labels", len(whole if groups is None else groups))):
        if size != len(whole):
            raise InputError(
                f"The whole text has {len(whole):,} documents and the {name} {size:,}: give the same ads."
            )
    sizes = Counter(found[0] for found in groups or () if len(found) == 1)
    labels = {
        ad: found[0]
        for ad, found in enumerate(groups or ())
        if len(found) == 1 and sizes[found[0]] >= min_label_ads
    }
    if groups is not None and len(set(labels.values())) < 2:
        raise InputError(f"Agreement needs two labels with {min_label_ads} ads each. Lower --min-label-ads.")
    runs = [(source, seed) for source in SOURCES for seed in seeds]
    fits = list(
        track(map(partial(_fit, whole, entities, setting, labels), runs), "Fitting topics", len(runs))
    )
    scored = score_models([topics for topics, _ in fits], reference)
    measures = scored.means | {name: np.array([found[name] for _, found in fits]) for name in fits[0][1]}
    measures["missing_words"] = scored.missing.astype(np.float64)
    values = {
        source: {name: found.reshape(len(SOURCES), -1)[row] for name, found in measures.items()}
        for row, source in enumerate(SOURCES)
    }
    for other in (WHOLE, RANDOM):
        values[f"{ENTITIES} - {other}"] = {
            name: values[ENTITIES][name] - values[other][name] for name in measures
        }
    scores = {
        source: {name: Interval.of(found) for name, found in row.items()} for source, row in values.items()
    }
    return Comparison(scores, len(labels), len(set(labels.values())))


def random_sample(whole: Corpus, entities: Corpus, seed: int) -> Corpus:
    """From each ad's whole text, as many tokens as its entities have."""
    ads = np.repeat(np.arange(len(whole)), whole.lengths)
    order = np.argsort(ads + np.random.default_rng(seed).random(len(ads)) / 2)
    return whole.keep_tokens(order - whole.offsets[ads] < entities.lengths[ads])


def _fit(
    whole: Corpus, entities: Corpus, setting: Setting, labels: dict[int, str], run: tuple[str, int]
) -> tuple[list[list[str]], dict[str, float]]:
    source, seed = run
    corpus = (
        random_sample(whole, entities, seed) if source == RANDOM else whole if source == WHOLE else entities
    )
    # Unused words would take a share of every topic through beta.
    corpus = corpus.keep_words(corpus.word_frequencies() > 0)
    model = fit_lda(corpus, *setting, seed=seed, shares=bool(labels), progress=False)
    topics = model.top_words(TOP_WORDS)
    found = {"diversity": diversity(topics)}
    if labels:
        found["agreement"] = adjusted_mutual_information(
            model.main_topics[list(labels)], list(labels.values())
        )
    return topics, found | {"tokens_per_ad": float(corpus.lengths.mean())}
