"""What the tokenizer keeps whole, and what it splits off."""

CLITICS = r"(?i:[a-z]{2,6}(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b)"
_FIRST_WORDS = """Ability Able About Apply At Basic Be Benefits Bonus Candidate Competitive Create Deep Define
    Dental Develop Duration Excellent Experience Familiarity Full Fully Good Great Handle Have Having Highly
    If In Job Join Knowledge Location Must Nice Our Paid Please Proficient Proven Required Responsibilities
    Salary Sick Solid Some Strong The This Understanding Vacation Vision We Work Working You Your"""
GLUED = rf"""(?:{"|".join(_FIRST_WORDS.split())})(?![a-z])|(?<=[a-z]{{3}})A\Z|401[kK]|(?<=[a-z]{{5}})\d"""
