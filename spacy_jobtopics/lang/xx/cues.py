"""Phrases that say how to read the names near them, written as the catalogue's aliases are.

The longest cue wins. One that is listed both before and after is read by its place in the sentence.
"""

# Longer phrases in which a cue means nothing: `degree of`.
NEUTRAL = ""
# Before a skill: `experience in`. Before a quality: `excellent`. Before a tool: `using`.
KNOWS = DESCRIBES = USES = ""
# After a skill or a quality: `skills`.
FOLLOWS = ""
# Before a major: a degree, or any training. After a major: `or a related field`.
STUDY = TRAINING = STUDY_AFTER = ""
# Before and after the name of a department, a colleague or a firm.
OTHERS = OTHERS_AFTER = ""
# What a quality may describe in place of the candidate: `team`.
GROUP = ""
# Levels of education, which are no skill.
LEVEL = ""
# Before and after what is not needed. WITHOUT denies only the name right after it.
NEGATES = NEGATES_AFTER = WITHOUT = ""
# Before and after what is only preferred.
PREFERS = PREFERS_AFTER = ""
# Before and after what the employer gives.
OFFERS = OFFERS_AFTER = ""
# Before what is said of the employer.
EMPLOYER = ""
# Before what the employer does, of which only the tools count: `we`.
SELF = ""
# Back to demands: from anything; from an offer or the employer; from the employer alone.
REQUIRES = SEEKS = ADDRESSES = ""
# Those of REQUIRES that may also follow what they speak of.
REQUIRES_AFTER = ""
# They start a new clause: `but`.
TURNS = ""
# Single words of the lists above that count only at the start of a sentence.
OPENING = ""
