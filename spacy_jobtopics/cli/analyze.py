"""`jobtopics analyze` and `jobtopics extract`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

commands = typer.Typer()

Inputs = Annotated[list[Path], Argument(metavar="INPUT...", help="Files or folders of ads.")]
Lang = Annotated[
    str, Option(metavar="auto|es|en", help="Treat all ads as this language, or detect each ad's.")
]
TextColumns = Annotated[
    list[str] | None, Option("--text-column", metavar="C", help="The description; may repeat.")
]
TitleColumn = Annotated[str | None, Option(metavar="C", help="The job title.")]
DateColumn = Annotated[str | None, Option(metavar="C", help="The date of posting.")]
IdColumn = Annotated[str | None, Option(metavar="C", help="The ad's identifier.")]
DateOrder = Annotated[
    str | None, Option(metavar="dmy|mdy", help="How to read 03/05/2025, if no date settles it.")
]
Model = Annotated[
    str | None, Option(metavar="NAME", help="A spaCy pipeline that sets Doc.ents: package or folder.")
]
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
    date_order: DateOrder = None,
    group_by: Annotated[
        list[str] | None, Option(metavar="C", help="Break results down by it; may repeat.")
    ] = None,
    topics: Annotated[str, Option(metavar="K|auto", help="Topics for each language.")] = "auto",
    source: Annotated[
        str, Option(metavar="entities|whole", help="What feeds topics, beside titles.")
    ] = "entities",
    model: Model = None,
    aliases: Annotated[Path | None, Option(metavar="CSV", help="Names to count as one: alias,term.")] = None,
    taxonomy: Annotated[
        list[Path] | None, Option(metavar="CSV", help="Link to these concepts; may repeat.")
    ] = None,
    apply: Annotated[Path | None, Option(metavar="DIR", help="Keep the topics of this earlier run.")] = None,
    keep_reposts: KeepReposts = False,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same files.")] = 0,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """From files of ads to a report on what employers ask for."""
    options = dict(locals())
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
        typer.echo("No ad could be analysed. Check --text-column and --lang.")
    typer.echo(f"Report: {results.report}")


@commands.command()
def extract(
    inputs: Inputs,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The DocBin to write.")],
    lang: Lang = "auto",
    text_columns: TextColumns = None,
    title_column: TitleColumn = None,
    date_column: DateColumn = None,
    id_column: IdColumn = None,
    date_order: DateOrder = None,
    model: Model = None,
    keep_reposts: KeepReposts = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """From files of ads to a DocBin of their entities, for the topic commands."""
    options = dict(locals())
    from ..analysis.shards.docs import extract
    from ..errors import InputError

    if options.pop("output").suffix != ".spacy":
        raise InputError(f"--output must name a .spacy file, not {output}.")
    extracted = extract(options.pop("inputs"), **options)
    extracted.save(output)
    show_columns(extracted.columns)
    left_out = f" Left out: {describe_counts(extracted.left_out)}." if extracted.left_out else ""
    typer.echo(f"Wrote {len(extracted.docs):,} ads ({extracted.lang}) to {output}.{left_out}")


def show_columns(choices: list[dict[str, Any]]) -> None:
    for chosen in choices[:5]:
        roles = {"text": " + ".join(chosen["text"])} | {
            role: chosen[role] for role in ("title", "date", "id")
        }
        named = ", ".join(f"{role} = {name or '(none)'}" for role, name in roles.items())
        typer.echo(f"Columns of {chosen['source']}: {named}")


def describe_counts(statuses: dict[str, int]) -> str:
    return ", ".join(f"{ads:,} {status.replace('_', ' ')}" for status, ads in statuses.items() if ads)
