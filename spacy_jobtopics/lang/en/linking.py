"""Linking to a taxonomy."""

# A plural is often another word: `securities`, `futures`.
SAME_SENSE = 0.65
