"""Precision and recall of each variant's ranked terms against the multi-word gold spans of held-out ads.

Terms are ranked on one split's ads alone, from the shipped pipelines' tags and entities. A term is right
if it is a gold span of those ads, case, accents and inflection apart.
"""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from spacy_jobtopics.corpora import published
from spacy_jobtopics.corpora.bio import join_sentences
from spacy_jobtopics.paper.term_experiments import NAMES
from spacy_jobtopics.pipeline.roles import Roles
from spacy_jobtopics.pipeline.shipped import load
from spacy_jobtopics.pipeline.term_words import read_words
from spacy_jobtopics.terms.measures import MEASURES
from spacy_jobtopics.terms.options import DEFAULT, Options
from spacy_jobtopics.terms.patterns import default_patterns
from spacy_jobtopics.terms.ranking import rank_shards
from spacy_jobtopics.text.keys import phrase_key

from .harness import header, parser, row

TOP = 100
GOLD_LABELS = ("FUN", "REQ", "CARR", "SKILL", "KNOWLEDGE")


def variants(lang: str) -> dict[str, Options]:
    patterns = default_patterns(lang)
    paper = Options(patterns=patterns)
    return {
        **{f"{NAMES[one]} alone": Options(measures=(one,), top_share=1, order=one) for one in MEASURES},
        "likelihood ratio alone, bigrams only": Options((2,), measures=("likelihood_ratio",), top_share=1),
        **{" ∩ ".join(map(NAMES.get, pair)): Options(measures=pair) for pair in combinations(MEASURES, 2)},
        "full intersection": Options(),
        "full intersection, no stop words": Options(stop_words="drop"),
        "full intersection and POS filter (`rank_terms`)": paper,
        "the same, no stop words": replace(paper, stop_words="drop"),
        "the same, with stop words, inside entities": replace(paper, entities=True),
        "**Default**": DEFAULT,
        "default, on the whole text": replace(DEFAULT, entities=False, whole_share=0),
        **{
            f"default, `whole_share={share}`": replace(DEFAULT, whole_share=share)
            for share in (0, 0.1, 0.25, 0.5, 0.75, 1)
            if share != DEFAULT.whole_share
        },
        "default, POS filter": replace(DEFAULT, patterns=patterns),
        "default, top half of each measure": replace(DEFAULT, top_share=0.5),
        "default, by likelihood ratio": replace(DEFAULT, order="likelihood_ratio"),
        "default, counting occurrences": replace(DEFAULT, distinct_ads=False),
        "default, with fragments": replace(DEFAULT, fragments=True),
        "default, inflections apart": replace(DEFAULT, merge="case"),
    }


def read_ads(corpora: Path, lang: str, split: str):
    if lang == "es":
        return list(published.read_peru(corpora, split, Counter()))
    ads = published.read_skillspan(corpora, split)
    return [join_sentences(ad, Counter(), published.SKILLSPAN_LABELS) for ad in ads]


def measure(corpora: Path, lang: str, split: str, limit: int | None) -> dict[str, list[str]]:
    ads = read_ads(corpora, lang, split)[:limit]
    spans = Counter(
        phrase_key(ad.text[start:end], lang)
        for ad in ads
        for start, end, label in ad.spans
        if label in GOLD_LABELS
    )
    gold = {key for key in spans if 2 <= len(key.split()) <= 4}
    repeated = {key for key in gold if spans[key] > 1}
    print(f"{lang} {split}: {len(ads)} ads, {len(gold)} gold terms, {len(repeated)} of them repeated")
    nlp = load(lang, exclude=["jobtopics_collocations"])
    words = read_words(list(nlp.pipe(ad.text for ad in ads)), labels=Roles.of(nlp).asked)
    rows = {}
    for name, options in variants(lang).items():
        keys = [phrase_key(term.text, lang) for term in rank_shards([words], options)]
        # A gold term counts once, and a list shorter than TOP has its empty places counted as wrong.
        shares = (
            len(gold.intersection(keys[:TOP])) / TOP,
            len(gold.intersection(keys)) / max(len(keys), 1),
            len(gold.intersection(keys)) / len(gold),
            len(repeated.intersection(keys)) / max(len(repeated), 1),
        )
        rows[name] = [f"{len(keys):,}", *(f"{100 * share:.0f}" for share in shares)]
    return rows


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--split", choices=("dev", "test"), default="dev")
    options.add_argument("--quick", action="store_true")
    arguments = options.parse_args()
    limit = 20 if arguments.quick else None
    spanish, english = (measure(arguments.corpora, lang, arguments.split, limit) for lang in ("es", "en"))
    columns = [f"P@{TOP}", "P", "R", "R2"]
    header("Variant", "Spanish terms", *columns, "English terms", *columns)
    for name in spanish:
        row(name[0].upper() + name[1:], *spanish[name], *english[name])


if __name__ == "__main__":
    main()
