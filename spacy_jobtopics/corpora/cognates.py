"""Pairing the words of a language with those of a close neighbour, by a glossary and else by spelling."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from scipy import sparse

from ..text.tokenizer import blank
from ..text.words import fold, plain

MIN_LETTERS = 5  # Shorter words are too often alike by chance.
MIN_LIKENESS = 0.85
_CANDIDATES = 8
_BLOCK = 1000


def count_words(texts: Iterable[str], lang: str) -> Counter[str]:
    counts = Counter(token.text for doc in map(blank(lang).make_doc, texts) for token in doc)
    folded: Counter[str] = Counter()
    for word, count in counts.items():
        if word[0].isalpha():
            folded[fold(plain(word, lang))] += count
    return folded


def pair_words(words: Iterable[str], targets: Mapping[str, int], glossary: Path) -> dict[str, str]:
    """The neighbour's word for each that has one. `targets` counts its words; the file explains itself."""
    content = tomllib.loads(glossary.read_text("utf8"))
    pairs = dict(pair.split(":") for pair in content["words"].split())
    respelt = {}
    for word in words:
        if word not in pairs and word not in targets and len(word) >= MIN_LETTERS:
            respelt[word] = word
            for pattern, replacement in content["spelling"]:
                respelt[word] = re.sub(pattern, replacement, respelt[word])
    known = sorted(targets, key=lambda word: (-targets[word], word))
    for (word, spelling), candidates in zip(
        respelt.items(), _alike(list(respelt.values()), known), strict=True
    ):
        likeness, rank = max((SequenceMatcher(None, spelling, known[at]).ratio(), -at) for at in candidates)
        if likeness >= MIN_LIKENESS:
            pairs[word] = known[-rank]
    return pairs


def _alike(words: list[str], known: list[str]) -> Iterable[list[int]]:
    """For each word, the places of the few known ones that share most pairs of letters with it."""
    numbers: dict[str, int] = {}
    cells = [
        (row, numbers.setdefault(f" {word} "[place : place + 2], len(numbers)))
        for row, word in enumerate((*known, *words))
        for place in range(len(word) + 1)
    ]
    matrix = sparse.csr_array((np.ones(len(cells), np.float32), tuple(np.array(cells).T))).toarray()
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True)
    for start in range(len(known), len(matrix), _BLOCK):
        scores = matrix[start : start + _BLOCK] @ matrix[: len(known)].T
        yield from np.argpartition(-scores, min(_CANDIDATES, len(known) - 1))[:, :_CANDIDATES].tolist()
