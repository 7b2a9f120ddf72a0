"""A fine-tuned encoder that labels more text in the scheme that it learnt. Only this module needs torch."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForTokenClassification, AutoTokenizer, get_linear_schedule_with_warmup

from ..progress import track
from .bio import Sentence

_STATES = "OBI"
_MAX_WORDS = 100  # Longer sentences are read in pieces.
_BATCH_WORDS = 350
_FROZEN_SHARE = 3  # The lowest third of the layers does not learn, which saves a quarter of the time.


class Teacher:
    def __init__(self, encoder: str, n_layers: int, n_labels: int) -> None:
        """Only the first `n_layers` of the encoder are used."""
        self._shape = (n_labels, len(_STATES))
        torch.manual_seed(0)
        self._random = random.Random(0)
        self._tokenizer = AutoTokenizer.from_pretrained(encoder, add_prefix_space=True)
        self.model = AutoModelForTokenClassification.from_pretrained(
            encoder, num_labels=n_labels * len(_STATES), num_hidden_layers=n_layers
        )

    def fit(self, sentences: Sequence[Sentence], epochs: int = 3, rate: float = 1.2e-4) -> None:
        pieces = list(dict.fromkeys(tuple(piece) for sentence in sentences for piece in _pieces(sentence)))
        batches = []
        for _ in range(epochs):
            # Most sentences have no span, and half of those are enough for an epoch.
            chosen = [piece for piece in pieces if _has_span(piece) or self._random.random() < 0.5]
            self._random.shuffle(chosen)
            epoch = [[chosen[number] for number in batch] for batch in _batches(chosen)]
            batches += self._random.sample(epoch, len(epoch))
        encoder = self.model.train().base_model
        layers = next(part for part in encoder.modules() if isinstance(part, torch.nn.ModuleList))
        for name, part in encoder.named_modules():
            if name.endswith(("attention", "attention.self")):
                part.training = False  # Dropout of attention has no fast path on a CPU.
        for part in (encoder.embeddings, *layers[: len(layers) // _FROZEN_SHARE]):
            part.requires_grad_(False).eval()
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimizer = torch.optim.AdamW(weights, rate, fused=True)
        schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 15, len(batches))
        for batch in track(batches, "Fine-tuning", len(batches)):
            gold = [_STATES.index(tag[0]) for piece in batch for _, *tags in piece for tag in tags]
            scores = self._scores([[word for word, *_ in piece] for piece in batch])
            torch.nn.functional.cross_entropy(scores.flatten(0, 1), torch.tensor(gold)).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def predict(self, sentences: Sequence[Sequence[str]]) -> list[NDArray[np.float32]]:
        """Each sentence's probabilities, as (words, labels, the states O, B and I)."""
        pieces = [piece for sentence in sentences for piece in _pieces(sentence)]
        found: dict[int, NDArray[np.float32]] = {}
        self.model.eval().bfloat16()
        batches = list(_batches(pieces, 4 * _BATCH_WORDS))
        with torch.inference_mode():
            for batch in track(batches, "Labelling", len(batches)):
                words = [list(pieces[number]) for number in batch]
                parts = self._scores(words).softmax(-1).split(list(map(len, words)))
                found.update(zip(batch, (part.numpy() for part in parts), strict=True))
        joined = np.concatenate([found[number] for number in range(len(pieces))])
        return np.split(joined, np.cumsum(list(map(len, sentences)))[:-1])

    def _scores(self, sentences: list[list[str]]) -> Any:
        """The scores at each word's first subword. A word that has none takes those of the start mark."""
        encoded = self._tokenizer(
            sentences, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt"
        )
        places = [
            (row, (encoded.word_to_tokens(row, word) or (0,))[0])
            for row, words in enumerate(sentences)
            for word in range(len(words))
        ]
        with torch.autocast("cpu", torch.bfloat16):
            logits = self.model(encoded["input_ids"], attention_mask=encoded["attention_mask"]).logits
        return logits[tuple(torch.tensor(places).T)].float().view(-1, *self._shape)


def _has_span(piece: Sequence[tuple[str, ...]]) -> bool:
    return any(tag != "O" for _, *tags in piece for tag in tags)


def _pieces(sentence: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (sentence[start : start + _MAX_WORDS] for start in range(0, len(sentence), _MAX_WORDS))


def _batches(pieces: Sequence[Sequence[Any]], words: int = _BATCH_WORDS) -> Iterator[list[int]]:
    """Numbers of pieces of like length, so that little is padding."""
    batch: list[int] = []
    for number in sorted(range(len(pieces)), key=lambda number: len(pieces[number])):
        if batch and len(batch) * (len(pieces[number]) + 2) > words:
            yield batch
            batch = []
        batch.append(number)
    yield batch
