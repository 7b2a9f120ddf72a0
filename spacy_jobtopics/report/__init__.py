"""Results to HTML, CSV and figures."""
