"""Which spellings name the same thing: variants of case, accent, gender and number, and aliases."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ...ads.reading.cells import column_key
from ...ads.reading.tables import read_table
from ...errors import InputError
from ...lang import EVERY, rules
from ...pipeline.term_words import read_words
from ...terms.windows import FACTORS, combine, find_phrases
from ...terms.words import BASE, BREAK, Words
from ...text.keys import phrase_key
from ...text.tokenizer import blank


class Aliases:
    """Other names for terms, as (alias, term) pairs. An alias stands for its variants too."""

    def __init__(
        self, lang: str, pairs: Iterable[tuple[str, str]] = (), source: object = "the aliases"
    ) -> None:
        self.lang, self.pairs = lang, list(pairs)
        self._spellings: dict[str, None] = {}
        self.names: dict[str, str] = {}  # The user's spelling of each term, by its key.
        targets: dict[str, str] = {}
        for alias, term in self.pairs:
            alias_key, key = phrase_key(alias, lang), phrase_key(term, lang)
            if not alias_key or not key:
                raise InputError(f"In {source}, the alias {alias!r} or its term {term!r} has no word.")
            self._spellings.update({alias: None, term: None})
            self.names.setdefault(key, term)
            if alias_key != key and targets.setdefault(alias_key, key) != key:
                other = self.names[targets[alias_key]]
                raise InputError(f"In {source}, {alias!r} stands for both {other!r} and {term!r}. Keep one.")
        self._targets: dict[str, str] = {}
        for key in targets:
            passed: dict[str, None] = {}
            while key in targets and key not in self._targets:  # A term may itself be an alias.
                if key in passed:
                    raise InputError(f"In {source}, the aliases of {self.names[key]!r} go round in a circle.")
                passed[key] = None
                key = targets[key]
            self._targets.update(dict.fromkeys(passed, self._targets.get(key, key)))

    def __bool__(self) -> bool:
        return bool(self.names)

    def key(self, text: str) -> str:
        """The `phrase_key` of the term that a whole phrase stands for."""
        key = phrase_key(text, self.lang)
        return self._targets.get(key, key)

    def apply(self, words: Words) -> Words:
        """Put each alias's term in its place, so that counts and scores are those of one term."""
        if not self or not len(self._rules[0]):
            return words
        known, sizes, replacements, terms = self._rules
        starts, lengths, rules = find_phrases(words.hashes[BASE, words.forms], words.ties, sizes, known).T
        firsts = terms.offsets[replacements[rules]]
        new_lengths = terms.offsets[replacements[rules] + 1] - firsts
        times = np.ones(len(words.forms), np.int64)
        times[_ranges(starts, lengths)] = 0
        times[starts] = new_lengths
        last_tags, ends = words.tags[starts + lengths - 1], starts + lengths
        next_ties = np.append(words.ties, BREAK)[ends]
        result = words.repeat(times)
        starts = (np.cumsum(times) - times)[starts]
        places, sources = _ranges(starts, new_lengths), _ranges(firsts, new_lengths)
        first_ties = result.ties[starts]
        result.forms[places] = terms.forms[sources] + len(words.spellings)
        result.ties[places] = terms.ties[sources]
        result.ties[starts] = first_ties
        result.ties[(starts + new_lengths)[ends < len(times)]] = next_ties[ends < len(times)]
        result.tags[starts + new_lengths - 1] = last_tags
        return replace(
            result,
            spellings=words.spellings + terms.spellings,
            hashes=np.concatenate((words.hashes, terms.hashes), axis=1),
            is_stop=np.concatenate((words.is_stop, terms.is_stop)),
        )

    @cached_property
    def _rules(self) -> tuple[np.ndarray, set[int], np.ndarray, Words]:
        """The phrases to replace: their sorted keys, their sizes, and each one's term as an ad of `Words`.

        Terms replace themselves: with Excel an alias of Microsoft Excel, the latter must not grow.
        """
        texts = list(self._spellings)
        numbers = {text: number for number, text in enumerate(texts)}
        words = read_words(list(blank(self.lang).pipe(texts)), labels=(), skip=(), tags=False)
        rules, sizes = {}, set()
        for text, start, end in zip(texts, words.offsets, words.offsets[1:], strict=False):
            term = numbers[self.names[self.key(text)]]
            unbroken = BREAK not in words.ties[start + 1 : end]
            if unbroken and 0 < end - start <= len(FACTORS) and words.offsets[term] < words.offsets[term + 1]:
                rules[combine(words.hashes[BASE, words.forms[start:end], None])[0]] = term
                sizes.add(int(end - start))
        keys = sorted(rules)
        return np.array(keys, np.uint64), sizes, np.array([rules[key] for key in keys], np.int64), words


def read_aliases(path: str | Path, lang: str) -> Aliases:
    """Read a table with the columns `alias` and `term`."""
    pairs = []
    headings = [getattr(rules(EVERY, "terms"), name).split() for name in ("ALIAS_COLUMNS", "TERM_COLUMNS")]
    for row in read_table(Path(path), expected=(*headings[0], *headings[1])):
        cells = {column_key(name): value for name, value in row.items()}
        alias, term = (
            next((cells[key] for key in map(column_key, names) if key in cells), None) for names in headings
        )
        if alias is None or term is None:
            raise InputError(f"{path} needs the columns alias and term. It has: {', '.join(row)}.")
        if alias or term:
            pairs += [
                (each.strip(), " ".join(term.split()))
                for each in re.split(r"[|\n]", alias or term)
                if each.strip()
            ]
    if not pairs:
        raise InputError(f"{path} has no rows under the columns alias and term.")
    return Aliases(lang, pairs, path)


def _ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Every place in the ranges, one range after another."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())
