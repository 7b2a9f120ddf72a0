"""The occupation coder's accuracy, calibration and speed on real ads."""

from pathlib import Path

import numpy as np

from spacy_jobtopics.ads.cleaning.markup import strip_markup
from spacy_jobtopics.corpora.classifications import read_occupations
from spacy_jobtopics.corpora.published import read_csv, read_eures
from spacy_jobtopics.corpora.titled_ads import HELD_OUT_EVERY, read_eures_ads
from spacy_jobtopics.corpora.titles import read_coded_ads
from spacy_jobtopics.pipeline.occupation import OccupationCoder

from .harness import header, parser, row, seconds

CONFIDENT = 0.8


def eures(corpora):
    """Each ad that `ocupacion` gives an ESCO occupation for, by its row."""
    by_uri = read_occupations(corpora)
    codes = {
        each["preferredLabel"].lower(): by_uri[each["conceptUri"]].code[:4]
        for each in read_csv(corpora / "esco-full/occupations_es.csv")
    }
    given = [codes.get(record["ocupacion"].lower()) for record in read_eures(corpora)]
    return {
        number: (*ad, (given[number],)) for number, ad in enumerate(read_eures_ads(corpora)) if given[number]
    }


def hahu(corpora):
    ads = read_csv(corpora / "hahu/redacted_hahu_test_with_id.csv")
    return [(ad["title"], ad["description"], (ad["esco_code"][:4],)) for ad in ads]


def score(name, ads):
    """An ad without a code counts as wrong."""
    titles, texts, acceptable = zip(*ads, strict=True)
    found = OccupationCoder.shipped().code(titles, texts)
    four, two = (
        np.array(
            [
                bool(own) and own.isco[:digits] in [code[:digits] for code in codes]
                for own, codes in zip(found, acceptable, strict=True)
            ]
        )
        for digits in (4, 2)
    )
    confident = np.array([bool(own) and own.confidences[-1] >= CONFIDENT for own in found])
    uncoded = np.array([not (own and own.likely) for own in found])
    row(name, len(ads), *(f"{each.mean():.2f}" for each in (four, two, confident, four[confident], uncoded)))


def main():
    options = parser(__doc__)
    options.add_argument("--split", choices=["dev", "test"], default="dev")
    options = options.parse_args()
    header(
        "Ads", "Number", "Four digits", "Two", f"Confidence of {CONFIDENT}", "Right among those", "Uncoded"
    )
    coded = [ad for ad in read_coded_ads(options.corpora, Path("assets")) if ad.split == options.split]
    for lang in dict.fromkeys(ad.lang for ad in coded):
        score(
            f"Model-labelled, {lang}",
            [(ad.title, strip_markup(ad.text), ad.codes) for ad in coded if ad.lang == lang],
        )
    score("Model-labelled, title removed", [("", strip_markup(ad.text), ad.codes) for ad in coded])
    if options.split == "test":
        ads = eures(options.corpora)
        unseen = [ad for number, ad in ads.items() if number % HELD_OUT_EVERY == 0]
        score("eures with a title", [ad for ad in ads.values() if ad[0]])
        score("eures with a title, rows held out", [ad for ad in unseen if ad[0]])
        score("eures without a title, rows held out", [ad for ad in unseen if not ad[0]])
        score("hahu", hahu(options.corpora))
    titles, texts = zip(*read_eures_ads(options.corpora), strict=True)
    OccupationCoder.shipped().code(titles[:1000], texts[:1000])
    taken = seconds(OccupationCoder.shipped().code, titles, texts)
    print(f"\n{len(texts) / taken:,.0f} ads of eures a second of CPU time")


if __name__ == "__main__":
    main()
