"""The topic study of Cardenas and others (2018), on its authors' count matrices."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..analysis.shards.executor import Map
from ..analysis.topics.input import read_groups
from ..analysis.topics.scores import score_models
from ..analysis.topics.vocabulary import index_both, index_documents, merge_words
from ..errors import InputError
from ..progress import track
from ..topics.corpus import Corpus
from ..topics.fit import fit_lda
from ..topics.formats import read_matrix
from ..topics.model import Floats, TopicModel
from ..topics.profiles import Profiles, group_profiles
from ..topics.reference import Reference
from ..topics.search import TOP_WORDS, Setting, Validated, cross_validate

WHOLE, CHUNKS, BOTH = "Whole text", "Text chunks", "Both"
FOLDERS = {WHOLE: "full_ene_ing", CHUNKS: "NE_ene_ing"}
FIXED = "VEM, fixed α"
ENGINES = {"VEM, estimated α": ("vem", True), FIXED: ("vem", False), "Gibbs, estimated α": ("gibbs", True)}
ALPHAS = (0.01, 0.05, 0.1, 0.25, 0.5, 1.0)
TOPICS = 10  # The paper's choice, for all but its first two figures.
SEEDS = 5


class Model(NamedTuple):
    source: str
    engine: str


@dataclass(frozen=True)
class Study:
    grid: list[int]
    folds: int
    corpora: dict[str, Corpus]
    perplexity: dict[Model, Floats]  # (grid, folds)
    umass: dict[Model, Floats]  # (grid, folds), with BOTH as reference
    alphas: dict[str, list[Validated]]  # By source, for FIXED.
    models: dict[Model, list[TopicModel]]  # With TOPICS topics, by seed.
    coherence: dict[tuple[Model, str], dict[str, Floats]]  # By reference, measure and seed.
    missing: dict[tuple[Model, str], int]  # Top words that the reference lacks, over all seeds.
    profiles: dict[Model, Profiles]  # Of the first seed, by major.
    english: dict[str, str]  # Names of majors.


def run_study(folder: Path, grid: list[int], folds: int, seed: int, map: Map, cache: Path) -> Study:
    """`folder` is what `jobtopics fetch peru-ads` fills."""
    if not (folder / FOLDERS[WHOLE]).is_dir():
        raise InputError(f"{folder} has no {FOLDERS[WHOLE]} folder. Fill it with `jobtopics fetch peru-ads`.")
    corpora = {
        source: merge_words(read_matrix(folder / name / "word_counts.dat"), None)
        for source, name in FOLDERS.items()
    }
    majors = read_groups(folder / FOLDERS[WHOLE] / "majors_by_doc.dat")
    references = {source: index_documents(corpus, None) for source, corpus in corpora.items()}
    references[BOTH] = index_both(corpora[WHOLE], corpora[CHUNKS])

    perplexity, umass, alphas, models = {}, {}, {}, {}
    for source, corpus in corpora.items():
        validate = partial(cross_validate, corpus, folds=folds, seed=seed, map=map, cache=cache)
        alphas[source] = validate(
            [Setting(TOPICS, "vem", alpha=alpha, estimate_alpha=False) for alpha in ALPHAS]
        )
        best = min(alphas[source], key=lambda result: result.perplexities.mean()).setting.alpha
        for engine, (method, estimate) in ENGINES.items():
            model = Model(source, engine)
            results = validate([Setting(count, method, estimate_alpha=estimate) for count in grid])
            perplexity[model] = np.array([result.perplexities for result in results])
            umass[model] = _umass(results, references[BOTH])
            final = Setting(TOPICS, method, 1000, None if estimate else best, estimate_alpha=estimate)
            fits = map(partial(_fit, corpus, final), range(seed, seed + SEEDS))
            models[model] = list(track(fits, f"{source}: {engine}", SEEDS))

    coherence, missing = {}, {}
    for model, seeds in models.items():
        for name, reference in references.items():
            scored = score_models([fit.top_words(TOP_WORDS) for fit in seeds], reference)
            coherence[model, name], missing[model, name] = scored.means, int(scored.missing.sum())
    profiles = {
        model: group_profiles(fits[0].doc_topic, fits[0].lengths, majors) for model, fits in models.items()
    }
    english = json.loads((folder / "map_major_eng.json").read_bytes())
    return Study(
        grid,
        folds,
        corpora,
        perplexity,
        umass,
        alphas,
        models,
        coherence,
        missing,
        profiles,
        english,
    )


def _fit(corpus: Corpus, setting: Setting, seed: int) -> TopicModel:
    return fit_lda(corpus, *setting, seed=seed, progress=False)


def _umass(results: list[Validated], reference: Reference) -> Floats:
    scored = score_models([topics for result in results for topics in result.topics], reference, ["umass"])
    return scored.means["umass"].reshape(len(results), -1)
