"""Fields, choices and limits that the catalogue's models share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from armies.engine import vocabulary, words

SLUG = [
    RegexValidator(
        r"\A[a-z0-9]+(-[a-z0-9]+)*\Z", "Use small letters and digits, joined by single hyphens."
    )
]
COUNT = [MinValueValidator(0), MaxValueValidator(1_000)]
AT_LEAST_ONE = [MinValueValidator(1), MaxValueValidator(1_000)]
POINTS = [MinValueValidator(0), MaxValueValidator(100_000)]


def labelled(slugs: Iterable[str]) -> dict[str, str]:
    return {str(slug): words.spaced(slug).capitalize() for slug in slugs}


SIDES = labelled(vocabulary.SIDES)
KINDS = labelled(vocabulary.KINDS)
QUALITIES = labelled(vocabulary.QUALITIES)
ARMIES = {"german": "German", "free-french": "Free French", "ffi": "FFI", "any": "Either side"}
GUN_CLASSES = {
    slug: words.gun_class(slug).capitalize()
    for slug in (
        *("light-at", "medium-at", "heavy-at", "super-heavy-at"),
        *("light-howitzer", "medium-howitzer", "heavy-howitzer"),
        *("light-aa", "heavy-aa"),
    )
}


class LinesField(models.TextField[str, str]):
    """Short texts, one a line. A fixture gives them as a list."""


class ChoicesField(models.JSONField[list[str], list[str]]):
    """Any number of words from a fixed set."""

    def __init__(self, *args: Any, among: dict[str, str] | None = None, **kwargs: Any) -> None:
        self.among = among or {}
        super().__init__(*args, **{"default": list, "blank": True, **kwargs})

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        for word in value:
            if word not in self.among:
                raise ValidationError(not_among(word, self.among))

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field:
        return forms.MultipleChoiceField(
            label=str(self.verbose_name).capitalize(),
            help_text=self.help_text,
            choices=self.among,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


def not_among(word: object, choices: Iterable[str]) -> str:
    return f"“{word}” is not one of {words.listed(choices, 'or')}."
