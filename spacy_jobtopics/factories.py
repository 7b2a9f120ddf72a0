"""Every spaCy registry entry. Each `spacy.blank` imports this module, so the work is imported on use."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import registry


@registry.tokenizers("jobtopics.Tokenizer.v1")
def make_tokenizer() -> Callable[[Language], Tokenizer]:
    from .text.tokenizer import create_tokenizer

    return create_tokenizer


@registry.augmenters("jobtopics.retype.v1")
def make_augmenter(copies: int, rates: dict[str, float]) -> Callable[..., Any]:
    from .pipeline.retype import create_augmenter

    return create_augmenter(copies, rates)


@registry.batchers("jobtopics.epoch_parts.v1")
def make_batcher(parts: int) -> Callable[[Iterable[Any]], Iterator[list[Any]]]:
    """Cut every epoch into `parts` steps, so that the last step can be an evaluation whatever the corpus."""

    def batch(examples: Iterable[Any]) -> Iterator[list[Any]]:
        listed = list(examples)
        return (listed[part::parts] for part in range(min(parts, len(listed))))

    return batch


@Language.factory("jobtopics_normalizer", assigns=["doc.spans"], default_config={"spans_key": "noise"})
def make_normalizer(nlp: Language, name: str, spans_key: str) -> Any:
    from .pipeline.normalizer import Normalizer

    return Normalizer(name, spans_key=spans_key)


@Language.factory(
    "jobtopics_recognizer",
    assigns=["doc.spans", "doc.ents", "token.ent_iob", "token.ent_type"],
    default_config={
        "spans_key": "jobtopics",
        "overwrite_ents": False,
        "learning": {
            "margin": 40.0,
            "miss_margin": 15.0,
            "adaptive": True,
            "admission": 0.25,
            "min_weight": 2.0,
        },
    },
    default_score_weights={
        "spans_jobtopics_f": 1.0,
        "spans_jobtopics_p": 0.0,
        "spans_jobtopics_r": 0.0,
        "spans_jobtopics_per_type": None,
    },
)
def make_recognizer(
    nlp: Language,
    name: str,
    spans_key: str,
    overwrite_ents: bool,
    learning: dict[str, Any],
) -> Any:
    from .pipeline.recognizer import Recognizer

    return Recognizer(nlp.vocab, name, spans_key=spans_key, overwrite_ents=overwrite_ents, learning=learning)


@Language.factory(
    "jobtopics_tagger",
    assigns=["token.pos", "token.tag"],
    default_config={"overwrite": False, "learning": {"margin": 10.0, "adaptive": True, "min_weight": 0.5}},
    default_score_weights={"pos_acc": 1.0, "tag_acc": 0.0},
)
def make_tagger(nlp: Language, name: str, overwrite: bool, learning: dict[str, Any]) -> Any:
    from .pipeline.tagger import Tagger

    return Tagger(nlp.vocab, name, overwrite=overwrite, learning=learning)


@Language.factory(
    "jobtopics_collocations",
    assigns=["doc.spans"],
    default_config={"spans_key": "terms", "patterns": None},
)
def make_collocations(nlp: Language, name: str, spans_key: str, patterns: list[str] | None) -> Any:
    from .pipeline.collocations import Collocations

    return Collocations(nlp.vocab, name, spans_key=spans_key, patterns=patterns)


@Language.factory(
    "jobtopics_facts", assigns=["doc.spans", "doc._.job"], default_config={"spans_key": "facts"}
)
def make_facts(nlp: Language, name: str, spans_key: str) -> Any:
    from .pipeline.facts import Facts

    return Facts(nlp.lang or "", name, spans_key=spans_key)


@Language.factory(
    "jobtopics_linker",
    assigns=["doc.spans"],
    default_config={"spans_key": "concepts", "concepts": None, "meaning": True},
)
def make_linker(nlp: Language, name: str, spans_key: str, concepts: str | None, meaning: bool) -> Any:
    from .pipeline.linker import Linker

    return Linker(nlp, name, spans_key=spans_key, concepts=concepts, meaning=meaning)
