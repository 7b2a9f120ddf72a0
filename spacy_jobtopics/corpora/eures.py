"""Spain's national collection of ads, which the Spanish and the Catalan pipeline share."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any

from ..ads.language import by_function_words
from . import published
from .held_out import resembles
from .offsets import read_offsets
from .training_data import Labelled, held_out_texts

LABEL_FILES = {"es": "labels/eures.jsonl", "ca": "labels/eures_ca.jsonl"}
_FOOTER = "Datos de contacto"  # What follows it is the employment office's, and alike in most ads.


def body(text: str) -> str:
    return text.partition(_FOOTER)[0]


class Eures:
    def __init__(self, folder: Path, assets: Path) -> None:
        self.assets = assets
        self.ads: list[dict[str, Any]] = [
            {"id": row["id"], "title": row["titulo"], "date": row["timestamp"], "text": row["descripcion"]}
            | {"occupation": row["ocupacion"], "province": row["provincia"]}
            for row in published.read_eures(folder)
        ]

    def labelled(self, lang: str) -> Labelled:
        path, texts = self.assets / LABEL_FILES[lang], [ad["text"] for ad in self.ads]
        return {
            (split, "eures"): list(read_offsets(path, texts, split, published.SPANISH_LABELS))
            for split in published.SPLITS
        }

    def written_in(self, lang: str) -> list[dict[str, Any]]:
        return [ad for ad in self.ads if by_function_words(body(ad["text"]), "es") == lang]

    def unlabelled(self, lang: str) -> list[dict[str, str]]:
        return [{"source": "eures", "title": ad["title"], "text": ad["text"]} for ad in self.written_in(lang)]

    def without_held_out(
        self, records: list[dict[str, str]], others: Sequence[str] = ()
    ) -> list[dict[str, str]]:
        """Both languages' dev and test ads stay out, since one pipeline starts from the other's weights."""
        held_out = [*others, *(text for lang in LABEL_FILES for text in held_out_texts(self.labelled(lang)))]
        bodies = [body(record["text"]) for record in records]
        return list(compress(records, ~resembles(bodies, list(map(body, held_out)))))
