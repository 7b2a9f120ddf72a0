"""From ads' words to a topic model, by the first paper's recipe or by `analyze`'s."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import partial

import numpy as np

from ...errors import InputError
from ...progress import track
from ...topics.choice import Map, choose_topics
from ...topics.corpus import Corpus
from ...topics.fit import check_settings, fit_lda
from ...topics.model import Floats, TopicModel
from ...topics.quality import stability
from ...topics.start import Neighbourhood, telling_words
from .inference import Inference
from .jobs import Sample, draw_sample
from .names import name_topics
from .vocabulary import merge_words
from .words import Selection, TopicWords

MIN_ADS, MIN_ADS_PER_TOPIC = 20, 2
ADS_PER_TOPIC, FEW_TOPICS = 40, 10  # `auto` takes as many as the ads can fill, and may always take a few.
MANY_ADS = 1000  # With fewer, a word of two ads is worth keeping.
REFIT_SHARE = 0.8
WORDS = 10
# An ad less like every topic than this has none. Shares alone cannot tell: they always add up to 1.
MIN_LIKENESS = 0.03


class NoTopics(InputError):
    """Says why these ads cannot give topics."""


@dataclass(frozen=True)
class Recipe:
    """See the help of `jobtopics topics` for each setting. The defaults are the first paper's."""

    topics: int | str = 10
    max_topics: int = 50
    min_ads: int | None = 2  # None is 2, or 3 among many ads.
    max_share: float = 1.0
    method: str = "gibbs"
    iterations: int = 1000
    alpha: float | None = None
    beta: float = 0.1
    estimate_alpha: bool = True
    seed: int = 0
    seeds: int = 1
    threads: int = 1

    def __post_init__(self) -> None:
        if self.topics != "auto" and not str(self.topics).isdecimal():
            raise InputError(f"--topics is {self.topics!r}; give auto or a number.")
        check_settings(
            1 if self.count is None else self.count, self.method, self.iterations, self.alpha, self.beta
        )

    @property
    def count(self) -> int | None:
        return None if self.topics == "auto" else int(self.topics)


# A reader takes in 30 topics at most. From a good start, a long chain drifts from jobs to shared wording.
ANALYZE = Recipe("auto", 30, None, iterations=20, alpha=0.05, beta=0.05, estimate_alpha=False, seeds=3)
PRESETS = {"paper": Recipe(), "analyze": ANALYZE}


def read_corpus(batches: Iterable[TopicWords], lang: str | None, recipe: Recipe) -> Corpus:
    """Every ad, with each of its words as often as it has them."""
    parts = (batch.corpus for batch in batches)
    corpus = merge_words(parts, lang, recipe.min_ads or 1, recipe.max_share, recipe.method == "online")
    if len(corpus.vocabulary) < 2:
        raise NoTopics(
            f"Too few words remain in {len(corpus):,} documents: check --label, try --source whole, "
            "or loosen --min-ads and --max-share."
        )
    return corpus


def fit_topics(
    corpus: Corpus,
    selection: Selection,
    lang: str | None,
    recipe: Recipe,
    mapper: Map = map,
    ads: Neighbourhood | None = None,
) -> TopicModel:
    """The first seed's model, which remembers how its words were read and how stable its topics are.

    With `ads`, the chain starts from their clusters.
    """
    count = recipe.count or choose_topics(corpus, recipe.max_topics, recipe.seed, mapper)
    fits = iter(mapper(partial(_fit, corpus, replace(recipe, topics=count), ads), range(recipe.seeds)))
    model = next(fits)
    meta = {"lang": lang, "selection": asdict(selection)}
    if recipe.seeds > 1:
        others = (_widened(other, corpus) for other in track(fits, "Refitting topics", recipe.seeds - 1))
        meta["stability"] = stability(_widened(model, corpus), others).tolist()
    return replace(model, meta=meta)


def fit_job_topics(
    batches: Callable[[], Iterable[TopicWords]], lang: str, total: int, recipe: Recipe, mapper: Map = map
) -> TopicModel:
    """Named topics of `total` ads that were read `by_job`, the largest first. It holds no ad's shares."""
    min_ads = recipe.min_ads or (2 if total < MANY_ADS else 3)
    sample = draw_sample(batches, lang, min_ads, recipe.max_share, recipe.seed)
    size, needed = len(sample.ads.corpus), max(MIN_ADS, MIN_ADS_PER_TOPIC * (recipe.count or 0))
    if size < needed:
        raise NoTopics(
            f"Too few ads for topics: they need {needed} ads that share words in their titles or skills, "
            f"and {size} of these {total:,} do."
        )
    counts = sample.words.counts()
    most = min(max(size // ADS_PER_TOPIC, FEW_TOPICS), recipe.max_topics)
    distinct = Corpus.from_counts(counts.sign(), sample.vocabulary)
    count = recipe.count or choose_topics(distinct, most, recipe.seed, mapper)
    ads = Neighbourhood.of(sample.words.vectors(sample.keys), count, np.random.default_rng(recipe.seed))
    corpus = Corpus.from_counts(counts, sample.vocabulary)
    model = fit_topics(corpus, sample.ads.selection, lang, replace(recipe, topics=count), mapper, ads)
    return _described(model, sample, lang, drop_empty=not recipe.count)


def _fit(corpus: Corpus, recipe: Recipe, ads: Neighbourhood | None, attempt: int) -> TopicModel:
    """A refit starts from another seed, and from part of `ads`: a stable topic depends on neither."""
    count, start = int(recipe.topics), None
    if ads:
        start = ads.cluster(
            count, np.random.default_rng((recipe.seed, attempt)), REFIT_SHARE if attempt else 1
        )
        corpus = corpus.keep_words(telling_words(corpus.counts(), start, count))
    settings = recipe.method, recipe.iterations, recipe.alpha, recipe.beta, recipe.estimate_alpha
    # The online engine is for corpora whose shares would not fit in memory either.
    shares = not (attempt or ads or recipe.method == "online")
    seed = recipe.seed + attempt
    return fit_lda(
        corpus, count, *settings, seed, recipe.threads, start=start, shares=shares, progress=not ads
    )


def _widened(model: TopicModel, corpus: Corpus) -> Floats:
    """`topic_word`, with a column for every word of the corpus."""
    columns = {word: column for column, word in enumerate(corpus.vocabulary)}
    wide = np.zeros((model.n_topics, len(columns)))
    wide[:, [columns[word] for word in model.vocabulary]] = model.topic_word
    return wide


def _described(model: TopicModel, sample: Sample, lang: str, drop_empty: bool) -> TopicModel:
    used = set(model.vocabulary)
    model.meta["other_words"] = [word for word in sample.vocabulary if word not in used] + sample.ignored
    model.meta["min_likeness"] = MIN_LIKENESS
    main = Inference(model)(sample.ads).main_topics
    sizes = np.bincount(main[main >= 0], minlength=model.n_topics)
    order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes) if drop_empty else None]
    model = replace(model, topic_word=model.topic_word[order], topic_tokens=model.topic_tokens[order])
    if "stability" in model.meta:
        model.meta["stability"] = [model.meta["stability"][topic] for topic in order]
    model.meta["names"] = name_topics(sample, [np.flatnonzero(main == topic) for topic in order], lang)
    # By their part in the topic's divergence from all words, and a little by their own weight.
    scores = model.topic_word * (np.log(model.topic_word / (model.topic_sizes @ model.topic_word)) + 0.1)
    best = np.argsort(-scores, kind="stable")[:, :WORDS].tolist()
    model.meta["words"] = [[model.vocabulary[word] for word in words] for words in best]
    return model
