"""From names and aliases to the paths of keys that the matcher follows, with their usual variants."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..lang import code_of, rules
from . import pieces
from .loader import BLOCK, UNSURE, Catalogue, Concept, expand
from .pieces import (
    CAPITAL,
    DERIVED,
    FUNCTION,
    GRAMMAR,
    MARK,
    SEPARATOR,
    SKIP,
    UPPER,
    VERB,
    Piece,
    cutter,
)

(
    CUE,
    BLOCKS,
    MAJOR,
    CONDITION,
    TOOL,
    RIGID,  # A proper name: nothing may stand between its words.
    NEEDS_EVIDENCE,
    CAPITALISED,
    ACRONYM,
    SINGULAR,
    PLURAL,
    FEMININE,
    MASCULINE,
    WORDLIKE,  # An acronym that needs evidence unless it is in capitals.
    DIGITAL,
    SOFT,
    LETTER,
    SOLID,  # Its pieces are all function words, unless no space parts them: `I+D` in Catalan.
    ENDS_PLURAL,
    JOINED,  # It holds a conjunction.
    PRODUCT,  # A tool with one name in every language, which has no plural.
    BY_ROOT,  # Its first word stands for any form of a verb.
) = (1 << bit for bit in range(22))
ROOT = "~"  # Before a root in a path, to tell it from a key.
# Of two wordings with one path, the lower rank wins. A variant adds 1 or 2, and each borrowed language 3.
USERS, WRITTEN, BORROWED = 0, 1, 3
MAX_UNSURE_ACRONYM = 2
_WORDLIKE = re.compile(r"(?=.*[AEIOU])[A-Z]{3,5}")
_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z])")

Path = tuple[str, ...]


class Wording(NamedTuple):
    path: Path
    concept: int
    flags: int
    rank: int
    text: str


def path_of(cut: list[Piece]) -> list[Piece]:
    """Without the pieces that a text may leave out. `A` in `class A licence` is no article."""
    kept = [piece for piece in cut if piece.flags & (MARK | SEPARATOR) != MARK]
    inner = [
        piece
        for before, piece in pairwise(kept[:-1])
        if not piece.flags & SKIP or piece.flags & UPPER
        if not (piece.flags & SEPARATOR and before.flags & SEPARATOR)
    ]
    return [kept[0], *inner, kept[-1]] if len(kept) > 1 else kept


def catalogue_wordings(catalogue: Catalogue, lang: str) -> Iterator[Wording]:
    """The language's own wordings, those that its ads borrow, and the user's."""
    codes = [code_of(lang), *rules(lang, "names").BORROWS.split()]
    for number, concept in enumerate(catalogue.concepts):
        is_product = concept.type == "tool" and len(set(concept.names.values())) == 1
        marks = (DIGITAL if concept.digital else 0) | (PRODUCT if is_product else 0)
        for text in expand(concept.own):
            yield from wordings(text, number, concept.type, lang, USERS, marks)
        for place, code in enumerate(codes):
            rank = WRITTEN if not place else BORROWED * place
            for text in concept.wordings(code):
                if not place or _is_borrowed(text, concept, code, lang):
                    yield from wordings(text, number, concept.type, lang, rank, marks)


def _is_borrowed(text: str, concept: Concept, source: str, lang: str) -> bool:
    """One common word of another language is too often a false friend, as `labor` is."""
    if source in rules(lang, "names").NEIGHBOURS.split() or text[0] == BLOCK:
        return True
    word = text.lstrip(UNSURE)
    return not word.isalpha() or concept.type == "tool" or word[1:] != word[1:].lower() or len(word) > 6


def wordings(
    text: str, number: int, type: str, lang: str, rank: int = WRITTEN, flags: int = 0
) -> Iterator[Wording]:
    """A name or alias as written, and then its variants."""
    written = text.lstrip(UNSURE + BLOCK)
    whole = cutter(lang).cut(written)
    cut = path_of(whole)
    if not cut or all(piece.flags & MARK for piece in cut):
        return
    flags = _flags(text, cut, type, lang, flags)
    path = tuple([piece.key for piece in cut])
    yield Wording(path, number, flags, rank, text)
    if flags & BLOCKS:
        return
    for variant in _spellings(written, cut, lang) if flags & RIGID or "-" in written else ():
        yield Wording(tuple([piece.key for piece in variant]), number, flags, rank + 1, text)
    if flags & (RIGID | MAJOR):
        return
    first, last = cut[0], cut[-1]
    is_verb = first.flags & VERB or (type == "task" and len(cut) > 1 and not first.flags & GRAMMAR)
    # In `production planning` and `operating system` the first word is no act, as it is before `of`.
    is_noun = first.flags & DERIVED or (
        _is_gerund(first) and (len(cut) == 1 or type in ("knowledge", "tool"))
    )
    if is_verb and (not is_noun or (len(cut) > 1 and whole[1].flags & FUNCTION)):
        yield Wording((ROOT + first.root, *path[1:]), number, flags & ~MASCULINE | BY_ROOT, rank + 1, text)
    # `project management` is also `manage projects` and `management of projects`.
    if rules(lang, "names").HEAD_LAST and len(cut) > 1 and not any(piece.flags & GRAMMAR for piece in cut):
        is_act = last.flags & VERB and (last.flags & DERIVED or _is_gerund(last))
        if is_act and type != "knowledge" and not written.endswith(rules(lang, "names").PARTICIPLES):
            yield Wording((ROOT + last.root, *path[:-1]), number, flags | BY_ROOT, rank + 2, text)


def _is_gerund(piece: Piece) -> bool:
    return len(piece.key) - len(piece.root) > 1


def _flags(text: str, cut: list[Piece], type: str, lang: str, flags: int) -> int:
    written = text.lstrip(UNSURE + BLOCK)
    flags |= {"major": MAJOR, "condition": CONDITION, "tool": TOOL, "soft skill": SOFT}.get(type, 0)
    if text[0] == BLOCK:
        return flags | BLOCKS | (PLURAL if len(cut) == 1 and cut[0].flags & pieces.PLURAL else 0)
    capitals = [bool(piece.flags & CAPITAL) for piece in cut if not piece.flags & GRAMMAR or len(cut) == 1]
    if type in ("tool", "language", "credential") and capitals and all(capitals):
        flags |= CAPITALISED | (RIGID if type == "tool" else 0)
    flags |= JOINED if any(piece.flags & SEPARATOR for piece in cut) else 0
    flags |= ENDS_PLURAL if cut[-1].flags & pieces.PLURAL else 0
    flags |= LETTER if len(written) == 1 else 0
    flags |= SOLID if len(cut) > 1 and all(piece.flags & GRAMMAR for piece in cut) else 0
    if written.isupper():
        flags |= CAPITALISED | ACRONYM | RIGID
    is_short = len(cut) == 1 and (cut[0].flags & FUNCTION or len(written) <= MAX_UNSURE_ACRONYM)
    if text[0] == UNSURE or (is_short and written.isalpha()):
        flags |= NEEDS_EVIDENCE
    # `communications` is not `communication`, nor `SAPs` SAP; where adjectives agree, a plural says nothing.
    is_exact = flags & (ACRONYM | PRODUCT) or (
        flags & NEEDS_EVIDENCE and (flags & CAPITALISED or rules(lang, "names").HEAD_LAST)
    )
    if len(cut) == 1 and is_exact:
        flags |= PLURAL if cut[0].flags & pieces.PLURAL else SINGULAR
    if len(cut) == 1 and type not in ("soft skill", "major") and len(cut[0].key) > 3:
        flags |= FEMININE if cut[0].flags & pieces.FEMININE else MASCULINE
    return flags | (WORDLIKE if _WORDLIKE.fullmatch(written) else 0)


def _spellings(written: str, cut: list[Piece], lang: str) -> Iterator[list[Piece]]:
    """`Power BI` as `PowerBI`, and `PowerPoint` as `Power Point`."""
    if len(cut) == 2 and not (cut[0].flags | cut[1].flags) & GRAMMAR:
        yield cutter(lang).cut(re.sub(r"[ .-]", "", written))
    if _HUMP.search(written):
        yield path_of(cutter(lang).cut(_HUMP.sub(" ", written)))
