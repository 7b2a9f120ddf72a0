"""What the Catalan pipeline learns from, beyond the Spanish weights that it starts with."""

from collections import Counter
from pathlib import Path

from ..catalogue.loader import Catalogue
from ..lang import rules
from ..pipeline.attributes import translation_table
from ..text.tokenizer import blank
from .cognates import count_words, pair_words
from .eures import Eures, body
from .parts_of_speech import tagged_ads
from .published import SPANISH_LABELS
from .templates import fill_templates
from .training_data import TrainingData

NEEDS = ("eures",)
_TEMPLATE_ADS = 200


def read(folder: Path, assets: Path, problems: Counter[str]) -> TrainingData:
    eures = Eures(folder, assets)
    labelled = eures.labelled("ca")
    templates = assets / "labels/catalan_templates.toml"
    labelled["train", "templates"] = list(fill_templates(templates, _TEMPLATE_ADS, SPANISH_LABELS))
    unlabelled = {lang: eures.without_held_out(eures.unlabelled(lang)) for lang in ("ca", "es")}
    catalan, spanish = (
        count_words(
            [*{body(ad["text"]) for ad in ads}, *(label for _, label in Catalogue.shipped().labels(lang))],
            lang,
        )
        for lang, ads in unlabelled.items()
    )
    # Spanish ads quote some Catalan, and a word seen once may be a slip.
    targets = {word: count for word, count in spanish.items() if count > max(1, catalan[word] / 2)}
    pairs = pair_words(catalan, targets, assets / "labels/catalan_glossary.toml")
    marks = rules("ca", "tokens").APOSTROPHES
    pairs = {word.replace("'", mark): target for word, target in pairs.items() for mark in marks}
    treebanks = tagged_ads(assets, blank("ca").vocab)
    translation = translation_table(pairs, "ca", "es")
    return TrainingData(labelled, unlabelled["ca"], eures.written_in("ca"), treebanks, translation)
