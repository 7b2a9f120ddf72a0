"""The words that sort out an ad's passages, title and employer. Every ad is read with all languages' words.

They are without case or accents, and `_` joins the words of a phrase.
"""

# What a repeated passage is about. Phrases have two words at most.
PROCEDURE = ""  # How to apply, whom to contact, and legal notices.
EMPLOYER = ""  # The employer on itself, and what it offers.
DEMAND = ""  # What is asked of the candidate.
HIRING = ""  # The sentence that names the job.
OFFER_HEADINGS = ""  # Headings of what is offered, beside those of `layout`.
TASKS = ""  # Words that open a task, beside the `OPENERS` of `layout`,
TASK_FORMS = ""  # and the endings that both may take.

TITLE_NOISE = ""  # Words that a repost may add to a title or drop from it.
# Patterns for a reference and for gender marks, which titles in any language have.
TITLE_ASIDES = (
    r"\bref\w{0,7}\b[ .:#-]{0,4}[\w/-]{0,12}\d[\w/-]{0,12}",
    r"[/(-](?:[ao]s?|es|[rv]as?)\b|\b[mhf]/[mhfw](?:/[dx])?\b",
)
TITLE_BADGES = ""  # As written: what a site adds at the end of a title.
TITLE_WORDS = ""  # Stop words that mean something in a title.
RANKS = ""  # Words that make another job of the same trade.
SPECIALITIES = ""  # Titles that differ in these are different jobs, however many share one text.

LEGAL_FORMS = ""  # No part of an employer's name.
UNNAMED_EMPLOYERS = ""

NO_TEXT = ""  # A short description with one of these is a site's or a scraper's notice.
NOTICE_WORDS = ""  # The other words of such notices.
NO_VALUE = ""  # A field that is only this is blank.
# As written: what goes above a field of tasks, requirements, skills, preferred ones, or benefits.
HEADINGS: dict[str, str] = {}

LENDS_TITLES = 0  # 1 if ads in other languages often name the job in this one.
# The languages that an ad may be found to be in. Rare neighbours of ours would only draw ads away from them.
DETECTED = """ar bg bn ca cs da de el en es et eu fa fi fr gl he hi hr hu id it ja ko lt lv ms nl no pl pt ro
    ru sk sl sq sr sv ta th tl tr uk ur vi zh am"""
