"""Dates as Wizards of the Coast writes them."""

import datetime

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def iso_date(month: str, day: str, year: str) -> str | None:
    """None where there is no such day."""
    try:
        return datetime.date(int(year), _MONTHS.index(month[:3].lower()) + 1, int(day)).isoformat()
    except ValueError:
        return None
