"""A classifier with one hidden layer, over dense vectors and hashed features."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .vectors import Numbers, Quantised, Vectors, add_known
from .words import Runs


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

    def scores(self, inputs: Inputs) -> Vectors:
        """(examples, classes): log chances, but for a constant in each row."""
        hidden = inputs.dense @ self.first
        _activate.run_on(len(hidden), hidden, self.first_bias, self.keys, self.embeddings, *inputs.features)
        return hidden @ self.second + self.second_bias

    def log_chances(self, inputs: Inputs) -> Vectors:
        return log_softmax(self.scores(inputs))

    def to_list(self) -> list[Any]:
        layers = (self.first, self.first_bias, self.second, self.second_bias)
        return [self.keys, *self.embeddings.to_list(), *(layer.astype(np.float16) for layer in layers)]

    @classmethod
    def from_list(cls, arrays: list[Any]) -> "Network":
        keys, codes, scales, *layers = arrays
        return cls(keys, Quantised.from_list(codes, scales), *(layer.astype(np.float32) for layer in layers))


@kernel()
def _activate(
    hidden: Vectors,
    bias: Vectors,
    keys: NDArray[np.uint32],
    embeddings: Quantised,
    features: Numbers,
    offsets: Numbers,
) -> None:
    add_known(hidden, keys, embeddings, features, offsets)
    for row in range(len(hidden)):
        for unit in range(len(bias)):
            hidden[row, unit] = max(hidden[row, unit] + bias[unit], np.float32(0))


def log_softmax(scores: Vectors) -> Vectors:
    scores = scores - scores.max(axis=1, keepdims=True)
    return scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
