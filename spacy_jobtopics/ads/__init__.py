"""Reading and cleaning files of scraped ads."""
