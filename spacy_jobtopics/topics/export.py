"""Our models in the forms that gensim and pyLDAvis take."""

from typing import Any

import numpy as np

from ..errors import InputError
from .model import TopicModel


def to_gensim(model: TopicModel) -> Any:
    """An `LdaModel` with the same topics, numbers and alpha. Its `id2word` makes bags of words for it."""
    from gensim.corpora import Dictionary
    from gensim.models import LdaModel

    dictionary = Dictionary()
    dictionary.token2id = {word: number for number, word in enumerate(model.vocabulary)}
    exported = LdaModel(
        num_topics=model.n_topics,
        id2word=dictionary,
        alpha=model.alpha,
        eta=model.beta,
        random_state=0,
        dtype=np.float64,
    )
    exported.state.sstats = model.word_counts
    exported.state.numdocs = len(model.lengths)
    exported.sync_state()
    return exported


def to_pyldavis(model: TopicModel) -> dict[str, Any]:
    """Plain arguments for `pyLDAvis.prepare(**arguments)`.

    It keeps our order but counts from 1, since its page takes topic 0 for no topic.
    """
    filled = model.lengths > 0
    if not filled.any():
        raise InputError(
            "pyLDAvis needs the documents' topic shares, and this model was fitted without them."
        )
    return {
        "topic_term_dists": model.topic_word.tolist(),
        "doc_topic_dists": model.doc_topic[filled].tolist(),
        "doc_lengths": model.lengths[filled].tolist(),
        "vocab": list(model.vocabulary),
        "term_frequency": model.word_counts.sum(axis=0).tolist(),
        "sort_topics": False,
    }
