"""The spaCy components: Doc to arrays and back."""
