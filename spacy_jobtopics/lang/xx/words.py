"""Function words and inflection. Words are without case or accents."""

# Function words only: spaCy's lists also hold `call`, which ads ask for. Empty means spaCy's list.
STOP_WORDS = ""
# Steps towards the one key of a word's gender and number, in order: (last letters, pattern, replacement).
INFLECTION: tuple[tuple[str, str, str], ...] = ()
# `form:key`. Looked up before each step, and final.
IRREGULAR = ""
# Singular although they end in s, or another word without it.
INVARIABLE = "windows teams pandas rails jenkins kubernetes saas paas iaas news series sales goods"
# A pattern for the derivational endings that a coarse stem loses.
SUFFIX = ""
# Letters that some sites leave small in text that they capitalise: `FàBRICA`.
SMALL_IN_CAPITALS = ""
# The word that `&` stands for.
AND = ""

_ENDING = r"[ao]s?|e?s|(?:[rvd]|[eo]r|ad|iv|og)as?|ores"
# A second gender or number written onto a word: `Técnico/a`, `skill(s)`. Any language's ads have these.
GENDER_MARK = rf"(?i:\((?:{_ENDING})\)|/(?!s\b|iva\b|das\b)(?:{_ENDING})|(?<=[tcs]iu)/iva|@s?)"
# The vowel that `@` stands for, by the first ending that fits: `enfermer@s`, `dependient@`, `conductor@`.
AT_VOWELS = {"or": "", "un": "", "nt": "e", "": "o"}
# The endings that spaCy's own tokenizer splits off after a slash or a bracket.
SPLIT_ENDINGS = ""
