"""The words that tell no kind of job, and those that cannot name one. Any spelling matches."""

# The terms of employment and of applying, which every kind of job shares.
NO_TOPIC = ""
# Function words in lower case, and names in capitals.
NAMES_IN_CAPITALS = ""
# Seniority and hours, which neither make a topic nor name one.
RANKS = "senior junior sr jr"
# A level or a vague role. It needs another word to make a name, as in `kitchen assistant`.
ROLES = ""
# What stands before a town or an employer.
PLACE_CUES = ""
# The function words that may stand inside the name of a job. Any other ends the name.
JOINERS = ""
# 1 if a noun comes before its adjectives.
HEAD_FIRST = 0
# The name of a topic whose ads have nothing in common that could name it.
MIXED = "Mixed jobs"
