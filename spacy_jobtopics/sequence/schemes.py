"""Tag schemes: how the spans of one label become a chain of states, and back."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from .viterbi import Chain


class Scheme(NamedTuple):
    """The state of a span's first, inner and last tokens, and of a one-token span. State 0 is outside."""

    first: int
    inner: int
    last: int
    only: int

    def chain(self) -> Chain:
        states = np.arange(max(self) + 1)
        can_start = np.isin(states, (0, self.first, self.only))
        can_end = np.isin(states, (0, self.last, self.only))
        continuing = np.outer(
            np.isin(states, (self.first, self.inner)), np.isin(states, (self.inner, self.last))
        )
        return Chain(np.outer(can_end, can_start) | continuing, can_start, can_end)

    def encode(self, states: NDArray[np.int32], start: int, end: int) -> None:
        states[start:end] = self.inner
        states[end - 1] = self.last
        states[start] = self.first if end - start > 1 else self.only


@kernel()
def find_spans(scheme: Scheme, path: NDArray[np.int32]) -> list[tuple[int, int, int]]:
    """The chain, first token and end token of each span in `path` (tokens, chains), by first token."""
    spans = []
    for start in range(len(path)):
        for chain in range(path.shape[1]):
            if path[start, chain] == scheme.first or path[start, chain] == scheme.only:
                end = start + 1
                while end < len(path) and (
                    path[end, chain] == scheme.inner or path[end, chain] == scheme.last
                ):
                    end += 1
                spans.append((chain, start, end))
    return spans


SCHEMES = {"BIO": Scheme(1, 2, 2, 1), "BILOU": Scheme(1, 2, 3, 4)}
