"""What the tokenizer keeps whole, and what it splits off."""

CLITICS = r"(?i:(?<!\w)[ldsmtn]['’](?=\w))"
