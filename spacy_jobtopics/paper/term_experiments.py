"""The experiments of Huetle-Figueroa, Perez-Tellez and Pinto (2018), as tables in the paper's form."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..terms.counting import prepare
from ..terms.measures import MEASURES
from ..terms.options import Options
from ..terms.patterns import PAPER_PENN, TAGS, default_patterns
from ..terms.ranking import Term, rank_shards
from ..terms.windows import combine, find_windows, gather
from ..terms.words import Words

GRAMS = {2: "Bigram", 3: "Trigram", 4: "Quadrigram"}
NAMES = dict(zip(MEASURES, ("PMI", "Likelihood ratio", "Chi-square"), strict=True))
SETS = dict(zip(MEASURES, "ABC", strict=True))


class ResultTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def run_experiments(
    shards: Sequence[Words], lang: str, sizes: Sequence[int], rows: int
) -> Iterator[ResultTable]:
    """With and then without stop words: the intersections, and the POS filter on each tag set there is."""
    tag_sets = [("Universal", 0, default_patterns(lang))]
    if any(shard.tags[:, 1].any() for shard in shards):
        tag_sets.append(("Penn", 1, PAPER_PENN))
    for stop_words, condition in (("keep", "with stop words"), ("drop", "without stop words")):
        for size in sizes:
            options = Options((size,), stop_words=stop_words)
            gram = GRAMS.get(size, f"{size}-gram")

            def table(
                title: str,
                terms: list[Term],
                shown: Sequence[str],
                gram: str = gram,
                condition: str = condition,
            ) -> ResultTable:
                cells = [
                    [term.text, str(term.count), *(f"{getattr(term, name):.3f}" for name in shown)]
                    for term in terms[:rows]
                ]
                header = [gram, "Freq.", *(NAMES[name] for name in shown)]
                return ResultTable(f"{gram}s {condition}: {title} ({len(terms):,} in all)", header, cells)

            yield table("by frequency", rank_shards(shards, replace(options, measures=(), order="count")), ())
            for pair in combinations(MEASURES, 2):
                order = "likelihood_ratio" if "likelihood_ratio" in pair else "chi_square"
                terms = rank_shards(shards, replace(options, measures=pair, order=order))
                yield table(f"experiment 1, {SETS[pair[0]]} ∩ {SETS[pair[1]]}", terms, pair)
            everything = rank_shards(shards, options)
            shown = ("likelihood_ratio", "chi_square", "pmi")
            yield table("experiment 1, A ∩ B ∩ C", everything, shown)
            for name, column, patterns in tag_sets:
                kept = rank_shards(shards, replace(options, patterns=patterns))
                keys = {term.key for term in kept}
                dropped = [term for term in everything if term.key not in keys]
                for verb, terms in (("kept", kept), ("dropped", dropped)):
                    tagged = _with_tags(terms[:rows], shards, options, column) + terms[rows:]
                    yield table(f"experiment 2, {verb} by the filter on {name} tags", tagged, shown)


def _with_tags(terms: list[Term], shards: Sequence[Words], options: Options, column: int) -> list[Term]:
    """Write each term as `word/TAG`, with its commonest tags. `column` is that of `Words.tags`."""
    (size,) = options.sizes
    seen: dict[int, Counter[tuple[str, ...]]] = {term.key: Counter() for term in terms}
    for shard in shards:
        words = prepare(shard, options)
        starts = find_windows(words, size)
        keys = combine(gather(words.hashes[options.level][words.forms], starts, size))
        wanted = np.isin(keys, np.array(list(seen), np.uint64))
        for start, key in zip(starts[wanted].tolist(), keys[wanted].tolist(), strict=True):
            pairs = zip(
                words.forms[start : start + size], words.tags[start : start + size, column], strict=True
            )
            seen[key][
                tuple(f"{words.spellings[form].lower()}/{TAGS[tag] or 'X'}" for form, tag in pairs)
            ] += 1
    return [term._replace(text=" ".join(seen[term.key].most_common(1)[0][0])) for term in terms]
