"""Salaries made comparable within a currency: as a year's pay for full time."""

from collections.abc import Mapping
from typing import Any, NamedTuple

PERIODS_A_YEAR = {"hour": 2080, "day": 260, "week": 52, "month": 12, "year": 1}
LEFT_OUT = ("no_currency", "no_period", "part_time", "implausible")
_QUOTED_HOURLY = ("USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD")
_MOST_AN_HOUR = 40  # In those currencies and without a period, more may be thousands a year.


class Scale(NamedTuple):
    """A year's pay in one currency. The bounds are wide: they catch slips and placeholders, not outliers."""

    lowest: float  # Under half a minimum wage, in the poorest country that uses the currency.
    yearly_from: float  # Without a period, a smaller amount is a month's pay.
    highest: float


SCALES = {
    "USD": Scale(2_400, 15_000, 1e6),
    "EUR": Scale(4_000, 10_000, 500e3),
    "GBP": Scale(5_000, 10_000, 500e3),
    "CHF": Scale(10_000, 25_000, 1e6),
    "CAD": Scale(10_000, 18_000, 1e6),
    "AUD": Scale(10_000, 20_000, 1e6),
    "NZD": Scale(10_000, 20_000, 1e6),
    "SGD": Scale(6_000, 25_000, 1e6),
    "MXN": Scale(18_000, 200e3, 5e6),
    "COP": Scale(4e6, 50e6, 900e6),
    "PEN": Scale(3_600, 40e3, 800e3),
    "CLP": Scale(1.5e6, 12e6, 200e6),
    "ARS": Scale(60e3, 15e6, 500e6),  # Wide enough for years of inflation.
    "UYU": Scale(80e3, 500e3, 9e6),
    "PYG": Scale(10e6, 60e6, 1e9),
    "BOB": Scale(10e3, 60e3, 1e6),
    "GTQ": Scale(14e3, 80e3, 1.5e6),
    "HNL": Scale(40e3, 200e3, 4e6),
    "NIO": Scale(30e3, 200e3, 4e6),
    "CRC": Scale(1.5e6, 7e6, 120e6),
    "DOP": Scale(60e3, 500e3, 9e6),
    "INR": Scale(36e3, 150e3, 30e6),
    "ETB": Scale(6e3, 250e3, 5e6),
}


def yearly_pay(job: Mapping[str, Any]) -> tuple[float | None, str | None]:
    """The middle of the job's salary range for a year, or else which of `LEFT_OUT` keeps it from tables."""
    salary = job["salary"]
    if salary is None:
        return None, None
    if salary["currency"] is None:
        return None, "no_currency"
    ends = [salary[end] for end in ("min", "max") if salary[end]]
    middle, scale = sum(ends) / len(ends), SCALES.get(salary["currency"])
    period = salary["period"] or _usual_period(max(ends), salary["currency"])
    if period is None:
        return None, "no_period"
    if job["hours"] == "part" and period != "hour":
        return None, "part_time"
    times = PERIODS_A_YEAR[period]
    if scale and not scale.lowest <= min(ends) * times <= max(ends) * times <= scale.highest:
        return None, "implausible"
    return round(middle * times, 2), None


def _usual_period(amount: float, currency: str) -> str | None:
    if currency not in SCALES:
        return None
    if currency in _QUOTED_HOURLY and amount <= _MOST_AN_HOUR:
        return "hour"
    return "year" if amount >= SCALES[currency].yearly_from else "month"
