"""The topic engines and coherence beside tomotopy, gensim and R, on the authors' whole-text counts."""

import subprocess
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import tomotopy
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel, LdaModel
from scipy.io import mmwrite
from threadpoolctl import threadpool_limits

from spacy_jobtopics import fit_lda
from spacy_jobtopics.topics.coherence import score_topics
from spacy_jobtopics.topics.corpus import Corpus
from spacy_jobtopics.topics.formats import read_matrix
from spacy_jobtopics.topics.model import distributions
from spacy_jobtopics.topics.online import bags_of_words
from spacy_jobtopics.topics.quality import completion_perplexity, halves

from .harness import header, parser, row

BETA = 0.1
R_SCRIPT = """
suppressMessages(library(topicmodels))
cells <- read.table("counts.mtx", comment.char = "%")[-1, ]
counts <- slam::simple_triplet_matrix(cells[[1]], cells[[2]], cells[[3]])
taken <- system.time(model <- LDA(counts, 10, "VEM", control = list(alpha = 0.5, seed = 1)))
write.table(exp(model@beta), "topics.txt", row.names = FALSE, col.names = FALSE)
cat(taken[["user.self"]] + taken[["sys.self"]], model@alpha)
"""


def timed(function: Callable[[], Any], threads: int = 1) -> tuple[float, Any]:
    """CPU time for one thread, and wall time for more."""
    clock = time.process_time if threads == 1 else time.perf_counter
    start = clock()
    result = function()
    return clock() - start, result


def fit_tomotopy(corpus: Corpus, count: int, sweeps: int, seed: int, threads: int) -> tuple[float, Any]:
    model = tomotopy.LDAModel(k=count, alpha=5 / count, eta=BETA, seed=seed)
    model.optim_interval = 0
    for document in corpus:
        model.add_doc(document)
    seconds, _ = timed(partial(model.train, sweeps, workers=threads), threads)
    places = {word: place for place, word in enumerate(model.used_vocabs)}
    topics = np.array([model.get_topic_word_dist(topic) for topic in range(count)], np.float64)
    return seconds, topics[:, [places[word] for word in corpus.vocabulary]]


def fit_ours(corpus: Corpus, count: int, sweeps: int, seed: int, threads: int) -> tuple[float, Any]:
    fit = partial(fit_lda, corpus, count, "gibbs", sweeps, estimate_alpha=False, seed=seed, threads=threads)
    seconds, model = timed(fit, threads)
    return seconds, model.topic_word


def gibbs(corpus: Corpus, score: Callable[..., float], sweeps: int, seeds: int) -> None:
    """Our time is all of `fit_lda`; tomotopy's is `train` alone. Fit is the mean over the one-core seeds."""
    header("Gibbs", "Cores", "tomotopy, M tokens/s", "Ours", "Times", "Perplexity, tomotopy", "Ours")
    for count in (10, 50, 200):
        for threads in (1, 2):
            speeds, fits = [], []
            for fit in (fit_tomotopy, fit_ours):
                runs = [
                    fit(corpus, count, sweeps, seed, threads) for seed in range(seeds if threads == 1 else 1)
                ]
                speeds.append(len(corpus.words) * sweeps / 1e6 / np.mean([seconds for seconds, _ in runs]))
                fits.append(np.mean([score(topics, 5 / count) for _, topics in runs]))
            row(f"K = {count}", threads, *speeds, speeds[1] / speeds[0], *fits)


def variational(corpus: Corpus, score: Callable[..., float], passes: int, rscript: Path | None) -> None:
    header("Variational, K = 10", "Peer, s", "Ours, s", "Times", "Perplexity, peer", "Ours")

    def beside(name: str, seconds: float, fit: float, estimate_alpha: bool) -> None:
        ours, model = timed(partial(fit_lda, corpus, 10, "vem", estimate_alpha=estimate_alpha))
        row(name, seconds, f"{ours:.2f}", seconds / ours, fit, score(model.topic_word, model.alpha))

    bags, words = bags_of_words(corpus), dict(enumerate(corpus.vocabulary))
    options = {"alpha": 0.5, "eta": BETA, "passes": passes, "eval_every": None, "random_state": 0}
    seconds, peer = timed(partial(LdaModel, bags, 10, words, **options))
    beside(f"gensim `LdaModel`, {passes} passes, fixed α", seconds, score(peer.get_topics(), 0.5), False)
    if rscript:
        with TemporaryDirectory() as folder:
            mmwrite(Path(folder, "counts.mtx"), corpus.counts())
            Path(folder, "fit.R").write_text(R_SCRIPT)
            printed = subprocess.check_output([rscript.absolute(), "fit.R"], cwd=folder, text=True)
            topics = np.loadtxt(Path(folder, "topics.txt"))
        seconds, alpha = map(float, printed.split())
        # R does not smooth its topics, which would make its perplexity enormous.
        smoothed = distributions(topics * len(corpus.words) / 10, BETA)
        beside("R topicmodels, estimated α", seconds, score(smoothed, alpha), True)


def coherence(corpus: Corpus, counts: range) -> None:
    """gensim at its quickest: it counts once for all the models, in one process."""
    models = [fit_lda(corpus, count, iterations=20, shares=False).top_words() for count in counts]
    documents, topics = list(corpus), [topic for model in models for topic in model]
    dictionary = Dictionary(documents)
    bags = list(map(dictionary.doc2bow, documents))

    def peer() -> None:
        for measure in ("u_mass", "c_npmi", "c_v"):
            options = {
                "texts": documents,
                "corpus": bags,
                "dictionary": dictionary,
                "processes": 1,
                "topn": 10,
            }
            CoherenceModel.for_topics(models, coherence=measure, **options).compare_model_topics(models)

    score_topics(topics[:1], documents[:10])
    theirs, ours = timed(peer)[0], timed(partial(score_topics, topics, documents))[0]
    header("UMass, NPMI and C_v", "gensim, s", "Ours, with indexing, s", "Times")
    row(f"{len(models)} models, K = {counts[0]} to {counts[-1]}", theirs, f"{ours:.2f}", theirs / ours)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--quick", action="store_true")
    options.add_argument(
        "--rscript", type=Path, help="an Rscript that has topicmodels; it adds a minute or two"
    )
    options.add_argument("--only", choices=("gibbs", "variational", "coherence"))
    arguments = options.parse_args()
    corpus = Corpus.joined(read_matrix(arguments.corpora / "peru-ads/full_ene_ing/word_counts.dat"))
    order = np.random.default_rng(0).permutation(len(corpus))[: 600 if arguments.quick else None]
    fitting = corpus.select(np.sort(order[len(order) // 10 :]))
    fitting = fitting.keep_words(fitting.word_frequencies() > 0)
    seen, unseen = halves(corpus.select(order[: len(order) // 10]).translate(fitting.vocabulary))
    score = partial(completion_perplexity, seen=seen, unseen=unseen)
    warnings.filterwarnings("ignore", "The training result may differ")  # tomotopy's, with two workers.
    with threadpool_limits(1):
        fit_lda(fitting, 2, "vem", 1)
        fit_tomotopy(fitting, 2, 1, 0, 1)
        if arguments.only in (None, "gibbs"):
            gibbs(fitting, score, *((40, 1) if arguments.quick else (200, 3)))
        if arguments.only in (None, "variational"):
            variational(fitting, score, 2 if arguments.quick else 10, arguments.rscript)
        if arguments.only in (None, "coherence"):
            coherence(fitting, range(5, 7 if arguments.quick else 25))


if __name__ == "__main__":
    main()
