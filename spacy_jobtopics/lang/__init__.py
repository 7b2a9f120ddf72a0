"""Everything that the package knows of a language: one folder each, with the same file names.

A file holds only strings, numbers, tuples and dicts, under names in capitals, so that a saved component can
keep a copy of it. `xx` stands for any other language: its files say what each name is for.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import cache, reduce
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

DEFAULT = "es"
TOKENS_LANGUAGE = "en"  # Of bare phrases and lists of tokens, unless the caller says.
OTHER = "xx"
EVERY = "*"  # All languages at once, for the steps that come before an ad's language is known.
_HOME = Path(__file__).parent
_FOLDERS = {path.parent.name for path in _HOME.glob("*/__init__.py")}
CODES = (DEFAULT, *sorted(_FOLDERS - {DEFAULT, OTHER}))

Frozen = dict[str, Any]  # `lang`, and `files` with each file's values by name.


class SavedLanguage(str):
    """A language with the lists that a component was saved with, when they differ from the current ones."""

    frozen: Frozen


@cache
def rules(lang: str, file: str) -> SimpleNamespace:
    """One file of a language's folder. A name that it leaves out has the value that `xx` gives it."""
    if isinstance(lang, SavedLanguage):
        code, files = lang.frozen["lang"], lang.frozen["files"]
        return SimpleNamespace(**_completed(code, file, files[file])) if file in files else rules(code, file)
    if lang == EVERY:
        return SimpleNamespace(**reduce(_merged, (vars(rules(code, file)) for code in CODES)))
    values = {} if lang == OTHER else dict(vars(rules(OTHER, file)))
    if lang in _FOLDERS and (_HOME / lang / f"{file}.py").exists():
        module = import_module(f"{__name__}.{lang}.{file}")
        values |= {name: value for name, value in vars(module).items() if name.isupper() and name[0] != "_"}
    return SimpleNamespace(**values)


def code_of(lang: str) -> str:
    return lang.frozen["lang"] if isinstance(lang, SavedLanguage) else lang


def freeze(lang: str, files: Iterable[str]) -> Frozen:
    """The lists that a component reads, to be saved with it."""
    return {"lang": code_of(lang), "files": {file: vars(rules(lang, file)) for file in files}}


def thaw(frozen: Frozen) -> str:
    """A value for any `lang` parameter. It is the plain code if the lists are unchanged, to share caches."""
    lang, files = frozen["lang"], _tuples(frozen["files"])
    if all(_completed(lang, file, values) == vars(rules(lang, file)) for file, values in files.items()):
        return lang
    saved = SavedLanguage(f"{lang}@{hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]}")
    saved.frozen = {"lang": lang, "files": files}
    return saved


def version1(lang: str) -> Frozen:
    """The lists that components of format 1, which hold no copy, were made with. That file never changes."""
    lists = json.loads((_HOME / "version1.json").read_bytes())
    return {"lang": lang, "files": lists.get(lang, lists[OTHER])}


def _completed(lang: str, file: str, values: dict[str, Any]) -> dict[str, Any]:
    """A name that is newer than the copy is empty, as for any language. The pooled patterns need theirs."""
    newer = vars(rules(lang if lang == EVERY else OTHER, file))
    return {name: values.get(name, value) for name, value in newer.items()}


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict):
        return first | {key: _merged(first[key], new) if key in first else new for key, new in second.items()}
    if isinstance(first, str):
        return f"{first} {second}".strip()
    return (*first, *second) if isinstance(first, tuple) else first


def _tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tuples(item) for key, item in value.items()}
    return tuple(map(_tuples, value)) if isinstance(value, list | tuple) else value
