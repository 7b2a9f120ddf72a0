"""The words around dates, money, hours and phone numbers."""

MONTHS = """january february march april may june july august september october november december jan
    feb mar apr jun jul aug sept sep oct nov dec"""
ORDINALS = "st nd rd th"
OF = "of"
TO = "to"
CLOCK = "hr hrs"
FIRST_DAYS = "m"
LAST_DAYS = "f s"
AND = "and or"
MULTIPLES = "million"
CURRENCIES = "dollars pounds"
CALLS = "telephone phone ph mobile mob cell call contact"
CALL_LINKS = "on us_on at us_at"
NOT_CALLS = "salary budget revenue turnover standards"
NOT_CALL_LINKS = "of up to from annual"
NAMES = """iso iec ohsas nfpa bs iatf fssc ifrs office microsoft dynamics windows excel java python php
    html angular autocad revit server sage fusion industry"""
AT = "at"
MAILBOXES = """jobs job careers hr info recruitment recruiting hiring talent cv resumes admin hello contact
    applications"""
DOT = "dot"
