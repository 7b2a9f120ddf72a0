"""The names in a text: matched, weighed against their context, and the longest kept."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..compiled import kernel
from ..meaning.words import Runs, number_words
from ..offsets import offsets_of
from .context import mark_cues
from .evidence import weigh
from .index import PIECE_WIDTH, NameIndex, Trie
from .loader import Catalogue
from .matching import (
    CONCEPT,
    DROPPED,
    END,
    FLAGS,
    START,
    Matches,
    drop_straddling,
    find_matches,
    keep_longest,
)
from .pieces import FIRST, GRAMMAR, IN_ASKED, IN_MAJOR, ITEM, LINE, LISTED, SPAN_END, SPAN_START, Text
from .scope import find_scopes
from .studies import find_studies
from .wordings import BLOCKS, CUE, MAJOR


class Hits(NamedTuple):
    """Names found in some texts, in order."""

    texts: NDArray[np.int64]
    concepts: NDArray[np.int64]
    shares: NDArray[np.float64]  # Of the text's content words.


@kernel()
def read_names(
    text: Text, trie: Trie, head_last: bool
) -> tuple[Matches, NDArray[np.int64], NDArray[np.int8]]:
    """The names that stand, and each piece's marks and scope."""
    matches = find_matches(text, trie, head_last)
    keep_longest(matches, True)
    marks = mark_cues(matches, len(text.flags))
    find_studies(text.flags, marks)
    weigh(text.flags, marks, matches, head_last)
    keep_longest(matches, False)
    drop_straddling(matches, text.flags)
    return matches[matches[:, FLAGS] & (CUE | BLOCKS | DROPPED) == 0], marks, find_scopes(text.flags, marks)


def search(index: NameIndex, texts: Sequence[str], majors: bool = False) -> Hits:
    """The names in phrases that are known to be skills or tasks, or with `majors` to be fields of study."""
    # Each distinct word is cut once. A text without any is a full stop, so that it has a first piece.
    words, phrases = number_words([text.split() or ["."] for text in texts])
    rows = Runs.of([index.describe(word) or index.describe(".") for word in words])
    table = rows.values.reshape(-1, PIECE_WIDTH)
    pieces = Runs(np.arange(len(table)), rows.offsets // PIECE_WIDTH).take(phrases.values)
    starts = pieces.offsets[phrases.offsets]
    text = Text(*table[pieces.values].T.copy())
    text.flags[:] |= IN_ASKED | LISTED | (IN_MAJOR if majors else 0)
    text.flags[starts[:-1]] |= FIRST | LINE | ITEM | SPAN_START
    text.flags[starts[1:] - 1] |= SPAN_END
    matches = read_names.run_on(len(text.flags), text, index.trie, index.head_last)[0]
    matches = matches[matches[:, FLAGS] & MAJOR != 0] if majors else matches
    owners = starts.searchsorted(matches[:, START], "right") - 1
    content = offsets_of(text.flags & GRAMMAR == 0)
    covered = content[matches[:, END]] - content[matches[:, START]]
    return Hits(owners, matches[:, CONCEPT], covered / np.diff(content[starts])[owners].clip(1))


def major_names(text: str, lang: str) -> list[str]:
    """The shipped catalogue's names for the majors that a phrase such as `Ing. Civil o de Minas` lists."""
    catalogue = Catalogue.shipped()
    found = search(NameIndex.of(catalogue, lang), [text], majors=True).concepts.tolist()
    return [catalogue.concepts[number].name(lang) for number in dict.fromkeys(found)]
