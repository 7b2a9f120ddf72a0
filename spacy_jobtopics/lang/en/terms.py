"""What a key term looks like."""

ALIAS_COLUMNS = "alias aliases"
TERM_COLUMNS = "term"
