"""Labelled ads from tokenised sentences with BIO tags, as in CoNLL files."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ..errors import InputError
from .labelled import LabelledAd

Sentence = list[tuple[str, ...]]  # Each token's text, then its tag in each layer.
_TAG = re.compile(r"O|[BILUES]-.+")
_ATTACH_LEFT = frozenset((*".,:;)]}?!%", "...", "'s", "’s", "n't"))
_ATTACH_RIGHT = frozenset("([{¿¡")


def read_conll(lines: Iterable[str], source: object) -> Iterator[list[Sentence]]:
    """The sentences of each ad. A line has the word first and the tag last; `-DOCSTART-` starts an ad."""
    sentences: list[Sentence] = [[]]
    width = 0
    for number, line in enumerate(lines, 1):
        columns = line.strip().split("\t") if "\t" in line else line.split()
        if line.startswith("-DOCSTART-"):
            if any(sentences):
                yield list(filter(None, sentences))
            sentences = [[]]
        elif not line.strip():
            sentences.append([])
        elif line.startswith("#") and (len(columns) == 1 or not _TAG.fullmatch(columns[-1])):
            continue  # A comment, unless `#` is a tagged word.
        elif len(columns) > 1 and width in (0, len(columns)):
            width = len(columns)
            sentences[-1].append((columns[0].strip(), columns[-1].strip()))
        else:
            expected = f"{width} columns" if width else "a word and its tag"
            raise InputError(f"{source}, line {number}: expected {expected}, found {line.strip()[:40]!r}.")
    if any(sentences):
        yield list(filter(None, sentences))


def join_sentences(
    sentences: Iterable[Sentence], problems: Counter[str], labels: Sequence[str] | None = None
) -> LabelledAd:
    """The ad as typed: punctuation attached to words, one sentence a line. Any `labels` limit its spans."""
    text, spans = "", []
    for sentence in sentences:
        ranges, glued, quoted = [], True, False
        text += "\n" if text else ""
        for word, *_ in sentence:
            quoted ^= word == '"'
            text += "" if glued or word in _ATTACH_LEFT or (word == '"' and not quoted) else " "
            ranges.append((len(text), len(text) + len(word)))
            text += word
            glued = word in _ATTACH_RIGHT or (word == '"' and quoted)
        for tags in list(zip(*sentence, strict=True))[1:]:
            spans += [
                (ranges[first][0], ranges[last][1], label) for first, last, label in _chunks(tags, problems)
            ]
    return LabelledAd(text, [span for span in spans if labels is None or span[2] in labels], labels)


def _chunks(tags: Sequence[str], problems: Counter[str]) -> list[tuple[int, int, str]]:
    """First token, last token and label of each span, from BIO, BILOU or BIOES tags."""
    chunks: list[tuple[int, int, str]] = []
    open_label = None
    for position, tag in enumerate(tags):
        prefix, _, label = tag.partition("-")
        prefix = prefix.upper()
        if not label or prefix not in tuple("BILUES"):
            if tag != "O":
                problems[f"mistyped tags {tag[:20]!r}, read as O"] += 1
            open_label = None
            continue
        if prefix in "ILE" and label == open_label:
            chunks[-1] = (chunks[-1][0], position, label)
        else:
            if prefix in "ILE":
                problems["I- tags with no B-, read as B-"] += 1
            chunks.append((position, position, label))
        open_label = label if prefix in "BI" else None
    return chunks
