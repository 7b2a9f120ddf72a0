"""Precision and recall of repost detection, on real ads with planted, lightly edited reposts.

The corpora have reposts of their own and no labels for them. So the base drops an ad whose trigram Jaccard
similarity to an earlier one is 0.5 or more, unless their titles clearly differ. That is worked out here, by
other means than the detector's. Every other ad, blurbs and footers included, is a true negative. The
detector's thresholds were set on `eures` with seed 0.
"""

import datetime
import random
import re
from collections import Counter

import numpy as np
from scipy.sparse import csr_matrix, tril

from spacy_jobtopics.ads.cleaning import clean_ad
from spacy_jobtopics.ads.reading import read_ads
from spacy_jobtopics.ads.records import Ad
from spacy_jobtopics.ads.signatures import sign
from spacy_jobtopics.ads.survey import survey
from spacy_jobtopics.corpora.published import AD_FILES
from spacy_jobtopics.corpora.titled_ads import EURES_PLACEHOLDER
from spacy_jobtopics.text.words import fold, strip_accents

from .harness import header, parser, row

NOTICES = {
    "es": ["Incorporación inmediata.", "Oferta urgente, últimos días.", "Plazo ampliado hasta fin de mes."],
    "en": ["Immediate start.", "Previous applicants need not apply.", "The closing date has been extended."],
}
TOWNS = {
    "es": ["Sevilla", "Lugo", "Tomelloso", "Medina del Campo", "Puente Genil", "Calahorra", "La Roda"],
    "en": ["Leeds", "Denver", "Market Drayton", "Kendal", "Cedar Falls", "Ross-on-Wye", "Thirsk"],
}
SENTENCE = re.compile(r"(?<=[.!?\n])(?=\s*[^\sa-z\d])")


def new_reference(ad: Ad, rng: random.Random, lang: str) -> Ad:
    text = re.sub(r"\d{4,}", lambda number: str(rng.randrange(10 ** len(number[0]))), ad.text)
    return ad._replace(text=f"{text} Ref. {rng.choice('ABCD')}-{rng.randrange(10**5)}")


def add_notice(ad: Ad, rng: random.Random, lang: str) -> Ad:
    notice = rng.choice(NOTICES[lang])
    return ad._replace(text=rng.choice([f"{notice} {ad.text}", f"{ad.text} {notice}"]))


def drop_sentence(ad: Ad, rng: random.Random, lang: str) -> Ad:
    sentences = SENTENCE.split(ad.text)
    if short := [index for index, text in enumerate(sentences) if len(text) < 0.15 * len(ad.text)]:
        del sentences[rng.choice(short)]
    return ad._replace(text="".join(sentences))


def swap_sentences(ad: Ad, rng: random.Random, lang: str) -> Ad:
    sentences = SENTENCE.split(ad.text)
    sentences.insert(rng.randrange(len(sentences)), sentences.pop(rng.randrange(len(sentences))) + " ")
    return ad._replace(text=" ".join(sentences))


def change_words(ad: Ad, rng: random.Random, lang: str) -> Ad:
    """Mistype, drop or replace 3% of the words."""
    words = ad.text.split(" ")
    for index in rng.sample(range(len(words)), round(0.03 * len(words))):
        words[index] = rng.choice([words[index][:-1], "", rng.choice(words)])
    return ad._replace(text=" ".join(words))


def retype(ad: Ad, rng: random.Random, lang: str) -> Ad:
    change = rng.choice([str.upper, str.lower, strip_accents, lambda text: text.replace("\n", " ")])
    return ad._replace(title=change(ad.title), text=change(ad.text))


def extend_title(ad: Ad, rng: random.Random, lang: str) -> Ad:
    form = rng.choice(["{} (urgente)" if lang == "es" else "Urgent: {}", "{} - Ref 48213", "{} - Madrid"])
    return ad if ad.title == EURES_PLACEHOLDER else ad._replace(title=form.format(ad.title))


def change_town(ad: Ad, rng: random.Random, lang: str) -> Ad:
    """Only a few of these towns are in the detector's list; the rest it can know only from the column."""
    town = rng.choice(TOWNS[lang])
    old = ad.place.partition(";")[0].partition(",")[0] or town
    title = ad.title.replace(old, town)
    if ad.title not in ("", EURES_PLACEHOLDER) and town not in title:
        title = rng.choice(["{} - {}", "{} ({})", "{1} {0}"]).format(title, town)
    return ad._replace(title=title, text=ad.text.replace(old, town), place=town)


def change_employer(ad: Ad, rng: random.Random, lang: str) -> Ad:
    """Another spelling, or an agency that posts the ad under its own name."""
    employer = rng.choice(
        [f"{ad.employer.upper()}, Ltd." if ad.employer else "", f"Agency {rng.randrange(20)}"]
    )
    return ad._replace(
        employer=employer, text=ad.text.replace(ad.employer, employer) if ad.employer else ad.text
    )


EDITS = [new_reference, add_notice, drop_sentence, swap_sentences, change_words, retype, extend_title]
EDITS += [change_town, change_employer]


def words_of(text: str) -> list[str]:
    return re.findall(r"\b[a-z]+\b", fold(text))


def without_natural_reposts(ads: list[Ad]) -> list[Ad]:
    vocabulary: dict[tuple[str, ...], int] = {}
    rows = []
    for ad in ads:
        words = ["", *words_of(ad.text), ""]
        trigrams = zip(words, words[1:], words[2:], strict=False)
        rows.append({vocabulary.setdefault(trigram, len(vocabulary)) for trigram in trigrams})
    sizes = np.array([len(own) for own in rows])
    columns = [column for own in rows for column in own]
    matrix = csr_matrix((np.ones(len(columns), np.float32), columns, np.cumsum([0, *sizes])))
    titles = [set() if ad.title == EURES_PLACEHOLDER else set(words_of(ad.title)) for ad in ads]
    dropped = np.zeros(len(ads), bool)
    for start in range(0, len(ads), 500):
        pairs = tril(matrix[start : start + 500] @ matrix.T, start - 1)
        later, earlier = pairs.row + start, pairs.col
        close = pairs.data >= 0.5 * (sizes[later] + sizes[earlier] - pairs.data)
        for one, other in zip(later[close].tolist(), earlier[close].tolist(), strict=True):
            first, second = titles[one], titles[other]
            dropped[one] |= len(first & second) >= 0.5 * min(len(first), len(second))
    return [ad for ad, drop in zip(ads, dropped, strict=True) if not drop]


def plant(base: list[Ad], lang: str, seed: int) -> tuple[list[Ad], list[int]]:
    """The ads and each one's true original, or -1: reposts of a fifth of the ads, and late copies of 5%."""
    rng = random.Random(seed)
    ads, truth = list(base), [-1] * len(base)
    chosen = rng.sample(range(len(base)), len(base) // 4)
    for count, index in enumerate(chosen):
        # A repost has an id of its own. Some originals name their town in the title too.
        if count % 7 == 0:
            ads[index] = change_town(base[index], rng, lang)
        ad, late = ads[index]._replace(vacancy=""), count % 5 == 0
        ad = change_town(ad, rng, lang) if count % 7 == 0 else ad
        for edit in rng.sample(EDITS, rng.randint(1, 3)):
            ad = edit(ad, rng, lang)
        assert ad.date is not None
        delay = rng.randint(16, 120) if late else rng.randint(0, 15)
        ads.append(ad._replace(date=ad.date + datetime.timedelta(delay)))
        truth.append(-1 if late else index)
    return ads, truth


def score(ads: list[Ad], truth: list[int]) -> Counter[str]:
    """A find is right only if it names the true original."""
    found = survey([sign(ads)]).repost_of
    right = int(((found == truth) & (found >= 0)).sum())
    return Counter(right=right, found=int((found >= 0).sum()), planted=sum(index >= 0 for index in truth))


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    arguments.add_argument("--quick", action="store_true")
    options = arguments.parse_args()
    header(
        "Corpus", "Base ads", "Planted", "Precision", "Recall", "Precision, text only", "Recall, text only"
    )
    for name, path in AD_FILES.items():
        ads = [ad for ad in map(clean_ad, read_ads(options.corpora / path)) if ad.status == "ok" and ad.date]
        ads = ads[: 500 if options.quick else None]
        bare = [ad._replace(title="") for ad in ads]
        cells = []
        for base, dated in ((without_natural_reposts(ads), True), (without_natural_reposts(bare), False)):
            total: Counter[str] = Counter()
            for seed in options.seeds:
                planted, truth = plant(base, "es" if name == "eures" else "en", seed)
                if not dated:  # One window, in which a late copy would be a repost too.
                    kept = [i for i, original in enumerate(truth) if i < len(base) or original >= 0]
                    planted = [planted[i]._replace(title="", date=None) for i in kept]
                    truth = [truth[i] for i in kept]
                total += score(planted, truth)
            cells += [f"{len(base):,}", f"{total['planted']:,}"] if dated else []
            cells += [f"{total['right'] / total[whole]:.3f}" for whole in ("found", "planted")]
        row(name, *cells)


if __name__ == "__main__":
    main()
