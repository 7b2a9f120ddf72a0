"""Ads as spaCy Docs, cleaned and annotated just as `analyze` does it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import spacy
from numpy.typing import NDArray
from spacy.tokens import Doc, DocBin
from spacy.util import filter_spans

from ...ads.survey.boilerplate import Boilerplate
from ...docbins import QuickDocBin
from ...errors import InputError
from ...progress import track
from ...storage import replacing
from ...text.words import fold
from ..options import Reading
from .annotation import Pipelines, Routed
from .cleaned import CleanedAds, read_corpus, unpack_ads
from .executor import executor
from .workspace import Workspace

# A DocBin holds 8 bytes a token for each attribute, and by default has thirteen.
_ATTRIBUTES = ("ORTH", "POS", "TAG", "ENT_IOB", "ENT_TYPE")


@dataclass(frozen=True)
class Extracted:
    docs: DocBin
    lang: str
    left_out: Counter[str]  # By status.
    columns: list[dict[str, Any]]

    def save(self, path: str | Path) -> None:
        with replacing(Path(path)) as scratch:
            self.docs.to_disk(scratch)


def extract(ads: Any, **options: Any) -> Extracted:
    """The ads in the commonest language that has a pipeline, without reposts. `options` are `Reading`'s."""
    chosen = Reading(**options)
    pipelines = Pipelines.choose(chosen.lang, chosen.model)
    bins: dict[str, DocBin] = {}
    statuses: Counter[str] = Counter()
    with executor(chosen.jobs, chosen.scheduler) as mapper, TemporaryDirectory(prefix="jobtopics-") as folder:
        workspace = Workspace(Path(folder), mapper)
        reader = chosen.reader(ads, keep_columns=True)
        corpus = read_corpus(reader, workspace, chosen.keep_reposts)
        tasks = (
            (workspace.read(shard.name)["ads"], corpus.repost_of[shard.ads] >= 0) for shard in corpus.shards
        )
        results = mapper(_Annotation(pipelines, corpus.boilerplate, _placeholder(corpus, workspace)), tasks)
        for found, counts in track(results, "Finding skills", len(corpus.shards)):
            statuses += counts
            for lang, docs in found.items():
                bins.setdefault(lang, QuickDocBin(_ATTRIBUTES, store_user_data=True)).merge(docs)
    if not bins:
        raise InputError("No ad has text in a language that a pipeline reads. Name the language with --lang.")
    lang = max(bins, key=lambda lang: (lang == pipelines.model_lang, len(bins[lang])))
    statuses["other_language"] = statuses.pop("ok") - len(bins[lang])
    return Extracted(bins[lang], lang, +statuses, [columns._asdict() for columns in reader.columns])


def read_docs(ads: Any, **options: Any) -> Iterator[Doc]:
    extracted = extract(ads, **options)
    return extracted.docs.get_docs(spacy.blank(extracted.lang).vocab)


def _placeholder(corpus: CleanedAds, workspace: Workspace) -> str | None:
    """A scraper's stand-in for a title: far commoner than any other, and never repeated in the text."""
    shards = corpus.shards[:: len(corpus.shards) // 10 + 1]
    ads = [ad for shard in shards for ad in unpack_ads(workspace.read(shard.name)["ads"]) if ad.title]
    (title, count), (_, next_count) = [*Counter(ad.title for ad in ads).most_common(2), ("", 0), ("", 0)][:2]
    echoes = sum(fold(title) in fold(ad.text) for ad in ads if ad.title == title)
    return title if count >= max(20, 5 * next_count) and echoes < 0.02 * count else None


@dataclass(frozen=True)
class _Annotation:
    pipelines: Pipelines
    boilerplate: Boilerplate
    placeholder: str | None

    def __call__(self, task: tuple[bytes, NDArray[np.bool_]]) -> tuple[dict[str, QuickDocBin], Counter[str]]:
        ads = [ad for ad, is_repost in zip(unpack_ads(task[0]), task[1], strict=True) if not is_repost]
        shown = [ad._replace(title="") if ad.title == self.placeholder else ad for ad in ads]
        routed = Routed(shown, self.boilerplate, self.pipelines.lang)
        bins = {}
        for lang, nlp in routed.pipelines(self.pipelines):
            bins[lang] = QuickDocBin(_ATTRIBUTES, store_user_data=True)
            for number, doc, spans, _ in routed.annotate(lang, nlp):
                ad = ads[number]
                doc.ents = filter_spans(spans)
                date = ad.date and ad.date.isoformat()
                doc.user_data.update(ad.other, id=ad.id, title=ad.title, date=date, lang=lang)
                bins[lang].add(doc)
        return bins, Counter(ad.status for ad in ads) + Counter(repost=int(task[1].sum()))
