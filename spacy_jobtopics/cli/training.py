"""Commands that train, score and assemble pipelines."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..lang import DEFAULT
from ..report import markdown
from .corpora import MODEL_HELP, Lang
from .files import check_files

commands = typer.Typer()

Gold = Annotated[Path, typer.Argument(exists=True, help="A DocBin of labelled ads, or a folder of them.")]


@commands.command()
def cluster(
    texts: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="JSONL with a `text` for each ad.")
    ],
    output: Annotated[Path, typer.Option(help="The file of word classes to write.")],
    lang: Lang = DEFAULT,
    clusters: Annotated[int, typer.Option(min=2, max=2000, help="How many clusters to make.")] = 256,
    min_count: Annotated[int, typer.Option(min=1, help="Leave out words seen fewer times.")] = 3,
) -> None:
    """Learn Brown clusters from unlabelled ads, for `spacy train` to use as features."""
    from ..ads.reading.files import File, open_text
    from ..corpora.span_jsonl import read_span_jsonl
    from ..pipeline.word_classes import learn_brown_classes
    from ..text.tokenizer import blank

    check_files([texts], output)
    with open_text(File(texts)) as lines:
        ads = (ad.text for ad in read_span_jsonl(lines, texts))
        classes = learn_brown_classes(blank(lang), ads, n_clusters=clusters, min_count=min_count)
    classes.save(output)
    typer.echo(f"Wrote the clusters of {len(classes.words):,} words to {output}.")


@commands.command()
def train(
    gold: Gold,
    output: Annotated[Path, typer.Option(help="The folder for the new pipeline.")],
    model: Annotated[str, typer.Option(help=f"The pipeline to continue from: {MODEL_HELP}")] = DEFAULT,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the ads.")] = 10,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Retrain the recogniser on your own labelled ads, continuing from its current weights."""
    from spacy.strings import StringStore

    from ..pipeline.retraining import read_gold, retrain
    from ..pipeline.shipped import load_pipeline

    _check_pipeline_folder(output)
    nlp = load_pipeline(model)
    strings = list(nlp.vocab.strings)
    docs = read_gold(gold, nlp)
    retrain(nlp, docs, epochs=epochs, seed=seed)
    nlp.to_disk(output)
    # The vocabulary has taken in every word of the ads, addresses included; pipelines get shared.
    StringStore(strings).to_disk(output / "vocab" / "strings.json")
    typer.echo(f"Trained on {len(docs):,} ads and saved the pipeline to {output}.")


@commands.command()
def evaluate(
    model: Annotated[str, typer.Argument(help=MODEL_HELP)],
    gold: Gold,
    label: Annotated[list[str] | None, typer.Option(help="Score only this label. Repeatable.")] = None,
    form: Annotated[
        list[str] | None,
        typer.Option(help="Retype the ads first: one_line, upper, lower, no_accents, ... Repeatable."),
    ] = None,
    output: Annotated[Path | None, typer.Option(help="Also write the table to this file.")] = None,
) -> None:
    """Score a pipeline's spans against labelled ads: exact and overlap, for each file and label."""
    from ..pipeline import evaluation
    from ..pipeline.retraining import find_recognizer, read_gold
    from ..pipeline.shipped import load_pipeline
    from ..storage import replacing

    files = (sorted(gold.rglob("*.spacy")) if gold.is_dir() else []) or [gold]
    check_files(files, output)
    nlp = load_pipeline(model)
    recognizer = find_recognizer(nlp)
    features = recognizer.feature_counts() if recognizer else {}
    tables = []
    # Corpora are labelled in different ways, so a figure over several would describe none.
    for file in files:
        tallies = evaluation.evaluate(nlp, read_gold(file, nlp), label or (), form or ())
        if missing := set(label or ()).difference(tallies):
            raise InputError(f"No ad in {file} is annotated with {min(missing)}.")
        scores = markdown.table(evaluation.SCORE_HEADER, evaluation.score_rows(tallies, features))
        tables.append(f"## {file.stem}\n\n{scores}")
    table = "\n\n".join(tables)
    typer.echo(table)
    if output:
        with replacing(output) as scratch:
            scratch.write_text(table + "\n", "utf8")


@commands.command()
def assemble(
    output: Annotated[Path, typer.Option(help="The folder for the pipeline.")],
    lang: Lang = DEFAULT,
    recognizer: Annotated[
        Path | None, typer.Option(exists=True, help="A pipeline from `spacy train`.")
    ] = None,
    tagger: Annotated[Path | None, typer.Option(exists=True, help="A pipeline from `spacy train`.")] = None,
    terms: Annotated[Path | None, typer.Option(exists=True, help="JSONL of ads to fit key terms on.")] = None,
    meta: Annotated[Path | None, typer.Option(exists=True, help="JSON to add to the meta.")] = None,
    ship: Annotated[bool, typer.Option(help="Save as the wheel does: no vocabulary or tokenizer.")] = False,
) -> None:
    """Join trained components into a whole pipeline. Those not given keep their shipped weights."""
    import srsly

    from ..pipeline import assembly

    _check_pipeline_folder(output)
    try:
        extra = dict(srsly.read_json(meta)) if meta else {}
    except (TypeError, ValueError) as error:
        raise InputError(f"{meta} is not a JSON object: {error}") from error
    nlp = assembly.assemble(lang, recognizer=recognizer, tagger=tagger, terms=terms, meta=extra)
    if ship:
        assembly.save_for_shipping(nlp, output)
    else:
        nlp.to_disk(output)
    typer.echo(f"Saved {', '.join(nlp.pipe_names)} to {output}.")


def _check_pipeline_folder(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / "config.cfg").exists():
        raise InputError(f"{folder} holds files that are not a pipeline. Choose an empty or new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
