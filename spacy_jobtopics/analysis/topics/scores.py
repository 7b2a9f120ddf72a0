"""Coherence of whole models against an index of word keys."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...offsets import offsets_of
from ...topics.coherence import MEASURES, Scores, score_topics
from ...topics.model import Floats
from ...topics.quality import diversity
from ...topics.reference import Reference
from ...topics.search import Validated
from .vocabulary import topic_key

Topics = Sequence[Sequence[str]]


class ModelScores(NamedTuple):
    topics: Scores  # Of all the models' topics in turn, with missing words as the models spell them.
    means: dict[str, Floats]  # By measure, one for each model.
    missing: NDArray[np.int64]  # For each model, how many top words the reference lacks.


def score_models(
    models: Sequence[Topics], reference: Reference, measures: Iterable[str] = MEASURES
) -> ModelScores:
    topics = [topic for model in models for topic in model]
    keys = [[topic_key(word, reference.lang) for word in topic] for topic in topics]
    values, lacked = score_topics(keys, reference, measures)
    missing = [
        [word for word, key in zip(topic, row, strict=True) if key in absent]
        for topic, row, absent in zip(topics, keys, lacked, strict=True)
    ]
    sizes = np.array(list(map(len, models)))
    starts = offsets_of(sizes)[:-1]
    means = {name: np.add.reduceat(scores, starts) / sizes for name, scores in values.items()}
    return ModelScores(Scores(values, missing), means, np.add.reduceat(list(map(len, missing)), starts))


def summarise(results: Sequence[Validated], reference: Reference) -> list[dict[str, float]]:
    """For each setting of a search, its means over the folds."""
    rows = []
    scored = score_models([topics for result in results for topics in result.topics], reference)
    means = {name: values.reshape(len(results), -1).mean(axis=1) for name, values in scored.means.items()}
    missing = scored.missing.reshape(len(results), -1).mean(axis=1)
    for row, (setting, perplexities, alphas, topics) in enumerate(results):
        rows.append(
            {
                "topics": setting.n_topics,
                "alpha": alphas.mean(),
                "perplexity": perplexities.mean(),
                "standard_error": perplexities.std(ddof=1) / np.sqrt(len(perplexities)),
                **{name: values[row] for name, values in means.items()},
                "diversity": np.mean(list(map(diversity, topics))),
                "missing_words": missing[row],
            }
        )
    return rows


def best_settings(rows: Sequence[dict[str, float]]) -> dict[str, dict[str, float]]:
    """By each measure. Words that the reference lacks score lowest, so they can only harm a setting."""
    best = {name: max(rows, key=itemgetter(name)) for name in MEASURES}
    return {"perplexity": min(rows, key=itemgetter("perplexity"))} | best
