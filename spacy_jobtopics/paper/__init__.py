"""Both papers' studies, tables and figures."""
