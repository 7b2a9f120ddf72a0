"""What the tokenizer keeps whole, and what it splits off."""

# The last are what job boards make of an apostrophe that their encoding lacks.
APOSTROPHES = "'’´`?¿"
# The second part is `l·l`, typed with a full stop.
CLITICS = rf"(?i:(?<!\w)[ldsmtn][{APOSTROPHES}](?=\w|\Z)|[^\W\d]{{1,20}}?l\.l[aeiouàèéíòóú]\w++)"
