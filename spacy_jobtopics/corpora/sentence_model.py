"""The pretrained model that the encoder starts from, run in numpy. It needs the `encoder` extra."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import srsly

from ..errors import InputError
from ..meaning.vectors import Vectors
from ..progress import track

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # Apache 2.0
LAYERS = 12
HEADS = 12
MAX_CHARACTERS = 60
START, END = 0, 2
WORD_START = "▁"
BATCH = 128


class SentenceModel:
    """A BERT encoder whose output is the mean of its last layer."""

    def __init__(self) -> None:
        try:
            from huggingface_hub import hf_hub_download
            from safetensors.numpy import load_file
        except ImportError as error:
            raise InputError(f"{error.name} is missing. Install spacy-jobtopics[encoder].") from error
        pieces = srsly.read_json(hf_hub_download(MODEL, "tokenizer.json"))["model"]["vocab"]
        self.pieces = {piece: (number, score) for number, (piece, score) in enumerate(pieces)}
        self.weights = load_file(hf_hub_download(MODEL, "model.safetensors"))

    def encode(self, texts: Sequence[str]) -> Vectors:
        tokens = [self._tokens(text) for text in texts]
        # Texts of one length share a batch, which then needs no padding and no mask.
        by_length = sorted(range(len(texts)), key=lambda number: len(tokens[number]))
        groups = [list(group) for _, group in groupby(by_length, key=lambda number: len(tokens[number]))]
        batches = [group[start : start + BATCH] for group in groups for start in range(0, len(group), BATCH)]
        vectors = np.empty((len(texts), len(self.weights["embeddings.LayerNorm.bias"])), np.float32)
        for batch in track(batches, "Running the pretrained model"):
            vectors[batch] = self._forward(np.array([tokens[number] for number in batch]))
        return vectors

    def _tokens(self, text: str) -> list[int]:
        """The likeliest pieces under the model's unigram scores, between its two end marks."""
        text = WORD_START + text[:MAX_CHARACTERS].replace(" ", WORD_START)
        best: list[tuple[float, list[int]]] = [(0, [START])]
        for end in range(1, len(text) + 1):
            ways = [
                (best[start][0] + piece[1], [*best[start][1], piece[0]])
                for start in range(end)
                if (piece := self.pieces.get(text[start:end]))
            ]
            best.append(max(ways, default=best[-1]))
        return [*best[-1][1], END]

    def _forward(self, tokens: np.ndarray) -> Vectors:
        texts, length = tokens.shape
        states = (
            self.weights["embeddings.word_embeddings.weight"][tokens]
            + self.weights["embeddings.position_embeddings.weight"][:length]
            + self.weights["embeddings.token_type_embeddings.weight"][0]
        )
        states = self._normalise(states.reshape(texts * length, -1), "embeddings")
        for layer in range(LAYERS):
            name = f"encoder.layer.{layer}"
            queries, keys, values = (
                self._linear(states, f"{name}.attention.self.{part}")
                .reshape(texts, length, HEADS, -1)
                .swapaxes(1, 2)
                for part in ("query", "key", "value")
            )
            scores = queries @ keys.swapaxes(2, 3) / queries.shape[-1] ** 0.5
            attention = np.exp(scores - scores.max(axis=-1, keepdims=True))
            mixed = attention / attention.sum(axis=-1, keepdims=True) @ values
            states += self._linear(
                mixed.swapaxes(1, 2).reshape(states.shape), f"{name}.attention.output.dense"
            )
            states = self._normalise(states, f"{name}.attention.output")
            hidden = _gelu(self._linear(states, f"{name}.intermediate.dense"))
            states = self._normalise(states + self._linear(hidden, f"{name}.output.dense"), f"{name}.output")
        return states.reshape(texts, length, -1).mean(axis=1)

    def _linear(self, inputs: Vectors, name: str) -> Vectors:
        outputs = inputs @ self.weights[f"{name}.weight"].T
        outputs += self.weights[f"{name}.bias"]
        return outputs

    def _normalise(self, states: Vectors, name: str) -> Vectors:
        states = states - states.mean(axis=1, keepdims=True)
        states /= np.sqrt(np.mean(states**2, axis=1, keepdims=True))
        return states * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]


def _gelu(values: Vectors) -> Vectors:
    """The tanh approximation of Hendrycks and Gimpel (2016)."""
    return 0.5 * values * (1 + np.tanh(values * (0.7978846 + 0.0356774 * values * values)))
