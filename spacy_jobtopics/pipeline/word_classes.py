"""Tables from words to class numbers: Brown clusters, vector clusters, known words and triggers."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.util import minibatch

from .. import storage
from ..compiled import kernel
from ..errors import InputError
from ..sequence.brown import brown_paths
from ..sequence.index import Slots, build_index, find_rows
from ..text.lexicon import HASH_BITS
from .batch import read_batch

_FORMAT = ("word classes", 1)
BROWN_DEPTHS = (4, 7, None)  # Path prefixes, from coarse classes to the clusters themselves.
MAX_CLUSTERED_WORDS = 50_000


class WordClasses:
    """Words are hashes of their folded form. Class 0 is for words that the table lacks."""

    def __init__(self, words: NDArray[np.integer], classes: NDArray[np.integer]) -> None:
        self.words, order = np.unique(words.astype(np.uint32) & HASH_BITS, return_index=True)
        self.classes = np.pad(classes[order].astype(np.uint16), ((1, 0), (0, 0)))

    @classmethod
    def from_words(cls, words: NDArray[np.integer]) -> "WordClasses":
        """A plain set: class 1 for its members."""
        return cls(words, np.ones((len(words), 1), np.uint16))

    @cached_property
    def _slots(self) -> Slots:
        return build_index(self.words.astype(np.uint32))

    def look_up(self, words: NDArray[np.integer]) -> NDArray[np.uint16]:
        """The classes of `words`, as (words, columns)."""
        found = np.empty((self.classes.shape[1], len(words)), np.int32)
        self.write(words.astype(np.int32), found)
        return np.ascontiguousarray(found.T, np.uint16)

    def write(self, words: NDArray[np.int32], found: NDArray[np.int32]) -> None:
        """The same into `found` (columns, words), for the columns that both have."""
        _write.run_on(len(words) // 50, self._slots, self.classes, words, found)

    def to_dict(self) -> dict[str, Any]:
        return {"words": self.words, "classes": self.classes[1:]}

    def save(self, path: Path) -> None:
        storage.save(path, *_FORMAT, self.to_dict())

    @classmethod
    def load(cls, path: str | Path) -> "WordClasses":
        content = storage.load(path, *_FORMAT)
        return cls(content["words"], content["classes"])


@kernel()
def _write(
    slots: Slots, classes: NDArray[np.uint16], words: NDArray[np.int32], found: NDArray[np.int32]
) -> None:
    rows = find_rows(slots, words.view(np.uint32))
    for column in range(min(len(found), classes.shape[1])):
        for word in range(len(words)):
            found[column, word] = classes[rows[word], column]


def learn_brown_classes(
    nlp: Language, texts: Iterable[str], *, n_clusters: int = 256, min_count: int = 3
) -> WordClasses:
    """Cluster the words of unlabelled ads. An item counts once, so that boilerplate shapes no class."""
    items: dict[bytes, None] = {}
    for docs in minibatch(map(nlp.make_doc, texts), 500):
        batch = read_batch(docs)
        items.update(
            dict.fromkeys(item.tobytes() for item in np.split(batch.field("lower"), batch.bounds[1:-1]))
        )
    edge = np.zeros(1, np.int32).tobytes()  # A word of its own, between items.
    words, stream, counts = np.unique(
        np.frombuffer(edge + edge.join(items) + edge, np.int32), return_inverse=True, return_counts=True
    )
    n_words = min(int((counts >= min_count).sum()), MAX_CLUSTERED_WORDS)
    if n_words < 2:
        raise InputError(f"Too little text to cluster: fewer than two words occur {min_count} times.")
    order = np.argsort(-counts, kind="stable")
    stream = np.minimum(np.argsort(order)[stream], n_words)  # Rarer words share one number.
    paths = brown_paths(np.stack([stream[:-1], stream[1:]], axis=1), n_words + 1, n_clusters)[:n_words]
    classes = [
        np.unique([path[:depth] for path in paths], return_inverse=True)[1] + 1 for depth in BROWN_DEPTHS
    ]
    return WordClasses(words[order[:n_words]], np.stack(classes, axis=1))
