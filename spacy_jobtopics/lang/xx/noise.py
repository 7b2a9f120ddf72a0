"""The words around dates, money, hours and phone numbers. Every ad is read with all languages' words."""

# All are in lower case, with their accents.
MONTHS = ""
ORDINALS = ""  # Endings of a day's number.
OF = ""  # Between a day, a month and a year.
TO = ""  # Between the ends of a range.
FROM = ""  # Before a range of hours.
THE = ""  # Before an hour.
CLOCK = ""  # After an hour.
FIRST_DAYS = ""  # Initials of the days that open and close a working week: `L-V`.
LAST_DAYS = ""
AND = ""  # Between two phone numbers.
MULTIPLES = ""  # After an amount.
CURRENCIES = ""  # `_` stands for a space, here and below.
GROSS_OR_NET = ""
CALLS = ""  # A phone number follows these, perhaps after one of CALL_LINKS.
CALL_LINKS = ""
NOT_CALLS = ""  # A number after these is an amount or a code, perhaps after some of NOT_CALL_LINKS.
NOT_CALL_LINKS = ""
NAMES = ""  # A number after these is part of a name.
AT = ""  # Spelt-out signs of an e-mail address.
DOT = ""
MAILBOXES = ""  # Before a bare short AT, these make an address of a host: `jobs at example.com`.
