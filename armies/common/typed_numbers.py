"""Whole numbers as people type them into a page: "1 500", "1.500", "1,500", "1500 pts"."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from ..engine.document import limits

# A separator counts only between groups of three, so "62.5" and "1,5" are never 625 or 15.
TYPED = re.compile(
    r"(?P<number>[0-9]+|[1-9][0-9]{0,2}(?P<separator>[\s.,'’])[0-9]{3}((?P=separator)[0-9]{3})*)"
    r"(\s*(points?|pts?\.?|p))?",
    re.IGNORECASE,
)


def plain_digits(text: str) -> str:
    """Text that is no such number comes back as it is, for the caller to refuse."""
    match = TYPED.fullmatch(text.strip())
    return re.sub("[^0-9]", "", match["number"]) if match else text


class PointsField(forms.IntegerField):
    """In a text box, as a browser's number box would drop or misread what it doesn't expect."""

    widget = forms.TextInput({"inputmode": "numeric"})
    default_error_messages = {"invalid": _("Enter a whole number of points, such as 1000.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=limits.POINTS, **kwargs)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(plain_digits(value) if isinstance(value, str) else value)
