"""Per-ad F1 on common concepts, for `analyze` and for a search for each concept's name."""

import json
from collections import Counter
from functools import cache, partial
from pathlib import Path

from spacy_jobtopics import analyze
from spacy_jobtopics.catalogue.loader import Catalogue
from spacy_jobtopics.text.keys import phrase_key

from .concept_ads import read_source
from .harness import header, parser, precision_recall_f1, row

LABELS = Path("assets/labels/concepts.jsonl")


def by_name(text: str, concepts: list[str], lang: str) -> set[str]:
    """The peer ignores case, accents, gender and number. `Excel` is enough for `Microsoft Excel`."""
    catalogue, words = Catalogue.shipped(), f" {phrase_key(text, lang)} "
    names = {concept: catalogue.concepts[catalogue.numbers[concept]].name(lang) for concept in concepts}
    names["microsoft-excel"] = "Excel"
    return {concept for concept, name in names.items() if f" {phrase_key(name, lang)} " in words}


def scores(found: list[set[str]], gold: list[set[str]]) -> list[str]:
    right = sum(len(own & true) for own, true in zip(found, gold, strict=True))
    return precision_recall_f1(right, sum(map(len, found)), sum(map(len, gold)))


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--split", choices=("dev", "test"), default="test")
    arguments = options.parse_args()
    about, *labels = map(json.loads, LABELS.read_text("utf-8").splitlines())
    concepts, source = about["concepts"], cache(partial(read_source, arguments.corpora))
    header("Language", "Ads", "Labels", "Method", "Precision", "Recall", "F1")
    for lang, count in Counter(ad["lang"] for ad in labels if ad["split"] == arguments.split).items():
        ads = [ad for ad in labels if (ad["lang"], ad["split"]) == (lang, arguments.split)]
        texts = [{"description": source(ad["source"])[ad["row"]]} for ad in ads]
        results = analyze(texts, lang=lang, topics=2, keep_reposts=True)
        records, gold = list(results.ads()), [set(ad["concepts"]) for ad in ads]
        methods = {
            "analyze": [
                {each["id"] for each in record["concepts"]}.intersection(concepts) for record in records
            ],
            "name search": [by_name(record["text"], concepts, lang) for record in records],
        }
        for method, found in methods.items():
            row(lang, count, sum(map(len, gold)), method, *scores(found, gold))


if __name__ == "__main__":
    main()
