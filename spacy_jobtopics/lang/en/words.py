"""Function words and inflection."""

# Not `it`: in ads it is IT.
STOP_WORDS = """'s a about above across after all along also am among an and and/or another any are
    around as at be because been before being between both but by can could did do does doing during
    e.g. each eg either etc every for from further had has have having he her here his how i i.e. ie if
    in including into is its may me might more most much must my n't no nor not of off on onto or other
    others our ours out over own per shall she should so some such than that the their them themselves
    then there these they this those through throughout to too toward towards under until up upon us
    very via was we were what when where whether which while whilst who whom whose will with within
    without would you your yours yourself ’s n’t 're ’re 'll ’ll 've ’ve"""
INFLECTION = (
    ("s", r"(?<=..)ies$", "y"),
    ("s", r"es$(?:(?<=sses|ches|shes)|(?<=xes))", ""),
    ("s", r"s$(?<!ss|us)(?<!sis|tis|ics)", ""),
)
IRREGULAR = """analyses:analysis diagnoses:diagnosis children:child women:woman criteria:criterion
    curricula:curriculum shelves:shelf knives:knife buses:bus clinics:clinic metrics:metric topics:topic
    paramedics:paramedic"""
SUFFIX = r"(?:ation|ment|ing|ion|ity|ive|ed|er|ly|e|y)"
AND = "and"
