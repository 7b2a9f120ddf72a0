"""Turn noisy job ads into what employers ask for.

spaCy imports this module in every program of the environment, so the public names load on first use.
"""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

_HOMES = {
    "InputError": "errors",
    "analyze": "publish",
    "coherence": "topics.coherence",
    "fit_lda": "topics.fit",
    "link": "analysis.linking.link",
    "load": "pipeline.shipped",
    "rank_terms": "analysis.terms.ranking",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *_HOMES]
