"""`spacy_jobtopics.link` against ESCO on public benchmarks, and its speed against the catalogue."""

from collections import defaultdict
from itertools import islice
from statistics import fmean

import spacy_jobtopics
from spacy_jobtopics.corpora.classifications import read_onet_tools, read_unaligned_skills
from spacy_jobtopics.corpora.published import read_csv

from .harness import header, parser, row, seconds

NO_LABEL = ("LABEL NOT PRESENT", "UNDERSPECIFIED")
RANKS = 100  # A title's occupation that is ranked lower counts as not found.
PHRASES = 50_000


def sentence_precision(corpora, name, split):
    """R-precision at 5 over the sentences that have a real label."""
    gold = defaultdict(set)
    for record in read_csv(corpora / f"links/{name}_{split}_annotations.csv"):
        if record["label"] not in NO_LABEL:
            gold[record["sentence"]].add(record["label"])
    found = spacy_jobtopics.link(gold, taxonomy=corpora / "esco-full/skills_en.csv", top=5, threshold=0)
    return fmean(
        len(labels & {link["name"] for link in links}) / min(5, len(labels))
        for labels, links in zip(gold.values(), found, strict=True)
    )


def title_rank(corpora):
    """Mean reciprocal rank over all titles."""
    records = read_csv(corpora / "links/titles.csv")
    titles = [record["vacancyTitle"] for record in records]
    found = spacy_jobtopics.link(
        titles, taxonomy=corpora / "esco-full/occupations_en.csv", top=RANKS, threshold=0
    )
    return fmean(
        sum(1 / rank for rank, link in enumerate(links, 1) if link["id"] == record["conceptUri"])
        for record, links in zip(records, found, strict=True)
    )


def speed(phrases, lang):
    """Distinct phrases a second of CPU time, none of them among those that warm up."""
    phrases = list(islice(dict.fromkeys(phrases), PHRASES))
    warm_up, timed = phrases[::5], [phrase for number, phrase in enumerate(phrases) if number % 5]
    spacy_jobtopics.link(warm_up, lang)
    return len(timed) / seconds(spacy_jobtopics.link, timed, lang)


def main():
    options = parser(__doc__)
    options.add_argument("--split", choices=["validation", "test"], default="validation")
    options = options.parse_args()
    corpora, split = options.corpora, options.split
    header("Measure", "Result")
    precisions = {name: sentence_precision(corpora, name, split) for name in ("tech", "house")}
    for name, precision in (*precisions.items(), ("mean", fmean(precisions.values()))):
        row(f"R-precision at 5, {name} {split}", f"{precision:.3f}")
    if split == "test":
        row("Mean reciprocal rank, titles", f"{title_rank(corpora):.3f}")
    english = [
        label
        for record in read_csv(corpora / "esco-full/skills_en.csv")
        for label in record["altLabels"].split("\n")
    ]
    for name, phrases, lang in (
        ("ESCO's English labels", english, "en"),
        ("ESCO's Spanish labels", read_unaligned_skills(corpora), "es"),
        ("O*NET's tools", [tool for tool, _ in read_onet_tools(corpora)], "en"),
    ):
        row(f"Phrases a second, {name}", f"{speed(phrases, lang):,.0f}")


if __name__ == "__main__":
    main()
