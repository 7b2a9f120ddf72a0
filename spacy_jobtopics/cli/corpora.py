"""Commands that fetch, convert and export labelled ads."""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..lang import CODES, DEFAULT
from .files import check_files

commands = typer.Typer()


class CorpusName(StrEnum):
    sample = "sample"
    real = "real"


class Tool(StrEnum):
    prodigy = "prodigy"
    doccano = "doccano"


Lang = Annotated[str, typer.Option(help="The language of the ads.")]
Mirror = Annotated[
    Path | None,
    typer.Option(
        parser=lambda text: Path(text) if text else None,  # project.yml passes "" for none.
        metavar="DIR",
        help="A folder to copy the corpora from, instead of downloading them.",
    ),
]
Assets = Annotated[Path, typer.Option(exists=True, help="The project's assets folder.")]
Downloads = Annotated[Path, typer.Option(help="Where the public corpora are kept.")]
MODEL_HELP = f"{', '.join(CODES)}, or the name or folder of a spaCy pipeline."
ASSETS, DOWNLOADS = Path("assets"), Path("build/downloads")


@commands.command()
def fetch(
    corpora: Annotated[list[str], typer.Argument(help="Corpora by name, such as eures or emscad.")],
    output: Annotated[Path, typer.Option(help="The folder to fill.")] = DOWNLOADS,
    mirror: Mirror = None,
) -> None:
    """Download public corpora and verify their checksums."""
    from ..corpora import sources

    sources.fetch(corpora, output, mirror)
    typer.echo(f"Verified {', '.join(corpora)} in {output}.")


@commands.command()
def prepare(
    corpus: Annotated[CorpusName, typer.Argument(help="The fictional sample, or the public corpora.")],
    output: Annotated[Path, typer.Option(help="The folder for the converted files.")],
    lang: Lang = DEFAULT,
    mirror: Mirror = None,
    downloads: Downloads = DOWNLOADS,
    assets: Assets = ASSETS,
    train_on_dev: Annotated[
        bool, typer.Option(help="Also put the dev ads in train/, for a final model.")
    ] = False,
) -> None:
    """Write the workflow's training data and ads, fetching the public corpora if need be."""
    from ..corpora import prepare, sources

    if lang not in prepare.RECIPES:
        raise InputError(f"--lang is {lang!r}; choose from: {', '.join(prepare.RECIPES)}.")
    problems: Counter[str] = Counter()
    if corpus is CorpusName.sample:
        content = prepare.read_sample(lang, assets)
    else:
        sources.fetch(prepare.RECIPES[lang].NEEDS, downloads, mirror)
        content = prepare.RECIPES[lang].read(downloads, assets, problems)
    if train_on_dev:
        dev = {source: ads for (split, source), ads in content.labelled.items() if split == "dev"}
        content.labelled |= {("train", f"{source}_dev"): ads for source, ads in dev.items()}
    for name, size in prepare.write_corpus(content, lang, output, problems).items():
        typer.echo(f"{size:>7,}  {output / name}")
    _report(problems)


@commands.command()
def convert(
    inputs: Annotated[
        list[Path], typer.Argument(help="Span JSONL, CoNLL or DocBin files, or folders of them.")
    ],
    output: Annotated[Path, typer.Option(help="The DocBin to write, such as train.spacy.")],
    lang: Lang = DEFAULT,
    label: Annotated[list[str] | None, typer.Option(help="Keep only this label. Repeatable.")] = None,
    spans_key: Annotated[str, typer.Option(help="The span group to read from a DocBin.")] = "jobtopics",
    dev: Annotated[Path | None, typer.Option(help="Set every fifth ad aside in this second DocBin.")] = None,
) -> None:
    """Convert your own labelled ads for training and evaluation."""
    from ..corpora.labelled import write_docs
    from ..corpora.own_labels import read_labelled
    from ..docbins import SPANS_KEY
    from ..text.tokenizer import blank

    targets = [output, dev] if dev else [output]
    for target in targets:
        if target.suffix != ".spacy":
            raise InputError(f"{target} must end in .spacy, or spaCy will not read it.")
    check_files(inputs, *targets)
    problems: Counter[str] = Counter()
    docs = read_labelled(inputs, blank(lang), problems, label or (), spans_key)
    parts = [[doc for number, doc in enumerate(docs, 1) if number % 5], docs[4::5]] if dev else [docs]
    if not parts[-1]:
        raise InputError(f"--dev needs at least 5 ads, and there are {len(docs)}.")
    for target, part in zip(targets, parts, strict=True):
        write_docs(part, target)
        counts = Counter(span.label_ for doc in part for span in doc.spans[SPANS_KEY])
        spans = ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))
        typer.echo(f"Wrote {len(part):,} ads to {target}: {spans}.")
    _report(problems)


@commands.command()
def prelabel(
    inputs: Annotated[list[Path], typer.Argument(help="Files or folders of ads, as for `analyze`.")],
    output: Annotated[Path, typer.Option(help="The JSONL file to write.")],
    model: Annotated[str, typer.Option(help=MODEL_HELP)] = DEFAULT,
    ads: Annotated[int, typer.Option(min=1, help="How many ads to draw at random.")] = 200,
    tool: Annotated[Tool, typer.Option(help="The annotation tool that will read the file.")] = Tool.prodigy,
    text_column: Annotated[list[str] | None, typer.Option(help="A column with ad text. Repeatable.")] = None,
    title_column: Annotated[str | None, typer.Option(help="The column with the title.")] = None,
    id_column: Annotated[str | None, typer.Option(help="The column that identifies an ad.")] = None,
    seed: Annotated[int, typer.Option(help="Another seed draws other ads.")] = 0,
) -> None:
    """Export ads with the model's spans, for correction in Prodigy or Doccano."""
    import srsly

    from ..ads.reading import read_ads
    from ..analysis.prelabelling import prelabel_ads
    from ..pipeline.shipped import load_pipeline
    from ..storage import replacing

    if output.exists():
        raise InputError(f"{output} exists, and may hold corrections. Delete it or choose another file.")
    # Dates play no part here, so an ambiguous one must not stop the export.
    reader = read_ads(
        inputs,
        text_columns=text_column or (),
        title_column=title_column,
        id_column=id_column,
        date_order="dmy",
    )
    records = prelabel_ads(reader, load_pipeline(model), ads, seed=seed, doccano=tool is Tool.doccano)
    with replacing(output) as scratch:
        srsly.write_jsonl(scratch, records)
    typer.echo(f"Wrote {len(records):,} pre-labelled ads to {output}.")


def _report(problems: Counter[str]) -> None:
    for problem, count in problems.most_common():
        typer.echo(f"Note: {count:,} {problem}.", err=True)
