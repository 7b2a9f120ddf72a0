"""Linking to a taxonomy."""

# The least cosine between a word and a label that is its other gender or number. At 0 they always link.
SAME_SENSE = 0.0
