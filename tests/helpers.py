"""What tests of several areas share."""

import csv
from pathlib import Path

from typer.testing import CliRunner

from spacy_jobtopics.cli import app

ROOT = Path(__file__).parents[1]
ASSETS = ROOT / "assets"


def run(*arguments, fails=False):
    """What `jobtopics` prints. It must succeed or, if it `fails`, stop with its own message."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == int(fails), result.output
    return result.output


def read_csv(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
