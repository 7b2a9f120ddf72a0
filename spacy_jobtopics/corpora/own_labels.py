"""Users' own labelled ads: CoNLL, DocBin and span JSONL."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from ..docbins import SPANS_KEY, read_docbin
from ..errors import InputError
from .bio import join_sentences, read_conll
from .labelled import LabelledAd, to_doc
from .span_jsonl import read_span_array, read_span_jsonl

CONLL = (".conll", ".tsv", ".iob", ".bio", ".txt")
JSONL = (".jsonl", ".json", ".ndjson")
MAX_SENTENCES = 200  # More than any ad has: a CoNLL file that marks no ads is cut into pieces of this size.


def read_labelled(
    paths: Sequence[Path],
    nlp: Language,
    problems: Counter[str],
    labels: Sequence[str] = (),
    spans_key: str = SPANS_KEY,
) -> list[Doc]:
    """Reference Docs from files and folders. Only `labels` are kept, if given.

    A label that occurs nowhere counts as not looked for, so that training does not unlearn it.
    """
    ads = [ad for path in _files(paths) for ad in _read(path, nlp, problems, spans_key)]
    _merge_spellings(ads, problems)
    used = sorted({label for ad in ads for *_, label in ad.spans})
    if not used:
        hint = "".join(f" There are {count} {problem}." for problem, count in problems.most_common(1))
        raise InputError(f"Found no labelled span in {', '.join(map(str, paths))}.{hint}")
    if unknown := set(labels).difference(used):
        raise InputError(f"No span has the label {min(unknown)!r}. Choose from: {', '.join(used)}.")
    docs = []
    for ad in ads:
        known = [
            label for label in (used if ad.labels is None else ad.labels) if label in labels or not labels
        ]
        spans = [span for span in ad.spans if span[2] in labels or not labels]
        # A label that the user added while correcting was looked for, whatever the record says.
        known = sorted({*known, *(label for *_, label in spans)})
        docs.append(to_doc(nlp, replace(ad, spans=spans, labels=known), problems))
    return docs


def _merge_spellings(ads: Sequence[LabelledAd], problems: Counter[str]) -> None:
    """`req`, `REQ.` and `REQ` are one label, spelt as it most often is."""
    counts = Counter(label for ad in ads for *_, label in ad.spans)
    usual: dict[str, str] = {}
    names = {}
    for label in sorted(counts, key=lambda label: (-counts[label], len(label), label)):
        names[label] = usual.setdefault(label.strip(" .").casefold(), label.strip())
        if names[label] != label:
            problems[f"spans labelled {label!r}, read as {names[label]}"] = counts[label]
    for ad in ads:
        ad.spans = [(start, end, names[label]) for start, end, label in ad.spans]


def read_lines(path: Path) -> list[str]:
    data = path.read_bytes()
    try:
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from error


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(
                file for file in path.rglob("[!.]*") if file.suffix.lower() in (*CONLL, *JSONL, ".spacy")
            )
        else:
            yield path


def _read(path: Path, nlp: Language, problems: Counter[str], spans_key: str) -> Iterator[LabelledAd]:
    suffix = path.suffix.lower()
    if suffix in JSONL:
        lines = read_lines(path)
        is_array = "".join(lines).lstrip().startswith("[")
        yield from read_span_array("\n".join(lines), path) if is_array else read_span_jsonl(lines, path)
    elif suffix in CONLL:
        for sentences in read_conll(read_lines(path), path):
            for first in range(0, len(sentences), MAX_SENTENCES):
                yield join_sentences(sentences[first : first + MAX_SENTENCES], problems)
    elif suffix == ".spacy":
        yield from _read_docbin(path, nlp, problems, spans_key)
    else:
        raise InputError(
            f"Cannot tell the format of {path}. Use one of: {', '.join((*JSONL, *CONLL))}, .spacy."
        )


def _read_docbin(path: Path, nlp: Language, problems: Counter[str], spans_key: str) -> Iterator[LabelledAd]:
    docs = list(read_docbin(path).get_docs(nlp.vocab))
    for doc in docs:
        group = doc.spans.get(spans_key, doc.spans.get("sc"))  # The key of spaCy's own span categorizer.
        if group is None and not doc.has_annotation("ENT_IOB", require_complete=True):
            problems["Docs with unannotated tokens, left out"] += 1
            continue
        spans = [
            (span.start_char, span.end_char, span.label_) for span in (doc.ents if group is None else group)
        ]
        yield LabelledAd(doc.text, spans, None if group is None else group.attrs.get("labels"))
