"""What a run keeps so that it can be applied to new ads. It holds topic words, but no ad."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from .. import storage
from ..ads.survey.boilerplate import Boilerplate
from ..errors import InputError
from ..topics.model import TopicModel
from .shards.cleaned import CleanedAds
from .topics.vocabulary import topic_key
from .topics.words import Selection

FILE = "model.jobtopics"
KIND, FORMAT_VERSION = "saved run", 2


@dataclass(frozen=True)
class SavedRun:
    source: str
    pipeline: str | None  # The name of the user's pipeline.
    boilerplate: Boilerplate
    placeholders: list[str]  # Titles.
    topics: dict[str, TopicModel]  # By language.

    @property
    def topic_count(self) -> int:
        return sum(model.n_topics for model in self.topics.values())

    def check_pipeline(self, name: str | None) -> None:
        if name != self.pipeline:
            advice = f"give it with --model: {self.pipeline}" if self.pipeline else "leave out --model"
            raise InputError(
                f"The saved run's topics need the pipeline that they were fitted with; {advice}."
            )

    def applied_to(self, corpus: CleanedAds) -> CleanedAds:
        """New ads, which may be too few to show this run's boilerplate and placeholder titles."""
        boilerplate = corpus.boilerplate.merged(self.boilerplate)
        return replace(
            corpus, boilerplate=boilerplate, placeholders=corpus.placeholders.union(self.placeholders)
        )

    def save(self, path: Path) -> None:
        topics = {lang: model.to_dict() for lang, model in self.topics.items()}
        content = {
            "source": self.source,
            "pipeline": self.pipeline,
            "boilerplate": self.boilerplate._asdict(),
            "placeholders": self.placeholders,
        }
        storage.save(path, KIND, FORMAT_VERSION, {**content, "topics": topics})

    @classmethod
    def load(cls, path: str | Path) -> "SavedRun":
        """`path` is a run's output folder, or the model file in it."""
        path = Path(path) / FILE if Path(path).is_dir() else Path(path)
        if not path.is_file():
            raise InputError(f"--apply needs the output folder of an earlier run, and {path} does not exist.")
        content = storage.load(path, KIND, FORMAT_VERSION)
        topics = {
            lang: TopicModel(**model)
            if content["format_version"] > 1
            else _from_version_1(model, lang, content)
            for lang, model in content["topics"].items()
        }
        boilerplate, placeholders = Boilerplate(**content["boilerplate"]), content.get("placeholders", [])
        return cls(content["source"], content["pipeline"], boilerplate, placeholders, topics)


def _from_version_1(old: dict[str, Any], lang: str, run: dict[str, Any]) -> TopicModel:
    """It had keys for words, and spellings only for each topic's best. β was 0.05."""
    beta, topic_word, used = 0.05, old["topic_word"], old["used"].tolist()
    numbers, names, words, stabilities = map(list, zip(*old["topics"], strict=True))
    spellings = {topic_key(word, lang): word for best in words for word in best}
    others = np.setdiff1d(np.flatnonzero(~old["placeholders"]), used).tolist()
    meta = {
        "lang": lang,
        "selection": asdict(Selection(run["source"], by_job=True, opening=not run["pipeline"])),
        "min_likeness": 0,  # It gave a topic to every ad with one of its words.
        "other_words": [old["keys"][number] for number in others],
        **{"first": numbers[0], "names": names, "words": words, "stability": stabilities},
    }
    vocabulary = [spellings.get(old["keys"][number], old["keys"][number]) for number in used]
    # A topic's least likely word has only the smoothing, which gives away the topic's size.
    tokens = np.maximum(beta / topic_word.min(axis=1) - beta * len(used), 1)
    no_shares, no_lengths = np.zeros((0, len(names))), np.zeros(0, np.int64)
    return TopicModel(
        vocabulary, topic_word, no_shares, no_lengths, tokens, old["alpha"], beta, "gibbs", meta
    )
