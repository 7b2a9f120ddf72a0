"""`jobtopics index`, `coherence`, `search`, `align`, `compare` and `paper`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..errors import InputError
from . import topic_options as shared
from .analyze import Jobs, Scheduler
from .files import check_files

commands = typer.Typer()

Grid = Annotated[
    list[int] | None, Option("--topics", metavar="K", help="May repeat.  [default: seven from 5 to 200]")
]


@commands.command()
def index(
    inputs: shared.Inputs,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The .index file to write.")],
    lang: shared.Lang = "auto",
    vocabulary: shared.Vocabulary = None,
) -> None:
    """Index a reference corpus once, as a stream, for any number of coherence scores."""
    from ..analysis.topics.input import INDEX_SUFFIX, TopicInput

    if output.suffix != INDEX_SUFFIX:
        raise InputError(f"--output must name an {INDEX_SUFFIX} file, not {output}.")
    reference = TopicInput(inputs, lang, vocabulary, annotate=False).index(output)
    typer.echo(f"Indexed {len(reference):,} documents and {len(reference.numbers):,} words in {output}.")


@commands.command()
def coherence(
    models: Annotated[
        list[Path], Argument(metavar="MODEL...", help="Folders that `topics` or `analyze` wrote.")
    ],
    reference: Annotated[list[Path], Option(metavar="INPUT", help="An index, or documents; may repeat.")],
    output: shared.TableFile = None,
    top: Annotated[int, Option(metavar="N", min=2, help="Words of each topic to score.")] = 10,
    lang: shared.ModelLang = "auto",
) -> None:
    """Score models by UMass, NPMI and C_v against one reference."""
    from ..analysis.topics.input import read_reference
    from ..analysis.topics.models import load_model
    from ..analysis.topics.scores import score_models
    from ..report.markdown import table
    from ..report.spreadsheet import write_csv
    from ..topics.quality import diversity

    _check_table(output, reference)
    saved = [load_model(path, lang) for path in models]
    topics = [model.top_words(top) for model in saved]
    scored = score_models(topics, read_reference(reference, saved[0].meta.get("lang")))
    rows = (
        [
            path,
            *(f"{means[row]:.3f}" for means in scored.means.values()),
            f"{diversity(topics[row]):.2f}",
            scored.missing[row],
        ]
        for row, path in enumerate(models)
    )
    typer.echo(table(["Model", "UMass", "NPMI", "C_v", "Diversity", "Missing words"], rows))
    if lacked := sorted({word for words in scored.topics.missing for word in words}):
        typer.echo(f"Words that the reference lacks score lowest: {', '.join(lacked[:10])}.")
    if output:
        each = [
            (path, *topic)
            for path, model, words in zip(models, saved, topics, strict=True)
            for topic in zip(model.numbers, words, strict=True)
        ]
        values, missing = scored.topics
        lines = (
            [path, topic, *(scores[row] for scores in values.values()), len(missing[row]), ", ".join(words)]
            for row, (path, topic, words) in enumerate(each)
        )
        write_csv(output, ["model", "topic", *values, "missing_words", "words"], lines)
        typer.echo(f"Wrote {output}.")


@commands.command()
def search(
    inputs: shared.Inputs,
    output: shared.Folder,
    grid: Grid = None,
    alphas: Annotated[
        list[float] | None, Option("--alpha", metavar="A", help="Hold alpha here; may repeat.")
    ] = None,
    folds: shared.Folds = 10,
    reference: shared.Reference = None,
    source: shared.Source = "entities",
    labels: shared.Labels = None,
    titles: shared.Titles = True,
    terms: shared.Terms = False,
    min_ads: shared.MinAds = 2,
    max_share: shared.MaxShare = 1.0,
    method: shared.Method = "gibbs",
    iterations: shared.Iterations = 200,
    beta: shared.Beta = 0.1,
    estimate_alpha: shared.EstimateAlpha = True,
    seed: shared.Seed = 0,
    lang: shared.Lang = "auto",
    vocabulary: shared.Vocabulary = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Cross-validate numbers of topics and values of alpha. Run it again to resume."""
    from ..analysis.shards.executor import executor
    from ..analysis.topics.fit import Recipe, read_corpus
    from ..analysis.topics.input import TopicInput, read_reference
    from ..analysis.topics.scores import best_settings, summarise
    from ..report.folder import output_folder
    from ..report.markdown import table
    from ..report.spreadsheet import write_csv
    from ..topics.search import GRID, Setting, cross_validate

    settings = [
        Setting(count, method, iterations, alpha, beta, estimate_alpha and not alphas)
        for count in sorted(set(grid or GRID))
        for alpha in (sorted(set(alphas)) if alphas else [None])
    ]
    for setting in settings:
        setting.check()
    selection = shared.choose_words(source, labels, titles, terms)
    with executor(jobs, scheduler) as mapper, output_folder(output, ["search.csv"]) as folder:
        documents = TopicInput(inputs, lang, vocabulary)
        corpus = read_corpus(
            documents.batches(selection), documents.lang, Recipe(min_ads=min_ads, max_share=max_share)
        )
        indexed = read_reference(reference, documents.lang) if reference else documents.index()
        rows = summarise(cross_validate(corpus, settings, folds, seed, mapper, folder.shards), indexed)
        write_csv(folder.staging / "search.csv", list(rows[0]), (list(row.values()) for row in rows))
    typer.echo(table(list(rows[0]), ([f"{value:.4g}" for value in row.values()] for row in rows)))
    for measure, row in best_settings(rows).items():
        typer.echo(f"Best {measure}: {row['topics']} topics, alpha {row['alpha']:.3g}.")
    typer.echo(f"Wrote {output / 'search.csv'}.")


@commands.command()
def align(
    before: Annotated[Path, Argument(metavar="BEFORE", help="A model, such as that of the whole text.")],
    after: Annotated[
        Path, Argument(metavar="AFTER", help="A model of the same ads, such as that of the entities.")
    ],
    output: shared.TableFile = None,
    lang: shared.ModelLang = "auto",
) -> None:
    """Name the topics that were kept, joined or split from one model to another."""
    from ..analysis.topics.models import load_model
    from ..report.markdown import table
    from ..report.spreadsheet import write_csv
    from ..report.topic_files import CHANGE_HEADER, describe_changes

    _check_table(output, [])
    rows = describe_changes(*(load_model(path, lang, documents=True) for path in (before, after)))
    typer.echo(table(CHANGE_HEADER, rows))
    if output:
        write_csv(output, CHANGE_HEADER, rows)
        typer.echo(f"Wrote {output}.")


@commands.command()
def compare(
    inputs: shared.Inputs,
    output: shared.TableFile = None,
    topics: Annotated[int, Option(metavar="K", help="The number of topics.")] = 10,
    seeds: Annotated[int, Option(metavar="N", min=2, help="Fits of each source.")] = 5,
    label_column: Annotated[
        str | None, Option(metavar="C", help="Report agreement with this column.")
    ] = None,
    ignore_labels: Annotated[
        list[str] | None, Option("--ignore-label", metavar="VALUE", help="Treat it as no label; may repeat.")
    ] = None,
    min_label_ads: shared.MinGroupAds = 20,
    groups: shared.Groups = None,
    entities: Annotated[
        Path | None, Option(metavar="FILE", help="The entities' matrix, if INPUT is a matrix.")
    ] = None,
    reference: shared.Reference = None,
    titles: shared.Titles = True,
    min_ads: shared.MinAds = 2,
    max_share: shared.MaxShare = 1.0,
    method: shared.Method = "gibbs",
    iterations: shared.Iterations = 200,
    seed: shared.Seed = 0,
    lang: shared.Lang = "auto",
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Score topics of the whole text, of the entities, and of as many random words."""
    from ..analysis.shards.executor import executor
    from ..analysis.topics.input import TopicInput, read_reference
    from ..paper.comparison import compare, read_sources
    from ..report.markdown import table
    from ..report.spreadsheet import write_csv
    from ..topics.search import Setting

    setting = Setting(topics, method, iterations)
    setting.check()
    _check_table(output, [*inputs, *(reference or ()), groups])
    listed = shared.read_groups(groups, label_column)
    with executor(jobs, scheduler) as mapper:
        documents = TopicInput(inputs, lang)
        whole, chunks, own = read_sources(documents, entities, titles, min_ads, max_share, label_column)
        indexed = read_reference(reference, documents.lang) if reference else own
        labels = documents.groups if label_column else listed
        labels = labels and [
            [name for name in names if name not in (ignore_labels or ())] for names in labels
        ]
        found = compare(
            whole, chunks, indexed, setting, range(seed, seed + seeds), labels, min_label_ads, mapper
        )
    shown = ([name, *(f"{row[name]:.3f}" for row in found.scores.values())] for name in found.scores["whole"])
    typer.echo(table(["Measure", *found.scores], shown))
    typer.echo(f"Means over {seeds} seeds, with 95% intervals.")
    if found.labelled:
        typer.echo(
            f"Agreement is adjusted mutual information over {found.labelled:,} ads, {found.labels} labels."
        )
    if output:
        rows = (
            [source, measure, *value]
            for source, row in found.scores.items()
            for measure, value in row.items()
        )
        write_csv(output, ["source", "measure", "mean", "low", "high"], rows)
        typer.echo(f"Wrote {output}.")


@commands.command()
def paper(
    corpus: Annotated[Path, Argument(metavar="DIR", help="The folder that `fetch peru-ads` filled.")],
    output: shared.Folder,
    grid: Grid = None,
    folds: shared.Folds = 10,
    seed: shared.Seed = 0,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Run the entity paper's topic study, and draw its figures and tables. Run it again to resume."""
    from ..analysis.shards.executor import executor
    from ..paper.pages import FILES, write_study
    from ..paper.topic_study import run_study
    from ..report.folder import output_folder
    from ..topics.search import GRID

    with executor(jobs, scheduler) as mapper, output_folder(output, FILES) as folder:
        write_study(
            run_study(corpus, sorted(set(grid or GRID)), folds, seed, mapper, folder.shards), folder.staging
        )
    typer.echo(f"Wrote {output / FILES[0]} and its figures.")


def _check_table(output: Path | None, inputs: Sequence[Path | None]) -> None:
    if output and output.suffix.lower() != ".csv":
        raise InputError(f"--output must name a .csv file, not {output}.")
    check_files(inputs, output)
