"""Linking to a taxonomy."""

SAME_SENSE = 0.0
