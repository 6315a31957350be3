from datetime import date

from django.utils.dateformat import format as format_date

from ..engine.translation import pgettext


def long_date(day: date) -> str:
    """'19 August 1944'."""
    number = pgettext("first of the month", "1") if day.day == 1 else day.day
    return f"{number} {format_date(day, 'F Y')}"
