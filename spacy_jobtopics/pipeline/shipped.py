"""Loading the pipelines that ship in the wheel."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy import util
from spacy.language import Language

from ..errors import InputError
from ..lang import CODES

MODELS = Path(__file__).parents[1] / "models"
LANGUAGES = tuple(code for code in CODES if (MODELS / code / "config.cfg").exists())


def load(
    lang: str | None = None,
    *,
    config: dict[str, Any] | None = None,
    exclude: str | Iterable[str] = (),
    **options: Any,
) -> Language:
    """The shipped pipeline for `lang`, or for `lang.DEFAULT`. The other options are `spacy.load`'s."""
    overrides = util.dict_to_dot(config or {}, for_overrides=True)
    lang = lang or overrides.get("nlp.lang") or LANGUAGES[0]
    if lang not in LANGUAGES:
        raise InputError(f"No pipeline ships for the language {lang!r}. Choose from: {', '.join(LANGUAGES)}.")
    # Each component opens its shipped data when it is first used.
    return util.load_model_from_config(
        util.load_config(MODELS / lang / "config.cfg", overrides=overrides),
        meta=util.load_meta(MODELS / lang / "meta.json"),
        exclude=[exclude] if isinstance(exclude, str) else list(exclude),
        **options,
    )


def load_pipeline(name: str | Path, **options: Any) -> Language:
    """A shipped pipeline by its language, or any spaCy pipeline by package name or folder."""
    return load(str(name), **options) if name in LANGUAGES else util.load_model(name, **options)
