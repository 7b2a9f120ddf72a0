"""How the names of concepts are worded. Lists of keys match any case, accent, gender and number."""

# The languages whose wordings this one's ads also use, the nearest first.
BORROWS = "en"
# Those of them whose single common words are used too.
NEIGHBOURS = ""
# Whether modifiers come before their noun, as in `project management`.
HEAD_LAST = 0
# Function words, without accents: those that a name is the same without, conjunctions, and determiners.
SKIP = AND = DETERMINERS = ""
# Function words that are also names.
NAMES = ""
# Modifiers that may stand inside a name, and the endings of adverbs, which may too.
FILLERS = ""
ADVERB_ENDINGS: tuple[str, ...] = ()
# A phrase of only these words and fillers names nothing.
VAGUE = ""
# (pattern, replacement) for a key's regional spellings, and `word:word` for whole words that mean the same.
SPELLING: tuple[tuple[str, str], ...] = ()
SAME = ""
# From a key's ending to its root's: for forms of a verb, and for nouns and participles made from one.
VERB_FORMS: dict[str, str] = {}
DERIVED_FORMS: dict[str, str] = {}
# `noun:verb` where no ending says so.
NOUNS = ""
# A root is a verb's if it has one of these endings, or is that of one of these verbs.
VERB_ENDINGS: tuple[str, ...] = ()
VERBS = ""
# The endings of participles, which name no act at the end of a wording: `team oriented`.
PARTICIPLES: tuple[str, ...] = ()
# They tell a field from an adjective with the same key: `electrónica`, `correo electrónico`.
FEMININE_ENDINGS: tuple[str, ...] = ()
