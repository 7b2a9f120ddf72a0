"""Cleaned ads to Docs, each through its own language's pipeline."""

import ctypes
import gc
import sys
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy import util
from spacy.language import Language
from spacy.tokens import Doc, Span

from ...ads.language import language_of
from ...ads.records import Ad
from ...ads.survey.boilerplate import Boilerplate
from ...docbins import SPANS_KEY
from ...errors import InputError
from ...lang import OTHER
from ...pipeline import shipped, tokens
from ...pipeline.facts import Facts
from ...pipeline.linker import Linker
from ...pipeline.normalizer import Normalizer
from ...progress import track
from .cleaned import CleanedAds
from .workspace import Parts, Workspace, digest

_BATCH_ADS = 128  # For a pipeline with components of other makers, whose memory is unknown.
NEW_STRINGS = 300_000  # A vocabulary keeps every word that it meets, so the pipeline is then loaded afresh.
MANY_SHARDS = 50  # After fewer, the pipelines stay loaded for the next run.
_TAGGER, _COLLOCATIONS = "jobtopics_tagger", "jobtopics_collocations"

_loaded = threading.local()  # A pipeline is not safe to share between threads.

# A shard's packed ads, and which of them are left out, as reposts are.
Task = tuple[bytes, NDArray[np.bool_]]


class Annotated(NamedTuple):
    """A Doc of an ad's title, a line break and its text. No entity lies in the title or in boilerplate."""

    number: int  # Among the ads given.
    doc: Doc
    spans: list[Span]  # Every entity, in text order, overlaps included.
    start: int  # Where the text starts, in characters.
    unread: bytearray  # For each token, 1 if it is in the title or in boilerplate.


@dataclass(frozen=True)
class Pipelines:
    """Which pipeline reads which ads. It holds names, so a worker loads each pipeline once."""

    lang: str = "auto"
    model: str | None = None
    model_lang: str | None = None
    name: str | None = None  # The model's, by its meta: a path is not for the results.
    stamp: str = ""  # Changes when a pipeline's files do.

    @classmethod
    def choose(cls, lang: str, model: str | Path | None) -> "Pipelines":
        """`model` takes the ads in its own language, or all of them if `lang` is given."""
        if model is None:
            if lang not in ("auto", *shipped.LANGUAGES):
                raise InputError(
                    f"--lang is {lang!r}; choose from auto, {', '.join(shipped.LANGUAGES)}, "
                    "or give a pipeline for it with --model."
                )
            return cls(lang, stamp=_stamp(shipped.MODELS))
        name = (
            str(Path(model).resolve())
            if Path(model).is_dir() and model not in shipped.LANGUAGES
            else str(model)
        )
        home = util.get_package_path(name) if util.is_package(name) else Path(name)
        stamp = _stamp(shipped.MODELS, *[home] * (name not in shipped.LANGUAGES))
        nlp = _load(name, stamp)
        return cls(lang, name, nlp.lang, f"{nlp.lang}_{nlp.meta['name']}", stamp)

    def name_for(self, lang: str) -> str | None:
        """The pipeline that reads a language, if any does."""
        if self.model and (self.lang != "auto" or self.model_lang in (lang, OTHER)):
            return self.model
        return lang if lang in shipped.LANGUAGES else None

    def load(self, lang: str) -> Language | None:
        name = self.name_for(lang)
        return _load(name, self.stamp) if name else None


def _stamp(*folders: Path) -> str:
    files = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
    return digest(
        [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files if path.suffix != ".pyc"]
    )


def _load(name: str, stamp: str) -> Language:
    if getattr(_loaded, "stamp", None) != stamp:
        _loaded.stamp, _loaded.pipelines = stamp, {}
    nlp, most_strings = _loaded.pipelines.get(name, (None, 0))
    if nlp is None or len(nlp.vocab.strings) > most_strings:
        try:
            nlp = shipped.load_pipeline(name, exclude=[_COLLOCATIONS] * (name in shipped.LANGUAGES))
        except OSError as error:
            raise InputError(f"Cannot load the pipeline {name!r}: {error}") from error
        _loaded.pipelines[name] = nlp, len(nlp.vocab.strings) + NEW_STRINGS
    return nlp


def _unload() -> None:
    """Give back what this process has used for annotation, before the counting needs its own memory."""
    vars(_loaded).clear()
    tokens.forget()
    gc.collect()  # A pipeline is full of cycles.
    # glibc keeps freed blocks that lie between live ones, and large arrays do not fit in them.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class Routed:
    """A shard's ads with their boilerplate and language. An ad with no text has no language."""

    def __init__(self, ads: Sequence[Ad], boilerplate: Boilerplate, lang: str) -> None:
        self.ads = ads
        self.ranges = boilerplate.ranges([ad.text for ad in ads])
        self.languages = [
            None if ad.status != "ok" else language_of(ad, ranges) if lang == "auto" else lang
            for ad, ranges in zip(ads, self.ranges, strict=True)
        ]

    def pipelines(self, pipelines: Pipelines) -> Iterator[tuple[str, Language]]:
        """The languages here that have a pipeline."""
        for lang in sorted(set(filter(None, self.languages))):
            if (nlp := pipelines.load(lang)) is not None:
                yield lang, nlp

    def annotate(self, lang: str, nlp: Language, tags: bool = False) -> Iterator[Annotated]:
        """Our tagger runs only with `tags`: nothing that is counted needs it."""
        numbers = [number for number, found in enumerate(self.languages) if found == lang]
        texts = ["\n".join(filter(None, (self.ads[n].title, self.ads[n].text))) for n in numbers]
        nlp.max_length = max(nlp.max_length, *map(len, texts))  # The readers have their own limit.
        # Only `analyze` needs facts and concepts, and it reads them itself, since it knows titles and blurbs.
        later = [name for name, component in nlp.pipeline if isinstance(component, Facts | Linker)]
        # In one batch, our components share its layout with the steps that follow.
        is_ours = all(name.startswith("jobtopics_") for name in nlp.pipe_factories.values())
        size = len(texts) if is_ours else _BATCH_ADS
        docs = nlp.pipe(texts, batch_size=size, disable=later if tags else [*later, _TAGGER])
        for number, text, doc in zip(numbers, texts, docs, strict=True):
            yield _mark(number, doc, self.ads[number], len(text), self.ranges[number])


@dataclass(frozen=True)
class Annotation:
    """The second pass. Each command says, in `__call__`, what it keeps of a shard's Docs."""

    pipelines: Pipelines
    boilerplate: Boilerplate
    placeholders: frozenset[str]
    progress: ClassVar[str] = "Finding skills"

    def __call__(self, task: Task) -> Parts:
        raise NotImplementedError

    def route(self, ads: Sequence[Ad], lang: str | None = None) -> Routed:
        """`lang` is that of all the ads, if it is known."""
        shown = [ad._replace(title="") if ad.title in self.placeholders else ad for ad in ads]
        return Routed(shown, self.boilerplate, lang or self.pipelines.lang)

    def run(
        self, corpus: CleanedAds, workspace: Workspace, left_out: NDArray[np.bool_], *settings: object
    ) -> list[str]:
        """The names of the stored results. `settings` are the plain values that they also depend on."""
        pipelines = self.pipelines
        common = digest(
            [type(self).__name__, pipelines.lang, pipelines.model, pipelines.stamp],
            sorted(self.placeholders),
            *(np.asarray(values).tobytes() for values in self.boilerplate),
            *settings,
        )

        def tasks() -> Iterator[tuple[str, Task]]:
            for shard in corpus.shards:
                name = digest(common, shard.name, left_out[shard.ads].tobytes())
                yield name, (workspace.read(shard.name)["ads"], left_out[shard.ads])

        names = list(track(workspace.make(self, tasks()), self.progress, len(corpus.shards)))
        if len(names) >= MANY_SHARDS:
            _unload()
        return names


def _mark(number: int, doc: Doc, ad: Ad, length: int, ranges: Sequence[tuple[int, int]]) -> Annotated:
    start = length - len(ad.text)

    def covering(label: str, bounds: Sequence[tuple[int, int]]) -> list[Span]:
        spans = (doc.char_span(first, last, label, alignment_mode="expand") for first, last in bounds)
        return [span for span in spans if span]

    if "noise" not in doc.spans:
        Normalizer("noise", spans_key="noise")(doc)
    doc.spans["title"] = title = covering("TITLE", [(0, start - 1)] if start else [])
    blurbs = covering("BOILERPLATE", [(start + a, start + b) for a, b in ranges])
    for first, last, role in ad.asides:
        blurbs += covering(role.upper(), [(start + first, start + last)])
    doc.spans["boilerplate"] = blurbs = sorted(blurbs, key=lambda span: span.start)
    unread = bytearray(len(doc))
    for span in title + blurbs:
        unread[span.start : span.end] = b"\1" * len(span)
    found = {
        (span.start, -span.end, span.label_): span for span in (*doc.spans.get(SPANS_KEY, ()), *doc.ents)
    }
    spans = [
        span
        for _, span in sorted(found.items())
        if span.start_char >= start and 1 not in unread[span.start : span.end]
    ]
    doc.spans[SPANS_KEY] = spans
    return Annotated(number, doc, spans, start, unread)
