"""From annotated Docs to topic models."""
