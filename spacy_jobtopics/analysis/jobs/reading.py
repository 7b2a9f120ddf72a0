"""A shard's ads to their jobs, on a worker."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

from ...ads.records import Ad
from ...lang import OTHER
from ...pipeline.facts import Facts
from ...text.facts.fields import with_fields
from ...text.facts.values import FACTS
from ..shards.annotation import Pipelines, Routed

_NOTHING = dict.fromkeys(("isco", "isco_confidence", *FACTS))


def read_shard_jobs(routed: Routed, pipelines: Pipelines) -> tuple[list[dict[str, Any]], list[str]]:
    """Each ad's job, and its likely occupation. An ad that no pipeline reads has only what its fields say."""
    ads = routed.ads
    jobs, occupations = [_NOTHING] * len(ads), [""] * len(ads)
    for lang, nlp in routed.pipelines(pipelines):
        numbers = [number for number, found in enumerate(routed.languages) if found == lang]
        readings = _component(nlp, lang).read([ads[n].title for n in numbers], [ads[n].text for n in numbers])
        for number, reading in zip(numbers, readings, strict=True):
            jobs[number], occupations[number] = reading.job, reading.likely
    return list(map(_with_columns, jobs, ads, routed.languages)), occupations


def _component(nlp: Language, lang: str) -> Facts:
    own: Sequence[Facts] = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, Facts)]
    return own[0] if own else Facts(lang)


def _with_columns(job: dict[str, Any], ad: Ad, lang: str | None) -> dict[str, Any]:
    if not ad.fields and not (ad.place and job["salary"]):
        return job
    return with_fields(job, [*ad.fields, ("place", ad.place)], ad.text, lang or OTHER)
