"""The terms of a job, read from its text by rule. The words are in `lang/*/facts.py`."""

from typing import Any

from .conditions import read_contract, read_hours, read_workplace
from .education import read_education
from .experience import read_experience
from .passage import Passage
from .salary import read_salary
from .vocabulary import vocabulary

READERS = {
    "education": read_education,
    "experience_years": read_experience,
    "salary": read_salary,
    "workplace": read_workplace,
    "contract": read_contract,
    "hours": read_hours,
}


def read_facts(text: str, lang: str) -> tuple[dict[str, Any], list[tuple[int, int, str]]]:
    """Each fact's value or None, and the (start, end, fact) of the words that the values rest on."""
    passage = Passage(text, vocabulary(lang))
    values: dict[str, Any] = {}
    evidence = []
    for fact, read in READERS.items():
        stated = read(passage)
        values[fact] = stated and stated.value
        if stated:
            evidence += [(*passage.original(start, end), fact) for start, end in stated.ranges]
    return values, sorted(evidence)
