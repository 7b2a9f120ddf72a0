"""Which ads ask for what."""
