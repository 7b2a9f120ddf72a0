"""Ads to results. Text stays in shards on disk, and memory holds a few numbers for each ad."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import __version__
from ..ads.reading import AdReader
from ..catalogue.cache import shipped_stamp
from ..catalogue.loader import Catalogue
from ..pipeline.shipped import LANGUAGES
from ..terms.options import DEFAULT
from ..terms.ranking import Term, rank_shards
from ..terms.words import Words
from .changes.findings import compare
from .changes.periods import Days, fit_periods, read_periods
from .changes.records import Changes, Finding, Pay
from .changes.sample import Sample
from .demand.catalogues import Extension
from .demand.counting import Demand, count_demand
from .extraction import Extraction
from .groups import by_major, by_month
from .jobs.arrays import Jobs
from .jobs.groupings import chosen_groupings, fact_names
from .ledger import Ledger
from .linking.taxonomy import Taxonomy, read_taxonomy
from .options import Options
from .pooling import POOLED_NAMES, pool
from .records import Records
from .results import Grouping, LanguageResults
from .saved import SavedRun
from .shards.annotation import Pipelines
from .shards.cleaned import read_corpus
from .shards.workspace import Workspace, unpack
from .terms.variants import read_aliases
from .topics.assignment import assign_topics, describe_fit, fit_notes, fit_run_topics
from .topics.fit import NoTopics

MAX_TERMS = 10_000


@dataclass(frozen=True)
class Run:
    languages: list[LanguageResults]
    summary: dict[str, Any]
    records: Records
    saved: SavedRun
    taxonomies: dict[str, Taxonomy]
    catalogue: Catalogue
    pooled: LanguageResults | None  # All counted ads; None if there is none.
    sample: Sample | None  # The same ads, with their strata.
    days: Days  # And their dates.
    changes: Changes
    pay: Sequence[Pay]
    findings: Sequence[Finding]

    @property
    def parts(self) -> list[LanguageResults]:
        """What the tables have rows for: each language, and all of them if there are several."""
        return [*self.languages, self.pooled] if self.pooled and self.languages[1:] else self.languages


def run(ads: Any, options: Options, workspace: Workspace, exclude: Iterable[Path] = ()) -> Run:
    earlier = SavedRun.load(options.apply) if options.apply else None
    options = replace(options, source=earlier.source) if earlier else options
    pipelines = Pipelines.choose(options.lang, options.model)
    if earlier:
        earlier.check_pipeline(pipelines.name)
    # Read before the ads, so that a fault in either file stops the run at once.
    possible = (
        [options.lang] if options.lang != "auto" else {*LANGUAGES, pipelines.model_lang or LANGUAGES[0]}
    )
    aliases = {lang: read_aliases(options.aliases, lang) for lang in possible} if options.aliases else {}
    taxonomies = (
        {lang: read_taxonomy(options.taxonomy, lang) for lang in possible} if options.taxonomy else {}
    )
    extension = Extension.read(options.concepts, aliases, pipelines)
    catalogue = extension.catalogue(pipelines)

    reader = options.reader(ads, exclude, optional_groups=fact_names(options.groups))
    corpus = read_corpus(reader, workspace, options.keep_reposts)
    corpus = earlier.applied_to(corpus) if earlier else corpus
    extraction = Extraction(
        pipelines, corpus.boilerplate, corpus.placeholders, options.source, aliases, extension
    )
    alias_file = Path(options.aliases).read_bytes() if options.aliases else None
    settings = options.source, alias_file, extension.rows, shipped_stamp()
    extracted = extraction.run(corpus, workspace, corpus.repost_of >= 0, *settings)
    ledger = Ledger(
        (workspace.read(name)["ledger"] for name in extracted), corpus.repost_of, options.group_names
    )
    days, chosen = ledger.days[ledger.counted], read_periods(options.before, options.after)
    periods = fit_periods(chosen, days) if chosen and len(days) else None
    jobs = Jobs.joined(Jobs(**unpack(workspace.read(name)["jobs"])) for name in extracted)
    # A file's own column wins over the fact of that name.
    facts = [name for name in fact_names(options.groups) if not reader.has_column(name)]

    def count(codes: Iterable[str], total: int, names: str) -> Demand:
        def shards() -> Iterator[bytes]:
            return chain.from_iterable(_parts(workspace, extracted, lang, "mentions") for lang in codes)

        return count_demand(shards, total, catalogue, names, workspace.map)

    def group(demand: Demand, positions: NDArray[np.int64], lang: str) -> list[Grouping]:
        chosen = chosen_groupings(ledger.columns, facts, positions, jobs.take(positions), lang)
        return [*by_major(demand), *chosen, *by_month(ledger.days[positions])]

    models = dict(earlier.topics) if earlier else {}
    languages = []
    for lang, positions in ledger.positions().items():
        parts = partial(_parts, workspace, extracted, lang)
        demand = count([lang], len(positions), lang)
        no_topics = None if lang in models else "The saved run has no topics for this language."
        words = partial(parts, "words")
        if not earlier:
            first = sum(model.n_topics for model in models.values())
            try:
                models[lang] = fit_run_topics(words, lang, len(positions), first, options, workspace.map)
                no_topics = None
            except NoTopics as reason:
                no_topics = str(reason)
        topics, shares = assign_topics(models.get(lang), words, len(positions), workspace.map)
        languages.append(
            LanguageResults(
                lang=lang,
                positions=positions,
                demand=demand,
                groupings=group(demand, positions, lang),
                terms=_terms(partial(parts, "terms"), workspace),
                topics=topics,
                topic_shares=shares,
                no_topics=no_topics,
                jobs=jobs.take(positions),
                clusters=ledger.clusters[positions],
            )
        )

    saved = SavedRun(options.source, pipelines.name, corpus.boilerplate, sorted(corpus.placeholders), models)
    records = Records(
        workspace,
        corpus,
        extracted,
        ledger.statuses,
        ledger.original_ids,
        [None if name in facts else name for name in options.group_names],
        languages,
        saved.topic_count,
    )
    summary = _summary(ledger, reader, languages, options, pipelines)
    summary["jobs"] = jobs.take(ledger.counted.nonzero()[0]).summary()
    count_all = partial(
        count, [part.lang for part in languages], sum(part.total for part in languages), POOLED_NAMES
    )
    pooled = pool(languages, count_all, partial(group, lang=records.main_lang), jobs, ledger.clusters)
    sample = Sample.of(pooled, ledger) if pooled else None
    changes, pay, findings = (
        compare(pooled, sample, days, periods) if pooled and sample else (Changes("no_dates"), [], [])
    )
    summary["changes"] = changes.summary()
    return Run(
        languages,
        summary,
        records,
        saved,
        taxonomies,
        catalogue,
        pooled,
        sample,
        days,
        changes,
        pay,
        findings,
    )


def _parts(workspace: Workspace, shards: Sequence[str], lang: str, part: str) -> Iterator[bytes]:
    return filter(None, (workspace.read(name).get(f"{part}.{lang}") for name in shards))


def _terms(shards: Callable[[], Iterator[bytes]], workspace: Workspace) -> list[Term]:
    def count(function: Callable[[Words], Any], _: object) -> Iterable[Any]:
        return workspace.map(partial(_on_words, function), shards())

    # Each round reads the shards from disk again, in place of a list of them in memory.
    return rank_shards([], DEFAULT, map=count, limit=MAX_TERMS)


def _on_words(function: Callable[[Words], Any], shard: bytes) -> Any:
    return function(Words(**unpack(shard)))


def _summary(
    ledger: Ledger, reader: AdReader, languages: list[LanguageResults], options: Options, pipelines: Pipelines
) -> dict[str, Any]:
    return {
        "format_version": 1,
        "version": __version__,
        **ledger.summary(),
        "languages": {
            part.lang: {
                "ads": part.total,
                "topics": len(part.topics),
                "no_topics": part.no_topics,
                **describe_fit(part),
            }
            for part in languages
        },
        "topics": [
            {
                "topic": topic.number,
                "lang": part.lang,
                "name": topic.name,
                "ads": int(ads),
                "stability": topic.stability,
            }
            for part in languages
            for topic, ads in zip(part.topics, part.topic_ads, strict=True)
        ],
        "columns": [columns._asdict() for columns in reader.columns],
        "undecoded_characters": reader.undecoded,
        "notes": [
            *(note for part in languages for note in fit_notes(part, bool(options.apply))),
            *reader.notes,
        ],
        "options": {
            "lang": options.lang,
            "group_by": options.group_names,
            "topics": options.topics if options.topics == "auto" else int(options.topics),
            "source": options.source,
            "model": pipelines.name,
            "seed": options.seed,
            "keep_reposts": options.keep_reposts,
            "applied": bool(options.apply),
        },
    }
