"""The public ads that concepts are scored on. A label names its ad by source and row."""

from pathlib import Path

import srsly

from spacy_jobtopics.corpora.emscad import read_emscad
from spacy_jobtopics.corpora.titles import read_titled_rows

from .fact_ads import read_rows


def read_source(corpora: Path, source: str) -> list[str]:
    """Each ad's description, as a user's file would hold it."""
    if source == "emscad":
        return [f"{ad.company_profile}\n\n{ad.text}".strip() for ad in read_emscad(corpora)]
    if source == "skillspan":
        ads: dict[tuple[str, int], list[str]] = {}
        for sentence in srsly.read_jsonl(corpora / "skillspan/dev.json"):
            ads.setdefault((sentence["source"], sentence["idx"]), []).append(" ".join(sentence["tokens"]))
        return ["\n".join(sentences) for sentences in ads.values()]
    # The facts' labels number the Peruvian ads in another order.
    read = read_titled_rows if source == "peru" else read_rows
    return [text or "" for _, text in read(corpora, source)]
