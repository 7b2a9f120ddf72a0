"""Fetching and converting labelled corpora."""
