"""The sequence learner behind the recogniser and the tagger. Arrays only."""
