"""What phrases mean: a static encoder, its training, and the search for the nearest concepts."""
