"""The words of column names, without case or accents. Every file is read with all languages' words."""

TOTALS = ""  # What opens a row of sums, with `_` for a space.
YES = ""  # The values of a flag, in lower case with their accents.
NO = ""
SECTION_LABELS = ""  # The keys of a section's heading and of its text, in a list of sections. Best first.
SECTION_BODIES = ""
LINKS = ""  # Left out of a name before it is looked up.
# Words, and phrases joined by `_`, by what they say of a column. The longest phrase wins.
#   nothing:     filler; form (`html`); translation; value, name, kind, range (they lean on the other words)
#   the ad:      job, title, id, code, description, body (any text), summary, teaser
#   many ads:    results
#   its parts:   tasks, requirements, skills, preferred, keywords, benefits
#   not the job: employer, poster (perhaps the employer), place, contact, link, other
#   dates:       date, posted, created, updated, scraped, start, closing (any date but the posting's)
#   facts:       salary, min, max, currency, period, periodic (`hourly`), estimated, employment_type, hours,
#                workplace, education, experience, unit (`years`), country
WORDS: dict[str, str] = {}
