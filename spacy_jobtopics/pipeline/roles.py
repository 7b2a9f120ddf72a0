"""What a pipeline's labels mean."""

from typing import Any, NamedTuple

from spacy.language import Language

from ..lang import OTHER, rules


class Roles(NamedTuple):
    """None stands for every label."""

    topics: list[str] | None
    tasks: list[str]
    skills: list[str] | None
    major: str
    job: str
    offered: list[str]

    @classmethod
    def shipped(cls, lang: str) -> "Roles":
        labels = rules(lang, "labels")
        return cls(
            labels.TOPICS.split() or None,
            labels.TASKS.split(),
            labels.SKILLS.split() or None,
            labels.MAJOR,
            labels.JOB,
            labels.OFFERED.split(),
        )

    @classmethod
    def of(cls, nlp: Language) -> "Roles":
        """As `nlp.meta["jobtopics"]` says, if it does."""
        roles = cls.shipped(OTHER)
        if meta := nlp.meta.get("jobtopics"):
            return roles._replace(
                topics=meta.get("topic_labels"),
                tasks=meta.get("task_labels", []),
                skills=meta.get("skill_labels", []),
                major=meta.get("major_label") or "",
            )
        return roles

    @property
    def meta(self) -> dict[str, Any]:
        """The value for `nlp.meta["jobtopics"]`; empty for a language whose labels are unknown."""
        if self.skills is None:
            return {}
        return {
            "topic_labels": self.topics,
            "task_labels": self.tasks,
            "skill_labels": self.skills,
            "major_label": self.major,
        }

    @property
    def asked(self) -> list[str] | None:
        """The labels of what an ad asks for."""
        return None if self.skills is None else [*self.skills, *self.tasks, *filter(None, [self.major])]

    def kind(self, label: str) -> str | None:
        """`skill`, `task`, `major`, or None for what an ad does not ask for."""
        if label == self.major:
            return "major"
        if self.skills is not None and label in self.skills:
            return "skill"
        if label in self.tasks:
            return "task"
        return "skill" if self.skills is None and label not in (self.job, *self.offered) else None
