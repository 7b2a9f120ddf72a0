"""The report's wording."""

OPENS_IN = "es"
