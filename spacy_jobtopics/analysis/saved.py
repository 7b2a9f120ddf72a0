"""What a run keeps so that it can be applied to new ads. It holds topic words, but no ad."""

from dataclasses import dataclass
from pathlib import Path

from .. import storage
from ..ads.survey.boilerplate import Boilerplate
from ..errors import InputError
from .topics.fit import RunTopics

FILE = "model.jobtopics"
KIND, FORMAT_VERSION = "saved run", 1


@dataclass(frozen=True)
class SavedRun:
    source: str
    pipeline: str | None  # The name of the user's pipeline.
    boilerplate: Boilerplate
    topics: dict[str, RunTopics]  # By language.

    @property
    def topic_count(self) -> int:
        return sum(len(model.topics) for model in self.topics.values())

    def check_pipeline(self, name: str | None) -> None:
        if name != self.pipeline:
            advice = f"give it with --model: {self.pipeline}" if self.pipeline else "leave out --model"
            raise InputError(
                f"The saved run's topics need the pipeline that they were fitted with; {advice}."
            )

    def save(self, path: Path) -> None:
        topics = {lang: model.to_dict() for lang, model in self.topics.items()}
        content = {
            "source": self.source,
            "pipeline": self.pipeline,
            "boilerplate": self.boilerplate._asdict(),
        }
        storage.save(path, KIND, FORMAT_VERSION, {**content, "topics": topics})

    @classmethod
    def load(cls, path: str | Path) -> "SavedRun":
        """`path` is a run's output folder, or the model file in it."""
        path = Path(path) / FILE if Path(path).is_dir() else Path(path)
        if not path.is_file():
            raise InputError(f"--apply needs the output folder of an earlier run, and {path} does not exist.")
        content = storage.load(path, KIND, FORMAT_VERSION)
        topics = {lang: RunTopics.from_dict(model) for lang, model in content["topics"].items()}
        return cls(content["source"], content["pipeline"], Boilerplate(**content["boilerplate"]), topics)
