"""The entity paper's study as a Markdown page with its figures."""

from collections.abc import Iterator
from pathlib import Path

from ..report.markdown import table
from ..report.topic_files import CHANGE_HEADER, describe_changes
from ..topics.alignment import align
from . import figures
from .comparison import Interval
from .topic_study import CHUNKS, ENGINES, FIXED, FOLDERS, SEEDS, TOPICS, WHOLE, Model, Study

FILES = ("study.md", *(f"figure{number}.png" for number in range(1, 6)))
_FIGURES = (figures.perplexity, figures.umass, figures.coherence, figures.distances, figures.membership)
_TABLES = {
    "joined": "Table 4: joined topics",
    "split": "Table 5: a split topic",
    "kept": "Table 6: a kept topic",
}


def write_study(study: Study, folder: Path) -> None:
    for name, draw in zip(FILES[1:], _FIGURES, strict=True):
        draw(study).savefig(folder / name, dpi=100)
    (folder / FILES[0]).write_text("\n\n".join(_paragraphs(study)) + "\n", "utf8")


def _paragraphs(study: Study) -> Iterator[str]:
    yield "# The topic study of Cardenas and others (2018), rerun"
    yield table(
        ["Source", "Ads", "Tokens", "Words"],
        (
            [name, f"{len(c):,}", f"{len(c.words):,}", f"{len(c.vocabulary):,}"]
            for name, c in study.corpora.items()
        ),
    )
    for number, title, values, digits in (
        (1, "held-out perplexity", study.perplexity, 0),
        (2, "UMass against both texts", study.umass, 2),
    ):
        yield f"## Figure {number}: {title}"
        yield f"![Figure {number}]({FILES[number]})"
        yield f"Means over {study.folds} folds, with 95% intervals. α is or starts at 5/K."
        rows = (
            [*model, *(f"{mean:.{digits}f}" for mean in found.mean(axis=1))]
            for model, found in values.items()
        )
        yield table(["Source", "Engine", *(f"K = {count}" for count in study.grid)], rows)

    yield f"## Held-out perplexity for fixed α, at K = {TOPICS}"
    yield "The fixed-α models below use the best value of each row."
    yield table(
        ["Source", *(f"α = {result.setting.alpha}" for result in study.alphas[WHOLE])],
        (
            [source, *(f"{result.perplexities.mean():.1f}" for result in results)]
            for source, results in study.alphas.items()
        ),
    )

    yield "## Figure 3: coherence of the six models"
    yield f"![Figure 3]({FILES[3]})"
    yield f"Means over {SEEDS} seeds, with 95% intervals. A top word that the reference lacks scores lowest."
    header = [
        "Reference",
        "Engine",
        "UMass, whole",
        "UMass, chunks",
        "Gain of chunks",
        "NPMI, whole",
        "NPMI, chunks",
    ]
    yield table([*header, "Missing, whole", "Missing, chunks"], _coherence_rows(study))

    yield "## Figure 4: distances between majors"
    yield f"![Figure 4]({FILES[4]})"
    yield "Columns are in the order of the rows. Whiter is more alike."
    yield f"## Figure 5: topics of each major ({FIXED})"
    yield f"![Figure 5]({FILES[5]})"
    yield from _changes(study)


def _coherence_rows(study: Study) -> Iterator[list[object]]:
    for reference, name in figures.REFERENCES.items():
        for engine in ENGINES:
            keys = [(Model(source, engine), reference) for source in FOLDERS]
            umass, npmi = (
                [Interval.of(study.coherence[key][measure]) for key in keys] for measure in ("umass", "npmi")
            )
            gain = (umass[1].mean - umass[0].mean) / abs(umass[0].mean)
            missing = (f"{study.missing[key] / SEEDS:.1f}" for key in keys)
            yield [
                name,
                engine,
                *(f"{score:.2f}" for score in umass),
                f"{gain:+.0%}",
                *(f"{score:.3f}" for score in npmi),
                *missing,
            ]


def _changes(study: Study) -> Iterator[str]:
    whole, chunks = (study.models[Model(source, FIXED)][0] for source in FOLDERS)
    yield f"## From whole-text topics to chunk topics ({FIXED})"
    yield table(CHANGE_HEADER, describe_changes(whole, chunks))
    for kind, title in _TABLES.items():
        yield f"## {title}"
        change = next((change for change in align(whole, chunks) if change.kind == kind), None)
        if change is None:
            yield f"No topics were {kind} in this run."
            continue
        sides = (WHOLE, whole, change.before), (CHUNKS, chunks, change.after)
        columns = {
            f"{source}, topic {topic}": model.top_words()[topic]
            for source, model, topics in sides
            for topic in topics
        }
        yield table(list(columns), zip(*columns.values(), strict=True))
