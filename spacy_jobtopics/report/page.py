"""`report.html`: one file, with its charts' code and data inside, that may make no request."""

import base64
import hashlib
from pathlib import Path
from typing import Any

import jinja2

from ..analysis.run import Run
from . import wording
from .examples import Examples
from .findings import Finding, findings
from .sections import Sections

STATIC = Path(__file__).parent / "static"
SCRIPTS = ("vendor/d3.min.js", "vendor/plot.umd.min.js", "report.js")
MAX_NOTES = 12
MIN_LEADING_SHARE = 0.2  # Of all ads, for a second language's findings to open the report too.


def render(run: Run) -> str:
    charts: list[dict[str, Any]] = []
    examples = Examples()
    parts = [Sections(part, charts, examples).view() for part in run.languages]
    ads = examples.excerpts(run.records, {part.lang: part.label_kinds for part in run.languages})
    scripts = [_static(name) for name in SCRIPTS]
    hashes = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts)
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters |= {"count": wording.count, "ads": wording.ads, "percent": wording.percent}
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    dates = run.summary["dates"]
    return environment.from_string(_static("report.html")).render(
        summary=run.summary,
        period=dates and wording.period(wording.day(dates["first"]), wording.day(dates["last"])),
        findings=_findings(run),
        parts=parts,
        accounts=_accounts(run.summary),
        notes=_notes(run.summary),
        data={"charts": charts, "subjects": examples.subjects, "ads": ads},
        style=_static("report.css"),
        licence=_static("vendor/LICENSE"),
        scripts=scripts,
        script_hashes=" ".join(f"'sha256-{value}'" for value in hashes),
    )


def _static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _findings(run: Run) -> list[Finding]:
    """The main language's findings, marked as such if others have more than a few ads."""
    if run.languages and run.languages[0].total >= 0.99 * run.summary["analysed"]:
        return findings(run.languages[0])
    return [
        Finding(f"{finding.subject} · {wording.language(part.lang)} ads", finding.text)
        for part in run.languages
        if part is run.languages[0] or part.total >= MIN_LEADING_SHARE * run.summary["analysed"]
        for finding in findings(part)
    ]


def _accounts(summary: dict[str, Any]) -> list[dict[str, Any]]:
    others = [f"{wording.language(lang)} ({ads:,})" for lang, ads in summary["other_languages"].items()]
    refusals = [f"{reason} ({ads:,})" for reason, ads in summary["refusals"].items()]
    rows = {
        "ok": ("Counted", ""),
        "no_entities": ("Counted, with nothing marked", "The model found nothing in them."),
        "repost": ("Reposts", "The same or nearly the same as an ad from up to fifteen days before."),
        "other_language": ("Other languages", f"{wording.listing(others[:8])}." if others else ""),
        "empty": ("Empty", "No description."),
        "refused": ("Unreadable", "; ".join(refusals[:3])),
    }
    return [
        {"title": title, "reason": reason, "ads": summary["statuses"][status]}
        for status, (title, reason) in rows.items()
        if summary["statuses"][status]
    ]


def _notes(summary: dict[str, Any]) -> list[str]:
    notes = []
    if summary["options"]["keep_reposts"]:
        notes.append("Reposts were kept, and count as ads of their own.")
    elif not summary["dates"]:
        notes.append("The ads have no dates, so any two near copies count as one.")
    if ads := summary["boilerplate"]["ads"]:
        share = wording.percent(summary["boilerplate"]["share_of_text"])
        notes.append(
            f"Passages repeated across unrelated ads, such as company blurbs and how to apply, were set "
            f"aside in {wording.ads(ads)}: {share} of all text."
        )
    more = len(summary["notes"]) - MAX_NOTES
    return [*notes, *summary["notes"][:MAX_NOTES], *[f"summary.json has {more:,} more notes."] * (more > 0)]
