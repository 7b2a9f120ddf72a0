"""The `jobtopics` command: the only place that prints."""

import io
import sys

from . import analyze, assets, corpora, terms, topics, training
from .app import app

for _commands in (analyze, topics, terms, training, corpora, assets):
    app.add_typer(_commands.commands)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe cannot take every character of an ad.
    app(prog_name="jobtopics")
