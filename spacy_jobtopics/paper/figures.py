"""Figures 1 to 5 of Cardenas and others (2018), from our results."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from ..topics.model import Floats
from ..topics.profiles import hellinger
from .comparison import Interval
from .topic_study import BOTH, CHUNKS, ENGINES, FIXED, FOLDERS, TOPICS, WHOLE, Model, Study

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_LINES = (("#0072B2", "o"), ("#E69F00", "s"), ("#009E73", "^"))
_SOURCES = {WHOLE: "#999999", CHUNKS: "#0072B2"}
REFERENCES = {BOTH: "both texts", WHOLE: "whole text", CHUNKS: "text chunks"}


def perplexity(study: Study) -> Figure:
    # The two sources have different vocabularies, so their perplexities share no scale.
    return _curves(study, study.perplexity, "Held-out perplexity (lower is better)", same_scale=False)


def umass(study: Study) -> Figure:
    return _curves(study, study.umass, "UMass (higher is better)", same_scale=True)


def _curves(study: Study, values: dict[Model, Floats], label: str, same_scale: bool) -> Figure:
    figure = Figure((9, 3.6), layout="constrained")
    for axes, source in zip(figure.subplots(1, 2, sharey=same_scale), FOLDERS, strict=True):
        for engine, (colour, marker) in zip(ENGINES, _LINES, strict=True):
            means, lows, highs = zip(*map(Interval.of, values[Model(source, engine)]), strict=True)
            axes.plot(study.grid, means, color=colour, marker=marker, markersize=4, label=engine)
            axes.fill_between(study.grid, lows, highs, color=colour, alpha=0.12, linewidth=0)
        axes.set(title=source, xlabel="Number of topics", xscale="log")
        axes.set_xticks(study.grid, map(str, study.grid))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].set_ylabel(label)
    figure.axes[0].legend(frameon=False)
    return figure


def coherence(study: Study) -> Figure:
    figure = Figure((9, 3.6), layout="constrained")
    for axes, (reference, name) in zip(figure.subplots(1, 3, sharey=True), REFERENCES.items(), strict=True):
        for shift, (source, colour) in zip((-0.2, 0.2), _SOURCES.items(), strict=True):
            scores = (study.coherence[Model(source, engine), reference]["umass"] for engine in ENGINES)
            means, lows, _ = np.array(list(map(Interval.of, scores))).T
            axes.bar(
                np.arange(len(ENGINES)) + shift, means, 0.38, yerr=means - lows, color=colour, label=source
            )
        axes.set_title(f"Reference: {name}")
        axes.set_xticks(range(len(ENGINES)), [engine.replace(", ", "\n") for engine in ENGINES], fontsize=9)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].set_ylabel(f"UMass at K = {TOPICS} (nearer 0 is better)")
    figure.axes[0].legend(frameon=False, loc="lower left")
    return figure


def distances(study: Study) -> Figure:
    figure = Figure((11, 12.5), layout="constrained")
    for row, engine in zip(figure.subplots(len(ENGINES), 2), ENGINES, strict=True):
        for axes, source in zip(row, FOLDERS, strict=True):
            majors, _, shares = study.profiles[Model(source, engine)]
            image = axes.imshow(hellinger(shares), cmap="gray_r", vmin=0, vmax=1, aspect="auto")
            axes.set(title=f"{source}: {engine}", xticks=[])
            axes.set_yticks(
                range(len(majors)), [study.english.get(major, major) for major in majors], fontsize=7
            )
    figure.colorbar(
        image,
        ax=figure.axes,
        location="bottom",
        shrink=0.4,
        pad=0.01,
        label="Hellinger distance between majors",
    )
    return figure


def membership(study: Study) -> Figure:
    figure = Figure((10, 8.5), layout="constrained")
    order = study.profiles[Model(WHOLE, FIXED)].groups
    for axes, source in zip(figure.subplots(1, 2, sharey=True), FOLDERS, strict=True):
        majors, _, shares = study.profiles[Model(source, FIXED)]
        scaled = dict(zip(majors, shares / shares.max(axis=1, keepdims=True), strict=True))
        rows = [scaled.get(major, np.full(TOPICS, np.nan)) for major in order]
        image = axes.imshow(rows, cmap="magma", vmin=0, vmax=1, aspect="auto")
        words = study.models[Model(source, FIXED)][0].top_words(2, relevance=0.6)
        names = [f"{', '.join(pair)} ({topic})" for topic, pair in enumerate(words)]
        axes.set_xticks(range(TOPICS), names, rotation=50, ha="right", rotation_mode="anchor", fontsize=8)
        axes.set_title(source)
    figure.axes[0].set_yticks(
        range(len(order)), [study.english.get(major, major) for major in order], fontsize=8
    )
    figure.colorbar(
        image, ax=figure.axes, shrink=0.5, label="Mean membership, relative to the major's main topic"
    )
    return figure
