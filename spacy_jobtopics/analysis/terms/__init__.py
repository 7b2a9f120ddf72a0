"""The key terms of annotated Docs."""
