"""The words around a person's name in a contact line. Every ad is read with all languages' words."""

# Cues, in lower case with their accents, and `_` for a space. A phone or address nearby makes each surer.
SURE = ""  # Any capitalised word after these is a name,
LIKELY = ""  # any two are after these,
POSSIBLE = ""  # and a known first name is after these.
ANCHORS = ""  # Every cue has one of these in it.
ARTICLES = ""  # Between a cue and the name.

# Without case or accents.
PARTICLES = ""  # Inside a name.
TITLES = ""  # Before a name,
SURE_TITLES = ""  # and those that are never a degree or a product.
FIRST_NAMES = ""
NAMED_AFTER = ""  # A name after these is that of a place.
NOT_NAMES = ""  # Beside stop words, headings and months.
