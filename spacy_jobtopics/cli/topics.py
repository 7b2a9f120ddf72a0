"""`jobtopics topics`, `infer` and `export-topics`."""

from collections.abc import Iterable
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
    inputs: shared.Inputs,
    output: shared.Folder,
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
    from ..analysis.topics.documents import Selection
    from ..analysis.topics.input import TopicInput
    from ..analysis.topics.models import MODEL_FILE, fit_model, fitted_shares
    from ..report import topic_files as files
    from ..report.folder import output_folder
    from ..topics.choice import choose_topics
    from ..topics.fit import check_settings
    from ..topics.quality import diversity
    from ..topics.search import Setting

    if topics != "auto" and not topics.isdecimal():
        raise InputError(f"--topics is {topics!r}; give auto or a number.")
    setting = Setting(2 if topics == "auto" else int(topics), method, iterations, alpha, beta, estimate_alpha)
    check_settings(*setting[:5])
    selection = Selection(source, labels, titles, terms)
    listed = shared.read_groups(groups, group_by)
    with output_folder(
        output, [MODEL_FILE, files.TOPICS, files.DOCUMENTS, files.PROFILES, files.DISTANCES]
    ) as folder:
        documents = TopicInput(inputs, lang, vocabulary)
        corpus = documents.read(selection, min_ads, max_share, method == "online", group_by)
        typer.echo(
            f"Read {len(corpus):,} documents: {len(corpus.words):,} tokens, {len(corpus.vocabulary):,} words."
        )
        if listed is not None and len(listed) != len(corpus):
            raise InputError(f"{groups} has {len(listed):,} lines, and there are {len(corpus):,} documents.")
        if topics == "auto":
            setting = setting._replace(n_topics=choose_topics(corpus, max_topics, seed))
        model, stability = fit_model(
            corpus, setting, selection, documents.lang, range(seed, seed + seeds), threads
        )
        model.save(folder.staging / MODEL_FILE)
        batches = fitted_shares(model, corpus, threads)
        counts = _write_shares(
            folder.staging, batches, documents, model, listed, bool(group_by), min_group_ads
        )
        files.write_topics(folder.staging, model, counts, stability)
    _show(model, counts, stability)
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
) -> None:
    """Give new ads the topics of a saved model."""
    from ..analysis.topics.input import TopicInput
    from ..analysis.topics.models import load_model, new_shares
    from ..report import topic_files as files
    from ..report.folder import output_folder

    saved, listed = load_model(model), shared.read_groups(groups, group_by)
    if output.resolve() == (model if model.is_dir() else model.parent).resolve():
        raise InputError(f"{output} holds the results of the fit itself. Choose another --output.")
    with output_folder(output, [files.DOCUMENTS, files.PROFILES, files.DISTANCES]) as folder:
        documents = TopicInput(inputs, saved.meta.get("lang"), vocabulary)
        batches = new_shares(saved, documents, group_by, threads)
        counts = _write_shares(
            folder.staging, batches, documents, saved, listed, bool(group_by), min_group_ads
        )
    _show(saved, counts, None)
    typer.echo(f"Wrote {output}.")


@commands.command()
def export_topics(
    model: shared.SavedModel,
    output: shared.Folder,
    to: Annotated[str, Option(metavar="gensim|pyldavis", help="The program that will read it.")],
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
    saved = load_model(model)
    if (output / "model.bin").exists():
        raise InputError(f"{output} holds the results of a fit. Choose another --output.")
    with output_folder(output, names) as folder:
        if to == "gensim":
            to_gensim(saved).save(str(folder.staging / names[0]))
        else:
            (folder.staging / names[0]).write_text(json.dumps(to_pyldavis(saved)))
    note = " pyLDAvis counts from 1: its topic 1 is our topic 0." if to == "pyldavis" else ""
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
        write_profiles(folder, batches, documents.groups if by_column else listed, min_ads)
    return write_documents(folder, batches, documents, model.n_topics)


def _show(model: Any, counts: Any, stability: Any) -> None:
    from ..report.markdown import table

    columns = {"Topic": range(model.n_topics), "Documents": [f"{count:,}" for count in counts[:-1]]}
    if stability is not None:
        columns["Stability"] = [f"{value:.2f}" for value in stability]
    columns["Words"] = list(map(", ".join, model.top_words(8)))
    typer.echo(table(list(columns), zip(*columns.values(), strict=True)))
    if counts[-1]:
        typer.echo(f"Documents with no word of the model, and so no topic: {counts[-1]:,}.")
