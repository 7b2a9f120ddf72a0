"""The words that state the terms of a job. `text/facts/` reads them.

A list is regular expressions, separated by white space, for whole words in lower case without accents.
A pattern may be wrapped after a `|`. Brackets never capture, and there is this shorthand:

    _  a space or a hyphen        :  the same, or what follows a label      #  a number
    ~  up to 40 characters of the same sentence                             @  one of ENDINGS, or none
    ;  any next word on the line  >  a space, after which is the word to look the cue up by

The cues (EDUCATION to PLACES) are looked up by their first word, so a common one is best put
before a `>`. A cue's key is its value, followed by any of these conditions:

    alone     it must describe the job, not a thing: see JOB_WORDS_BEFORE
    capitals  it must be written in capitals
    context   a word of STUDY_WORDS must be in its sentence, or it must open a requirement
    listed    the same, and it must open its item: a trade that is also the name of a degree
    implied   it counts only when no other cue does
    title     it counts only in the first line
    field     it counts only in a file's own column for the fact
    PEN, EUR  it counts only in an ad from a country with that currency

The longest cue wins, so those under an empty key hide false friends.
"""

ENDINGS = ""  # Of gender and number. Plain regular expressions, without shorthand.
ABBREVIATIONS = ""  # Words whose full stop ends no sentence.
NOUN_FIRST = False  # Whether an adjective follows its noun.
POINT_GROUPS = False  # Whether a point often separates thousands.
NUMBERS: dict[str, float] = {}

EDUCATION: dict[str, str] = {}
EXPERIENCE: dict[str, str] = {}  # The units `year` and `month`, and phrases by the years that they mean.
WORKPLACE: dict[str, str] = {}
CONTRACT: dict[str, str] = {}
HOURS: dict[str, str] = {}  # Also the units of a figure: `weekly`, `daily` and `fraction`.
MONEY: dict[str, str] = {}  # Words that an amount may stand near.
# Headings: `required`, `preferred`, `offer` or `other`. With `opening`, no colon or own line is needed.
SECTIONS: dict[str, str] = {}
# By currency: countries, cities and institutions that settle an ad's country. A name that two countries have
# is under both, as `ARS_EUR`.
PLACES: dict[str, str] = {}
STATE_CODES: dict[str, str] = {}  # By currency: capitals that follow a town and a comma.
COUNTRY_CODES = {  # By currency: ISO 3166 codes, as a file's own column has them.
    "USD": "US USA EC ECU SV SLV PA PAN PR PRI",
    "GBP": "GB GBR UK",
    "EUR": "ES ESP IE IRL DE DEU FR FRA IT ITA PT PRT NL NLD BE BEL AT AUT FI FIN GR GRC AD AND",
    "MXN": "MX MEX",
    "COP": "CO COL",
    "PEN": "PE PER",
    "ARS": "AR ARG",
    "CLP": "CL CHL",
    "UYU": "UY URY",
    "PYG": "PY PRY",
    "BOB": "BO BOL",
    "GTQ": "GT GTM",
    "HNL": "HN HND",
    "NIO": "NI NIC",
    "CRC": "CR CRI",
    "DOP": "DO DOM",
    "CAD": "CA CAN",
    "AUD": "AU AUS",
    "NZD": "NZ NZL",
    "SGD": "SG SGP",
    "INR": "IN IND",
    "ETB": "ET ETH",
}
SIGN_USERS = "USD MXN COP ARS CLP UYU DOP CAD AUD NZD SGD"  # What a bare `$` or `pesos` may be.
NO_FINER_CODE = "{}, unspecified"  # Not a pattern: the name in tables of a group above the unit level.

# Wishes and alternatives
WISHES_BEFORE: dict[str, str] = {}  # `preferred` and `required`, of what follows them.
WISHES_AFTER: dict[str, str] = {}  # The same, of what precedes them; `other` is about something else.
OR = ""
OR_EQUIVALENT = ""  # What follows may stand in for a degree.
OTHER_DEMANDS = ""  # A wish after one of these is about it.
RANGE_WORDS = ""  # Between two numbers.

# Education
AS_WELL = ""  # Before a second degree that is needed too.
STUDY_WORDS = ""  # They show that a sentence is about studies.
STUDY_LEADS = ""  # What follows them is a level or a field of study.
ITEM_LEADS = ""  # What follows them opens an item.
NOT_STUDIED_BEFORE = ""  # The level is taught, offered or someone else's.
NOT_STUDIED_AFTER = ""
LEVEL_USES: dict[str, str] = {}  # The last of these says whether a level is `taught`, `offered` or `held`.

# Experience
EXPERIENCE_WORDS = ""
EXPERIENCE_LABELS = ""  # They may stand on the line above the figure.
UNIT_LABELS = ""  # After the unit, when the figure follows: `Years of experience: 3`.
OF_EXPERIENCE = ""  # Straight after the unit.
WORKED_AFTER = ""  # `in`, `as`: after the unit, when the sentence does not say `experience`.
NOT_WORKED_BEFORE = ""  # Ages, terms of contracts and other lengths of time.
NOT_WORKED_AFTER = ""
AT_LEAST = ""
UNDER = ""  # Under a year is as good as none.
OR_MORE = ""
AND_A_HALF = ""
OVER = ""  # As employers count their own years.
OVERALL = ""  # The figure is for the job as a whole.
# Whose years follow: the `employer`'s, perhaps a `firm`'s, or the `candidate`'s.
SUBJECTS: dict[str, str] = {}
EMPLOYER_AFTER = ""
TURNED_AWAY = ""  # `no experience` is then a bar.

# Workplace, contract and hours
PROSPECTS = ""  # What follows may come later, or now and then.
DENIALS = ""  # What follows is not offered, or is someone else's job.
TERM_LABELS = ""  # The value after one of these wins over those in running text.
NOT_OFFERED_AFTER = ""  # In the same item.
REFUSALS = ""  # A form's answer, which may be on the next line.
JOB_WORDS_BEFORE = ""  # An adjective beside one of these describes the job.
JOB_WORDS_AFTER = ""
LINKS_AFTER = ""  # Words that are not nouns.
THINGS = ""  # In a title, the adjective after one of these is not about the job.

# Pay
CURRENCIES_BEFORE: dict[str, str] = {}  # By ISO 4217 code, or `any` for what many countries share.
CURRENCIES_AFTER: dict[str, str] = {}
CURRENCY_LABELS: dict[str, str] = {}  # In a label: `Salary (EUR):`.
MULTIPLIERS: dict[str, str] = {}  # `thousand` and `million`.
PERIODS: dict[str, str] = {}  # After an amount: those of a job, `half_month` and `fortnight`.
PERIOD_LABELS: dict[str, str] = {}  # Before it: `annual salary`.
MONEY_LABELS: dict[str, str] = {}  # Before an amount: it is `pay`, an `offer` that may be pay, or `other`.
PAY_LEADS = ""  # A bare number straight after these is pay.
SHARE_OF = ""  # The pay that follows only sets the size of an extra.
BASE_AFTER = ""  # The amount before these is the base pay, whatever else its sentence names.
PAY_AFTER = ""
OTHER_MONEY_AFTER = ""
PAY_QUALIFIERS = ""  # Between an amount and its period: `gross`.
PAY_RANGE_WORDS = ""
MIDPOINTS = ""  # The amount after these lies inside a range.
COUNTED = ""  # A bare number before these is not money.
NOT_MONEY = ""  # Names that look like amounts.
UP_TO = ""
