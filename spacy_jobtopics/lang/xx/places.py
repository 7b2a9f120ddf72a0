"""Large towns and regions, which titles often name. Every ad is read with all languages' names."""

PLACES = ""  # Without case or accents, with `_` for a space. None is also a word for a kind of work.
