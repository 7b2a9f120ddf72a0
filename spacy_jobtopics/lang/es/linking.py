"""Linking to a taxonomy."""

# The two genders of a trade are often far apart, and still one: `mozo`, `mozas`.
SAME_SENSE = 0.0
