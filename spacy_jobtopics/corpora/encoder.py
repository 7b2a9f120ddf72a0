"""Building the shipped encoder: its vocabulary, its start from a pretrained model, and its training."""

import shutil
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from .. import storage
from ..catalogue.loader import Catalogue
from ..errors import InputError
from ..lang import CODES
from ..meaning.encoder import Encoder
from ..meaning.training import Lesson, Trainer
from ..meaning.vectors import Vectors, unit
from ..meaning.words import WORD, split
from ..text.words import word_key
from . import classifications, lessons, sources
from .published import read_peru_unlabelled
from .sentence_model import SentenceModel
from .titled_ads import read_titles, read_training_ads
from .titles import read_coded_titles

CORPORA = ("esco-full", "onet", "titles", "eures", "emscad", "peru-ads")
DIMENSIONS = 192
WORDS = 68_000
STEPS = 4000
LABELS_A_NAME = 8
RARE, AKIN = 2e-5, 0.3  # A frequency, and a cosine.
MAX_DIGITS = 4  # A longer number in an ad may be somebody's.
SMOOTHING = 2e-3  # A word this frequent starts with half the weight of a rare one (Arora et al., 2017).
WHITENING = 0.5  # Between plain PCA and equal variance in every direction.
FIRST_ROUND = 0.4  # Of the steps: then translations are mined.
_CACHE = ("pretrained words", 1)


def fetch_corpora(folder: Path, mirror: Path | None) -> None:
    """ESCO's full lists of skills have no upstream address: the user puts them in `folder` or `mirror`."""
    (folder / "esco-full").mkdir(parents=True, exist_ok=True)
    for name in classifications.SUPPLIED:
        if mirror and (mirror / name).exists() and not (folder / name).exists():
            shutil.copyfile(mirror / name, folder / name)
    if not (needed := folder / classifications.SUPPLIED[0]).exists():
        raise InputError(
            f"{needed} is missing. Download ESCO's CSV files from https://esco.ec.europa.eu, "
            "and put skills_en.csv and skills_es.csv in that folder."
        )
    sources.fetch(CORPORA, folder, mirror)


def build_encoder(folder: Path, assets: Path, cache: Path) -> Encoder:
    """Train on the corpora in `folder`. The file `cache` keeps the pretrained model's vectors."""
    ads = [ad for corpus in read_training_ads(folder, assets).values() for ad in corpus]
    titles = [title for listed in read_titles(folder) for title in listed]
    prose = [passage for ad in ads for passage in lessons.passages(ad.text)]
    untranslated = classifications.read_unaligned_skills(folder)
    course = [
        *lessons.skill_lessons(folder, catalogue_labels(), prose),
        *lessons.occupation_lessons(folder, titles),
        lessons.title_lesson(folder, read_coded_titles(folder, assets), titles),
    ]
    taught = {text for lesson in course for group in (*lesson.queries, *lesson.answers) for text in group}
    seen = [*titles, *(ad.text for ad in ads), *read_peru_unlabelled(folder)]
    words, spellings, frequencies = vocabulary([*sorted(taught), *untranslated], seen)
    weights = SMOOTHING / (SMOOTHING + frequencies)
    start = unit(_reduce(_pretrained(spellings, cache)))
    course += [
        lessons.ad_lesson(ads),
        lessons.span_lesson(folder, assets),
        inflection_lesson(words, start, frequencies),
    ]
    trainer = Trainer(words, start * weights[:, None], seed=0)
    trainer.train(course, round(STEPS * FIRST_ROUND))
    skills = course[0].answers
    if untranslated:
        course.append(translation_lesson(trainer.encoder(), untranslated, skills, prose))
    trainer.train(course, round(STEPS * (1 - FIRST_ROUND)))
    return trainer.encoder()


def catalogue_labels() -> list[list[str]]:
    """Each concept's wordings. Its names are repeated, or hundreds of aliases could drown them."""
    catalogue = Catalogue.shipped()
    labels: list[list[str]] = [[] for _ in catalogue.concepts]
    for lang in CODES:
        for number, label in catalogue.labels(lang):
            labels[number].append(label)
    return [
        [*concept.names.values()] * (len(own) // LABELS_A_NAME) + own
        for concept, own in zip(catalogue.concepts, labels, strict=True)
    ]


def vocabulary(taught: Sequence[str], seen: Sequence[str]) -> tuple[list[str], list[str], Vectors]:
    """The words that get a vector of their own, the commonest spelling of each, and its frequency."""
    spelled = _count_spellings(taught)
    in_lessons = {word for spelling in spelled for word in split(spelling)}
    spelled.update(_count_spellings(seen))
    counts: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for spelling, count in spelled.most_common():
        for word in split(spelling):
            if word in in_lessons or (not word.isdigit() and sum(map(str.isdigit, word)) <= MAX_DIGITS):
                counts[word] += count
                spellings.setdefault(word, spelling)
    words = sorted(counts, key=lambda word: (-counts[word] - 2 * (word in in_lessons), word))[:WORDS]
    frequencies = np.array([counts[word] for word in words], np.float32) / np.float32(counts.total())
    return words, [spellings[word] for word in words], frequencies


def inflection_lesson(words: Sequence[str], start: Vectors, frequencies: Vectors) -> Lesson:
    """A rare gender or number means what the commonest does. A frequent one may not: `securities`."""
    forms = defaultdict(set)
    for lang in CODES:
        commonest: dict[str, int] = {}
        for number, word in enumerate(words):
            main = commonest.setdefault(word_key(word, lang), number)
            # The pretrained vectors rule out the words of one language that look inflected in another.
            if main != number and frequencies[number] < RARE and start[main] @ start[number] >= AKIN:
                forms[words[main]].add(word)
    return Lesson([sorted(rare) for rare in forms.values()], [[word] for word in forms], 6)


def translation_lesson(
    encoder: Encoder, labels: Sequence[str], concepts: Sequence[Sequence[str]], noise: Sequence[str]
) -> Lesson:
    """Pair each label with a concept where each is the other's nearest."""
    sought, offered = encoder.encode(labels), encoder.encode([names[0] for names in concepts])
    scores = sought @ offered.T
    nearest = scores.argmax(axis=1)
    mutual = np.flatnonzero(scores.max(axis=0)[nearest] == scores.max(axis=1)).tolist()
    return Lesson([[labels[n]] for n in mutual], [concepts[nearest[n]] for n in mutual], 10, noise)


def _count_spellings(texts: Iterable[str]) -> Counter[str]:
    return Counter(
        word for text in texts for word in WORD.findall(unicodedata.normalize("NFC", text).lower())
    )


def _pretrained(words: Sequence[str], cache: Path) -> Vectors:
    kept = storage.load(cache, *_CACHE) if cache.exists() else {"words": [], "vectors": []}
    vectors = dict(zip(kept["words"], kept["vectors"], strict=True))
    if missing := [word for word in words if word not in vectors]:
        vectors |= zip(missing, SentenceModel().encode(missing).astype(np.float16), strict=True)
        storage.save(cache, *_CACHE, {"words": list(vectors), "vectors": np.array(list(vectors.values()))})
    return np.array([vectors[word] for word in words], np.float32)


def _reduce(vectors: Vectors) -> Vectors:
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    return centred @ (directions[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** (WHITENING / 2))
