"""Key terms of a corpus (Huetle-Figueroa, Perez-Tellez and Pinto 2018), from the Docs of any pipeline."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ...docbins import SPANS_KEY
from ...errors import InputError
from ...lang import TOKENS_LANGUAGE
from ...pipeline.term_words import in_shards, read_tokens, read_words
from ...terms.options import DEFAULT, Options
from ...terms.patterns import check_tags, default_patterns
from ...terms.ranking import Term, rank_shards
from ...terms.words import Words
from .variants import Aliases, read_aliases


def rank_terms(
    docs: Iterable[Doc] | Iterable[Sequence[str]],
    sizes: Iterable[int] = (2, 3, 4),
    min_count: int = 2,
    top_share: float = 0.5,
    pos_filter: bool = True,
    *,
    patterns: str | Iterable[str] | None = None,
    entities: bool | Collection[str] = False,
    aliases: Aliases | Mapping[str, str] | str | Path | None = None,
    lang: str | None = None,
    limit: int | None = None,
    **options: Any,
) -> list[Term]:
    """The n-grams in the top share by PMI, likelihood ratio and chi-square, best likelihood ratio first.

    `docs` is read once, and may be a stream. Lists of tokens serve where no tags or entities are needed;
    `lang` gives their language, for stop words and inflections. `pos_filter` applies `patterns`, by default
    the language's. `entities` limits terms to entities, or to those with the given labels. `aliases` is a
    CSV file, or terms by alias. The other `options` are those of `terms.options.Options`.
    """
    labels = None if entities is True else [entities] if isinstance(entities, str) else entities or ()
    basic: dict[str, Any] = {
        "sizes": tuple(sizes),
        "min_count": min_count,
        "top_share": top_share,
        "entities": bool(entities),
    }
    chosen = Options(**basic, **options)
    shards: list[Words] = []
    for group in in_shards(docs):
        if isinstance(group[0], Doc):
            if shards and group[0].lang_ != lang:
                raise InputError(
                    f"Terms are ranked one language at a time, not {lang} with {group[0].lang_}."
                )
            lang = group[0].lang_
            words = read_words(group, labels=labels, tags=pos_filter)
        elif any(isinstance(doc, str) for doc in group):
            raise InputError("rank_terms takes Docs or lists of tokens, not texts. Pass nlp.pipe(texts).")
        else:
            words = read_tokens(group, lang := lang or TOKENS_LANGUAGE)
        if entities and not any(map(_has_entities, group)):
            raise InputError(
                "Terms are limited to entities, and the documents have none. Add a recogniser, as with "
                'nlp.add_pipe("jobtopics_recognizer").'
            )
        if pos_filter and not shards:
            listed = [patterns] if isinstance(patterns, str) else patterns or default_patterns(lang)
            chosen = Options(**basic, **options, patterns=tuple(listed))
        check_tags(words, chosen.patterns)  # Now, rather than after a long stream has been read.
        if isinstance(aliases, str | Path):
            aliases = read_aliases(aliases, lang)
        elif isinstance(aliases, Mapping):
            aliases = Aliases(lang, aliases.items())
        shards.append(aliases.apply(words) if aliases else words)
    return rank_shards(shards, chosen, limit=limit)


def choose_options(lang: str, paper: bool, pos_filter: bool | None, **changes: Any) -> Options:
    """The command's settings: DEFAULT or the paper's, with `changes`. `pos_filter` None leaves it to them."""
    options = Options() if paper else DEFAULT
    if not changes.get("entities", options.entities):
        options = replace(options, whole_share=0.0)
        pos_filter = pos_filter is not False  # Without entities, only tags tell a term from any phrase.
    if "min_count" in changes:
        options = replace(options, min_share=0.0)
    if pos_filter or (paper and pos_filter is None):
        options = replace(options, patterns=default_patterns(lang))
    changes = {name: tuple(it) if isinstance(it, list) else it for name, it in changes.items()}
    return replace(options, **changes)


def _has_entities(doc: Any) -> bool:
    return isinstance(doc, Doc) and (SPANS_KEY in doc.spans or doc.has_annotation("ENT_IOB"))
