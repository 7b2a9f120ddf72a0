"""The options that the topic commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..errors import InputError

Inputs = Annotated[
    list[Path],
    Argument(
        metavar="INPUT...", help="DocBins from `extract`, files of ads, or LDA-C or Matrix Market counts."
    ),
]
SavedModel = Annotated[Path, Argument(metavar="MODEL", help="A folder that `topics` or `analyze` wrote.")]
Folder = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder for the results.")]
TableFile = Annotated[
    Path | None, Option("--output", "-o", metavar="CSV", help="Also write the results here.")
]
Lang = Annotated[str, Option(metavar="CODE", help="The language, if the input does not say.")]
ModelLang = Annotated[str, Option(metavar="CODE", help="Whose topics, if `analyze` found several languages.")]
Vocabulary = Annotated[
    Path | None, Option(metavar="FILE", help="A matrix's words, if they are not beside it.")
]
Source = Annotated[str, Option(metavar="entities|whole", help="Which words of each ad.")]
Labels = Annotated[
    list[str] | None, Option("--label", metavar="LABEL", help="Only these entities; may repeat.")
]
Titles = Annotated[bool, Option(help="Take the words of each ad's title too.")]
Terms = Annotated[bool, Option("--terms", help="Take each key term as one word.")]
MinAds = Annotated[int, Option(metavar="N", min=1, help="Drop words found in fewer ads.")]
MaxShare = Annotated[
    float, Option(metavar="SHARE", min=0, max=1, help="Drop words found in more of the ads.")
]
Method = Annotated[str, Option(metavar="gibbs|vem|online", help="The engine.")]
Iterations = Annotated[
    int, Option(metavar="N", help="Gibbs sweeps; at most so many EM steps or online updates.")
]
Alpha = Annotated[float | None, Option(metavar="A", help="Where alpha starts or stays.  [default: 5/K]")]
Beta = Annotated[float, Option(metavar="B", help="The smoothing of each topic's words.")]
EstimateAlpha = Annotated[bool, Option("--estimate-alpha/--fixed-alpha", help="Learn alpha, or hold it.")]
Seed = Annotated[int, Option(metavar="N", min=0, help="The same seed gives the same files.")]
Threads = Annotated[int, Option(metavar="N", min=1, help="Threads; their number never changes the result.")]
GroupBy = Annotated[str | None, Option(metavar="C", help="Write profiles by this column, or by `major`.")]
Groups = Annotated[
    Path | None, Option(metavar="FILE", help="Each document's groups: a line, with commas between.")
]
MinGroupAds = Annotated[int, Option(metavar="N", min=1, help="Leave out smaller groups.")]
Reference = Annotated[
    list[Path] | None,
    Option(
        metavar="INPUT",
        help="An index, or documents to count words in; may repeat.  [default: the whole text]",
    ),
]
Folds = Annotated[int, Option(metavar="N", help="Folds of the cross-validation.")]


def choose_words(
    source: str, labels: list[str] | None, titles: bool, terms: bool, by_job: bool = False
) -> Any:
    from ..analysis.topics.words import Selection

    if labels and source == "whole":
        raise InputError("--label chooses among entities, so it needs --source entities.")
    return Selection(source, labels, titles, terms, by_job, opening=by_job)


def read_groups(path: Path | None, column: str | None) -> list[list[str]] | None:
    from ..analysis.topics import input as topic_input

    if path and column:
        raise InputError("Take the groups from a column or from a file, not both.")
    return topic_input.read_groups(path) if path else None
