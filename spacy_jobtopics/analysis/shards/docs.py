"""The annotated Docs that a command reads: stored DocBins, or ads annotated just as `analyze` does it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import Any

import numpy as np
import spacy
from spacy.tokens import Doc, DocBin
from spacy.util import filter_spans

from ...ads.cleaning import clean_ad
from ...ads.language import detect_language
from ...ads.reading import read_ads
from ...docbins import QuickDocBin, read_docbin
from ...errors import InputError
from ...lang import OTHER
from ...pipeline.term_words import in_shards
from ...progress import track
from ...storage import replacing
from ...text.tokenizer import blank
from ..options import Reading
from ..saved import SavedRun
from .annotation import NEW_STRINGS, Annotation, Pipelines, Task
from .cleaned import read_corpus, unpack_ads
from .executor import executor
from .workspace import Parts, Workspace, pack, unpack

SUFFIX = ".spacy"
# A DocBin holds 8 bytes a token for each attribute, and by default has thirteen.
_ATTRIBUTES = ("ORTH", "POS", "TAG", "ENT_IOB", "ENT_TYPE")
_LANGUAGE_SAMPLE, _SAMPLE_CHARACTERS = 25, 200


class DocSource:
    """Docs in one language, which can be read again and again with one DocBin in memory at a time."""

    lang: str
    columns: Sequence[dict[str, Any]] = ()  # As chosen in each file of ads.
    left_out: Mapping[str, int] = MappingProxyType({})  # By status.

    def bins(self) -> Iterator[DocBin]:
        raise NotImplementedError

    def batches(self) -> Iterator[list[Doc]]:
        for batch in in_shards(track(self._docs(), "Reading documents")):
            if others := {doc.user_data.get("lang", self.lang) for doc in batch} - {self.lang}:
                raise InputError(
                    f"Give one language at a time, here {self.lang}, and some Docs are in {others.pop()}."
                )
            yield batch

    def _docs(self) -> Iterator[Doc]:
        vocab = None
        for docs in self.bins():
            if vocab is None or len(vocab.strings) > NEW_STRINGS:
                vocab = spacy.blank(self.lang).vocab
            yield from docs.get_docs(vocab)


def open_docs(inputs: Sequence[Path], annotate: bool = True, **reading: Any) -> DocSource:
    """DocBins and folders of them, or else files of ads. `reading` is for `ExtractedAds`."""
    for path in inputs:
        if not path.exists():
            raise InputError(f"{path} does not exist.")
    paths = [found for path in inputs for found in sorted(path.rglob(f"*{SUFFIX}")) or [path]]
    stored = [path.suffix.lower() == SUFFIX for path in paths]
    if any(stored) and not all(stored):
        raise InputError("Give DocBins or files of ads, not a mix of them.")
    lang = reading.get("lang", "auto")
    if all(stored):
        return StoredDocs(paths, lang)
    return ExtractedAds(paths, tags=False, **reading) if annotate else Texts(paths, lang)


class StoredDocs(DocSource):
    def __init__(self, paths: Sequence[Path], lang: str) -> None:
        self._paths = paths
        vocab = spacy.blank(OTHER).vocab
        sample = list(islice((doc for docs in self.bins() for doc in docs.get_docs(vocab)), _LANGUAGE_SAMPLE))
        if lang == "auto" and sample:
            lang = sample[0].user_data.get("lang", lang)
        self.lang = _language([doc.text for doc in sample], lang, paths[0])

    @cached_property
    def _first(self) -> DocBin:
        """Often the only one, and large."""
        return read_docbin(self._paths[0])

    def bins(self) -> Iterator[DocBin]:
        yield self._first
        yield from map(read_docbin, self._paths[1:])


class Texts(DocSource):
    """Every text of some files, only cleaned and tokenised: enough for a reference corpus."""

    def __init__(self, paths: Sequence[Path], lang: str) -> None:
        self._paths = paths
        self.lang = _language(list(islice(self._texts(), _LANGUAGE_SAMPLE)), lang, paths[0])

    def _texts(self) -> Iterator[str]:
        return (f"{ad.title}\n{ad.text}" for ad in map(clean_ad, read_ads(self._paths)) if ad.text)

    def _docs(self) -> Iterator[Doc]:
        nlp = None
        for text in self._texts():
            if nlp is None or len(nlp.vocab.strings) > NEW_STRINGS:
                nlp = blank(self.lang)
            yield nlp(text)


def _language(sample: list[str], lang: str, path: Path) -> str:
    if not sample:
        raise InputError(f"{path} has no documents.")
    if lang == "auto":
        lang = detect_language("", " ".join(text[:_SAMPLE_CHARACTERS] for text in sample))
    try:
        spacy.util.get_lang_class(lang)
    except ImportError as error:
        raise InputError(
            f"Cannot read documents in the language {lang!r}. Name another with --lang."
        ) from error
    return lang


class ExtractedAds(DocSource):
    """The ads in the commonest language that has a pipeline, without reposts. `reading` is `Reading`'s.

    The Docs wait in `folder`, or else in a temporary one. An `earlier` run's boilerplate is set aside too.
    """

    def __init__(
        self,
        ads: Any,
        folder: Path | None = None,
        exclude: Sequence[Path] = (),
        earlier: SavedRun | None = None,
        tags: bool = True,
        **reading: Any,
    ) -> None:
        chosen = Reading(**reading)
        pipelines = Pipelines.choose(chosen.lang, chosen.model)
        if earlier and earlier.pipeline != pipelines.name:
            raise InputError(
                f"These topics need the pipeline {earlier.pipeline}: give Docs from `extract --model`."
            )
        if folder is None:
            self._temporary = TemporaryDirectory(prefix="jobtopics-")
            folder = Path(self._temporary.name)
        with executor(chosen.jobs, chosen.scheduler) as mapper:
            self._workspace = Workspace(folder, mapper)
            reader = chosen.reader(ads, exclude, keep_columns=True)
            corpus = read_corpus(reader, self._workspace, chosen.keep_reposts)
            corpus = earlier.applied_to(corpus) if earlier else corpus
            common = pipelines, corpus.boilerplate, corpus.placeholders
            # Languages are found first, so that only the ads that are kept get annotated.
            statuses, languages = Counter[str](), []
            for name in _Routing(*common).run(corpus, self._workspace, corpus.repost_of >= 0):
                found = unpack(self._workspace.read(name)["routes"])
                statuses.update(found["statuses"])
                languages += found["languages"]
            self.lang = _commonest(languages, pipelines)
            others = np.array([lang != self.lang for lang in languages])
            self._shards = _Storing(*common, self.lang, tags).run(corpus, self._workspace, others, self.lang)
        self.size = languages.count(self.lang)
        statuses["other_language"] = statuses.pop("ok") - self.size
        self.left_out = +statuses
        self.columns = [columns._asdict() for columns in reader.columns]

    def _stored(self) -> Iterator[bytes]:
        return filter(None, (self._workspace.read(name).get("docs") for name in self._shards))

    def bins(self) -> Iterator[DocBin]:
        return (QuickDocBin(store_user_data=True).from_bytes(data) for data in self._stored())

    def save_file(self, path: Path) -> None:
        merged = DocBin(_ATTRIBUTES, store_user_data=True)
        for docs in self.bins():
            merged.merge(docs)
        with replacing(path) as scratch:
            merged.to_disk(scratch)

    def save_folder(self, folder: Path) -> list[str]:
        """One DocBin for each shard. Returns their names, which sort in the order of the ads."""
        names = []
        for number, data in enumerate(self._stored()):
            names.append(f"{number:06}{SUFFIX}")
            (folder / names[-1]).write_bytes(data)
        return names


def _commonest(languages: list[str | None], pipelines: Pipelines) -> str:
    """Among those that a pipeline reads. The language of the user's pipeline comes first."""
    sizes = Counter(filter(None, languages))
    if not (readable := sorted(filter(pipelines.name_for, sizes))):
        raise InputError("No ad has text in a language that a pipeline reads. Name the language with --lang.")
    return max(readable, key=lambda lang: (lang == pipelines.model_lang, sizes[lang]))


class _Routing(Annotation):
    """Each ad's status and language. A repost has no language."""

    progress = "Finding languages"

    def __call__(self, task: Task) -> Parts:
        ads = [
            ad._replace(text="", status="repost") if is_repost else ad
            for ad, is_repost in zip(unpack_ads(task[0]), task[1], strict=True)
        ]
        return {"routes": pack(statuses=[ad.status for ad in ads], languages=self.route(ads).languages)}


@dataclass(frozen=True)
class _Storing(Annotation):
    lang: str
    tags: bool

    def __call__(self, task: Task) -> Parts:
        ads = list(compress(unpack_ads(task[0]), ~task[1]))
        if not ads or not (nlp := self.pipelines.load(self.lang)):
            return {}
        docs = QuickDocBin(_ATTRIBUTES, store_user_data=True)
        for found in self.route(ads, self.lang).annotate(self.lang, nlp, self.tags):
            ad, doc = ads[found.number], found.doc
            doc.ents = filter_spans(found.spans)
            date = ad.date and ad.date.isoformat()
            doc.user_data.update(ad.other, id=ad.id, title=ad.title, date=date, lang=self.lang)
            docs.add(doc)
        return {"docs": docs.to_bytes()}
