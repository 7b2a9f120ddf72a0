"""Ads as shards on disk, cleaned and annotated by any number of workers."""
