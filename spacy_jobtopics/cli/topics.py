"""`jobtopics topics`, `infer` and `export-topics`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ..errors import InputError
from . import topic_evaluation
from . import topic_options as shared

commands = typer.Typer()
commands.add_typer(topic_evaluation.commands)


@commands.command()
def topics(
    context: typer.Context,
    inputs: shared.Inputs,
    output: shared.Folder,
    preset: Annotated[
        str, Option(metavar="paper|analyze", help="`analyze` takes that command's words and defaults.")
    ] = "paper",
    topics: Annotated[str, Option(metavar="K|auto", help="The number of topics.")] = "10",
    max_topics: Annotated[int, Option(metavar="K", help="The most that `auto` may choose.")] = 50,
    source: shared.Source = "entities",
    labels: shared.Labels = None,
    titles: shared.Titles = True,
    terms: shared.Terms = False,
    min_ads: shared.MinAds = 2,
    max_share: shared.MaxShare = 1.0,
    method: shared.Method = "gibbs",
    iterations: shared.Iterations = 1000,
    alpha: shared.Alpha = None,
    beta: shared.Beta = 0.1,
    estimate_alpha: shared.EstimateAlpha = True,
    seed: shared.Seed = 0,
    seeds: Annotated[
        int, Option(metavar="N", min=1, help="With more than 1, measure each topic's stability.")
    ] = 1,
    threads: shared.Threads = 1,
    group_by: shared.GroupBy = None,
    groups: shared.Groups = None,
    min_group_ads: shared.MinGroupAds = 5,
    lang: shared.Lang = "auto",
    vocabulary: shared.Vocabulary = None,
) -> None:
    """Fit LDA to the entities or the whole text of ads, or to a count matrix."""
    given = {name: value for name, value in locals().items() if _is_given(context, name)}
    import numpy as np

    from ..analysis.topics import fit
    from ..analysis.topics.inference import Inference, Shares
    from ..analysis.topics.input import TopicInput
    from ..analysis.topics.models import MODEL_FILE
    from ..report import topic_files as files
    from ..report.folder import output_folder
    from ..topics.quality import diversity

    if preset not in fit.PRESETS:
        raise InputError(f"--preset is {preset!r}; choose {' or '.join(fit.PRESETS)}.")
    recipe = fit.PRESETS[preset]
    recipe = replace(recipe, **{name: given[name] for name in vars(recipe) if name in given})
    selection = shared.choose_words(source, labels, titles, terms, by_job=preset == "analyze")
    listed = shared.read_groups(groups, group_by)
    with output_folder(
        output, [MODEL_FILE, files.TOPICS, files.DOCUMENTS, files.PROFILES, files.DISTANCES]
    ) as folder:
        documents = TopicInput(inputs, lang, vocabulary)
        batches: Iterable[Shares]
        if selection.by_job:
            words = list(documents.batches(selection, group_by))
            model = fit.fit_job_topics(lambda: words, str(documents.lang), len(documents.ids), recipe)
            shares, lengths = map(np.concatenate, zip(*map(Inference(model, threads), words), strict=True))
            model = replace(model, doc_topic=shares, lengths=lengths)
        else:
            corpus = fit.read_corpus(documents.batches(selection, group_by), documents.lang, recipe)
            typer.echo(
                f"Read {len(corpus):,} documents: {len(corpus.words):,} tokens, "
                f"{len(corpus.vocabulary):,} words."
            )
            if listed is not None and len(listed) != len(corpus):
                raise InputError(
                    f"{groups} has {len(listed):,} lines, and there are {len(corpus):,} documents."
                )
            model = fit.fit_topics(corpus, selection, documents.lang, recipe)
        model.save(folder.staging / MODEL_FILE)
        batches = [Shares(model.doc_topic, model.lengths)]
        if not len(model.lengths):
            batches = map(Inference(model, threads).of_corpus, corpus.parts())
        counts = _write_shares(
            folder.staging, batches, documents, model, listed, bool(group_by), min_group_ads
        )
        files.write_topics(folder.staging, model, counts)
    _show(model, counts)
    typer.echo(
        f"Alpha is {model.alpha:.3g} and diversity {diversity(model.top_words()):.2f}. Wrote {output}."
    )


@commands.command()
def infer(
    model: shared.SavedModel,
    inputs: shared.Inputs,
    output: shared.Folder,
    threads: shared.Threads = 1,
    group_by: shared.GroupBy = None,
    groups: shared.Groups = None,
    min_group_ads: shared.MinGroupAds = 5,
    vocabulary: shared.Vocabulary = None,
    lang: shared.ModelLang = "auto",
) -> None:
    """Give new ads the topics of a saved model."""
    from ..analysis.topics.inference import Inference
    from ..analysis.topics.models import open_with_model
    from ..report import topic_files as files
    from ..report.folder import output_folder

    listed = shared.read_groups(groups, group_by)
    if output.resolve() == (model if model.is_dir() else model.parent).resolve():
        raise InputError(f"{output} holds the results of the fit itself. Choose another --output.")
    with output_folder(output, [files.DOCUMENTS, files.PROFILES, files.DISTANCES]) as folder:
        saved, documents = open_with_model(model, inputs, lang, vocabulary)
        inference = Inference(saved, threads, documents.lang)
        words = documents.batches(inference.selection if documents.lang else None, group_by)
        batches = map(inference, words)
        counts = _write_shares(
            folder.staging, batches, documents, saved, listed, bool(group_by), min_group_ads
        )
    _show(saved, counts)
    typer.echo(f"Wrote {output}.")


@commands.command()
def export_topics(
    model: shared.SavedModel,
    output: shared.Folder,
    to: Annotated[str, Option(metavar="gensim|pyldavis", help="The program that will read it.")],
    lang: shared.ModelLang = "auto",
) -> None:
    """Write a saved model for gensim, in its own pickle format, or as JSON for pyLDAvis."""
    import json

    from ..analysis.topics.models import load_model
    from ..report.folder import output_folder
    from ..topics.export import to_gensim, to_pyldavis

    names = {
        "gensim": [
            f"lda.gensim{ending}"
            for ending in ("", ".state", ".id2word", ".expElogbeta.npy", ".state.sstats.npy")
        ],
        "pyldavis": ["pyldavis.json"],
    }.get(to := to.lower())
    if names is None:
        raise InputError(f"--to is {to!r}; choose gensim or pyldavis.")
    saved = load_model(model, lang, documents=to == "pyldavis")
    if any(output.glob("model.*")):
        raise InputError(f"{output} holds the results of a fit. Choose another --output.")
    with output_folder(output, names) as folder:
        if to == "gensim":
            to_gensim(saved).save(str(folder.staging / names[0]))
        else:
            (folder.staging / names[0]).write_text(json.dumps(to_pyldavis(saved)))
    theirs, ours = int(to == "pyldavis"), saved.numbers[0]
    note = f" Its topic {theirs} is our topic {ours}." if theirs != ours else ""
    typer.echo(f"Wrote {output / names[0]}.{note}")


def _write_shares(
    folder: Path,
    batches: Iterable[Any],
    documents: Any,
    model: Any,
    listed: Any,
    by_column: bool,
    min_ads: int,
) -> Any:
    from ..report.topic_files import write_documents, write_profiles

    if by_column or listed is not None:
        batches = list(batches)
        write_profiles(folder, batches, model.numbers, documents.groups if by_column else listed, min_ads)
    return write_documents(folder, batches, documents, model.numbers)


def _is_given(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name != "DEFAULT"


def _show(model: Any, counts: Any) -> None:
    from ..report.markdown import table

    columns = {"Topic": model.numbers, "Documents": [f"{count:,}" for count in counts[:-1]]}
    if names := model.meta.get("names"):
        columns["Name"] = names
    if stability := model.meta.get("stability"):
        columns["Stability"] = [f"{value:.2f}" for value in stability]
    columns["Words"] = list(map(", ".join, model.top_words(8)))
    typer.echo(table(list(columns), zip(*columns.values(), strict=True)))
    if counts[-1]:
        typer.echo(f"Documents that fit no topic: {counts[-1]:,}.")
