"""`jobtopics analyze` and `jobtopics extract`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..errors import InputError
from ..lang import CODES

commands = typer.Typer()

Inputs = Annotated[list[Path], Argument(metavar="INPUT...", help="Files or folders of ads.")]
Lang = Annotated[
    str,
    Option(metavar="|".join(("auto", *CODES)), help="Treat all ads as this language, or detect each ad's."),
]
TextColumns = Annotated[
    list[str] | None, Option("--text-column", metavar="C", help="The description; may repeat.")
]
TitleColumn = Annotated[str | None, Option(metavar="C", help="The job title.")]
DateColumn = Annotated[str | None, Option(metavar="C", help="The date of posting.")]
IdColumn = Annotated[str | None, Option(metavar="C", help="The ad's identifier.")]
EmployerColumn = Annotated[str | None, Option(metavar="C", help="The employer's name.")]
DateOrder = Annotated[
    str | None, Option(metavar="dmy|mdy", help="How to read 03/05/2025, if no date settles it.")
]
Model = Annotated[
    str | None, Option(metavar="NAME", help="A spaCy pipeline that sets Doc.ents: package or folder.")
]
AliasTable = Annotated[Path | None, Option(metavar="CSV", help="Names to count as one: alias,term.")]
Taxonomies = Annotated[list[Path] | None, Option(metavar="CSV", help="Link to these concepts; may repeat.")]
KeepReposts = Annotated[bool, Option("--keep-reposts", help="Count reposts as ads of their own.")]
Jobs = Annotated[int, Option(metavar="N", help="Worker processes.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run the work on this Dask scheduler.")]


@commands.command()
def analyze(
    inputs: Inputs,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder for the results.")],
    lang: Lang = "auto",
    text_columns: TextColumns = None,
    title_column: TitleColumn = None,
    date_column: DateColumn = None,
    id_column: IdColumn = None,
    employer_column: EmployerColumn = None,
    date_order: DateOrder = None,
    group_by: Annotated[
        list[str] | None, Option(metavar="C", help="Break results down by it; may repeat.")
    ] = None,
    before: Annotated[
        str | None, Option(metavar="PERIOD", help="The earlier period to compare: 2025-Q1, 2025-01..2025-03.")
    ] = None,
    after: Annotated[
        str | None, Option(metavar="PERIOD", help="The later one. By default, the ads are cut in two halves.")
    ] = None,
    topics: Annotated[str, Option(metavar="K|auto", help="Topics for each language.")] = "auto",
    source: Annotated[
        str, Option(metavar="entities|whole", help="What feeds topics, beside titles.")
    ] = "entities",
    model: Model = None,
    concepts: Annotated[Path | None, Option(metavar="CSV", help="Concepts to add to the catalogue.")] = None,
    aliases: AliasTable = None,
    taxonomy: Taxonomies = None,
    apply: Annotated[Path | None, Option(metavar="DIR", help="Keep the topics of this earlier run.")] = None,
    keep_reposts: KeepReposts = False,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same files.")] = 0,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """From files of ads to a report on what employers ask for."""
    options = dict(locals())
    from ..analysis.ledger import why_none
    from ..publish import analyze

    results = analyze(options.pop("inputs"), **options)
    summary = results.summary
    show_columns(summary["columns"])
    for note in summary["notes"][:10]:
        typer.echo(note)
    typer.echo(f"Read {summary['ads']:,} ads: {describe_counts(summary['statuses'])}.")
    for code, part in summary["languages"].items():
        found = part["no_topics"] or f"{part['topics']} topics."
        typer.echo(f"{code}: {part['ads']:,} distinct ads. {found}")
    if not summary["analysed"]:
        raise InputError(why_none(summary))
    typer.echo(f"Report: {results.report}")


@commands.command()
def extract(
    inputs: Inputs,
    output: Annotated[
        Path, Option("--output", "-o", metavar="PATH", help="A .spacy file, or a folder for many ads.")
    ],
    lang: Lang = "auto",
    text_columns: TextColumns = None,
    title_column: TitleColumn = None,
    date_column: DateColumn = None,
    id_column: IdColumn = None,
    employer_column: EmployerColumn = None,
    date_order: DateOrder = None,
    model: Model = None,
    keep_reposts: KeepReposts = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """From files of ads to DocBins, for the topic and term commands."""
    options = dict(locals())
    from ..analysis.shards.docs import SUFFIX, ExtractedAds
    from ..report.folder import WORK, output_folder

    del options["inputs"], options["output"]
    if output.suffix == SUFFIX:
        source = ExtractedAds(inputs, **options)
        source.save_file(output)
    else:
        # Any DocBin there would be read with the new ones, so it must be an earlier result, to replace.
        names = [
            str(path.relative_to(output)) for path in output.rglob(f"*{SUFFIX}") if WORK not in path.parts
        ]
        with output_folder(output, names) as folder:
            source = ExtractedAds(inputs, folder.shards, folder.own_paths, **options)
            folder.names = sorted({*names, *source.save_folder(folder.staging)})
    show_source(source, f"Wrote {source.size:,} ads ({source.lang}) to {output}.")


def show_source(source: Any, done: str) -> None:
    show_columns(source.columns)
    typer.echo(f"{done} Left out: {describe_counts(source.left_out)}." if source.left_out else done)


def show_columns(choices: list[dict[str, Any]]) -> None:
    for chosen in choices[:5]:
        roles = {"text": " + ".join(chosen["text"])} | {
            role: chosen[role] for role in ("title", "date", "id", "employer")
        }
        named = ", ".join(f"{role} = {name or '(none)'}" for role, name in roles.items())
        typer.echo(f"Columns of {chosen['source']}: {named}")


def describe_counts(statuses: dict[str, int]) -> str:
    return ", ".join(f"{ads:,} {status.replace('_', ' ')}" for status, ads in statuses.items() if ads)
