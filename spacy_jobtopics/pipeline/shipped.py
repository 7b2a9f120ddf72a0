"""Loading the pipelines that ship in the wheel."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy import util
from spacy.language import Language

from ..errors import InputError

MODELS = Path(__file__).parents[1] / "models"
LANGUAGES = ("es", "en")
# A saved vocabulary would hold corpus text, and the tokenizer's rules are in the code.
NOT_SHIPPED = ("vocab", "tokenizer")


def load(
    lang: str | None = None,
    *,
    config: dict[str, Any] | None = None,
    exclude: str | Iterable[str] = (),
    **options: Any,
) -> Language:
    """The shipped pipeline for `lang`, Spanish by default. The other options are `spacy.load`'s."""
    overrides = util.dict_to_dot(config or {}, for_overrides=True)
    lang = lang or overrides.get("nlp.lang") or LANGUAGES[0]
    if lang not in LANGUAGES:
        raise InputError(f"No pipeline ships for the language {lang!r}. Choose from: {', '.join(LANGUAGES)}.")
    exclude = [exclude] if isinstance(exclude, str) else exclude
    return util.load_model_from_path(
        MODELS / lang, config=config or {}, exclude=[*exclude, *NOT_SHIPPED], **options
    )


def load_pipeline(name: str | Path, **options: Any) -> Language:
    """A shipped pipeline by its language, or any spaCy pipeline by package name or folder."""
    return load(str(name), **options) if name in LANGUAGES else util.load_model(name, **options)
