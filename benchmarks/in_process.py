"""One measurement for `everything`: TASK LANG ADS RESULT. Imports and one warm-up are not timed."""

import json
import sys
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import spacy
import srsly
from spacy.util import minibatch

import spacy_jobtopics

COMPONENTS = ("normalizer", "recognizer", "tagger", "collocations", "linker", "facts")
MOST_ALONE, MOST_FOR_PEER = 3000, 500  # The cost of an ad does not depend on how many there are.
WORDS = 120  # English ads are cut to about the length of Spanish ones.


def generate(lang, path, size, mirror):
    from spacy_jobtopics.ads.cleaning import clean_ad
    from spacy_jobtopics.ads.reading import read_ads
    from spacy_jobtopics.corpora.published import read_eures

    from .scale import generate

    if lang == "es":
        rows = read_eures(Path(mirror))
    else:
        ads = map(clean_ad, read_ads(Path(mirror) / "nhs/nhs_jobs.jsonl"))
        rows = [
            {"titulo": ad.title, "descripcion": " ".join(ad.text.split()[:WORDS])}
            | {"ocupacion": ad.title.split()[-1], "provincia": ""}
            for ad in ads
            if ad.title
        ]
    generate(rows, int(size), path)


def timed(function, *arguments, **options):
    start = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - start


def pipeline(interface, lang):
    if interface.startswith("nlp"):
        return spacy_jobtopics.load(lang)
    if interface.startswith("peer"):
        if lang == "es":
            return spacy.load("build/peers/es/model-last")
        return spacy.load("en_core_web_sm", enable=["tok2vec", "tagger", "attribute_ruler", "ner"])
    host = spacy.blank(lang)
    for name in COMPONENTS:
        host.add_pipe(f"jobtopics_{name}")
    return host


def components(interface, lang, texts):
    """Microseconds for each ad: in all, and in the tokenizer and each of our components."""
    nlp, alone, spent, count = pipeline(interface, lang), interface.endswith("(text)"), Counter(), 0
    list(nlp.pipe(["Excel 2019. " * 50] * 50))
    most = MOST_FOR_PEER if interface.startswith("peer") else MOST_ALONE if alone else None
    for items in minibatch(islice(texts, most), 1 if alone else 256):
        count += len(items)
        for name, step in (("tokenizer", nlp.make_doc), *nlp.pipeline):
            items, seconds = timed(
                list, map(step, items) if alone or not hasattr(step, "pipe") else step.pipe(items)
            )
            spent[name] += seconds
    figures = {f"`{interface}`": f"{spent.total() / count * 1e6:,.0f} µs"}
    if not interface.startswith("peer"):
        figures[f"`{interface}`"] += (
            f" ({' + '.join(f'{seconds / count * 1e6:,.0f}' for seconds in spent.values())})"
        )
    return figures


def function(name, lang, path, texts):
    if name == "analyze":
        return timed(spacy_jobtopics.analyze, srsly.read_jsonl(path))[1]
    documents = [list(map(sys.intern, text.lower().split())) for text in texts]
    calls = {
        "rank_terms": lambda documents: spacy_jobtopics.rank_terms(documents, pos_filter=False, lang=lang),
        "fit_lda": lambda documents: spacy_jobtopics.fit_lda(documents, 20, iterations=100),
        "coherence": lambda documents: spacy_jobtopics.coherence([documents[0][:10]] * 20, documents, "npmi"),
    }
    calls[name](documents[:20])
    return timed(calls[name], documents)[1]


def main(task, lang, ads, result, *source):
    if task == "generate":
        return generate(lang, Path(ads), *source)
    texts = (ad["description"] for ad in srsly.read_jsonl(ads))
    if task.isidentifier():
        figures = {f"`{task}()`": f"{function(task, lang, ads, texts):.2f} s"}
    else:
        figures = components(task, lang, texts)
    Path(result).write_text(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
