"""Commands that rebuild the files in assets/ that come from pretrained models."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..lang import DEFAULT
from .corpora import ASSETS, DOWNLOADS, Assets, Downloads, Mirror

commands = typer.Typer()

Weights = Annotated[Path, typer.Option(help="The file of weights to write.")]


class Untaught(StrEnum):
    green = "green"
    emscad = "emscad"


@commands.command()
def cluster_vectors(
    pipeline: Annotated[
        Path, typer.Argument(exists=True, help="The folder of a spaCy pipeline with vectors.")
    ],
    output: Annotated[Path, typer.Option(help="The file of word classes to write.")],
    lang: Annotated[str, typer.Option(help="The language of the vectors.")] = DEFAULT,
    words: Annotated[int, typer.Option(min=1, help="How many of the commonest words to keep.")] = 100_000,
    clusters: Annotated[
        tuple[int, int, int], typer.Option(min=1, max=65_535, help="How many clusters, from coarse to fine.")
    ] = (50, 250, 1000),
) -> None:
    """Cluster pretrained word vectors, for `spacy train` to use as features."""
    from ..corpora import vector_classes
    from ..pipeline.word_classes import WordClasses

    hashes, vectors = vector_classes.read_vectors(pipeline, lang, words)
    WordClasses(hashes, vector_classes.cluster_vectors(vectors, clusters)).save(output)
    typer.echo(f"Wrote the clusters of {len(hashes):,} words to {output}.")


@commands.command()
def teach(
    output: Annotated[Path, typer.Option(help="The JSONL file of labels to write.")],
    mirror: Mirror = None,
    downloads: Downloads = DOWNLOADS,
    corpus: Annotated[Untaught, typer.Option(help="The corpus to label.")] = Untaught.green,
    assets: Assets = ASSETS,
) -> None:
    """Fine-tune an encoder on labelled ads, and label a corpus with it. Needs the `teacher` extra."""
    import srsly

    from ..corpora import sources
    from ..storage import replacing

    try:
        from ..corpora import teaching
    except ModuleNotFoundError as error:
        raise InputError(f"{error.name} is missing. Install spacy-jobtopics[teacher].") from error
    green = corpus is Untaught.green
    sources.fetch(["skillspan", "green"] if green else ["emscad"], downloads, mirror)
    records = teaching.label_green(downloads) if green else teaching.label_emscad(downloads, assets)
    with replacing(output) as scratch:
        srsly.write_jsonl(scratch, records)
    typer.echo(f"Wrote the labels to {output}.")


@commands.command()
def train_encoder(
    output: Weights,
    mirror: Mirror = None,
    downloads: Downloads = DOWNLOADS,
    assets: Assets = ASSETS,
) -> None:
    """Train the phrase encoder. Needs the `encoder` extra."""
    from ..corpora import encoder
    from ..storage import replacing

    encoder.fetch_corpora(downloads, mirror)
    trained = encoder.build_encoder(downloads, assets, downloads / "pretrained_words.bin")
    with replacing(output) as scratch:
        scratch.write_bytes(trained.to_bytes())
    typer.echo(f"Wrote the vectors of {len(trained.word_keys):,} words to {output}.")


@commands.command()
def train_occupations(
    output: Weights,
    mirror: Mirror = None,
    downloads: Downloads = DOWNLOADS,
    assets: Assets = ASSETS,
) -> None:
    """Train the occupation coder on the shipped encoder."""
    from ..corpora import encoder, occupation_coder, sources
    from ..meaning.encoder import Encoder
    from ..storage import replacing

    sources.fetch(encoder.CORPORA, downloads, mirror)
    coder = occupation_coder.build_coder(downloads, assets, Encoder.shipped())
    with replacing(output) as scratch:
        scratch.write_bytes(coder.to_bytes(with_encoder=False))
    typer.echo(f"Wrote a coder of {len(coder.codes)} unit groups to {output}.")
