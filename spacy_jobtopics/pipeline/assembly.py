"""Joining trained components into a whole pipeline."""

from pathlib import Path
from typing import Any

from spacy.language import Language

from .. import __version__
from ..text.tokenizer import blank
from .roles import Roles

# Each language has its own weights for these. The other components' data is shared, or is in `lang`, and a
# saved vocabulary would hold corpus text.
TRAINED = ("jobtopics_recognizer", "jobtopics_tagger", "jobtopics_collocations")
BATCH_SIZE = 200  # More Docs than this would leave the processor's cache between components.


def assemble(
    lang: str, *, recognizer: Path | None, tagger: Path | None, terms: Path | None, meta: dict[str, Any]
) -> Language:
    """A pipeline of all the components. Each keeps its shipped weights unless its source is given.

    `recognizer` and `tagger` are pipelines that `spacy train` wrote, and `terms` is a corpus of ads.
    """
    nlp = blank(lang)
    nlp.batch_size = nlp.config["nlp"]["batch_size"] = BATCH_SIZE
    roles = Roles.shipped(lang)
    nlp.add_pipe("jobtopics_normalizer")
    for name, source in (("jobtopics_recognizer", recognizer), ("jobtopics_tagger", tagger)):
        component: Any = nlp.add_pipe(name)
        if source:
            component.from_disk(source / name)
    collocations: Any = nlp.add_pipe("jobtopics_collocations")
    if terms:
        collocations.initialize(list, nlp=nlp, corpus=terms, entity_labels=roles.topics)
    nlp.add_pipe("jobtopics_linker")
    nlp.add_pipe("jobtopics_facts")
    requirements = [f"spacy-jobtopics>={__version__}"]
    nlp.meta.update(
        {"name": "jobtopics", "version": __version__, "requirements": requirements, "jobtopics": roles.meta},
        **meta,
    )
    return nlp


def save_for_shipping(nlp: Language, folder: Path) -> None:
    nlp.to_disk(folder, exclude=["vocab", "tokenizer", *set(nlp.pipe_names).difference(TRAINED)])
