"""`jobtopics terms` and `jobtopics term-experiments`."""

from collections.abc import Sequence
from dataclasses import fields
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..errors import InputError
from ..lang import OTHER
from ..report import markdown
from . import analyze as shared
from .files import check_files

commands = typer.Typer()

Inputs = Annotated[
    list[Path], Argument(metavar="INPUT...", help="Files or folders of ads, or DocBins from `extract`.")
]
Sizes = Annotated[list[int] | None, Option("--size", metavar="N", help="Words in a term; may repeat.")]


class Variant(StrEnum):
    default = "default"
    paper = "paper"


@commands.command()
def terms(
    inputs: Inputs,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="CSV", help="Write every term here.")
    ] = None,
    top: Annotated[int, Option(metavar="N", min=0, help="How many terms to print.")] = 20,
    aliases: shared.AliasTable = None,
    taxonomy: shared.Taxonomies = None,
    missing: Annotated[
        Path | None, Option(metavar="CSV", help="Write the terms that the taxonomy lacks.")
    ] = None,
    variant: Annotated[Variant, Option(help="The settings that the next options change.")] = Variant.default,
    sizes: Sizes = None,
    min_count: Annotated[int | None, Option(metavar="N", help="The least count of a term.")] = None,
    top_share: Annotated[float | None, Option(metavar="SHARE", help="Kept of each measure, up to 1.")] = None,
    measures: Annotated[
        list[str] | None,
        Option(
            "--measure", metavar="NAME", help="Intersect pmi, likelihood_ratio or chi_square; may repeat."
        ),
    ] = None,
    order: Annotated[str | None, Option(metavar="NAME", help="Rank by count, or by a measure.")] = None,
    stop_words: Annotated[str | None, Option(metavar="keep|drop|inside", help="Where they may be.")] = None,
    pos_filter: Annotated[bool | None, Option(help="Keep terms that fit the language's patterns.")] = None,
    patterns: Annotated[
        list[str] | None, Option("--pattern", metavar="TAGS", help='Such as "ADJ|NOUN * NOUN"; may repeat.')
    ] = None,
    entities: Annotated[bool | None, Option("--entities/--whole-text", help="Where terms may lie.")] = None,
    labels: Annotated[
        list[str] | None, Option("--label", metavar="LABEL", help="Only these entities; may repeat.")
    ] = None,
    lang: shared.Lang = "auto",
    text_columns: shared.TextColumns = None,
    title_column: shared.TitleColumn = None,
    date_column: shared.DateColumn = None,
    id_column: shared.IdColumn = None,
    date_order: shared.DateOrder = None,
    model: shared.Model = None,
    keep_reposts: shared.KeepReposts = False,
    jobs: shared.Jobs = 1,
    scheduler: shared.Scheduler = None,
) -> None:
    """Rank the key terms of ads in one language."""
    given = dict(locals())
    from ..analysis.linking.taxonomy import read_taxonomy
    from ..analysis.shards.executor import executor
    from ..analysis.terms.input import asked_labels, source_words
    from ..analysis.terms.ranking import choose_options
    from ..analysis.terms.variants import Aliases, read_aliases
    from ..report.spreadsheet import write_csv
    from ..terms.ranking import rank_shards

    if missing and not taxonomy:
        raise InputError("--missing lists what a taxonomy lacks, so it needs --taxonomy.")
    check_files([*inputs, aliases, *(taxonomy or ())], output, missing)
    names = ("sizes", "min_count", "top_share", "measures", "order", "stop_words", "patterns", "entities")
    changes = {name: given[name] for name in names if given[name] is not None}
    changes |= {"entities": True} if labels and entities is None else {}
    paper = variant is Variant.paper
    choose_options(OTHER, paper, pos_filter, **changes)  # A mistake shows before the ads are read.

    corpus = _read(inputs, given)
    options = choose_options(corpus.lang, paper, pos_filter, **changes)
    known = read_aliases(aliases, corpus.lang) if aliases else Aliases(corpus.lang)
    concepts = read_taxonomy(taxonomy, corpus.lang) if taxonomy else None
    wanted = (labels or asked_labels(corpus, model)) if options.entities else ()
    words = source_words(corpus, wanted, tags=bool(options.patterns), boilerplate=paper)
    shards = list(map(known.apply, words))
    _show_read(corpus, shards)
    if options.entities and not any(len(shard.entities) for shard in shards):
        kind = f"labelled {' or '.join(wanted)}" if wanted else "at all"
        typer.echo(f"The ads have no entities {kind}. Try --label, --model or --whole-text.")
    with executor(jobs, scheduler) as mapper:
        ranked = rank_shards(shards, options, map=mapper)

    header = ["term", "ads", "count", "pmi", "likelihood_ratio", "chi_square"]
    rows = [[term.text, *(getattr(term, name) for name in header[1:])] for term in ranked]
    shown = [[term.text, str(term.ads), f"{term.likelihood_ratio:.1f}"] for term in ranked[:top]]
    if concepts:
        header += ["concept", "concept_uri"]
        links = concepts.columns_of([term.text for term in ranked])
        rows = [[*row, *link.values()] for row, link in zip(rows, links, strict=True)]
        shown = [[*cells, row[-2]] for cells, row in zip(shown, rows, strict=False)]
    if shown:
        typer.echo(markdown.table(["Term", "Ads", "Likelihood ratio", *["Concept"] * bool(concepts)], shown))
    typer.echo(f"Found {len(ranked):,} terms.")
    if output:
        write_csv(output, header, rows)
        typer.echo(f"Wrote {output}.")
    if concepts:
        lacking = concepts.missing({term.text: term.ads for term in ranked}, min_ads=1)
        examples = ", ".join(text for text, _ in lacking[:10])
        typer.echo(
            f"The taxonomy lacks {len(lacking):,} of them" + (f", such as: {examples}." if lacking else ".")
        )
        if missing:
            write_csv(missing, ["term", "ads"], lacking)
            typer.echo(f"Wrote {missing}.")


@commands.command()
def term_experiments(
    inputs: Inputs,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Also write Markdown.")
    ] = None,
    sizes: Sizes = None,
    rows: Annotated[int, Option(metavar="N", min=1, help="Rows in each table.")] = 10,
    lang: shared.Lang = "auto",
    text_columns: shared.TextColumns = None,
    title_column: shared.TitleColumn = None,
    date_column: shared.DateColumn = None,
    id_column: shared.IdColumn = None,
    date_order: shared.DateOrder = None,
    model: shared.Model = None,
    keep_reposts: shared.KeepReposts = False,
) -> None:
    """Run the key terminology paper's two experiments, and print its tables."""
    given = dict(locals())
    from ..analysis.terms.input import source_words
    from ..paper.term_experiments import run_experiments
    from ..storage import replacing
    from ..terms.options import Options

    check_files(inputs, output)
    chosen = Options(tuple(sizes)) if sizes else Options()
    corpus = _read(inputs, given)
    shards = list(source_words(corpus, (), tags=True, boilerplate=True))
    _show_read(corpus, shards)
    parts = ["A, B and C are the top halves by PMI, likelihood ratio and chi-square.\n"]
    for table in run_experiments(shards, corpus.lang, chosen.sizes, rows):
        parts.append(f"## {table.title}\n\n{markdown.table(table.header, table.rows)}\n")
    typer.echo("\n".join(parts))
    if output:
        with replacing(output) as scratch:
            scratch.write_text("\n".join(parts), "utf8")


def _read(inputs: list[Path], given: dict[str, Any]) -> Any:
    from ..analysis.options import Reading
    from ..analysis.shards.docs import open_docs

    reading = {field.name: given[field.name] for field in fields(Reading) if field.name in given}
    return open_docs(inputs, **reading)


def _show_read(source: Any, shards: Sequence[Any]) -> None:
    shared.show_source(
        source, f"Read {sum(len(shard.offsets) - 1 for shard in shards):,} ads ({source.lang})."
    )
