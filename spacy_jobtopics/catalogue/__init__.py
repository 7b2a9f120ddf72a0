"""The concepts that ads ask for, and the matching of their names."""
