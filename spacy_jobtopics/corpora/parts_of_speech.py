"""The taggers' training data beyond the treebanks as published."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import srsly
from spacy.tokens import Doc
from spacy.util import get_words_and_spaces
from spacy.vocab import Vocab

from .training_data import Treebanks

_MIN_SEEN = 3
_MIN_SHARE = 0.2


def read_tagged_ads(path: Path, split: str, vocab: Vocab) -> Iterator[Doc]:
    """Fictional ads, which have the headings, capitals and verbless items that treebanks lack."""
    for record in srsly.read_jsonl(path):
        if record["split"] == split:
            doc = Doc(vocab, *get_words_and_spaces(record["words"].split(), record["text"]))
            words = (token for token in doc if not token.is_space)
            for token, tag in zip(words, record["tags"].split(), strict=True):
                token.pos_, _, token.tag_ = tag.partition("|")
            yield doc


def tagged_ads(assets: Path, vocab: Vocab) -> Treebanks:
    path = assets / f"labels/parts_of_speech_{vocab.lang}.jsonl"
    return {(split, "ads"): list(read_tagged_ads(path, split, vocab)) for split in ("train", "dev")}


def drop_conflicts(docs: Iterable[Doc], standard: Iterable[Doc]) -> Iterator[Doc]:
    """Make tags unknown where the conventions of `docs` differ from those of the `standard` treebank.

    PUD has `su` as a pronoun and the words of `Reino Unido` as noun and adjective, where GSD has a determiner
    and proper nouns. Trained on as it stands, PUD makes the tagger worse.
    """
    pairs = Counter((token.text.lower(), token.pos) for doc in standard for token in doc)
    seen = Counter(word for word, _ in pairs.elements())
    for doc in docs:
        for token in doc:
            word = token.text.lower()
            unusual = seen[word] >= _MIN_SEEN and pairs[word, token.pos] < _MIN_SHARE * seen[word]
            if unusual or (token.i and token.text.istitle() and token.pos_ in ("NOUN", "ADJ")):
                token.pos = 0
        yield doc
