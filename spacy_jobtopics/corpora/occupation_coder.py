"""Building the shipped occupation coder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random

import numpy as np

from ..meaning.encoder import Encoder
from ..meaning.network import Inputs, Network
from ..meaning.network_training import MIN_FEATURE_COUNT, fit_network
from ..meaning.views import TEXT_CHARACTERS, TITLE_CHARACTERS, Roles, read_words, text_views, title_view
from ..meaning.words import Runs, split
from ..pipeline.occupation import LEVELS, OccupationCoder
from . import classifications
from .occupation_examples import Example, empty_titles, nonsense, official_texts, official_titles, weighted
from .occupation_tuning import Coded, tune
from .role_words import learn_roles
from .titled_ads import is_set_aside, read_titles, read_training_ads
from .titles import CodedAd, CodedTitle, read_coded_ads, read_coded_texts, read_coded_titles
from .word_forms import Forms

TUNING_CORPORA = ("eures", "emscad", "peru")  # The others are for measuring only.
TITLE_STEPS, TEXT_STEPS = 5000, 2500
TITLE_FEATURES = 16_000
# Shares of the training of each network.
OFFICIAL, LABELLED, NOISY = 0.5, 0.25, 0.25
DESCRIPTIONS, ADS, NAMES = 0.3, 0.4, 0.3
EMPTY, NONSENSE = 0.01, 0.04
NOISY_COPIES, AD_COPIES = 3, 4
MAX_NOISE_WORDS = 40
ASIDES, ASIDE_FIRST, NO_ROLE = 5000, 0.2, 0.1
SURE_TITLE = 0.5  # An ad teaches the text network if its title's code has this chance.


class Materials:
    """Everything that the coder learns from."""

    def __init__(self, folder: Path, assets: Path, encoder: Encoder) -> None:
        self.encoder, self.random = encoder, Random(0)
        self.codes = sorted(classifications.read_unit_groups(folder))
        self.official, self.descriptions = official_titles(folder), official_texts(folder)
        self.empty = empty_titles(assets)
        self.labelled = read_coded_titles(folder, assets) + read_coded_texts(folder, assets)
        self.ads = [ad for corpus in read_training_ads(folder, assets).values() for ad in corpus]
        self.lists = [*read_titles(folder), list(dict.fromkeys(ad.title for ad in self.ads))]
        real = list(chain(*self.lists))
        clean = classifications.read_titles_by_language(folder)
        for title in self.labelled:
            if title.corpus == "written":
                clean.setdefault(title.lang, []).append(title.title)
        self.forms = Forms([*chain(*clean.values()), *real, *(ad.text for ad in self.ads)], encoder)
        self.roles: Roles = learn_roles(clean, real, self.ads, self.forms)

    def view_titles(self, titles: Sequence[str]) -> Inputs:
        return title_view(read_words(titles, TITLE_CHARACTERS, self.encoder, self.roles))

    def view_texts(self, texts: Sequence[str]) -> Inputs:
        return text_views(read_words(texts, TEXT_CHARACTERS, self.encoder, self.roles))[1]

    def fit(self, examples: list[Example], view: Callable[[Sequence[str]], Inputs], steps: int) -> Network:
        numbers = {code: number for number, code in enumerate(self.codes)}
        allowed = Runs.of([[numbers[code] for code in example.codes] for example in examples])
        weights = np.array([example.weight for example in examples], np.float32)
        inputs, seed = view([example.text for example in examples]), self.random.getrandbits(32)
        return fit_network(
            inputs, allowed, weights, len(numbers), steps=steps, features=TITLE_FEATURES, seed=seed
        )


def build_coder(folder: Path, assets: Path, encoder: Encoder) -> OccupationCoder:
    """Train, tune on titles and ads that were set aside, and then learn from those titles too."""
    materials = Materials(folder, assets, encoder)
    kept = [title for title in materials.labelled if not _is_aside(title)]
    by_title = title_network(materials, kept)
    by_text = text_network(materials, kept, by_title)
    untuned = np.ones((3, 3), np.float32), np.zeros((3, LEVELS, 2), np.float32)
    coder = OccupationCoder(encoder, materials.codes, materials.roles, by_title, by_text, *untuned)
    coder = tune(coder, tuning_ads(materials.labelled, read_coded_ads(folder, assets, TUNING_CORPORA)))
    return replace(coder, by_title=title_network(materials, materials.labelled))


def tuning_ads(labelled: Sequence[CodedTitle], coded: Sequence[CodedAd]) -> list[Coded]:
    """The dev ads whole, and with the titles that were set aside, each half of them alone."""
    whole = [(ad.title, ad.text, ad.codes) for ad in coded if ad.split == "dev"]
    aside = [(t.title, t.text, (t.isco,)) for t in labelled if _is_aside(t) and t.corpus != "written"]
    return [
        *whole,
        *(("", text, codes) for _, text, codes in (*whole, *aside) if text),
        *((title, "", codes) for title, _, codes in (*whole, *aside) if title),
    ]


def title_network(materials: Materials, labelled: Sequence[CodedTitle]) -> Network:
    """Copies of the labelled titles gain the places, shifts and codes that real titles trail."""
    real = [Example(title.title, (title.isco,)) for title in labelled if title.title]
    random, asides = materials.random, _asides(materials)

    def varied(example: Example) -> Example:
        return example._replace(text=materials.forms.vary(example.text, random))

    def with_aside(example: Example) -> Example:
        parts = [example.text, random.choice(asides)]
        return example._replace(text=" ".join(parts[::-1] if random.random() < ASIDE_FIRST else parts))

    official = [example for example in materials.official if example.weight >= 1]
    examples = [
        *weighted(
            [
                *materials.official,
                *(with_aside(each) if n % 2 else each for n, each in enumerate(map(varied, official))),
            ],
            OFFICIAL,
        ),
        *weighted(real, LABELLED),
        *weighted(materials.empty * MIN_FEATURE_COUNT, EMPTY),
        *weighted(nonsense([ad.text for ad in materials.ads], range(1, 5), random), NONSENSE),
        *weighted((with_aside(varied(example)) for example in real * NOISY_COPIES), NOISY),
    ]
    return materials.fit(examples, materials.view_titles, TITLE_STEPS)


def text_network(materials: Materials, labelled: Sequence[CodedTitle], by_title: Network) -> Network:
    """Ads teach it through their titles' codes; descriptions and titles do, among random words of ads."""
    random = materials.random
    ads = [ad for ad in materials.ads if ad.title and not is_set_aside(ad.title)]
    logs = by_title.log_chances(materials.view_titles([ad.title for ad in ads]))
    coded = {
        ad.text: materials.codes[row.argmax()]
        for ad, row in zip(ads, logs, strict=True)
        if row.max() >= np.log(SURE_TITLE)
    }
    coded |= {title.text: title.isco for title in labelled if title.text}
    prose = [word for ad in materials.ads for word in ad.text[:TEXT_CHARACTERS].split()]

    def among_noise(example: Example) -> Example:
        noise = random.choices(prose, k=random.randrange(MAX_NOISE_WORDS))
        return example._replace(text=" ".join([example.text, *noise]))

    def thinned(text: str) -> str:
        share = random.uniform(0.4, 1)
        return " ".join(word for word in text[:TEXT_CHARACTERS].split() if random.random() < share)

    names = [Example(title.title, (title.isco,)) for title in labelled if title.title]
    examples = [
        *weighted(map(among_noise, materials.descriptions * 2), DESCRIPTIONS),
        *weighted((Example(thinned(text), (code,)) for text, code in [*coded.items()] * AD_COPIES), ADS),
        *weighted(map(among_noise, names * NOISY_COPIES), NAMES),
        *weighted(nonsense([ad.text for ad in materials.ads], range(2, 40), random), 2 * NONSENSE),
    ]
    return materials.fit(examples, materials.view_texts, TEXT_STEPS)


def _asides(materials: Materials) -> list[str]:
    """The last two words of long titles, where neither names a job: from every list of titles alike."""
    asides = []
    for titles in materials.lists:
        ends = [" ".join(words[-2:]) for words in map(split, titles) if len(words) > 4]
        words = read_words(ends, TITLE_CHARACTERS, materials.encoder, materials.roles)
        roles = np.bincount(words.runs.owners, words.roles[0], len(ends))
        asides += materials.random.choices(
            [end for end, role in zip(ends, roles, strict=True) if role < NO_ROLE], k=ASIDES
        )
    return asides


def _is_aside(labelled: CodedTitle) -> bool:
    return is_set_aside(labelled.title or labelled.text)
