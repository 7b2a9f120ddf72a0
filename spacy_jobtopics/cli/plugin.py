"""Makes the command reachable as `python -m spacy jobtopics`; spaCy imports this module to that end."""

from spacy.cli._util import app as spacy_app

from . import app

spacy_app.add_typer(app, name="jobtopics")
