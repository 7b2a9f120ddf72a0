"""Cross-validation over numbers of topics and values of alpha."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .. import __version__, storage
from ..errors import InputError
from ..progress import track
from .choice import Map
from .corpus import Corpus, Documents
from .fit import check_settings, check_whole, fit_lda
from .model import Floats
from .quality import perplexity

KIND, FORMAT_VERSION = "search trial", 1
TOP_WORDS = 10
GRID = (5, 10, 15, 25, 50, 100, 200)


class Setting(NamedTuple):
    n_topics: int
    method: str = "gibbs"
    iterations: int = 200
    alpha: float | None = None
    beta: float = 0.1
    estimate_alpha: bool = True

    def check(self) -> None:
        check_settings(self.n_topics, self.method, self.iterations, self.alpha, self.beta)


class Validated(NamedTuple):
    """A setting's results, with one entry for each fold."""

    setting: Setting
    perplexities: Floats
    alphas: Floats
    topics: list[list[list[str]]]


def cross_validate(
    documents: Documents,
    settings: Sequence[Setting],
    folds: int = 10,
    seed: int = 0,
    map: Map = map,
    cache: Path | None = None,
) -> list[Validated]:
    """Fit every setting on the same seeded folds, and score each fit on the documents that it left out.

    Each finished fit leaves a small file in the folder `cache`, and is not run again by any later search.
    """
    corpus = Corpus.of(documents)
    check_whole("The number of folds", folds, 2)
    check_whole("seed", seed, 0)
    for setting in settings:
        setting.check()
    if (usable := int((corpus.lengths > 1).sum())) < folds:
        raise InputError(
            f"{folds} folds need as many documents of two words or more, and there are {usable}."
        )
    digest = hashlib.sha256(repr((__version__, folds, seed, corpus.vocabulary)).encode())
    digest.update(corpus.words.data)
    digest.update(corpus.offsets.data)
    trials = [(setting, fold) for setting in settings for fold in range(folds)]
    names = {
        trial: hashlib.sha256(digest.digest() + repr(trial).encode()).hexdigest()[:24] for trial in trials
    }
    found: dict[tuple[Setting, int], dict[str, Any]] = {}
    for trial, name in names.items() if cache else ():
        with suppress(FileNotFoundError, InputError):  # A damaged trial is run again.
            found[trial] = storage.load(Path(cache or "", name), KIND, FORMAT_VERSION)
    left = [trial for trial in names if trial not in found]
    results = track(map(partial(_run, corpus, folds, seed), left), "Cross-validating", len(left))
    for result, trial in zip(results, left, strict=True):
        found[trial] = result
        if cache:
            storage.save(cache / names[trial], KIND, FORMAT_VERSION, result)

    def over_folds(setting: Setting, name: str) -> list[Any]:
        return [found[setting, fold][name] for fold in range(folds)]

    return [
        Validated(
            setting,
            np.array(over_folds(setting, "perplexity")),
            np.array(over_folds(setting, "alpha")),
            over_folds(setting, "topics"),
        )
        for setting in settings
    ]


def _run(corpus: Corpus, folds: int, seed: int, trial: tuple[Setting, int]) -> dict[str, Any]:
    setting, fold = trial
    # Only documents of two words or more can be scored, so those are dealt evenly.
    order = np.random.default_rng(seed).permutation(np.flatnonzero(corpus.lengths > 1))
    held_out = np.zeros(len(corpus), bool)
    held_out[order[fold::folds]] = True
    model = fit_lda(
        corpus.select(~held_out), *setting, seed=seed * folds + fold, shares=False, progress=False
    )
    score = perplexity(model, corpus.select(held_out), seed)
    return {"perplexity": score, "alpha": model.alpha, "topics": model.top_words(TOP_WORDS)}
