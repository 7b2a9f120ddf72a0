"""The words of posting dates."""

MONTHS = {
    1: "ene enero",
    2: "feb febrero",
    3: "mar marzo",
    4: "abr abril",
    5: "may mayo",
    6: "jun junio",
    7: "jul julio",
    8: "ago agosto",
    9: "sep set septiembre setiembre",
    10: "oct octubre",
    11: "nov noviembre",
    12: "dic diciembre",
}
LINKS = "de del"
WEEKDAYS_LIKE_MONTHS = "mar"
DAYS_AGO = {
    0: "hoy ahora recien_publicado recien_publicada hace_un_momento",
    1: "ayer",
    2: "anteayer antier antes_de_ayer",
}
AGO = "hace"
ONE = "un una"
UNITS = {
    "minute": "minuto minutos",
    "hour": "hora horas",
    "day": "dia dias",
    "week": "semana semanas",
    "month": "mes meses",
    "year": "ano anos",
}
