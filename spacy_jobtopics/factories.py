"""Every spaCy registry entry. Each `spacy.blank` imports this module, so the work is imported on use."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import registry


@registry.tokenizers("jobtopics.Tokenizer.v1")
def make_tokenizer() -> Callable[[Language], Tokenizer]:
    from .text.tokenizer import create_tokenizer

    return create_tokenizer


@Language.factory("jobtopics_normalizer", assigns=["doc.spans"], default_config={"spans_key": "noise"})
def make_normalizer(nlp: Language, name: str, spans_key: str) -> Any:
    from .pipeline.normalizer import Normalizer

    return Normalizer(name, spans_key=spans_key)


@Language.factory(
    "jobtopics_collocations",
    assigns=["doc.spans"],
    default_config={"spans_key": "terms", "patterns": None},
)
def make_collocations(nlp: Language, name: str, spans_key: str, patterns: list[str] | None) -> Any:
    from .pipeline.collocations import Collocations

    return Collocations(nlp.vocab, name, spans_key=spans_key, patterns=patterns)
