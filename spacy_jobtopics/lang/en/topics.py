"""The words that tell no kind of job, and those that cannot name one."""

NO_TOPIC = """hour shift contract salary permanent temporary fixed-term part-time full-time monday friday week
    month year day vacancy post position job role opportunity ref reference contact email apply application
    applicant candidate looking seeking join exciting arisen experience band urgent non only plus part area
    site different well based remote onsite hybrid work working verification
    olds worldwide"""
NAMES_IN_CAPITALS = "it"
RANKS = """senior junior sr jr snr mid entry level grade locum full stack time ft pt ii iii iv highly
    experienced qualified new fixed term needed wanted required"""
ROLES = """assistant associate lead leader head chief principal deputy director officer executive supervisor
    coordinator specialist specialty speciality practitioner worker staff team trainee graduate fellow
    registered advanced professional representative agent service support care health clinical community
    general business high middle charge bank early"""
PLACE_CUES = "in at near across around"
JOINERS = "of"
