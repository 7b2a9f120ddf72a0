"""The words that signal an ad's layout."""

HEADINGS = {
    "tasks": "duties responsibilities tasks accountabilities functions activities do doing mission",
    "requirements": """requirements qualifications skills experience education essential desirable
        profile competencies knowledge required preferred bring looking need criteria specification
        expertise tools technologies stack languages you""",
    "offer": "offer benefits salary pay perks compensation package hours contract rewards schedule return",
    "contact": "contact apply application applications enquiries email phone reference deadline",
    "other": "about description summary overview role position company location note",
}
HEADING_LEADS = "key main your what we you will job person how to who"
CONJUNCTIONS = "and or and/or &"
LINKS = "of in with for to the a an on at by from as that your our into including"
ABBREVIATIONS = "eg e.g ie i.e approx min max ref no tel mr mrs ms dr st vs incl dept"
OPENERS = """ability able advise analyse analyze answer arrange assess assist attend build carry
    collaborate communicate conduct coordinate create deliver demonstrate develop ensure establish
    evaluate excellent familiarity handle identify implement inspect install liaise maintain manage
    monitor must operate organise organize oversee participate perform prepare proficiency promote
    proven provide repair resolve respond strong supervise troubleshoot undertake write
    administers advises analyses analyzes assists attends builds collaborates communicates completes conducts
    coordinates creates delivers demonstrates develops ensures establishes evaluates handles identifies
    implements inspects installs maintains manages operates organizes oversees participates performs
    prepares promotes provides resolves responds supervises writes"""
