"""A classifier with one hidden layer, over dense vectors and hashed features."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .vectors import Quantised, Vectors, sum_rows
from .words import Runs, find


class Inputs(NamedTuple):
    dense: Vectors
    features: Runs  # Hashes.


@dataclass(frozen=True, eq=False)
class Network:
    keys: NDArray[np.uint32]  # The sorted hashes of the features that have a row in `embeddings`.
    embeddings: Quantised
    first: Vectors
    first_bias: Vectors
    second: Vectors
    second_bias: Vectors

    def log_chances(self, inputs: Inputs) -> Vectors:
        """(examples, classes)"""
        places, known = find(self.keys, inputs.features.values)
        used, rows = np.unique(places[known], return_inverse=True)
        hidden = inputs.dense @ self.first + self.first_bias
        hidden += sum_rows(self.embeddings.rows(used), Runs(rows, inputs.features.where(known).offsets))
        return log_softmax(np.maximum(hidden, 0) @ self.second + self.second_bias)

    def to_list(self) -> list[Any]:
        layers = (self.first, self.first_bias, self.second, self.second_bias)
        return [self.keys, *self.embeddings, *(layer.astype(np.float16) for layer in layers)]

    @classmethod
    def from_list(cls, arrays: list[Any]) -> "Network":
        keys, codes, scales, *layers = arrays
        return cls(keys, Quantised(codes, scales), *(layer.astype(np.float32) for layer in layers))


def log_softmax(scores: Vectors) -> Vectors:
    scores = scores - scores.max(axis=1, keepdims=True)
    return scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
