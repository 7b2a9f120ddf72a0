"""N-gram counts, association measures and their ranking. Arrays only."""
