"""Fitting a `Network` to examples that may each allow several classes."""

import numpy as np
from numpy.typing import NDArray

from ..progress import track
from ..search import find_keys
from .gradients import descend, spread
from .network import Inputs, Network, log_softmax
from .vectors import Quantised, Vectors, sum_rows
from .words import Runs

HIDDEN = 384
BATCH = 256
RATE, FEATURE_RATE = 4e-3, 0.25
DECAY = 0.05
MOMENTA = (0.9, 0.99)
DROPOUT, FEATURE_DROPOUT = 0.25, 0.4
INPUT_SCALE = 4.0  # Unit vectors have small values, which would learn slowly.
SMOOTHING = 0.03
MIN_FEATURE_COUNT = 3


def fit_network(
    inputs: Inputs, allowed: Runs, weights: Vectors, classes: int, *, steps: int, features: int, seed: int = 0
) -> Network:
    """Raise the summed chance of each example's `allowed` classes. Examples are drawn by `weights`.

    An example that allows none teaches that all classes are equally likely.
    """
    random = np.random.default_rng(seed)
    keys = _commonest(inputs.features, weights, features)
    places = find_keys(keys, inputs.features.values)
    rows = Runs(places, inputs.features.offsets).where(places >= 0)
    table, energy = np.zeros((len(keys), HIDDEN), np.float32), np.full(len(keys), 0.1, np.float32)
    width = inputs.dense.shape[1]
    layers = [
        random.standard_normal((width, HIDDEN), np.float32) / width**0.5,
        np.zeros(HIDDEN, np.float32),
        random.standard_normal((HIDDEN, classes), np.float32) / HIDDEN**0.5,
        np.zeros(classes, np.float32),
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches = random.choice(len(weights), (steps, BATCH), p=weights / weights.sum(dtype=float))
    for step, batch in enumerate(track(batches, "Training a classifier"), 1):
        own = rows.take(batch)
        own = own.where(random.random(len(own.values)) >= FEATURE_DROPOUT)
        mask = (random.random((BATCH, HIDDEN), np.float32) >= DROPOUT).astype(np.float32) / (1 - DROPOUT)
        dense = inputs.dense[batch] * np.float32(INPUT_SCALE)
        _, slopes, hidden_slopes = gradients(layers, dense, sum_rows(table, own), mask, allowed.take(batch))
        pace = min(step / 100, 1 - step / steps)
        descend(table, energy, *spread(hidden_slopes, own, len(table)), FEATURE_RATE * pace)
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):  # AdamW
            mean += (1 - MOMENTA[0]) * (slope - mean)
            square += (1 - MOMENTA[1]) * (slope * slope - square)
            layer -= RATE * pace * (mean / np.sqrt(square + 1e-8) + DECAY * layer)
    return Network(keys, Quantised.of(table * (1 - FEATURE_DROPOUT)), layers[0] * INPUT_SCALE, *layers[1:])


def gradients(
    layers: list[Vectors], dense: Vectors, added: Vectors, mask: Vectors, allowed: Runs
) -> tuple[float, list[Vectors], Vectors]:
    """The loss, and its gradient for each layer and for what is `added` to the hidden one."""
    first, first_bias, second, second_bias = layers
    hidden = np.maximum(dense @ first + first_bias + added, 0) * mask
    logs = log_softmax(hidden @ second + second_bias)
    errors = np.exp(logs)
    owners = allowed.owners
    chances = errors[owners, allowed.values] + 1e-30
    totals, is_open = np.bincount(owners, chances, len(logs)), allowed.lengths == 0
    even = np.where(is_open, 1, SMOOTHING).astype(logs.dtype)
    loss = -(1 - SMOOTHING) * np.log(totals[~is_open]).sum() - even @ logs.mean(axis=1)
    errors -= even[:, None] / errors.shape[1]
    errors[owners, allowed.values] -= (1 - SMOOTHING) * chances / totals[owners]
    back = errors @ second.T * (mask * (hidden > 0))
    return float(loss), [dense.T @ back, back.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)], back


def _commonest(features: Runs, weights: Vectors, count: int) -> NDArray[np.uint32]:
    keys, places, counts = np.unique(features.values, return_inverse=True, return_counts=True)
    mass = np.bincount(places, weights[features.owners]) * (counts >= MIN_FEATURE_COUNT)
    return np.sort(keys[np.argsort(-mass, kind="stable")[: min(count, np.count_nonzero(mass))]]).astype(
        np.uint32
    )
