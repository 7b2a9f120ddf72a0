"""The words of posting dates, without case or accents. Every file is read with all languages' words."""

MONTHS: dict[int, str] = {}  # Spellings by the month's number.
LINKS = ""  # Between a day, a month and a year.
WEEKDAYS_LIKE_MONTHS = ""  # Short for a weekday, if a month follows.
DAYS_AGO: dict[int, str] = {}  # `_` stands for a space.
AGO = ""  # Before or after a length of time that has passed.
ONE = ""
UNITS: dict[str, str] = {}  # Spellings of minute, hour, day, week, month and year.
