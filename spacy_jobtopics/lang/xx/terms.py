"""What a key term looks like."""

# Part-of-speech patterns, as `terms.patterns` reads them. This one is the key terminology paper's.
PATTERNS: tuple[str, ...] = ("ADJ|NOUN|PROPN * NOUN|PROPN",)
# Headings for the two columns of a table of aliases.
ALIAS_COLUMNS = ""
TERM_COLUMNS = ""
