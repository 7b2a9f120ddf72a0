"""`analyze`: from ads to a folder of results."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .analysis import saved
from .analysis.ledger import why_none
from .analysis.options import Options
from .analysis.results import LanguageResults
from .analysis.run import run
from .analysis.shards.executor import executor
from .analysis.shards.workspace import Workspace
from .errors import InputError
from .report import change_tables, demand_tables, job_tables, tables
from .report.folder import output_folder
from .report.page import render

FILES = (
    "report.html",
    "summary.json",
    "ads.jsonl",
    saved.FILE,
    *demand_tables.FILES,
    *tables.FILES,
    *job_tables.FILES,
    *change_tables.FILES,
)


@dataclass(frozen=True)
class Results:
    output: Path
    summary: dict[str, Any] = field(repr=False)  # As in `summary.json`.
    languages: dict[str, LanguageResults] = field(repr=False)
    _temporary: TemporaryDirectory[str] | None = field(repr=False)

    @property
    def report(self) -> Path:
        return self.output / "report.html"

    def ads(self) -> Iterator[dict[str, Any]]:
        """The records of `ads.jsonl`: one for each input ad, in order."""
        with (self.output / "ads.jsonl").open("rb") as lines:
            yield from map(json.loads, lines)


def analyze(ads: Any, output: str | Path | None = None, **options: Any) -> Results:
    """Do what `jobtopics analyze` does, on a path, paths, records, descriptions or a data frame.

    `options` are the command's, with underscores, and `text_columns` for `--text-column`. Without
    `output`, the files go to a temporary folder that lasts as long as the result.
    """
    chosen = Options(**options)
    temporary = None
    if output is None:
        temporary = TemporaryDirectory(prefix="jobtopics-")
        output = temporary.name
    # Workers start first, so that none of them inherits the folder's lock.
    with executor(chosen.jobs, chosen.scheduler) as mapper, output_folder(Path(output), FILES) as folder:
        found = run(ads, chosen, Workspace(folder.shards, mapper), folder.own_paths)
        if not found.summary["analysed"] and folder.check():
            raise InputError(f"{why_none(found.summary)} The earlier results in {output} are kept.")
        with (folder.staging / "ads.jsonl").open("wb") as file:
            file.writelines(found.records.lines())
        demand_tables.write_demand_tables(found, folder.staging)
        tables.write_tables(found, folder.staging)
        job_tables.write_job_tables(found, folder.staging)
        change_tables.write_change_tables(found, folder.staging)
        found.saved.save(folder.staging / saved.FILE)
        summary = json.dumps(found.summary, ensure_ascii=False, indent=2) + "\n"
        (folder.staging / "summary.json").write_bytes(summary.encode())
        (folder.staging / "report.html").write_bytes(render(found).encode())
    return Results(
        Path(output), json.loads(summary), {part.lang: part for part in found.languages}, temporary
    )
