"""What the recogniser's labels are for."""

TOPICS = "FUN REQ CARR JOB AREA"
TASKS = "FUN"
SKILLS = "REQ"
