"""`report.html`: one file, with its code and data inside, that may make no request."""

import base64
import hashlib
from pathlib import Path

import jinja2

from ..analysis.run import Run
from .data import page_data

STATIC = Path(__file__).parent / "static"
STYLES = ("page", "charts", "print")
# Joined into one scope, in this order: the tools, the charts, the sections, the views and the start.
SCRIPTS = (
    *("dom", "data", "wording", "route", "search", "save", "picture"),
    *("figure", "rows", "months"),
    *("findings", "demand", "changes", "jobs", "groups", "examples", "about"),
    *("view", "overview", "group-view", "item-view", "main"),
)


def render(run: Run) -> str:
    data = page_data(run)
    script = "\n".join(['"use strict";', *(_static(f"scripts/{name}.js") for name in SCRIPTS)])
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.from_string(_static("report.html")).render(
        data=data,
        text=data["wording"][data["language"]]["text"],
        style="".join(_static(f"styles/{name}.css") for name in STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
