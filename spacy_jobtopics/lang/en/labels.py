"""What the recogniser's labels are for."""

TOPICS = "SKILL KNOWLEDGE CARR JOB"
TASKS = "SKILL"
SKILLS = "KNOWLEDGE"
