"""What the tokenizer keeps whole, and what it splits off."""

CLITICS = r"(?i:[a-z]{2,6}(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b)"
