"""LDA engines and their evaluation. Arrays only."""
