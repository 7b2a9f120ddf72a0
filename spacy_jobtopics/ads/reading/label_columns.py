"""Which columns hold the title, date, id, employer and place. Candidates come best first."""

from collections.abc import Sequence

from ..names import LEANING, SECTIONS, THINGS
from .samples import Sample

_LONGEST_LABEL = 20  # Mean words.
_LONGEST_UNNAMED = 8
_ECHOED = 0.3  # The share of titles with a word that the text repeats.
_STEM = 5  # Letters.
_DISTINCT = 0.9
_MOST_UNKNOWN = 2  # Words of a name.
_DATE_RANKS = ("posted", "date", "created", "updated", "scraped")
_ANCHORS = (_DATE_RANKS.index("created"), _DATE_RANKS.index("scraped"))
ANY_DATE = frozenset((*_DATE_RANKS, "closing", "start"))


def titles(samples: Sequence[Sample], text: Sample) -> list[Sample]:
    short = [s for s in samples if s.name.is_job and s.is_wording and s.length <= _LONGEST_LABEL]
    ranked = []
    for sample in short:
        name = sample.name
        said = name.own - LEANING
        if name.tags & {"description", *SECTIONS}:  # The heading of a part.
            continue
        if "title" in said and said <= {"title", "job", "teaser"} and name.unknown <= _MOST_UNKNOWN:
            rank = 0 if "kind" not in name.own else 3
        elif name.only("job") and not name.own & {"kind", "range"} and name.own & {"job", "name", "body"}:
            rank = 1 if "job" in said else 2
        else:
            continue
        # `job.title` goes with `job.description`; `owner.name` does not.
        parent = sample.column.rpartition(".")[0]
        if rank == 0 or text.column.startswith(parent):
            ranked.append(
                ((rank, not text.column.startswith(parent), name.unknown, "job" not in said), sample)
            )
    if ranked:
        return [sample for _, sample in sorted(ranked, key=lambda pair: (pair[0], -pair[1].variety))]
    unnamed = (s for s in short if not s.name.own - LEANING and s.length <= _LONGEST_UNNAMED and not s.lists)
    # The name of a page's class, such as `search-header-title`.
    classes = [
        s
        for s in samples
        if "title" in s.name.own and not s.name.tags & THINGS - {"other"} and not s.name.depth
    ]
    return [
        *(s for s in classes if s.is_wording and s.name.unknown),
        *(s for s in unnamed if _is_echoed(s, text)),
    ][:1]


def _is_echoed(sample: Sample, text: Sample) -> bool:
    rows = [row for row in sample.spread if row in text.values]
    echoes = sum(
        not {word[:_STEM] for word in sample.words(row) if len(word) >= _STEM - 1}.isdisjoint(
            word[:_STEM] for word in text.words(row)
        )
        for row in rows
    )
    return echoes > 0 and echoes >= _ECHOED * len(rows) and (len(rows) == 1 or len(set(sample.texts)) > 1)


def posting_dates(samples: Sequence[Sample]) -> list[Sample]:
    """Several only if they all tell when the ad was posted."""
    named = [sample for sample in samples if _date_rank(sample) is not None]
    has_anchor = bool(scrape_date(samples, None))
    readable = [sample for sample in named if sample.is_date or (has_anchor and sample.is_age)]
    # Under a telling name even unreadable dates are taken, so that the summary counts them.
    found = readable or [s for s in named if s.name.only("posted", "date", "job") and not s.is_flag]
    found.sort(key=lambda s: (_date_rank(s), not s.is_date, s.name.unknown, s.name.depth, -len(s.values)))
    if found:
        return [found[0], *(s for s in found[1:] if _date_rank(s) in (0, 1) and not s.name.unknown)]
    # `data` holds the results in one language, and the date in another.
    unnamed = [
        s
        for s in samples
        if s.name.own <= LEANING | {"results"} and s.name.is_job and s.length <= _LONGEST_UNNAMED
    ]
    dated = [s for s in unnamed if s.mostly(_has_date_marks) and s.is_date]
    return dated if len(dated) == 1 else []


def scrape_date(samples: Sequence[Sample], posted: str | None) -> list[Sample]:
    """The day that `3 days ago` is counted back from."""
    found = [s for s in samples if s.column != posted and _date_rank(s) in _ANCHORS and s.is_date]
    return sorted(found, key=lambda sample: "scraped" not in sample.name.own)[:1]


def _has_date_marks(text: str) -> bool:
    return sum(map(text.count, "-/ ")) >= 2 and any(map(str.isdigit, text))


def _date_rank(sample: Sample) -> int | None:
    name = sample.name
    if not sample.values or not name.is_job or name.own - LEANING - ANY_DATE - {"job"}:
        return None
    if "closing" in name.own or ("start" in name.own and "posted" not in name.own):
        return None
    found = [rank for rank, tag in enumerate(_DATE_RANKS) if tag in name.own and tag != "date"]
    if found or "date" not in name.own:
        return max(found, default=None)
    return len(_DATE_RANKS) if name.unknown else _DATE_RANKS.index("date")


def ids(samples: Sequence[Sample]) -> list[Sample]:
    found = [
        sample
        for sample in samples
        if "id" in sample.name.own
        and sample.name.is_job
        and sample.name.own <= LEANING | {"id", "job"}
        and not sample.name.own & {"name", "kind"}
        and not sample.lists
        and not sample.mostly(lambda text: text.startswith("#") and not text[1:].isdecimal())
        and (sample.name.depth == 0 or "job" in sample.name.tags or sample.variety >= _DISTINCT)
        and (not sample.name.unknown or sample.variety >= _DISTINCT)
    ]
    found.sort(
        key=lambda s: (
            s.column.count("."),
            s.column.startswith(("@", "_")),
            s.name.unknown,
            s.variety < _DISTINCT,
            len(s.name.words["id"]),
        )
    )
    return found


def links(samples: Sequence[Sample]) -> list[Sample]:
    return [sample for sample in samples if sample.name.only("link", "job") and sample.is_link]


def employers(samples: Sequence[Sample]) -> list[Sample]:
    found = [
        sample
        for sample in samples
        if sample.name.own & {"employer", "poster"} or sample.name.tags >= {"poster", "description"}
        if sample.name.only("employer", "poster", "job", "title", "description")
        and "kind" not in sample.name.own
        if sample.length <= _LONGEST_UNNAMED and not sample.is_flag and not sample.is_link
        if sample.mostly(lambda text: any(map(str.isalpha, text)))
        if not sample.name.tags >= {"employer", "description"}
    ]
    return sorted(found, key=lambda s: ("employer" not in s.name.own, s.name.depth, "name" not in s.name.own))


def places(samples: Sequence[Sample]) -> list[Sample]:
    """All of them: a title may name the town or the province."""
    return [
        sample
        for sample in samples
        if "place" in sample.name.own
        and not sample.name.tags & {"employer", "link", "contact", "workplace", "id", "code"}
        and sample.is_wording
    ]
