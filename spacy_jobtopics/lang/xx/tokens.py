"""What the tokenizer keeps whole, and what it splits off."""

# Patterns for names whose marks or inner capitals would otherwise split them. Ads in any language use these.
NAMES = r"""c\+\+\d{0,2} [cf]\# (?:asp|vb|ado|ml)\.net (?<!\w)\.net [a-z\d]{2,12}\.js ci/cd pl/sql tcp/ip
    ui/ux ux/ui i/o a/b as/400 s/4hana r/3 i\+d(?:\+i)? [a-z]{1,2}&[a-z] y/o and/or [etx]-[a-z]{3,12} cl@ve
    micro(?:strategy|station|services) cloudformation successfactors businessobjects opentelemetry"""
# What follows an @ that is part of a word, as in `candidat@s.` and `Cl@ve.`
NOT_A_HOST = r"(?i:s|ve)\."
# The marks that ads use for an apostrophe between two words.
APOSTROPHES = ""
# A pattern for the parts of a word that an apostrophe joins.
CLITICS = ""
# A pattern for what opens a line and is never the end of a name, so that it is split off the word before.
GLUED = ""
