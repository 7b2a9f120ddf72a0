"""Linking phrases to the concepts of the catalogue or of a taxonomy: by name first, then by meaning."""
