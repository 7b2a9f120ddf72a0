"""How well each ad's main topic agrees with a label that the model never sees."""

import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import tomotopy
from sklearn.metrics import adjusted_mutual_info_score
from spacy.util import get_lang_class

from spacy_jobtopics import fit_lda
from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.analysis.options import Options
from spacy_jobtopics.analysis.run import run
from spacy_jobtopics.analysis.shards.docs import ExtractedAds
from spacy_jobtopics.analysis.shards.workspace import Workspace
from spacy_jobtopics.analysis.topics.fit import Recipe, read_corpus
from spacy_jobtopics.analysis.topics.words import Selection, read_topic_words
from spacy_jobtopics.catalogue.search import major_names
from spacy_jobtopics.corpora.published import AD_FILES, SPLITS, read_eures, read_peru
from spacy_jobtopics.corpora.titled_ads import EURES_PLACEHOLDER
from spacy_jobtopics.text.words import fold

from .harness import header, parser, row

TOPICS = 20
SHARDS = TemporaryDirectory()
CLEANED = {}  # The words of the source in hand, for all its seeds.
# A title gets a label if exactly one of these occurs in it.
NHS_JOBS = """nurse|midwi|physiotherap|occupational therap|pharmac|radiograph|psycholog|psychiatr
|secretary|receptionist|administrat|healthcare assistant|health care assistant|support worker
|biomedical|speech|dietit|dental|paramedic|porter|domestic|catering|account|analyst
|engineer|social worker|podiatr|sonograph|audiolog|anaesth|gp\\b"""
SUBJECTS = """math|science|english|spanish|french|history|social studies|music|art\\b|physical education
|special ed|preschool|kindergarten|elementary|substitute|chemistry|biology|physics|esl
|toddler"""


def frequent(labels, least):
    counts = Counter(labels)
    return [label if label and counts[label] >= least else None for label in labels]


def eures(corpora):
    rows = read_eures(corpora)
    labels = [None if ad["ocupacion"] == EURES_PLACEHOLDER else ad["ocupacion"] for ad in rows]
    return (
        "es",
        [{"title": ad["titulo"], "description": ad["descripcion"]} for ad in rows],
        frequent(labels, 20),
    )


def by_title(path, pattern, shown=False):
    ads = list(map(clean_ad, read_ads(path)))
    found = [set(re.findall(r"\b(?:" + pattern.replace("\n", "") + ")", ad.title.lower())) for ad in ads]
    labels = [
        names.pop().replace("health care", "healthcare") if len(names) == 1 else None for names in found
    ]
    return "en", [{"title": ad.title * shown, "description": ad.text} for ad in ads], frequent(labels, 10)


def peru(corpora):
    """The label is the first major that an ad names, and all its majors are cut out of its text."""
    ads, labels = [], []
    for ad in (ad for split in SPLITS for ad in read_peru(corpora, split, Counter())):
        text, majors = ad.text, sorted(span[:2] for span in ad.spans if span[2] == "CARR")
        names = [name for start, end in majors for name in major_names(text[start:end], "es")]
        for start, end in reversed(majors):
            text = text[:start] + text[end:]
        ads.append({"description": text})
        labels.append(fold(names[0]) if names else None)
    return "es", ads, frequent(labels, 10)


SOURCES = {
    "eures": eures,
    "nhs": lambda corpora: by_title(corpora / AD_FILES["nhs"], NHS_JOBS),
    "teachers": lambda corpora: by_title(corpora / AD_FILES["teachers"], SUBJECTS),
    "peru": peru,
    "nhs+titles": lambda corpora: by_title(corpora / AD_FILES["nhs"], NHS_JOBS, True),
    "teachers+titles": lambda corpora: by_title(corpora / AD_FILES["teachers"], SUBJECTS, True),
}


def ours(ads, lang, seed, **options):
    """As `analyze`, but with no report, and one workspace so that later seeds reuse the extraction."""
    found = run(
        ads, Options(lang=lang, topics=TOPICS, seed=seed, **options), Workspace(Path(SHARDS.name), map)
    )
    return [
        -1 if record["topic"] is None else record["topic"]
        for _, record in found.records.select(range(len(ads)))
    ]


def whole_text(ads, lang, seed):
    """The peer as it comes: tomotopy on title and description without stop words."""
    stop_words = set(map(fold, get_lang_class(lang).Defaults.stop_words))
    texts = [
        [word for word in re.findall(r"[a-z]{2,}", fold(" ".join(ad.values()))) if word not in stop_words]
        for ad in ads
    ]
    model = tomotopy.LDAModel(k=TOPICS, alpha=5 / TOPICS, eta=0.1, seed=seed)
    for words in filter(None, texts):
        model.add_doc(words)
    model.train(200, workers=1)
    topics = (int(np.argmax(document.get_topic_dist())) for document in model.docs)
    return [next(topics) if words else -1 for words in texts]


def plain_lda(ads, lang, seed):
    """The fair peer: plain Gibbs on our own cleaned whole text, titles included, with variants merged."""
    if not CLEANED:
        numbered = [{**ad, "id": str(number)} for number, ad in enumerate(ads)]
        batches = list(ExtractedAds(numbered, lang=lang, id_column="id", keep_reposts=True).batches())
        words = (read_topic_words(docs, Selection("whole"), lang) for docs in batches)
        rows = [int(doc.user_data["id"]) for docs in batches for doc in docs]
        CLEANED.update(zip(rows, read_corpus(words, lang, Recipe()), strict=True))
    texts = [CLEANED.get(number, []) for number in range(len(ads))]
    return fit_lda(texts, TOPICS, iterations=200, seed=seed).main_topics


METHODS = {
    "analyze": ours,
    "analyze --source whole": lambda *arguments: ours(*arguments, source="whole"),
    "plain LDA, our cleaned text": plain_lda,
    "tomotopy, raw text": whole_text,
}


def agreement(topics, labels):
    """Adjusted mutual information over the labelled ads. Ads with no topic form one class."""
    labelled = [n for n, label in enumerate(labels) if label]
    return adjusted_mutual_info_score([labels[n] for n in labelled], [topics[n] for n in labelled])


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--sources", nargs="+", choices=SOURCES, default=list(SOURCES)[:4])
    arguments.add_argument("--whole", action="store_true", help="also run analyze with --source whole")
    arguments.add_argument(
        "--quick", action="store_true", help="one seed, and at most 800 ads of each source"
    )
    options = arguments.parse_args()
    methods = {name: method for name, method in METHODS.items() if options.whole or "--source" not in name}
    header("Ads", "Labelled", "Labels", *methods)
    for source in options.sources:
        lang, ads, labels = SOURCES[source](options.corpora)
        if options.quick:
            ads, labels = ads[:800], labels[:800]
        CLEANED.clear()
        cells = []
        for method in methods.values():
            scores = [agreement(method(ads, lang, seed), labels) for seed in range(1 if options.quick else 3)]
            cells.append(f"{np.mean(scores):.3f} ({min(scores):.3f} to {max(scores):.3f})")
        named = list(filter(None, labels))
        row(source, f"{len(named):,}", len(set(named)), *cells)


if __name__ == "__main__":
    main()
