"""The words that signal an ad's layout. They are without case or accents."""

# Words by section: tasks, requirements, offer, contact and other. A heading takes its section from the first
# of these words in it; `other` yields to any later one.
HEADINGS: dict[str, str] = {}
# A heading that starts in mid-line takes in these words to the left of its signal: "What we offer:".
HEADING_LEADS = ""
CONJUNCTIONS = ""
# Words that tie a phrase to what follows, so a line that ends in one has wrapped.
LINKS = ""
# Words that touch the next one, which is then no new item although it has a capital: `d'Excel`.
ELIDED = ""
# A full stop after these ends no sentence. Our tokenizer keeps most of them whole; a host's may not.
ABBREVIATIONS = ""
# Verb forms that open tasks, by ending or by name. Capitalised in mid-line, they show a lost line break.
VERB_ENDINGS = ""
OPENERS = ""
