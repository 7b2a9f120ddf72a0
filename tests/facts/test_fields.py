"""A file's own columns win over the text."""

import pytest

from spacy_jobtopics.text.facts import read_facts
from spacy_jobtopics.text.facts.fields import with_fields

TEXT = (
    "Cook\nPart time and temporary role. Pay is $20 per hour. 3 years of experience and a GCSE. Fully remote."
)


def merged(text=TEXT, lang="en", **fields):
    return with_fields(read_facts(text, lang)[0], list(fields.items()), text, lang)


@pytest.mark.parametrize(
    ("field", "cell", "changes"),
    [
        ("employment_type", "FULL_TIME", {"hours": "full"}),
        ("employment_type", "fulltime", {"hours": "full"}),
        ("employment_type", "FULL_TIME; PART_TIME", {"hours": "either"}),
        ("employment_type", "CONTRACTOR", {"contract": "freelance"}),
        ("employment_type", "INTERN", {"contract": "internship"}),
        ("employment_type", "Permanent, Full-time", {"contract": "permanent", "hours": "full"}),
        ("employment_type", "Indefinido, jornada completa", {"contract": "permanent", "hours": "full"}),
        ("employment_type", "OTHER", {}),
        ("hours", "F", {"hours": "full"}),
        ("hours", "40", {"hours": "full"}),
        ("hours", "37.5 hours", {"hours": "full"}),
        ("hours", "Completa", {"hours": "full"}),
        ("workplace", "On-site", {"workplace": "onsite"}),
        ("workplace", "Híbrido", {"workplace": "hybrid"}),
        ("education", "Bachelor's Degree", {"education": "bachelor"}),
        ("education", "postgraduate degree", {"education": "master"}),
        ("education", "Associate Degree", {"education": "vocational"}),
        ("education", "Universitario", {"education": "bachelor"}),
        ("education", "Unspecified", {}),
        ("experience", "24 months", {"experience_years": 2}),
        ("experience", "5.0", {"experience_years": 5}),
        ("experience", "1-2", {"experience_years": 1}),
        ("experience", "5+", {"experience_years": 5}),
        ("experience", "Al menos 1 año", {"experience_years": 1}),
        ("experience", "No requerida", {"experience_years": 0}),
        ("experience", "Mid-Senior level", {}),
        ("salary", "negotiable", {}),
        ("salary", "0", {}),
        ("salary", "0-0", {}),
        ("salary", "Band 5", {}),
        ("salary", "10-Oct", {}),
    ],
)
def test_a_field_changes_only_what_it_states(field, cell, changes):
    assert merged(**{field: cell}) == merged() | changes


@pytest.mark.parametrize(
    ("fields", "salary"),
    [
        (
            {
                "salary_min": "45000.0",
                "salary_max": "5.5e4",
                "salary_currency": "usd",
                "salary_period": "YEARLY",
            },
            (45_000, 55_000, "USD", "year"),
        ),
        ({"salary_max": "19.375", "salary_period": "HOUR", "country": "US"}, (None, 19.38, "USD", "hour")),
        ({"salary_min": "50000"}, (50_000, 50_000, None, None)),
        ({"salary_min": "30", "salary_max": "25"}, (25, 30, None, None)),
        ({"salary": "2000", "salary_period": "BIWEEKLY"}, (1000, 1000, None, "week")),
        ({"salary": "£28,050 - £36,644", "salary_period": "PA"}, (28_050, 36_644, "GBP", "year")),
        ({"salary": "£12.50 per hour", "salary_period": "YEAR"}, (12.5, 12.5, "GBP", "hour")),
        (
            {"salary": "$ 1.423.500,00 (Mensual)", "country": "Colombia"},
            (1_423_500, 1_423_500, "COP", "month"),
        ),
        (
            {"salary": "1.800", "salary_currency": "€", "salary_period": "Bruto/mes"},
            (1800, 1800, "EUR", "month"),
        ),
        ({"salary": "0-25000"}, (None, 25_000, None, None)),
        (
            {"salary": "£16 per hour", "salary_min": "28000", "salary_period": "YEAR"},
            (28_000, 28_000, "GBP", "year"),
        ),
        ({"salary": "20"}, (20, 20, None, "hour")),
        ({"place": "CA"}, (20, 20, None, "hour")),
        ({"place": "Toronto, ON"}, (20, 20, "CAD", "hour")),
        ({"country": "ES"}, (20, 20, None, "hour")),
        (
            {"salary": "negotiable", "salary_currency": "USD", "salary_period": "YEAR"},
            (20, 20, "USD", "hour"),
        ),
    ],
)
def test_salary_fields(fields, salary):
    assert tuple(merged(**fields)["salary"].values()) == salary


def test_a_currency_alone_is_no_salary():
    assert merged("Cook\nJoin us.", salary_currency="GBP", salary_period="YEAR")["salary"] is None
