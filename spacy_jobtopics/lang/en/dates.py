"""The words of posting dates."""

MONTHS = {
    1: "jan january",
    2: "feb february",
    3: "mar march",
    4: "apr april",
    5: "may",
    6: "jun june",
    7: "jul july",
    8: "aug august",
    9: "sep sept september",
    10: "oct october",
    11: "nov november",
    12: "dec december",
}
LINKS = "of"
DAYS_AGO = {0: "today just_posted just_now few_hours moments_ago", 1: "yesterday"}
AGO = "ago"
ONE = "a an one"
UNITS = {
    "minute": "m min mins minute minutes",
    "hour": "h hr hrs hour hours",
    "day": "d day days",
    "week": "w wk wks week weeks",
    "month": "mo mos month months",
    "year": "y yr yrs year years",
}
