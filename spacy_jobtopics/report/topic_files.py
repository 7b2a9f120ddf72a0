"""The CSV files of the topic commands. Topics have the model's numbers in all of them."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..analysis.topics.inference import Shares
from ..analysis.topics.input import TopicInput
from ..errors import InputError
from ..topics.alignment import align
from ..topics.model import TopicModel, main_topics
from ..topics.profiles import group_profiles, hellinger
from .spreadsheet import write_csv

DOCUMENTS, TOPICS, PROFILES, DISTANCES = "documents.csv", "topics.csv", "profiles.csv", "distances.csv"
CHANGE_HEADER = ("Change", "Before", "After", "Ads")


def write_documents(
    folder: Path, batches: Iterable[Shares], source: TopicInput, numbers: range
) -> NDArray[np.int64]:
    """Returns how many documents have each main topic and, last, how many have none."""
    counts = np.zeros(len(numbers) + 1, np.int64)

    def rows() -> Iterator[list[object]]:
        number = 0
        for shares, lengths in batches:
            main = main_topics(shares, lengths)
            np.add.at(counts, main, 1)
            for topic, length, row in zip(main.tolist(), lengths.tolist(), shares, strict=True):
                found = (
                    [numbers[topic], *(f"{share:.4f}" for share in row.tolist())]
                    if length
                    else [None] * (len(numbers) + 1)
                )
                yield [source.ids[number] if source.ids else number + 1, length, *found]
                number += 1

    write_csv(folder / DOCUMENTS, ["id", "tokens", "topic", *_share_names(numbers)], rows())
    return counts


def write_topics(folder: Path, model: TopicModel, documents: NDArray[np.int64]) -> None:
    columns = {
        "topic": model.numbers,
        "token_share": model.topic_sizes,
        "documents": documents[:-1],
        "stability": model.meta.get("stability", [None] * model.n_topics),
        "words": map(", ".join, model.top_words(20)),
        **({"name": model.meta["names"]} if "names" in model.meta else {}),
    }
    write_csv(folder / TOPICS, list(columns), zip(*columns.values(), strict=True))


def write_profiles(
    folder: Path, batches: Sequence[Shares], numbers: range, groups: list[list[str]], min_ads: int
) -> None:
    shares, lengths = (np.concatenate(arrays) for arrays in zip(*batches, strict=True))
    names, sizes, means = group_profiles(shares, lengths, groups, min_ads)
    if not names:
        raise InputError(f"No group has {min_ads} documents with a topic. Lower --min-group-ads.")
    rows = ([name, size, *row] for name, size, row in zip(names, sizes, means, strict=True))
    write_csv(folder / PROFILES, ["group", "documents", *_share_names(numbers)], rows)
    distances = ([name, *row] for name, row in zip(names, hellinger(means), strict=True))
    write_csv(folder / DISTANCES, ["group", *names], distances)


def describe_changes(before: TopicModel, after: TopicModel) -> list[list[str]]:
    """Rows under CHANGE_HEADER."""
    words, numbers = (before.top_words(4), after.top_words(4)), (before.numbers, after.numbers)

    def describe(topics: list[int], side: int) -> str:
        return "; ".join(f"{numbers[side][topic]}: {', '.join(words[side][topic])}" for topic in topics)

    return [
        [
            change.kind,
            describe(change.before, 0),
            describe(change.after, 1),
            f"{change.share:.0%}" if change.share else "",
        ]
        for change in align(before, after)
    ]


def _share_names(numbers: range) -> list[str]:
    return [f"topic_{topic}" for topic in numbers]
