"""One language's topics: fitted on a sample of ads, named, and inferred for every ad."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...progress import track
from ...topics.choice import choose_topics
from ...topics.corpus import Corpus
from ...topics.fit import fit_lda
from ...topics.model import infer
from ...topics.quality import stability
from ..demand.counting import Demand, count_demand
from ..options import Options
from ..results import Topic, one_hot
from ..shards.executor import Map
from ..shards.workspace import unpack
from ..terms.variants import Aliases
from . import corpus as topic_corpus
from .names import common_phrases, distinctive, name_topics
from .start import Neighbourhood
from .words import TopicWords

MIN_ADS = 20
MIN_ADS_PER_TOPIC = 2
SWEEPS = 20  # From a good start, a long chain drifts from kinds of job to shared wording.
ALPHA, BETA = 0.05, 0.05
MOST_TOPICS = 30  # By `auto`; a reader takes in no more.
WORDS = 10
REFITS = 2
REFIT_SHARE = 0.8


class NoTopics(Exception):
    """Says why these ads cannot give topics."""


@dataclass(frozen=True)
class RunTopics:
    topics: list[Topic]
    keys: list[str]
    placeholders: NDArray[np.bool_]
    used: NDArray[np.int64]  # The keys that are the model's vocabulary.
    topic_word: NDArray[np.float64]  # (topics, used)
    alpha: float = ALPHA

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> "RunTopics":
        return cls(**{**content, "topics": [Topic(*topic) for topic in content["topics"]]})

    def infer(self, shard: bytes) -> NDArray[np.float32]:
        places = TopicWords(**unpack(shard)).matrix(
            {key: n for n, key in enumerate(self.keys)}, len(self.keys)
        )
        documents = topic_corpus.counts(*topic_corpus.split(places, self.placeholders))[:, self.used]
        return _shares(self.topic_word, self.alpha, documents)


def infer_shares(topics: RunTopics, shards: Iterable[bytes], total: int, mapper: Map) -> NDArray[np.float32]:
    shares, start = np.zeros((total, len(topics.topics)), np.float32), 0
    for block in track(mapper(topics.infer, shards), "Assigning topics"):
        shares[start : start + len(block)] = block
        start += len(block)
    return shares


def fit_topics(
    parts: Callable[[str], Iterator[bytes]],
    lang: str,
    demand: Demand,
    first: int,
    options: Options,
    mapper: Map,
) -> RunTopics:
    """`parts` gives a part of each shard by its name. Topics are numbered from `first`, the largest first."""
    random, total = np.random.default_rng(options.seed), demand.asked.shape[0]
    sample = topic_corpus.read_sample(parts("words"), total, random)
    placeholders = topic_corpus.find_placeholders(sample.places)
    jobs, texts = topic_corpus.split(sample.places, placeholders)
    rows = np.flatnonzero((jobs + texts).sum(axis=1))
    needed = max(MIN_ADS, 0 if options.topics == "auto" else MIN_ADS_PER_TOPIC * int(options.topics))
    if len(rows) < needed:
        raise NoTopics(
            f"Too few ads for topics: they need {needed} ads that share words in their titles or skills, "
            f"and {len(rows)} of these {total:,} do."
        )
    jobs, texts = jobs[rows], texts[rows]
    documents, vectors = topic_corpus.counts(jobs, texts), topic_corpus.vectors(jobs, texts, sample.keys)
    most = min(max(len(rows) // 40, 10), MOST_TOPICS)  # As many as these ads can fill.
    count = (
        choose_topics(_corpus(documents.sign()), most, options.seed, mapper)
        if options.topics == "auto"
        else int(options.topics)
    )
    fit = partial(_fit, documents, Neighbourhood.of(vectors, count, random), count, options.seed)
    (used, model), *refits = track(mapper(fit, range(REFITS + 1)), "Fitting topics", REFITS + 1)

    shares = _shares(model, ALPHA, documents[:, used])
    main = np.where(shares.any(axis=1), shares.argmax(axis=1), -1)
    members = one_hot(main, count)
    order = np.argsort(-members.sum(axis=0), kind="stable")
    if options.topics == "auto":
        order = order[: np.count_nonzero(members.sum(axis=0))]
    model, members = model[order], members[:, order]
    overall = documents[:, used].sum(axis=0) / documents[:, used].sum()
    words = [[sample.spellings[n] for n in used[distinctive(row, overall)[:WORDS]]] for row in model]
    titles = count_demand(partial(parts, "jobs"), total, Aliases(lang), mapper)
    named_jobs, skills = (common_phrases(members, found, sample.rows[rows]) for found in (titles, demand))
    names = name_topics(words, named_jobs, skills, lang)

    def widened(used: NDArray[np.int64], model: NDArray[np.float64]) -> NDArray[np.float64]:
        wide = np.zeros((len(model), len(sample.keys)))
        wide[:, used] = model
        return wide

    stabilities = stability(widened(used, model), [widened(*refit) for refit in refits])
    topics = [
        Topic(first + n, names[n], words[n], round(float(stabilities[n]), 3)) for n in range(len(model))
    ]
    return RunTopics(topics, sample.keys, placeholders, used, model)


def _fit(
    documents: sparse.csr_array, ads: Neighbourhood, count: int, seed: int, attempt: int
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """A refit starts from another seed and from part of the ads: a stable topic depends on neither."""
    random = np.random.default_rng((seed, attempt))
    start = ads.cluster(count, random, REFIT_SHARE if attempt else 1.0)
    used = topic_corpus.telling_words(documents, start, count)
    corpus = _corpus(documents[:, used])
    model = fit_lda(
        corpus,
        count,
        "gibbs",
        SWEEPS,
        ALPHA,
        BETA,
        False,
        seed + attempt,
        start=start,
        shares=False,
        progress=False,
    )
    return used, model.topic_word


def _corpus(documents: sparse.csr_array) -> Corpus:
    return Corpus.from_counts(documents, list(map(str, range(documents.shape[1]))))


def _shares(
    topic_word: NDArray[np.float64], alpha: float, documents: sparse.csr_array
) -> NDArray[np.float32]:
    """All zero for an ad with none of the model's words."""
    corpus = _corpus(documents)
    return (infer(topic_word, alpha, corpus) * (corpus.lengths > 0)[:, None]).astype(np.float32)
