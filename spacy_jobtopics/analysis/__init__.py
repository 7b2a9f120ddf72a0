"""Ads to results: the Python API behind the commands."""
