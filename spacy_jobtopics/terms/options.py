"""The choices behind a ranking. The defaults are the paper's, short of its part-of-speech filter."""

from dataclasses import dataclass

from ..errors import InputError
from .measures import MEASURES
from .patterns import parse
from .windows import MAX_SIZE
from .words import BASE, FOLDED

LEVELS = {"case": FOLDED, "inflection": BASE}
CHOICES = {"stop_words": ("keep", "drop", "inside"), "merge": tuple(LEVELS), "order": (*MEASURES, "count")}


@dataclass(frozen=True)
class Options:
    sizes: tuple[int, ...] = (2, 3, 4)
    min_count: int = 2
    min_share: float = 0.0  # Raises `min_count` to this share of the ads, to keep a huge list short.
    top_share: float = 0.5  # Of the n-grams of one size that reach `min_count`.
    measures: tuple[str, ...] = MEASURES  # Those whose top shares are intersected.
    patterns: tuple[str, ...] = ()  # At least half of a term's occurrences must fit one.
    stop_words: str = "keep"  # "drop" joins the words around one; "inside" bars them from a term's ends.
    merge: str = "case"  # With accents; "inflection" adds gender and number.
    entities: bool = False  # Count inside entities only.
    whole_share: float = 0.0  # The least share of a term's occurrences that are an entire entity.
    distinct_ads: bool = False  # Count an n-gram once in each ad, for its scores too.
    fragments: bool = True  # Keep terms that mostly occur inside one longer term.
    order: str = "likelihood_ratio"

    def __post_init__(self) -> None:
        if not self.sizes or not set(self.sizes) <= set(range(2, MAX_SIZE + 1)):
            raise InputError(f"Terms have 2 to {MAX_SIZE} words, so the sizes cannot be {self.sizes}.")
        if self.whole_share and not self.entities:
            raise InputError("whole_share compares terms with entities, so it needs entities=True.")
        if self.min_count < 1:
            raise InputError(f"min_count is at least 1, not {self.min_count}.")
        if not 0 < self.top_share <= 1:
            raise InputError(f"top_share is above 0 and at most 1, not {self.top_share}.")
        for name in ("min_share", "whole_share"):
            if not 0 <= getattr(self, name) <= 1:
                raise InputError(f"{name} is between 0 and 1, not {getattr(self, name)}.")
        chosen = [(name, getattr(self, name), valid) for name, valid in CHOICES.items()]
        for name, value, valid in chosen + [("a measure", measure, MEASURES) for measure in self.measures]:
            if value not in valid:
                raise InputError(f"{value!r} is not a choice for {name}. Choose from: {', '.join(valid)}.")
        for pattern in self.patterns:
            parse(pattern)

    @property
    def level(self) -> int:
        """The row of `Words.hashes` by which words are compared."""
        return LEVELS[self.merge]


# The best variant on the development ads (benchmarks/term_precision.py).
DEFAULT = Options(
    min_share=5e-5,
    top_share=1.0,
    stop_words="inside",
    merge="inflection",
    entities=True,
    whole_share=0.1,
    distinct_ads=True,
    fragments=False,
    order="count",
)
