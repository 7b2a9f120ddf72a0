"""The second pass: from a shard of cleaned ads to the compact parts that everything else is counted from."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..pipeline.roles import Roles
from ..pipeline.term_words import locate_words
from ..terms.counting import prepare
from ..terms.options import DEFAULT
from .changes.clusters import Traces
from .demand.catalogues import Extension
from .demand.mentions import Asked, Mentions, describe_concepts, find_demands
from .jobs.arrays import Jobs
from .jobs.reading import read_shard_jobs
from .results import STATUSES
from .shards.annotation import Annotated, Annotation, Task
from .shards.cleaned import unpack_ads
from .shards.workspace import Parts, pack
from .terms.variants import Aliases
from .topics.words import Selection, read_topic_words


@dataclass(frozen=True)
class Extraction(Annotation):
    source: str
    aliases: dict[str, Aliases]
    extension: Extension

    def __call__(self, task: Task) -> Parts:
        """The parts named after a language have a row for each of its counted ads."""
        ads, is_repost = unpack_ads(task[0]), task[1]
        routed = self.route(ads)
        statuses = ["other_language" if ad.status == "ok" else ad.status for ad in ads]
        spans: list[list[tuple[int, int, str]]] = [[] for _ in ads]
        concepts: list[list[Asked]] = [[] for _ in ads]
        catalogue = self.extension.catalogue(self.pipelines)
        parts: Parts = {}
        for lang, nlp in routed.pipelines(self.pipelines):
            counted, demands = [], []
            annotated = list(routed.annotate(lang, nlp))
            for ad, asked in zip(annotated, find_demands(annotated, nlp, catalogue), strict=True):
                concepts[ad.number] = asked.concepts
                spans[ad.number] = [
                    (s.start_char - ad.start, s.end_char - ad.start, s.label_) for s in ad.spans
                ]
                statuses[ad.number] = "ok" if ad.spans else "no_entities"
                if not is_repost[ad.number]:
                    counted.append(ad)
                    demands.append(asked)
            if counted:
                found = self._count(counted, lang, Roles.of(nlp))
                found["mentions"] = Mentions.of(demands, lang)._asdict()
                parts |= {f"{name}.{lang}": pack(**content) for name, content in found.items()}
        codes = np.array([STATUSES.index(status) for status in statuses], np.uint8)
        jobs, occupations = read_shard_jobs(routed, self.pipelines)
        parts["spans"] = pack(
            spans=spans,
            concepts=concepts,
            names=describe_concepts(concepts, routed.languages, catalogue),
            languages=routed.languages,
            jobs=jobs,
            occupations=occupations,
        )
        parts["jobs"] = pack(**Jobs.of(jobs, occupations)._asdict())
        asked_for = ([mention.concept for mention in mentions] for mentions in concepts)
        parts["ledger"] = pack(
            statuses=np.where(is_repost, np.uint8(STATUSES.index("repost")), codes),
            languages=routed.languages,
            ids=[ad.id for ad in ads],
            days=[ad.date.isoformat() if ad.date else "NaT" for ad in ads],
            groups=list(zip(*(ad.groups for ad in ads), strict=True)),
            employers=[ad.employer for ad in ads],
            places=[ad.place for ad in ads],
            traces=Traces.of(ads, self.boilerplate, routed.ranges, asked_for)._asdict(),
            empty=[ad.reason for ad in ads if ad.status == "empty"],
            reasons=[ad.reason for ad in ads if ad.status == "refused"],
            characters=np.array([len(ad.text) for ad in ads]),
            boilerplate=np.array([sum(end - start for start, end in ranges) for ranges in routed.ranges]),
        )
        return parts

    def _count(self, ads: list[Annotated], lang: str, roles: Roles) -> dict[str, dict[str, Any]]:
        aliases = self.aliases.get(lang) or Aliases(lang)
        docs = [ad.doc for ad in ads]
        words, positions = locate_words(docs, labels=roles.asked, skip=("noise", "boilerplate"), tags=False)
        selection = Selection.for_analyze(self.source, roles)
        return {
            "terms": prepare(aliases.apply(words), DEFAULT).to_dict(),
            "words": read_topic_words(docs, selection, lang, (words, positions)).to_dict(),
        }
