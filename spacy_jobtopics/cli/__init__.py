"""The `jobtopics` command: the only place that prints."""

from . import analyze, assets, corpora, terms, topics, training
from .app import app

for _commands in (analyze, topics, terms, training, corpora, assets):
    app.add_typer(_commands.commands)


def main() -> None:
    app(prog_name="jobtopics")
