"""One language's topics in a run of `analyze`: fitted or taken from a saved run, and given to every ad."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...progress import track
from ...topics.model import TopicModel
from ..options import Options
from ..results import LanguageResults, Topic
from ..shards.executor import Map
from ..shards.workspace import unpack
from .fit import ANALYZE, fit_job_topics
from .inference import Inference
from .words import TopicWords

Shards = Callable[[], Iterator[bytes]]  # Packed `TopicWords`.

# Topics fit badly if more of the ads than this fit none. Of the ads that they were fitted on, about 5% do.
MAX_WITHOUT_TOPIC = 1 / 3


def fit_run_topics(
    shards: Shards, lang: str, total: int, first: int, options: Options, mapper: Map
) -> TopicModel:
    """Topics are numbered from `first`. Raises `NoTopics`."""
    recipe = replace(ANALYZE, topics=options.topics, seed=options.seed)
    model = fit_job_topics(lambda: map(_words, shards()), lang, total, recipe, mapper)
    return replace(model, meta={**model.meta, "first": first})


def assign_topics(
    model: TopicModel | None, shards: Shards, total: int, mapper: Map
) -> tuple[list[Topic], NDArray[np.float32]]:
    """The topics, and each ad's shares of them: all zero for an ad with no topic."""
    if model is None:
        return [], np.zeros((total, 0), np.float32)
    shares, start = np.zeros((total, model.n_topics), np.float32), 0
    for block in track(mapper(partial(_shares, Inference(model)), shards()), "Assigning topics"):
        shares[start : start + len(block)] = block
        start += len(block)
    described = zip(model.numbers, *(model.meta[key] for key in ("names", "words", "stability")), strict=True)
    return [Topic(number, name, words, round(stable, 3)) for number, name, words, stable in described], shares


def describe_fit(part: LanguageResults) -> dict[str, Any]:
    """For the summary of a language."""
    without = int((part.main_topics < 0).sum())
    badly = bool(part.topics) and without > MAX_WITHOUT_TOPIC * part.total
    return {"ads_without_topic": without, "topics_fit_badly": badly}


def fit_notes(part: LanguageResults, applied: bool) -> list[str]:
    fit = describe_fit(part)
    note = (
        f"The {'saved ' * applied}topics fit these ads badly: {fit['ads_without_topic']:,} of the "
        f"{part.total:,} in {part.lang} fit none."
    )
    return [note + " Run without --apply for topics of their own." * applied] * fit["topics_fit_badly"]


def _words(shard: bytes) -> TopicWords:
    return TopicWords.from_dict(unpack(shard))


def _shares(inference: Inference, shard: bytes) -> NDArray[np.float32]:
    shares, lengths = inference(_words(shard))
    return (shares * (lengths > 0)[:, None]).astype(np.float32)
