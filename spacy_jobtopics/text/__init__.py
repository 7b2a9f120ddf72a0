"""Rules about the text of ads: tokens, noise, word forms and layout."""
