"""Word classes from the vectors of a spaCy pipeline, by k-means."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import srsly
from numpy.typing import NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..errors import InputError
from ..meaning.vectors import Vectors, unit
from ..progress import track
from ..text.lexicon import FIELDS, describer

_FITTED_WORDS = 40_000  # Rarer words join the classes of these without moving them.
_ROUNDS = 12


def read_vectors(folder: Path, lang: str, n_words: int) -> tuple[NDArray[np.int64], Vectors]:
    """The hashes of the commonest folded words, and the unit vector of each one's commonest spelling.

    Only the pipeline's vectors are read: its components may be under another licence.
    """
    vocab = folder / "vocab"
    if not (vocab / "key2row").is_file():
        raise InputError(f"{folder} is not the folder of a spaCy pipeline with word vectors.")
    texts = {hash_string(text): text for text in srsly.read_json(vocab / "strings.json")}
    describe, lower = describer(lang), FIELDS.index("lower")
    rows: dict[int, int] = {}
    for key, row in srsly.read_msgpack(vocab / "key2row").items():  # From the commonest word down.
        if len(rows) < n_words and texts.get(key, "")[:1].isalpha():
            rows.setdefault(describe(texts[key])[lower], row)
    if not rows:
        raise InputError(f"The pipeline in {folder} has no word vectors.")
    vectors = np.load(vocab / "vectors", mmap_mode="r")[list(rows.values())]
    return np.array(list(rows)), unit(unit(vectors) - unit(vectors).mean(axis=0))


def cluster_vectors(vectors: Vectors, sizes: Sequence[int]) -> NDArray[np.int64]:
    """One column of classes, numbered from 1, for each number of clusters in `sizes`."""
    columns = [_k_means(vectors, size) + 1 for size in track(sizes, "Clustering", len(sizes))]
    return np.stack(columns, axis=1)


def _k_means(vectors: Vectors, size: int) -> NDArray[np.int64]:
    from scipy.sparse import csr_array

    fitted = vectors[:_FITTED_WORDS]
    # Common words count for more, as most tokens are theirs.
    weights = (np.arange(len(fitted), dtype=np.float32) + 100) ** -0.5
    seeds = np.random.default_rng(0).choice(
        len(fitted), min(size, len(fitted)), False, weights / weights.sum()
    )
    centres = fitted[seeds]
    for _ in range(_ROUNDS):
        members = (_nearest(fitted, centres), np.arange(len(fitted)))
        centres = unit(csr_array((weights, members), (len(centres), len(fitted))) @ fitted)
    return _nearest(vectors, centres)


def _nearest(vectors: Vectors, centres: Vectors) -> NDArray[np.int64]:
    blocks = np.split(vectors, range(4096, len(vectors), 4096))
    return np.concatenate([(block @ centres.T).argmax(axis=1) for block in blocks])
