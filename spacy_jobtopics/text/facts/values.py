"""The terms of a job, and the values that each can take."""

from typing import Any, NamedTuple

EDUCATION = ("none", "secondary", "vocational", "bachelor", "master", "doctorate")  # Lowest first.
CHOICES = {
    "education": EDUCATION,
    "workplace": ("remote", "hybrid", "onsite"),
    "contract": ("permanent", "temporary", "internship", "freelance"),
    "hours": ("full", "part", "either"),
}
FACTS = ("education", "experience_years", "salary", "workplace", "contract", "hours")


class Stated(NamedTuple):
    """A value, and the ranges of a passage that it rests on."""

    value: Any
    ranges: list[tuple[int, int]]


def whole(number: float | None) -> float | None:
    """To two decimals, and an integer if it is one."""
    if number is None:
        return None
    number = round(number, 2)
    return int(number) if number == int(number) else number
