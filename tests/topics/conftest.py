import numpy as np
import pytest

from spacy_jobtopics.topics.corpus import Corpus


def _plant(n_topics, documents=600, length=40, words=400, alpha=0.1, seed=0):
    random = np.random.default_rng(seed)
    topics = random.dirichlet(np.full(words, 0.05), n_topics)
    shares = random.dirichlet(np.full(n_topics, alpha), documents)
    counts = random.multinomial(random.poisson(length, documents), shares @ topics * (1 - 1e-12))
    return Corpus.from_counts(counts, [f"w{word}" for word in range(words)]), topics


@pytest.fixture(scope="session")
def plant():
    """Draws a corpus from LDA's own model, and gives it with its topics."""
    return _plant
