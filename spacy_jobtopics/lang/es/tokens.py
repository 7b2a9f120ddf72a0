"""What the tokenizer keeps whole, and what it splits off."""

CLITICS = ""
