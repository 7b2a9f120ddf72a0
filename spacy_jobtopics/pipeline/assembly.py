"""Joining trained components into a whole pipeline."""

from pathlib import Path
from typing import Any

from spacy.language import Language

from .. import __version__
from ..text.tokenizer import blank
from .shipped import NOT_SHIPPED

# What each language's labels are for. Analyses read it from the pipeline's meta.
LABEL_ROLES = {
    "es": {
        "topic_labels": ["FUN", "REQ", "CARR", "JOB", "AREA"],
        "task_labels": ["FUN"],
        "skill_labels": ["REQ"],
        "major_label": "CARR",
    },
    "en": {
        "topic_labels": ["SKILL", "KNOWLEDGE", "CARR"],
        "task_labels": ["SKILL"],
        "skill_labels": ["KNOWLEDGE"],
        "major_label": "CARR",
    },
}


def assemble(
    lang: str, *, recognizer: Path | None, tagger: Path | None, terms: Path | None, meta: dict[str, Any]
) -> Language:
    """A pipeline of all four components. Each keeps its shipped weights unless its source is given.

    `recognizer` and `tagger` are pipelines that `spacy train` wrote, and `terms` is a corpus of ads.
    """
    nlp = blank(lang)
    roles = LABEL_ROLES.get(lang, {})
    nlp.add_pipe("jobtopics_normalizer")
    for name, source in (("jobtopics_recognizer", recognizer), ("jobtopics_tagger", tagger)):
        component: Any = nlp.add_pipe(name)
        if source:
            component.from_disk(source / name)
    collocations: Any = nlp.add_pipe("jobtopics_collocations")
    if terms:
        collocations.initialize(list, nlp=nlp, corpus=terms, entity_labels=roles.get("topic_labels"))
    requirements = [f"spacy-jobtopics>={__version__}"]
    nlp.meta.update(
        {"name": "jobtopics", "version": __version__, "requirements": requirements, "jobtopics": roles},
        **meta,
    )
    return nlp


def save_for_shipping(nlp: Language, folder: Path) -> None:
    nlp.to_disk(folder, exclude=NOT_SHIPPED)
