"""The words of posting dates."""

MONTHS = {
    1: "gen gener",
    2: "febr febrer",
    3: "marc",
    4: "abr abril",
    5: "maig",
    6: "juny",
    7: "jul juliol",
    8: "ag agost",
    9: "set setembre",
    10: "oct octubre",
    11: "nov novembre",
    12: "des desembre",
}
LINKS = "d de del"
DAYS_AGO = {0: "avui", 1: "ahir"}
AGO = "fa"
ONE = "un una"
UNITS = {
    "minute": "minut minuts",
    "hour": "hora hores",
    "day": "dia dies",
    "week": "setmana setmanes",
    "month": "mes mesos",
    "year": "any anys",
}
