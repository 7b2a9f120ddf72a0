"""Trigger words (Carreras et al. 2002): the words that announce a label's spans, learnt from gold."""

from collections.abc import Sequence

import numpy as np

from ..text.layout import SENTENCE
from .batch import Batch
from .gold import GoldSpan
from .word_classes import WordClasses

REACH = 3
MIN_COUNT = 8
MIN_SHARE = 0.3


def learn_triggers(batch: Batch, spans: Sequence[GoldSpan], labels: Sequence[str]) -> WordClasses:
    """A bit for each label, set for words that often stand just before its spans and outside them."""
    words, numbers, totals = np.unique(batch.field("lower"), return_inverse=True, return_counts=True)
    items = np.cumsum(batch.layout.breaks >= SENTENCE)
    bits = np.zeros(len(words), np.int64)
    for bit, label in enumerate(labels):
        before, inside = np.zeros((2, len(numbers)), bool)
        for start, end, _, _ in (span for span in spans if span.label == label):
            window = slice(max(start - REACH, 0), start)
            before[window] |= items[window] == items[start]
            inside[start:end] = True
        counts = np.bincount(numbers[before & ~inside], minlength=len(words))
        bits[(counts >= MIN_COUNT) & (counts >= MIN_SHARE * totals)] |= 1 << bit % 16
    return WordClasses(words[bits > 0], bits[bits > 0, None])
