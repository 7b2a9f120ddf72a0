"""What a key term looks like."""

# Adjectives follow their noun.
PATTERNS = ("ADJ|NOUN|PROPN * NOUN|PROPN", "NOUN|PROPN * ADJ")
ALIAS_COLUMNS = "alias"
TERM_COLUMNS = "terme"
