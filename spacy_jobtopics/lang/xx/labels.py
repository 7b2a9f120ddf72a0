"""What the recogniser's labels are for. These serve a pipeline that does not say."""

# The labels whose words feed topics. Empty means every label.
TOPICS = ""
TASKS = "FUN"
# Empty means every label that has no other role.
SKILLS = ""
MAJOR = "CARR"
JOB = "JOB"
# What the employer offers, and where.
OFFERED = "BEN SAL LUG"
